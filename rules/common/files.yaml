# What porter knows of files that are not the project's sources.
version: 1

language:
  # A project's own file is never taken for one of these in another letter case.
  standard_headers: [
    assert.h, complex.h, ctype.h, errno.h, fenv.h, float.h, inttypes.h, limits.h, locale.h, math.h,
    setjmp.h, signal.h, stdarg.h, stdbool.h, stddef.h, stdint.h, stdio.h, stdlib.h, string.h, time.h,
    wchar.h, dirent.h, dlfcn.h, endian.h, error.h, fcntl.h, features.h, getopt.h, glob.h, io.h,
    link.h, malloc.h, memory.h, omp.h, poll.h, process.h, pthread.h, regex.h, sched.h, search.h,
    semaphore.h, strings.h, syslog.h, unistd.h, windows.h, sys/time.h, sys/types.h]

  # Any other file is searched for these, which only code has.
  code_evidence:  # each starts with plain text, which is searched for many times faster
    - '__(?:global|device)__(?=[ \t]+[\w{$@<])'
    - 'cu(?<!\wcu)(?:da|blas|fft|rand|sparse|solver|dnn)?[A-Z]\w+(?=\([^;\n]{0,400}\)[ \t]*;)'
    - 'nccl(?<!\wnccl)[A-Z]\w+(?=\([^;\n]{0,400}\)[ \t]*;)'
    - '<<<(?=[^<>\n]{1,200},[^<>\n]{1,200}>>>[ \t]*\()'
    - 'threadIdx(?<!\wthreadIdx)(?=\.[xyz]\b)'
    - 'blockIdx(?<!\wblockIdx)(?=\.[xyz]\b)'
  never_built: [
    'readme*', 'changelog*', 'changes*', 'news*', 'todo*', 'notes*', 'doxyfile*', '.*',
    '*.md', '*.mdx', '*.markdown', '*.rst', '*.txt', '*.adoc', '*.org', '*.tex', '*.dox', '*.htm',
    '*.html', '*.svg', '*.xml', '*.json', '*.csv', '*.log', '*.out', '*.pdf', '*.png', '*.jpg', '*.ipynb',
    '*.ll', '*.cl', '*.orig', '*.bak', '*.old', '*.rej', '*~']

  # A run finds these in a port as it did in the original, so a port does not record them.
  rechecked_findings: [
    malformed-source, source-encoding, unported-header, unknown-header, unreadable-file]
