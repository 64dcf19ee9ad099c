"""Rewrite the text of an unoptimised amdgcn LLVM module as an x86-64 one.

Device symbols get the prefix `device.`, which keeps them apart from their host twins. Whatever
only a GPU can do becomes a call to `amdgcn.NAME`: runtime/intrinsics.cpp defines those that are
simulated, and the linker names the others.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from porter.wavesim.instructions import lower_instructions
from porter.wavesim.ir import (
    ANY_FUNCTION,
    CALLEE,
    POINTER,
    SYMBOL,
    NotSimulated,
    callees,
    find,
    flatten,
    leading_type,
)
from porter.wavesim.matrix import define_matrix_intrinsic
from porter.wavesim.reconvergence import number_sites, reachable, reverse
from porter.wavesim.tables import (
    Constants,
    argument_size,
    describe_gpu,
    parameters,
    size_of,
    trampoline,
)

HEADER = """\
target triple = "x86_64-pc-linux-gnu"
attributes #0 = { nounwind "probe-stack"="inline-asm" }
@wavesim_dynamic_lds = external global i8
declare void @amdgcn.sim.enter(i32)
declare void @amdgcn.sim.leave()
declare void @amdgcn.sim.converge()
declare void @amdgcn.sim.matrix(i1, i32, i32, i32, i64, ptr, ptr, ptr, i1, i1, i1, i32, i32, i32)
declare void @amdgcn.sim.poll()"""

LINKAGE = re.compile(
    r"(?:(private|internal|available_externally|linkonce(?:_odr)?|weak(?:_odr)?|external"
    r"|extern_weak) )?(?:dso_local )?(?:hidden |protected )?"
)
# Device library functions that need the GPU's driver or its texture units.
REPLACED = re.compile(r"__ockl_(f?printf_|dm_|hostcall_|image_|gws_|(multi_)?grid_sync)")
# Calls that return only once the other active lanes of the wave have made them too.
CROSS_LANE = re.compile(
    r"amdgcn\.(sim\.converge|__ockl_grid_sync|__ockl_printf_begin|llvm\.amdgcn\."
    r"(ballot|[if]cmp|ds\.(b?permute|swizzle)|read(first)?lane|(update|mov)\.dpp|permlane"
    r"|(s|wave)\.barrier|mfma|wmma))"
)
# The GPU drops a stray write to LDS. Here it lands in a margin, away from the host's data.
LDS_SECTION = 'section ".bss.wavesim_lds"'
LDS_MARGIN = f"internal global [65536 x i8] zeroinitializer, {LDS_SECTION}"


@dataclass
class Function:
    head: str
    body: str
    exported: bool
    max_threads: int  # 0 unless it is a kernel


@dataclass
class Variable:
    text: str
    type: str
    shared: bool
    visible: bool  # to the host, through hipMemcpyToSymbol and the like


def rename(symbol: re.Match[str]) -> str:
    name = symbol[1].strip('"')
    if REPLACED.match(name) or re.match(r"llvm\.(amdgcn\.|trap|readsteadycounter|va_start)", name):
        return f"@amdgcn.{name}"
    if name.startswith("llvm."):
        return "@" + re.sub(r"\.p\d\b", ".p0", name)
    return f'@"device.{name}"' if symbol[1].startswith('"') else f"@device.{name}"


def original_name(name: str) -> str:
    return name.strip('"').removeprefix("device.")


class Module:
    def __init__(self, text: str, relocatable: bool) -> None:
        self.relocatable = relocatable
        self.functions: dict[str, Function] = {}
        self.variables: dict[str, Variable] = {}
        self.external: set[str] = set()  # functions that another file defines
        self.declarations: set[str] = set()
        self.output = [HEADER]
        self.constants = Constants(self.output)
        self.limits = dict(
            re.findall(
                r'^attributes (#\d+) .*"amdgpu-flat-work-group-size"="\d+,(\d+)"', text, re.M
            )
        )
        # From here on no pattern can match inside a string constant.
        escape = {ord(character): f"\\{ord(character):02X}" for character in "@ #()%"}
        text = re.sub(r'(?<= c")[^"]*', lambda string: string[0].translate(escape), text)
        text = SYMBOL.sub(rename, text)
        dynamic_lds = re.findall(r"^@(\S+) = external [a-z_ ]*addrspace\(3\)", text, re.M)
        if dynamic_lds:
            names = "|".join(map(re.escape, dynamic_lds))
            text = re.sub(rf"@({names})(?![-\w.$])", "@wavesim_dynamic_lds", text)
        for item in re.finditer(
            r"^(define .*) \{\n((?:.*\n)*?)\}|^(?:declare|[@%!]).*", text, re.M
        ):
            if item[1]:
                self.add_function(item[1], item[2])
            elif item[0].startswith("declare"):
                self.add_declaration(item[0])
            elif item[0].startswith("@"):
                self.add_variable(item[0])
            elif not item[0].startswith("!llvm."):
                self.output.append(flatten(item[0]))

    def add_declaration(self, line: str) -> None:
        name = find(CALLEE, line)[1]
        if not name.startswith("llvm."):  # LLVM declares its own intrinsics
            self.declarations.add(define_matrix_intrinsic(name, flatten(line)) or flatten(line))
        if original_name(name) != name:
            self.external.add(name)

    def add_function(self, head: str, body: str) -> None:
        name = find(CALLEE, head)[1]
        linkage = find(LINKAGE, head.removeprefix("define "))
        signature = flatten(linkage.string[linkage.end() :])
        signature = signature[: signature.rindex(")") + 1]
        if name.startswith("amdgcn."):
            self.declarations.add(f"declare {signature}")
            return
        max_threads = 0
        if signature.startswith("amdgpu_kernel "):
            signature = signature.removeprefix("amdgpu_kernel ")
            max_threads = int(self.limits.get(find(r"#\d+", head)[0], 1024))
        exported = self.relocatable and not linkage[1] and not max_threads
        body = lower_instructions(flatten(body), self.declarations)
        head = f"define {'' if exported else 'internal '}{signature} #0"
        self.functions[name] = Function(head, body, exported, max_threads)

    def add_variable(self, line: str) -> None:
        name, _, rest = line[1:].partition(" = ")
        if name.startswith(("llvm.", "wavesim_")):
            return
        linkage = find(LINKAGE, rest)
        shared = re.match(r"[a-z_ ]*addrspace\(3\)", rest) is not None
        kind = find(r"(global|constant|alias) (.*)", flatten(rest))
        visible = not shared and linkage[1] not in {
            "private",
            "internal",
            "external",
            "extern_weak",
        }
        if kind[1] == "alias":
            visible, qualifiers = False, "internal alias"
        elif linkage[1] in {"external", "extern_weak"}:
            qualifiers = f"{linkage[1]} global"
        else:
            is_merged = (linkage[1] or "").startswith(("linkonce", "weak")) and not shared
            linked = "weak " if is_merged else "internal " if linkage[1] else ""
            qualifiers = linked if self.relocatable else "internal "
            qualifiers += "global" if "externally_initialized" in rest else kind[1]
        text = f"@{name} = {qualifiers} {kind[2]}"
        if shared:
            text = text.replace(" undef,", f" zeroinitializer, {LDS_SECTION},")
        self.variables[name] = Variable(text, leading_type(kind[2]), shared, visible)

    def variable_table(self, names: Iterable[str]) -> list[str]:
        string = self.constants.string
        return self.constants.table(
            [
                [string(original_name(name)), f"ptr @{name}", size_of(self.variables[name].type)]
                for name in sorted(names)
            ]
        )

    def graphs(self) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
        """Return what each symbol refers to, and what it calls."""
        texts = {name: function.body for name, function in self.functions.items()}
        calls = {name: callees(body) for name, body in texts.items()}
        for name, variable in self.variables.items():
            texts[name] = variable.text.partition(" = ")[2]
            if texts[name].startswith("internal alias"):
                calls[name] = set(SYMBOL.findall(texts[name]))
        pointers = {name for text in texts.values() for name in POINTER.findall(text)}
        calls[ANY_FUNCTION] = pointers & calls.keys()
        uses = {name: set(SYMBOL.findall(texts.get(name, ""))) for name in [*texts, ANY_FUNCTION]}
        return {name: used | calls.get(name, set()) for name, used in uses.items()}, calls

    def emit(self, unit: str, arch: str, wave_size: int) -> str:
        uses, calls = self.graphs()
        kernels = [name for name, function in self.functions.items() if function.max_threads]
        exported = [name for name, function in self.functions.items() if function.exported]
        visible = [name for name, variable in self.variables.items() if variable.visible]
        shared = {name for name, variable in self.variables.items() if variable.shared}
        live = reachable(kernels + exported + visible, uses)
        if outside := shared & reachable(exported, uses):
            raise NotSimulated(f"__shared__ {original_name(min(outside))} in an exported function")

        callers = reverse(calls)
        unknown = [*self.external, ANY_FUNCTION] if self.relocatable else []
        waiting = reachable([*filter(CROSS_LANE.match, callers), *unknown], callers)
        yielding = waiting | reachable(["amdgcn.sim.poll"], callers)

        numbers = count(1)
        self.output += sorted(self.declarations)
        self.output += [
            f"@before = {LDS_MARGIN}",
            *(variable.text for name, variable in self.variables.items() if name in live),
            f"@after = {LDS_MARGIN}",
            "@llvm.compiler.used = appending global [2 x ptr] [ptr @before, ptr @after],"
            ' section "llvm.metadata"',
        ]
        for name, function in self.functions.items():
            if name in live:
                body = (
                    number_sites(function.body, waiting, numbers)
                    if name in waiting
                    else function.body
                )
                self.output.append(f"{function.head} {{\n{body}}}")
        rows = []
        for number, name in enumerate(kernels):
            self.output.append(trampoline(name, self.functions[name].head, number))
            sizes = [[argument_size(each)] for each in parameters(name, self.functions[name].head)]
            rows.append(
                [
                    self.constants.string(original_name(name)),
                    f"ptr @entry.{number}",
                    *self.constants.table(sizes),
                    *self.variable_table(shared & reachable([name], uses)),
                    f"i32 {self.functions[name].max_threads}",
                    f"i32 {int(name in yielding)}",
                ]
            )
        fields = [
            self.constants.string(arch),
            *self.constants.table(rows),
            *self.variable_table(visible),
        ]
        self.output += [
            f"@__hip_fatbin_{unit} = constant {{ptr, ptr, i64, ptr, i64}} {{{', '.join(fields)}}}",
            describe_gpu(arch, wave_size),
        ]
        return "\n".join(self.output) + "\n"


def retarget(text: str, arch: str, relocatable: bool) -> str:
    """Translate a module. Its `Module` table takes the place of the host code's fat binary."""
    unit = find(r"\n@__hip_cuid_(\w+)", text)[1]
    features = re.search(r"\+wavefrontsize(\d+)", text)
    wave_size = int(features[1]) if features else 0
    return Module(text, relocatable).emit(unit, arch, wave_size)
