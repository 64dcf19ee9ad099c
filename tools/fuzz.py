"""Fuzz one target with atheris: python -m tools.fuzz NAME [libFuzzer's options]

The inputs that it keeps, and those that break the target, go into .fuzz/NAME.
"""

import random
import re
import sys
from functools import partial
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parent.parent
DEFAULTS = ["-max_total_time=120", "-max_len=1200", "-timeout=20", "-rss_limit_mb=2048"]


def mutate(vocabulary: list[bytes], data: bytes, limit: int, seed: int) -> bytes:
    """Change whole words more often than bytes, so that most inputs get past the parser."""
    chance = random.Random(seed)
    if not data or chance.random() < 0.4:
        return atheris.Mutate(data, limit)
    pieces = re.findall(rb"[-\w]+|.", data, re.DOTALL)
    at, source = chance.randrange(len(pieces)), chance.randrange(len(pieces))
    copied = pieces[source : source + chance.randrange(12)]
    pieces[at : at + chance.choice((0, 1, 1, 3))] = chance.choice(
        ([chance.choice(vocabulary)], copied)
    )
    return b"".join(pieces)[:limit]


def main() -> None:
    sys.path.append(str(ROOT / "tests/fuzz"))
    from fuzz_seeds import SEEDS, words

    name = sys.argv[1] if sys.argv[1:] else ""
    if name not in SEEDS:
        sys.exit(f"name a target: {', '.join(SEEDS)}")
    with atheris.instrument_imports(include=["porter"]):
        from fuzz_targets import FUZZ_TARGETS

    folder = ROOT / ".fuzz" / name
    (folder / "inputs").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name]()):
        (folder / "inputs" / f"seed-{number}").write_bytes(seed)
    places = [f"-artifact_prefix={folder}/", str(folder / "inputs")]
    arguments = [sys.argv[0], *DEFAULTS, *sys.argv[2:], *places]
    atheris.Setup(arguments, FUZZ_TARGETS[name], custom_mutator=partial(mutate, words(name)))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
