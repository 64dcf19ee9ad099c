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
  register-spills:
    title: A kernel has too few registers
    severity: review
    why: It keeps the rest in memory, which is slow. Without launch bounds, hipcc leaves room for 1,024 threads a block.
    advice: Give the kernel __launch_bounds__(N), with the most threads that any of its launches has.
