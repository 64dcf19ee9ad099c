# What the pass for inline PTX reports. The instructions themselves are in rules/ptx/.
version: 1
library: PTX

language:
  # These start with the carry flag unset, for they are never inlined.
  called_functions: [__global__, __noinline__]

findings:
  ptx-unsupported:
    title: Inline PTX that is not translated
    severity: blocker
    why: Only NVIDIA's assembler reads PTX, and no rule gives this statement a meaning in C++.
    advice: Rewrite it in C++, or add a rule for it as docs/ptx.md describes.
  ptx-malformed:
    title: Inline PTX that cannot be read
    severity: blocker
    why: The statement is not valid PTX as far as porter can tell, so its meaning is unknown.
    advice: Correct it. If it is an instruction newer than porter, add a rule for it.
  ptx-from-macros:
    title: Inline PTX that macros build
    severity: note
    why: >-
      The port has a translation for each text that the project's macros give the statement. Any
      other, such as one from a new -D flag, stops the build with a static_assert.
    advice: Port again after you add a use or a definition, or add its branch by hand.
  ptx-carry:
    title: A carry that cannot be followed
    severity: blocker
    why: The instruction takes the carry flag, and nothing before it has set the flag.
    advice: Start the chain with add.cc, sub.cc or mad.cc, or pass the carry as a value.
  ptx-mixed-carry:
    title: A carry is used as a borrow, or a borrow as a carry
    severity: review
    why: >-
      The PTX ISA says that a subtraction sets the flag when it borrows, but NVIDIA's hardware sets
      it when it does not. The port does what the hardware does.
    advice: Nothing needs to change if the code gave the right answers on an NVIDIA GPU.
