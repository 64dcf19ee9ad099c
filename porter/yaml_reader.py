"""The only importer of PyYAML. It builds plain data and nothing else."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from porter.errors import PorterError

MAX_DEPTH = 40

if TYPE_CHECKING:
    _Base = yaml.SafeLoader
else:
    _Base = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse(file: Path, text: str) -> object:
    try:
        depth = 0  # libyaml's composer recurses without a limit of its own
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise PorterError(f"{file}:{line}: nested deeper than {MAX_DEPTH} levels")
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = " ".join(filter(None, [error.context, error.problem]))
        raise PorterError(f"{file}:{mark.line + 1 if mark else 1}: {cause}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise PorterError(f"{file}:1: {str(error).splitlines()[0]}") from error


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
