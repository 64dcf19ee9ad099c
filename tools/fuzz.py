"""Fuzz one target with atheris: python -m tools.fuzz NAME [libFuzzer's options]

The inputs that it keeps, and those that break the target, go into .fuzz/NAME.
"""

import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parent.parent
DEFAULTS = ["-max_total_time=120", "-max_len=1200", "-timeout=20", "-rss_limit_mb=2048"]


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
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in words(name))
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    places = [f"-dict={folder}/words", f"-artifact_prefix={folder}/", str(folder / "inputs")]
    atheris.Setup([sys.argv[0], *DEFAULTS, *sys.argv[2:], *places], FUZZ_TARGETS[name])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
