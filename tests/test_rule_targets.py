"""Every name and header that a rule writes into a port exists, by the real HIP headers."""

import re
import subprocess
from collections import defaultdict

import pytest
from helpers import make_tree, run

from porter.host.resources import SUPPORT_FOLDER, TEMPLATES
from porter.model.releases import has_it
from porter.rules.loader import load_rules
from porter.text.lexer import Tokens, is_name

pytestmark = pytest.mark.needs("hipcc", "in-rocm")

SUPPORT = {
    f.name: f for own in ("common", "hip") for f in (TEMPLATES / "support" / own).glob("*.h")
}
RULES = load_rules("hip")
RUNTIME = "hip/hip_runtime.h"
# Rules name a method without its class.
CLASS_OF = dict.fromkeys(
    ["BlockedToWarpStriped", "WarpStripedToBlocked"], "hipcub::BlockExchange<int, 64, 2>"
)


def ported_name(rules, name, to):
    """What a possibly qualified name becomes, in full."""
    if to.startswith("::"):
        return to.removeprefix("::")
    outer = name.rpartition("::")[0]
    if not outer:
        return to
    rule = rules.namespaces.get(outer) or rules.names.get(outer)
    return f"{ported_name(rules, outer, rule.to if rule else outer.split('::')[-1])}::{to}"


def names_in(template):
    """The names that a call rule's `to` uses, apart from captures and members."""
    text = re.sub(r"\$\w+(\.\.\.)?|(\.|->)\s*\w+", " ", template)
    words = Tokens(re.sub(r"\s*::\s*", "$", text)).texts
    return {word.replace("$", "::").removeprefix("::") for word in words if is_name(word)}


def is_blocker(rules, effects):
    severity = effects.severity or (effects.finding and rules.findings[effects.finding].severity)
    return severity == "blocker"


def is_installed(effects):
    """The toolchain is ROCm 7.2, and Debian has no hipFile. PyTorch has tests of its own."""
    return has_it("7.2", effects.since, effects.until) and effects.library not in (
        "cuFile",
        "PyTorch",
    )


def targets(rules):
    return ((effects, names) for effects, names in all_targets(rules) if is_installed(effects))


def all_targets(rules):
    """Each rule's effects, with the names that it writes. A field is TYPE.FIELD."""
    for table in (rules.names, rules.namespaces):
        for name, rule in table.items():
            if rule.to:
                yield rule.effects, {ported_name(rules, name, rule.to)}
    for call in (call for calls in rules.calls.values() for call in calls if call.to):
        yield call.effects, names_in(call.to)
    for field, member in (
        (f, member) for f, members in rules.members.items() for member in members
    ):
        if member.to:
            yield member.effects, names_in(member.to)
        elif member.rename or not is_blocker(rules, member.effects):
            types = (rules.names[name].to for name in member.of)
            yield member.effects, {f"{type_}.{member.rename or field}" for type_ in types}


def translation_units(rules):
    """{headers: names}. A rule that names a support header must find its names there alone."""
    of_library = defaultdict(set)
    for rule in rules.headers.values():
        if rule.to and is_installed(rule.effects):
            of_library[rule.effects.library].add(rule.to)
    wanted = list(targets(rules))
    for effects in [effects for effects, _ in wanted] + [r.effects for r in rules.headers.values()]:
        if not uses_support(effects.include):
            of_library[effects.library].update(effects.include)
    units = {(f"{SUPPORT_FOLDER}/{name}",): set() for name in sorted(SUPPORT)}
    units |= {tuple(sorted(found)): set() for found in of_library.values() if found}
    for effects, names in wanted:
        own = effects.include if uses_support(effects.include) else of_library[effects.library]
        units.setdefault(tuple(sorted(own)) or (RUNTIME,), set()).update(names)
    return units


def uses_support(headers):
    return any(header.startswith(SUPPORT_FOLDER) for header in headers)


def probes(name):
    """Declarations of which at least one compiles if the name exists."""
    if "." in name:
        type_, field = name.split(".")
        return [f"using Field = decltype({type_}::{field});"]
    if name in CLASS_OF:
        return [f"struct Derived : {CLASS_OF[name]} {{ using {CLASS_OF[name]}::{name}; }};"]
    return [f"using ::{name};", f"namespace alias = ::{name};"]


def compile_unit(folder, headers, names):
    """The names that do not exist, and every other diagnostic."""
    make_tree(folder / SUPPORT_FOLDER, {name: file.read_bytes() for name, file in SUPPORT.items()})
    lines = [f'#include "{header}"' for header in (*headers, RUNTIME)]
    name_at = {}
    for name in sorted(names):
        is_word = name.isidentifier()
        known = f"defined({name}) || __has_builtin({name}) || !__is_identifier({name})"
        lines.append(f"#if !({known if is_word else 0})")
        for probe in probes(name):
            lines.append(f"namespace probe{len(lines)} {{ {probe} }}")
            name_at[len(lines)] = name
        lines.append("#endif")
    make_tree(folder, {"probe.hip": "\n".join(lines) + "\n"})
    flags = "-std=c++17 -Wall -Wextra -fsyntax-only -ferror-limit=0 -fno-spell-checking"
    target = "--offload-arch=gfx90a --cuda-device-only -Wno-unused-command-line-argument"
    command = ["hipcc", *flags.split(), *target.split(), "-H", "probe.hip"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    failed, others = set(), []
    for found in re.finditer(r"(?m)^(\S+?):(\d+):\d+: (?:fatal )?(error|warning): .*", done.stderr):
        if found[1] != "probe.hip" or int(found[2]) not in name_at:
            others.append(found[0])
        elif found[3] == "error":
            failed.add(int(found[2]))
    assert failed or others or done.returncode == 0, done.stderr
    compiled = {name for line, name in name_at.items() if line not in failed}
    missing = set(name_at.values()) - compiled
    return sorted(missing - switches(done.stderr) if missing and not others else missing), others


def switches(trace):
    """The macros that the compiled headers test: a program defines these, and HIP does not."""
    headers = set(re.findall(r"(?m)^\.+ (/\S+)$", trace))
    tests = run("in-rocm", "grep", "-ahE", r"^\s*#\s*(el)?if", *headers)
    return set(re.findall(r"(?:defined\s*\(?|ifn?def)\s*(\w+)", tests))


UNITS = translation_units(RULES)


@pytest.mark.parametrize("headers", UNITS, ids=lambda headers: "+".join(headers)[:70])
def test_headers_compile_cleanly_and_hold_the_names_that_rules_write(tmp_path, headers):
    missing, diagnostics = compile_unit(tmp_path, headers, UNITS[headers])
    assert missing == []
    assert diagnostics == []


def test_made_up_targets_are_caught(tmp_path):
    text = """
        library: CUDA runtime
        rename: {cudaOne: hipMadeUp, cudaTwo: hipMalloc}
        same: [__made_up, std::made_up]
        namespaces: {acme: made_up_space}
        calls:
          - {match: cudaThree($a), to: "hipFree(hipMadeUpCall($a))"}
        members:
          - {of: [cudaDeviceProp], rename: {name: madeUpField}}
    """
    rules = load_rules("hip", [make_tree(tmp_path / "rules", {"bad.yaml": text})])
    names = set().union(*(names for effects, names in targets(rules) if effects.file == "bad.yaml"))
    missing, diagnostics = compile_unit(tmp_path, [RUNTIME], names)
    assert missing == [
        "__made_up",
        "hipDeviceProp_t.madeUpField",
        "hipMadeUp",
        "hipMadeUpCall",
        "made_up_space",
        "std::made_up",
    ]
    assert diagnostics == []
