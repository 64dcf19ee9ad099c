"""The `repairs` of rule files: what to do about an error that clang gives and nvcc does not."""

import re
from enum import StrEnum

from msgspec import Struct

from porter.host.documents import Node


class Action(StrEnum):
    IGNORE = "ignore"  # the port does not have the error
    FIX_IT = "fix-it"  # clang's own advice
    SILENCE = "silence"  # it is a warning that clang makes an error
    CAST = "cast"
    NAME_CONFIGURATION = "name-configuration"
    QUALIFY_MEMBER = "qualify-member"
    NAME_TEMPLATE = "name-template"
    DROP_DEFAULT = "drop-default"
    DEVICE_PASS_ONLY = "device-pass-only"
    HOST_TOO = "host-too"
    REPEAT_SPACES = "repeat-spaces"
    RAW_STORAGE = "raw-storage"


class Repair(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It has an `action`, a `flag`, or text to insert `before` the token of the error."""

    name: str
    error: str  # a regular expression, as is the next
    note: str = ""
    at_known_name: bool = False  # it fits only where a rule has the name at the error
    in_host_pass: bool = False  # it fits only an error that the device pass does not have
    in_template: bool = False
    action: Action | None = None
    flag: str = ""
    before: str = ""

    def fits(self, message: str, notes: list[str]) -> bool:
        has_note = not self.note or any(re.search(self.note, note) for note in notes)
        return has_note and re.search(self.error, message) is not None


def read_repair(node: Node) -> Repair:
    repair = node.read(Repair)
    for key in ("error", "note"):
        node[key].patterns()
    if sum(map(bool, (repair.action, repair.flag, repair.before))) != 1:
        node.fail("a repair needs one of 'action', 'flag' and 'before'")
    # A tree's own rules must not make the parser load a plugin.
    if repair.flag and not re.fullmatch(r"-f(?!plugin|pass-plugin|module)[a-z+-]+", repair.flag):
        node["flag"].fail("'flag' must be one of clang's language flags, such as -fms-extensions")
    return repair
