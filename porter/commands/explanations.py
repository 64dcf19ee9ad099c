"""What the rules say about a name, a header or a finding id."""

from collections.abc import Iterator
from difflib import get_close_matches

from porter.model.errors import PorterError
from porter.model.findings import FindingType
from porter.model.releases import range_of
from porter.rules.model import Effects, NameRule, RuleSet


def explain(name: str, rules: RuleSet) -> str:
    name = name.strip().removesuffix("()").strip('<>"[]')
    if name.startswith("-"):
        return "\n".join(_flag(name, rules))
    if lines := list(_lines(name, rules)) or list(_ptx(name, rules)):
        return "\n".join(lines)
    if effects := rules.reserver(name) or rules.header_effects(name):
        return (
            f"{name} looks like a name of {effects.library}, but no rule knows it.\n"
            f"  Unless the project declares it, it is a blocker.{_suggestion(name, rules)}"
        )
    raise PorterError(f"{name}: no rule or finding has this name.{_suggestion(name, rules)}")


def _flag(text: str, rules: RuleSet) -> Iterator[str]:
    """What a build script's nvcc command would come to."""
    from porter.build.file import BuildFile
    from porter.build.scripts import SHELL, port_scripts
    from porter.rules.builds import BuildRules

    build_rules = BuildRules(rules)
    before = f"{build_rules.toolkit('compiler')} {text}"
    file = BuildFile("", before, build_rules)
    port_scripts([file], SHELL)
    yield f"{before} -> {file.ported().splitlines()[-1]}"
    for finding in file.findings:
        yield f"  Finding: {finding.severity} [{finding.id}] {finding.message}"
        yield f"  Why: {finding.why}"
        yield f"  Advice: {finding.advice}"


def _ptx(name: str, rules: RuleSet) -> Iterator[str]:
    """An instruction, with any of its modifiers, or a special register."""
    found = rules.ptx.rules_for(name)
    for rule in found:
        steps = (f"${to} = {value}" if to else value for to, value in rule.statements)
        yield f"{rule.match} -> {'; '.join(steps) or 'nothing'}"
    effects = [rule.effects for rule in found]
    if register := rules.ptx.special_registers.get(name):
        effects.append(register.effects)
        yield f"{name} -> {register.text}"
    yield from dict.fromkeys(f"  {each.fidelity}: {each.why}" for each in effects if each.why)
    if refusal := rules.ptx.refusal_for(name):
        lead = "Other forms are" if found else f"{name} is"
        yield f"{lead} not translated\n  Why: {refusal.why}\n  What to do: {refusal.advice}"


def _suggestion(name: str, rules: RuleSet) -> str:
    known = [*rules.names, *rules.calls, *rules.headers, *rules.findings, *rules.guards.by_name]
    close = get_close_matches(name[:100], known, 3, 0.75)
    return f" Did you mean {', '.join(dict.fromkeys(close))}?" if close else ""


def _lines(name: str, rules: RuleSet) -> Iterator[str]:
    if finding := rules.findings.get(name):
        yield from _finding(finding)
    if guard := rules.guards.by_name.get(name):
        value = f", which is {guard.state.value}" if guard.include else ""
        place = " in device code" if guard.device_only else ""
        yield f"{name} -> {guard.to}{value}{place}"
        yield f"  defined({name}) -> defined({guard.defined})"
        yield f"  Rule: {guard.file}"
    for call in rules.calls.get(name, ()):
        conditions = ", ".join(
            f"${key} is {' or '.join(types)}" for key, types in call.where.items()
        )
        subject = call.match + f" where {conditions}" * bool(conditions)
        subject += " as a statement" * call.unused_result
        yield from _rule(subject, call.to, call.effects, rules)
    rewritten = dict(
        entry.split(" -> ", 1) for entry in rules.language.rewritten if " -> " in entry
    )
    named: list[NameRule | None] = [rules.namespaces.get(name) or rules.name_rule(name)]
    for rule in filter(None, [*named, rules.header_rule(name)]):
        yield from _rule(name, rewritten.get(name, rule.to), rule.effects, rules)
    for member in rules.members.get(name.rpartition(".")[2].rpartition("::")[2], ()):
        field = f"{min(member.of)}::{name.rpartition('.')[2].rpartition('::')[2]}"
        yield from _rule(field, member.rename or member.to or field, member.effects, rules)


def _rule(subject: str, to: str | None, effects: Effects, rules: RuleSet) -> Iterator[str]:
    if to is None:
        yield f"{subject} is not ported"
    elif to == subject.rpartition("::")[2] or to == subject:
        yield f"{subject} stays as it is"
    else:
        yield f"{subject} -> {to.removeprefix('::')}"
    if effects.include:
        yield f"  Needs: {', '.join(effects.include)}"
    if effects.since or effects.until:
        yield f"  ROCm: {range_of(effects.since, effects.until)}"
    if finding := rules.findings.get(effects.finding):
        yield f"  Finding: {effects.severity or finding.severity} [{finding.id}]"
        yield f"  Why: {effects.why or finding.why}"
        yield f"  Advice: {effects.advice or finding.advice}"
    yield f"  Rule: {effects.file} ({effects.library})"


def _finding(finding: FindingType) -> Iterator[str]:
    yield f"{finding.id} ({finding.severity}): {finding.title}"
    yield f"  Why: {finding.why}"
    yield f"  Advice: {finding.advice}"
