"""The only importer of PyYAML. It builds plain data and nothing else."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from porter.model.errors import PorterError

MAX_DEPTH = 40
MAX_VALUES = 1_000_000

if TYPE_CHECKING:
    _Base = yaml.SafeLoader
else:
    _Base = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError, TypeError, OverflowError) as error:
            problem = f"this is not a valid {node.tag.rpartition(':')[2]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from error


def parse(file: Path, text: str, is_ours: bool) -> object:
    try:
        if not is_ours:
            _check_limits(file, text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = " ".join(filter(None, [error.context, error.problem]))
        if mark and text[mark.index : mark.index + 1] == "\t":
            cause = "YAML takes no tab here: indent with spaces"
        raise PorterError(f"{file}:{mark.line + 1 if mark else 1}: {cause}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise PorterError(f"{file}:1: {str(error).splitlines()[0]}") from error


def _check_limits(file: Path, text: str) -> None:
    """libyaml recurses without a limit, and aliases of aliases can stand for billions of values."""
    count = 0
    opened: list[tuple[str | None, int]] = []  # each collection's anchor, and the count before it
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = MAX_VALUES  # one that holds itself has no end
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH or count > MAX_VALUES:
            problem = f"nested deeper than {MAX_DEPTH} levels"
            if count > MAX_VALUES:
                problem = f"more than {MAX_VALUES:,} values, counting what aliases stand for"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise PorterError(f"{file}:{line}: {problem}")


def line_of(text: str, keys: Sequence[str | int]) -> int:
    """The line of the value that these keys lead to, or of the nearest one that exists."""
    node, line = yaml.compose(text, _Loader), 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if str(name.value).lower() == str(key).lower():
                    node, line = value, name.start_mark.line
                    if name.value == key:
                        break
    return line + 1
