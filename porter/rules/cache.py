"""porter's own rules, kept as they are once checked: reading them is a third of a short run."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from porter.host import records
from porter.host.cache import fingerprint, recall, remember
from porter.rules.model import RuleSet


def cached_rules(files: Sequence[Path], read: Callable[[], RuleSet]) -> RuleSet:
    name = f"rules/set-{fingerprint([*files, *sorted(Path(__file__).parent.glob('*.py'))])}"
    with suppress(records.Damaged):
        if isinstance(stored := records.load(recall(name) or b""), RuleSet):
            return stored
    rules = read()
    remember(name, records.dump(rules))
    return rules
