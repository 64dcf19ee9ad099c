"""Rewrites the instructions that mean something else on a CPU."""

import re

from porter.wavesim.ir import find, leading_type, split_list

ASSEMBLY = re.compile(
    r'^  (%\S+ = )?(?:tail )?call (?:contract )?(.+?) asm [a-z ]*"([^"]*)", "[^"]*"\((.*)', re.M
)
HALF_FMA = re.compile(r"^  %(\S+) = [a-z ]+?(<2 x half>|half) @llvm\.fma\.(v2|)f16\((.*)\).*", re.M)
CONVERGE = "  call void @amdgcn.sim.converge()\n"
POLL = "  call void @amdgcn.sim.poll()\n"


def lower_assembly(call: re.Match[str], declarations: set[str]) -> str:
    """Translate optimisation barriers, waits, and the loads and stores that rocPRIM spells out."""
    result, type_, code, operands = call[1] or "", call[2], call[3], [*split_list(call[4])]
    statements = [part.strip() for part in re.sub(r"\\(09|22)", " ", code).split("\\0A")]
    work = [part for part in statements if part and not part.startswith(("s_waitcnt", "s_nop"))]
    if not work and type_ == "void":
        return CONVERGE.rstrip() if any(statements) else ""
    if not work and len(operands) == 1:
        return f"  {result}freeze {operands[0]}"
    plain_access = r"(?:flat|global|ds)_(load|read|store|write)_(\w+) \$0, \$1[a-z01 ]*"
    if access := re.fullmatch(plain_access, "\n".join(work)):
        width = "i8" if "byte" in access[2] else "i16" if "short" in access[2] else None
        name = f"%narrow.{call.start()}"
        if access[1] in {"load", "read"}:
            if not width or width == type_:
                return f"  {result}load volatile {type_}, {operands[0]}, align 1"
            extend = "sext" if access[2].startswith("s") else "zext"
            load = f"  {name} = load volatile {width}, {operands[0]}, align 1\n"
            return f"{load}  {result}{extend} {width} {name} to {type_}"
        if not width or width == leading_type(operands[1]):
            return f"  store volatile {operands[1]}, {operands[0]}, align 1"
        truncate = f"  {name} = trunc {operands[1]} to {width}\n"
        return f"{truncate}  store volatile {width} {name}, {operands[0]}, align 1"
    mnemonic = find(r"\w*", "".join(work))[0]
    declarations.add(f"declare void @amdgcn.asm.{mnemonic}()")
    missing = f"  call void @amdgcn.asm.{mnemonic}()"
    return f"{missing}\n  {result}freeze {type_} poison" if result else missing


def widen_fma(call: re.Match[str]) -> str:
    """x86 would round to float first. Rounding to double first cannot change the result."""
    name, narrow, wide = f"%wide.{call[1]}", call[2], call[2].replace("half", "double")
    lines = [f"  {name}.{k} = fpext {x} to {wide}" for k, x in enumerate(split_list(call[4]))]
    operands = ", ".join(f"{wide} {name}.{k}" for k in range(3))
    lines.append(f"  {name} = call {wide} @llvm.fma.{call[3]}f64({operands})")
    return "\n".join([*lines, f"  %{call[1]} = fptrunc {wide} {name} to {narrow}"])


def lower_instructions(body: str, declarations: set[str]) -> str:
    if "@llvm.fma." in body:
        body = HALF_FMA.sub(widen_fma, body)
    if " asm " in body:
        body = ASSEMBLY.sub(lambda call: lower_assembly(call, declarations), body)
    # Lanes run one at a time. Bring them into step wherever a program can rely on lockstep.
    body = re.sub(
        r"(?:  fence .*\n)?(.*\.(?:s|wave)\.barrier\(\).*\n)(?:  fence .*\n)?", r"\1", body
    )
    body = re.sub(r"^(  fence .*\n)+", CONVERGE, body, flags=re.M)
    volatile = r"^  (%\S+ = load|store) volatile .*\n"
    body = re.sub(volatile, rf"{CONVERGE}\g<0>{CONVERGE}", body, flags=re.M)
    # A lane that keeps reading memory may be waiting for another wave to write it.
    spin = r"^(?=  %\S+ = (load volatile|load atomic|atomicrmw|cmpxchg) |.*amdgcn\.s\.sleep)"
    body = re.sub(spin, POLL, body, flags=re.M)
    # The GPU saturates where x86 wraps.
    for type_, suffix in (("half", "f16"), ("float", "f32"), ("double", "f64")):
        convert = rf"= (fpto[su]i) {type_} (\S+) to i32\b"
        body = re.sub(convert, rf"= call i32 @llvm.\1.sat.i32.{suffix}({type_} \2)", body)
    return re.sub(
        r"@amdgcn\.llvm.*",
        lambda call: re.sub(r"\b(poison|undef)\b", "zeroinitializer", call[0]),
        body,
    )
