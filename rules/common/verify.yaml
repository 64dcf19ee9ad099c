version: 1
findings:
  build-error:
    title: The project's own build fails
    severity: blocker
    why: No finding announced this error. Either the machine lacks something that the build needs, or porter missed it.
    advice: Install what is missing, or fix the line in the port.
  not-compiled:
    title: A file could not be compiled without the project's build
    severity: review
    why: It needs a header or a macro that `porter verify` does not have, so nothing is known of it.
    advice: Run `porter verify --build`, or give the input with -I or -D.
