"""Defines the MFMA and WMMA intrinsics, as calls of runtime/matrix.cpp."""

import re

from porter.wavesim.ir import leading_type
from porter.wavesim.tables import parameters, size_of

INTRINSIC = re.compile(
    r"amdgcn\.llvm\.amdgcn\.(?P<family>mfma|wmma)\.[fi]32\.(?P<lines>\d+)x\d+x(?P<depth>\d+)\.?"
    r"(?P<type>f32|xf32|f16|bf16|i8|iu8)(\.1k|\.v8[fi]32\.\w+)?"
)
# As `Type` in runtime/matrix.cpp numbers them.
TYPES = {"f32": 0, "xf32": 1, "f16": 2, "bf16": 3, "i8": 4, "iu8": 4}


def define_matrix_intrinsic(name: str, declaration: str) -> str | None:
    """Return the definition of an intrinsic, if it is a matrix instruction that is simulated."""
    if not (form := INTRINSIC.fullmatch(name)):
        return None
    arguments = [f"{leading_type(p)} %p{n}" for n, p in enumerate(parameters(name, declaration))]
    signs, clamp, modifiers = ["i1 true", "i1 true"], "i1 false", ["i32 0"] * 3
    if form["type"] == "iu8":
        signs[0], a, signs[1], b, c, clamp = arguments
    elif form["family"] == "mfma":
        a, b, c, *modifiers = arguments
    else:
        a, b, c = arguments
    passed = [
        f"i1 zeroext {str(form['family'] == 'wmma').lower()}",
        *(f"i32 {number}" for number in (TYPES[form["type"]], form["lines"], form["depth"])),
        size_of(leading_type(a)),
        *("ptr %a", "ptr %b", "ptr %c"),
        *(flag.replace("i1", "i1 zeroext") for flag in [*signs, clamp]),
        *modifiers,
    ]
    lines = [f"define internal {leading_type(c)} @{name}({', '.join(arguments)}) #0 {{"]
    for slot, value in zip("abc", (a, b, c), strict=True):
        lines += [f"  %{slot} = alloca {leading_type(value)}", f"  store {value}, ptr %{slot}"]
    lines.append(f"  call void @amdgcn.sim.matrix({', '.join(passed)})")
    lines += [f"  %d = load {leading_type(c)}, ptr %c", f"  ret {leading_type(c)} %d", "}"]
    return "\n".join(lines)
