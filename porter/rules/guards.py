"""What the macros that choose between code paths are worth, on NVIDIA and in a port."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from porter.host.documents import Node
from porter.text.conditions import UNDEFINED, Lookup, MacroState


@dataclass(frozen=True, slots=True)
class Guard:
    name: str
    to: str  # what stands for its value
    defined: str  # what stands for it after `defined` or `#ifdef`
    state: MacroState
    device_only: bool
    include: tuple[str, ...]
    newest: int | None  # its value on the newest GPU, if `state` is that of an older one
    older: dict[str, int]  # stand-ins with lower values, which choose a fallback
    file: str


@dataclass
class Guards:
    by_name: dict[str, Guard] = field(default_factory=dict)
    compilers: set[str] = field(default_factory=set)  # the macros that mean nvcc
    target_compilers: set[str] = field(default_factory=set)
    _stand_ins: dict[str, tuple[MacroState, bool]] = field(default_factory=dict)
    _target_undefined: set[str] = field(default_factory=set)
    _switches: dict[str, str] = field(default_factory=dict)

    def read(self, document: Node, file: str) -> None:
        for name, node in document["guards"].items():
            node.check_keys({"to", "defined", "value", "device_only", "include", "newest", "older"})
            value, to = node["value"].number(), node["to"].text() or name
            guard = self.by_name[name] = Guard(
                name=name,
                to=to,
                defined=node["defined"].text() or to,
                # With `defined`, being defined depends on which headers came before.
                state=MacroState(None if value is None or _per_header(node) else True, value),
                device_only=node["device_only"].flag(),
                include=tuple(node["include"].texts()),
                newest=node["newest"].number(),
                older={key: entry.number() or 0 for key, entry in node["older"].items()},
                file=file,
            )
            self._stand_ins[to] = guard.state, guard.device_only
            for stand_in, older in guard.older.items():
                self._stand_ins[stand_in] = MacroState(True, older), guard.device_only
        platform = document["platform"]
        platform.check_keys({"nvcc", "defined", "device_only", "undefined", "switches"})
        self.compilers.update(platform["nvcc"].texts())
        for key in ("defined", "device_only"):
            for name in platform[key].texts():
                self.target_compilers.add(name)
                self._stand_ins[name] = MacroState(True, 1), key == "device_only"
        self._target_undefined.update(platform["undefined"].texts())
        platform["switches"].check_keys({"target", "nvidia"})
        for side, node in platform["switches"].items():
            self._switches[side] = "|".join(node.patterns())

    def is_switch(self, name: str, side: str = "target") -> bool:
        """Whether a project's own macro, such as USE_HIP, asks for one vendor's code."""
        return side in self._switches and re.fullmatch(self._switches[side], name) is not None

    def names_target(self, name: str) -> bool:
        return (
            name in self.target_compilers or name in self._target_undefined or self.is_switch(name)
        )

    def chooses_nvidia(self, condition: Iterable[str]) -> bool:
        words = list(condition)
        return "!" not in words and any(self.is_switch(word, "nvidia") for word in words)

    def passes(self, ported: bool = True) -> list[Lookup]:
        """The target's device and host passes, over a condition that porter rewrites or not."""
        return [partial(self._on_target, ported, device) for device in (True, False)]

    def nvidia_passes(self) -> list[Lookup]:
        return [partial(self._on_nvidia, device) for device in (True, False)]

    def device_pass(self, name: str, value: int) -> Lookup:
        """The port's device pass, were one guard to have another value."""
        usual = self.passes()[0]
        return lambda word: MacroState(True, value) if word == name else usual(word)

    def _on_nvidia(self, device: bool, name: str) -> MacroState:
        if guard := self.by_name.get(name):
            return guard.state if device or not guard.device_only else UNDEFINED
        return UNDEFINED if self.names_target(name) else MacroState()

    def _on_target(self, ported: bool, device: bool, name: str) -> MacroState:
        if name in self.by_name:
            return self._on_nvidia(device, name) if ported else UNDEFINED
        if name in self._stand_ins:
            state, device_only = self._stand_ins[name]
            return state if device or not device_only else UNDEFINED
        if name in self._target_undefined:
            return UNDEFINED
        return MacroState(True, 1) if self.is_switch(name) else MacroState()


def _per_header(node: Node) -> bool:
    return "defined" in node and not node["device_only"].flag()
