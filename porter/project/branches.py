"""The branches of a file's conditionals, and which of them a port compiles."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise, takewhile

from porter.rules.guards import Guards
from porter.text.conditions import Lookup, evaluate
from porter.text.lexer import Directive, Tokens, is_name

CONDITION_DIRECTIVES = ("if", "ifdef", "ifndef", "elif", "elifdef", "elifndef")


class Side(Enum):
    """Whose code a branch or a whole file is, in a project that already serves both vendors."""

    BOTH = "both"
    TARGET = "target"
    NVIDIA = "nvidia"


@dataclass(eq=False, slots=True)
class Branch:
    """The tokens from `first` up to `stop`. The root branch is the whole file."""

    directive: Directive | None
    condition: list[str]
    parent: "Branch | None"
    first: int
    stop: int
    dead: bool = False  # no build of the port compiles it
    foreign: bool = False  # the other side of a branch that the code already has for the target
    native: bool = False  # written for the target

    @property
    def side(self) -> Side:
        return Side.NVIDIA if self.foreign else Side.TARGET if self.native else Side.BOTH

    def ancestry(self) -> Iterator["Branch"]:
        branch: Branch | None = self
        while branch:
            yield branch
            branch = branch.parent


@dataclass(eq=False, slots=True)
class Group:
    """One conditional, from `#if` to `#endif`."""

    branches: list[Branch] = field(default_factory=list)
    end: int = -1  # the token after its #endif
    knows_target: bool = False  # its author wrote it with the target in mind

    @property
    def words(self) -> set[str]:
        return {word for branch in self.branches for word in branch.condition}

    def switches(self, guards: Guards) -> list[str]:
        """The project's own macros, such as USE_HIP, that must be defined for the target's side."""
        has_two_sides = any(branch.foreign or branch.native for branch in self.branches)
        parent = self.branches[0].parent
        if not has_two_sides or (parent and parent.dead) or self.words & guards.target_compilers:
            return []
        return sorted(filter(guards.is_switch, self.words))

    def possible(self, lookup: Lookup) -> list[Branch]:
        """The branches that may be taken, given what is known of the macros."""
        branches = []
        for branch in self.branches:
            value = evaluate(branch.condition, lookup)
            if value != 0:
                branches.append(branch)
            if value:
                break
        return branches


class Branches:
    def __init__(self, tokens: Tokens, guards: Guards, side: Side = Side.BOTH) -> None:
        foreign, native = side is Side.NVIDIA, side is Side.TARGET
        self.root = Branch(None, [], None, 0, len(tokens), foreign, foreign, native)
        self.groups: list[Group] = []
        self.unbalanced: list[int] = []
        self._starts, self._at = [0], [self.root]
        self._read(tokens)
        self.body = self._inside_include_guard(tokens) or self.root
        self._find_target_groups(tokens, guards)
        for group in self.groups:
            _classify(group, guards)

    def at(self, index: int) -> Branch:
        return self._at[bisect_right(self._starts, index) - 1]

    def group_of(self, branch: Branch) -> Group | None:
        return self._groups.get(branch)

    @cached_property
    def _groups(self) -> dict[Branch, Group]:
        return {branch: group for group in self.groups for branch in group.branches}

    @cached_property
    def target_conditions(self) -> set[Directive | None]:
        """The directives that were written with the target in mind, and stay as they are."""
        return {branch.directive for g in self.groups if g.knows_target for branch in g.branches}

    def is_commented_out(self, branch: Branch) -> bool:
        """By `#if 0`, or by the `#else` of `#if 1`."""
        group = self.group_of(branch)
        earlier = takewhile(lambda each: each is not branch, group.branches if group else ())
        if branch.condition == ["0"] or any(each.condition == ["1"] for each in earlier):
            return True
        return branch.parent is not None and self.is_commented_out(branch.parent)

    def is_unconditional(self, index: int) -> bool:
        return self.at(index) in (self.root, self.body)

    def _read(self, tokens: Tokens) -> None:
        open_groups: list[Group] = []
        for directive in tokens.directives:
            opens, closes = directive.name.startswith("if"), directive.name == "endif"
            if not (opens or closes or directive.name.startswith(("elif", "else"))):
                continue
            if opens:
                self.groups.append(Group())
                open_groups.append(self.groups[-1])
            elif not open_groups:
                self.unbalanced.append(directive.first)
                continue
            else:
                previous = open_groups[-1].branches[-1]
                previous.stop = directive.first
                self._enter(directive.first, previous.parent or self.root)
            if closes:
                open_groups.pop().end = directive.stop
                continue
            condition = _condition(tokens, directive)
            branch = Branch(directive, condition, self._at[-1], directive.stop, len(tokens))
            open_groups[-1].branches.append(branch)
            self._enter(directive.stop, branch)
        self.unbalanced += [group.branches[0].first - 1 for group in open_groups]

    def _enter(self, index: int, branch: Branch) -> None:
        self._starts.append(index)
        self._at.append(branch)

    def _inside_include_guard(self, tokens: Tokens) -> Branch | None:
        if not self.groups or self.groups[0].end != len(tokens):
            return None
        branch = self.groups[0].branches[0]
        condition = [word for word in branch.condition if word not in ("(", ")")]
        defined = tokens.texts[branch.first : branch.first + 3]
        guarded = condition[:2] == ["!", "defined"] and defined == ["#", "define", *condition[2:]]
        return branch if guarded else None

    def _find_target_groups(self, tokens: Tokens, guards: Guards) -> None:
        for group in self.groups:
            is_guard = group.branches[0] is self.body
            group.knows_target = not is_guard and any(map(guards.names_target, group.words))
        # `#ifdef A ... #endif` next to `#ifdef B ... #endif` is as good as an #elif.
        for first, second in pairwise(g for g in self.groups if len(g.branches) == 1):
            opening = second.branches[0].directive
            if opening and first.end == opening.first:
                for one, other in ((first, second), (second, first)):
                    if other.words & guards.target_compilers and one.words & guards.compilers:
                        one.knows_target |= _stands_in(tokens, other.branches[0], one.branches[0])


def _stands_in(tokens: Tokens, native: Branch, cuda: Branch) -> bool:
    """False if the two blocks share no name of their own, outside what they include."""

    def names(branch: Branch) -> set[str]:
        places = (at for at in range(branch.first, branch.stop) if is_name(tokens[at]))
        return {
            tokens[at]
            for at in places
            if tokens[at - 1] == "define"
            or (tokens[at + 1] in ("(", "=", ";") and not tokens.directive_at(at))
        }

    return not names(cuda) or not names(cuda).isdisjoint(tokens.texts[native.first : native.stop])


def _condition(tokens: Tokens, directive: Directive) -> list[str]:
    words = tokens.texts[directive.first + 2 : directive.stop]
    if directive.name.endswith("ndef"):
        return ["!", "defined", *words[:1]]
    if directive.name.endswith("def"):
        return ["defined", *words[:1]]
    return ["1"] if directive.name == "else" else words


def _classify(group: Group, guards: Guards) -> None:
    """Mark a group's branches. Their parent is marked already."""

    def possible(passes: list[Lookup]) -> set[Branch]:
        return {branch for lookup in passes for branch in group.possible(lookup)}

    parent = group.branches[0].parent
    assert parent is not None
    in_port = possible(guards.passes(ported=not (group.knows_target or parent.native)))
    on_nvidia = possible(guards.nvidia_passes()) if group.knows_target else in_port
    has_native = bool(in_port - on_nvidia)
    for branch in group.branches:
        for_nvidia = has_native and branch in on_nvidia and guards.chooses_nvidia(branch.condition)
        unreached = branch not in in_port
        branch.foreign = parent.foreign or for_nvidia or (group.knows_target and unreached)
        branch.dead = parent.dead or unreached or branch.foreign
        branch.native = parent.native or (not unreached and branch not in on_nvidia)
