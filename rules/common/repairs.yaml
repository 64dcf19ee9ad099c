# What nvcc accepts and clang refuses. The first repair that fits an error is used: the user's, then
# the target's, then these. An error that none fits is a blocker.
version: 1
library: CUDA language

repairs:
  # The port has the target's headers, or ours, and the rule for the name says what is lost.
  - name: a name of another CUDA version
    error: "no (member|type|template) named|undeclared|unknown (type|template) name|implicit declaration"
    at_known_name: true
    action: ignore
  - name: a call as other CUDA versions have it
    error: "no matching function for call to 'cu(da)?(MemAdvise|MemPrefetchAsync|CtxCreate|Graph(AddNode|(Add|Remove)Dependencies|\
      GetEdges|NodeGetDepend\\w+|ExecUpdate|Instantiate\\w*)|Stream(GetCaptureInfo|UpdateCaptureDependencies)|\
      Get(ProcAddress|DriverEntryPoint)|Memcpy(3D)?BatchAsync)(_v\\d)?'"
    action: ignore
  - name: a pair of halves from braces, which only CUDA's own types find ambiguous
    error: "operator '=' is ambiguous .*(half2|bfloat162)'\\)? and 'void'"
    action: ignore
  - name: the project's own warpSize, which is renamed
    error: "redefinition of 'warpSize'"
    action: ignore
  - name: the project's own function of a built-in's name, which is renamed
    error: static declaration of .* follows non-static declaration
    at_known_name: true
    action: ignore
  - name: inline PTX, which is translated or flagged
    error: "in inline assembly string|(input|output) constraint .* in asm|unknown register name"
    action: ignore
  - name: register
    error: "does not allow 'register' storage class"
    action: ignore
  - name: a string that touches a macro
    error: "C\\+\\+11 requires a space between literal and identifier"
    action: ignore
  - name: the parse's own type for CUdeviceptr
    error: "unsigned __int128"
    action: ignore
  - name: a launch in device code
    error: "reference to __global__ function .* in __(device|global)__ function|kernel launch from __device__|__cudaPushCallConfiguration|cudaLaunchDevice|cudaGetParameterBuffer"
    action: ignore

  # dim3 grid{n};    ->    dim3 grid{static_cast<unsigned int>(n)};
  - name: narrowing in braces
    error: cannot be narrowed
    action: cast
  # limit(v)    ->    this->limit(v)
  - name: member of a dependent base
    error: explicit qualification required to use member
    action: qualify-member
  # tile.get<2>()    ->    tile.template get<2>()
  - name: dependent template name
    error: use 'template' keyword
    action: fix-it
  - name: dependent template name
    error: "reference to (overloaded|non-static member) function|missing 'template' keyword"
    action: name-template
  - name: dependent type name
    error: "missing 'typename' prior to dependent type"
    action: fix-it
  # 1 <= n <= 8 means the same to both compilers.
  - name: a warning that clang makes an error
    error: "chained comparison|a template argument list is expected after|incompatible (integer to pointer|pointer to integer|function pointer)|ordered comparison between pointer and zero|should (not )?return a value"
    action: silence
  # T Table<T>::fetch(int bias = 0) {    ->    T Table<T>::fetch(int bias) {
  - name: default argument in a definition
    error: default arguments cannot be added to (an out-of-line definition|a function template)
    action: drop-default
  # kernel<<<{2, 3}, 4>>>    ->    kernel<<<dim3{2, 3}, 4>>>
  - name: braces in a launch
    error: expected expression
    action: name-configuration
  # nvcc checks a template when it is instantiated. The flag is kept only if the error goes with it.
  - name: a template that is checked late
    error: "incomplete type|undeclared identifier|no member named|unknown type name|neither visible in the template definition|no matching (member )?function|no viable|cannot assign to|read-only variable"
    in_template: true
    flag: -fdelayed-template-parsing

language:
  host_unit_header: porter_support/host_unit.h
  cuda_unit_form: [PORTER_CUDA_UNIT, porter_support/cuda_unit.h]
  # nvcc defines these in the files that it passes to the host's compiler too.
  driver_macros: [__NVCC__]
  convertible_triples: [dim3, uint3]
  # nvcc lets a program declare its own.
  built_in_variables: [warpSize]

findings:
  clang-error:
    title: clang refuses code that nvcc may accept
    severity: blocker
    why: hipcc and icpx are clang, which is stricter than nvcc, and no rule repairs this error.
    advice: >-
      Mend the line as the message says. If the build defines a macro or has a header that porter
      did not see, pass it with -D or -I.
  not-analysed:
    title: A file was not fully analysed
    severity: review
    why: >-
      The parse did not understand all of it. Its names are ported, but a rewrite or a blocker that
      depends on a type may be missing.
    advice: Install the header, or name its folder with -I, and port again.
  pattern-left:
    title: A pattern fits and is not applied
    severity: blocker
    why: One piece of text serves uses that need different rewrites, or its parts cannot be told.
    advice: Rewrite the expression by hand, or give the template or macro one type.
