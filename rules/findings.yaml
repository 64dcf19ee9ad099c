# The findings that the engine makes by itself, and the defaults for rules.
version: 1
findings:
  unsupported:
    title: No counterpart on the target
    severity: blocker
    why: The target has nothing that does the same, so the code is left as it was and will not build.
    advice: Rewrite this part by hand, or put it behind a conditional that leaves it out of the port.
  differs:
    title: Ported, with a difference
    severity: review
    why: The target's counterpart does not behave quite as CUDA's does.
    advice: Check that the program does not depend on the difference.
  approximate:
    title: Ported, with results that may differ slightly
    severity: review
    why: The target's counterpart does not give the same bits for every input.
    advice: Compare results within a tolerance.
  emulated:
    title: Ported by emulation
    severity: review
    why: The result is the same, but software does what NVIDIA's hardware did.
    advice: Measure it if it is in an inner loop.
  cuda-string:
    title: A string that names something of NVIDIA's
    severity: review
    why: Strings are data, so porter leaves them alone. This one will be used as it is at run time.
    advice: Change the string if the program acts on it.
  unknown-name:
    title: A CUDA name that no rule knows
    severity: blocker
    why: The name follows a CUDA library's pattern, and the project does not declare it.
    advice: >-
      If it is CUDA's, add a rule for it with --rules. If it is declared in a header outside the
      tree, pass that header's folder with -I.
  unknown-header:
    title: A CUDA header that no rule knows
    severity: blocker
    why: The name follows a CUDA library's pattern, and the project does not hold the header.
    advice: >-
      If it is CUDA's, add a `headers` rule with --rules. If it is your own, pass its folder with -I.
  unported-header:
    title: A header that uses CUDA is not part of the port
    severity: blocker
    why: The ported file includes a header that still needs CUDA.
    advice: Port a folder that holds both files, or port the header's folder too and include that copy.
  ambiguous-name:
    title: A name that may be CUDA's or the project's
    severity: blocker
    why: >-
      The project declares a name that CUDA has too, and this place can mean either, as in a macro
      that is used where the project's name is visible. It is left as it was.
    advice: Give the project's name another spelling, and port again.
  own-overload:
    title: The project overloads or defines a CUDA name
    severity: blocker
    why: CUDA's name moves into a namespace in the port, where the project's definition cannot follow.
    advice: Give the project's function or macro a name of its own, and port again.
  ambiguous-member:
    title: A field that may be CUDA's or the project's
    severity: review
    why: The type of the object is not known here, and the project has a field of the same name.
    advice: If the object is CUDA's structure, `porter explain` with the field's name says what to do.
  call-shape:
    title: No rule fits this use
    severity: blocker
    why: The name is ported according to its arguments, and these are not a form that a rule covers.
    advice: >-
      Write a direct call with plain arguments. `porter explain` with the name lists the forms
      that are ported.
  unknown-arguments:
    title: A call is renamed without its arguments being checked
    severity: review
    why: >-
      Some forms of this call need more than a new name, and a macro or a conditional hides which
      form this is.
    advice: Compare the call with the forms that `porter explain` lists for the name.
  pasted-name:
    title: A macro pastes CUDA names that cannot be seen
    severity: review
    why: The macro builds names from a CUDA prefix, and no ported file uses it. Other code that does will not compile.
    advice: Change the prefix by hand, once you have checked each name that its users make with it.
  joined-name:
    title: A macro joins a CUDA name to its namespace
    severity: blocker
    why: The name must change as a whole, but part of it is in the macro and part in an argument.
    advice: Write the name out in full, or pass all of it as the argument, and port again.
  macro-too-large:
    title: A macro's expansion is past the limit
    severity: review
    why: porter did not follow this macro to its end, so names that it pastes together are not ported.
    advice: Compile the port. A CUDA name that was missed shows as an undeclared identifier.
  name-collision:
    title: One of the project's names is renamed
    severity: review
    why: HIP's headers declare the same name, so the project's would clash with it or be hidden by it.
    advice: Choose a better name if you like. Update any code outside this tree that uses the old one.
  dropped-case:
    title: A case label for a value that the target lacks
    severity: note
    why: The target never produces the value, so its label is commented out.
    advice: Delete the label and its statements when you tidy the port.
  merged-case:
    title: Two case labels become one
    severity: review
    why: The target has one value for both, and a switch may not name a value twice.
    advice: Check that the first label's statements suit both conditions.
  merged-overloads:
    title: Two overloads become one
    severity: blocker
    why: >-
      The runtime and the driver API each have their own types, such as cudaError_t and CUresult.
      HIP has one, so the second definition repeats the first.
    advice: Keep one of the two functions, and check that it suits the callers of both.
  pointer-arithmetic:
    title: Arithmetic on a device pointer
    severity: blocker
    why: CUdeviceptr is an integer and hipDeviceptr_t is a void pointer, and this form has no safe cast.
    advice: Cast the pointer to char * to add an offset, or to uintptr_t for any other operation.
  # For users' rules, which may name it. porter's own repair every case.
  narrowing:
    title: A value is narrowed in braces
    severity: blocker
    why: nvcc only warns about this, and clang rejects it.
    advice: Cast the value, or compile with -Wno-c++11-narrowing.
  stale-header:
    title: The compatibility header is out of date
    severity: blocker
    why: The sources use CUDA names that the header from --keep-cuda does not map, so the HIP build fails.
    advice: Run `porter migrate . --in-place` in the root of the tree, and commit the header.
  one-vendor-build:
    title: A build file still serves NVIDIA only
    severity: blocker
    why: With --keep-cuda a build file must work as before, and porter cannot add a switch at this place.
    advice: Run `porter migrate --diff` without --keep-cuda, and make its changes conditional by hand.
  guard-path:
    title: A guard takes another path on the newest NVIDIA GPUs
    severity: review
    why: The port takes the path of compute capability 9.0, and this conditional sets later GPUs apart.
    advice: Check that the path for 9.0 is the one that you want on AMD GPUs.
  guard-fallback:
    title: A guard is switched to its fallback
    severity: review
    why: The path for current NVIDIA GPUs cannot be ported, and the one for older GPUs can.
    advice: >-
      Check that the fallback gives the same results, and that host code does not count on the
      newer path.
  guard-redefined:
    title: The project defines one of nvcc's macros
    severity: review
    why: The port no longer tests this macro, so defining it has no effect there.
    advice: Remove the definition, or define the macro that replaced it if an editor needs that.
  own-hip-branch:
    title: The code already has a HIP branch
    severity: review
    why: porter leaves the CUDA side of the conditional alone, so the HIP side must be chosen.
    advice: >-
      porter defines the macro in each source file that it edits. Define it in the build for the
      others, and name it with -D or in porter.yaml to say that you do.
  conflicting-rewrites:
    title: Two rewrites overlap
    severity: blocker
    why: Two rules want to change the same text, so the second is not applied.
    advice: Split the expression with a temporary variable, and port again.
  malformed-source:
    title: The file does not parse
    severity: blocker
    why: Names are ported where they can be told, but the file may not have built before either.
    advice: Mend the original and port again.
  source-encoding:
    title: An encoding that hipcc misreads
    severity: review
    why: porter keeps each file's encoding, but clang reads source files as UTF-8 only.
    advice: Convert the file to UTF-8, for instance with iconv, before you build on the target.
  unreadable-file:
    title: A file that is not ported
    severity: blocker
    why: The file could not be read as source code, or is past a limit.
    advice: Port it by hand if it uses CUDA. If it does not, add it to `exclude` in porter.yaml.
  special-file:
    title: A pipe, socket or device is left out
    severity: note
    why: Only files, folders and symbolic links are copied into a port.
    advice: Create it again in the port if the build needs it.
  outside-link:
    title: A symbolic link leads out of the port
    severity: review
    why: Links are copied as links and never followed, so what this one leads to is not ported.
    advice: If it leads to CUDA code, port that too and point the link at the port.
  linked-source:
    title: A linked source cannot find the support headers
    severity: blocker
    why: >-
      A ported file includes porter's headers by a relative path. A compiler starts that path from
      the link's folder, which lies at another depth.
    advice: Compile the file by its own path, or replace the link with a file that includes it.
  ignored-header:
    title: A header that is no part of the project uses CUDA
    severity: blocker
    why: A ported file includes it, but git ignores it or a build made it, so porter does not edit it.
    advice: If the build generates it, port what it is made from. Otherwise pass --include-ignored.
  stray-code:
    title: CUDA code in a file that is not source
    severity: blocker
    why: >-
      The file has no suffix of C, C++ or CUDA, and no source includes it. It may be a template
      that the build turns into a source.
    advice: Port it by hand. If nothing is built from it, add it to `exclude` in porter.yaml.
  compile-database:
    title: compile_commands.json cannot be followed
    severity: note
    why: Some or all of its -I and -D flags are not used. porter finds most headers without them.
    advice: Generate it again, or pass the flags with -I and -D.
  cuda-in-port:
    title: CUDA has crept back into a port
    severity: blocker
    why: >-
      The tree is ported, but porter would still change this code. As it is, it does not build
      for the target, or does something else there.
    advice: >-
      Do what the message says, or run `porter migrate . --in-place` in the port's root.
      If the tree is not a port, pass --no-ported.
  not-in-commit:
    title: The commit holds only a pointer
    severity: review
    why: >-
      --branch ports what is in HEAD. A submodule or a Git LFS file is stored elsewhere, so any
      CUDA in it is still CUDA.
    advice: >-
      Run porter with --branch inside the submodule, and point the port at that branch. Port an
      LFS file with --in-place in a checkout of the branch.
  output-differs:
    title: The port does not print what the original did
    severity: blocker
    why: '`porter verify --expect` found a difference that is neither a timing nor rounding.'
    advice: Start with the findings in the code that computes the first line that differs.
