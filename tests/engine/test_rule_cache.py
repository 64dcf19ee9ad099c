import pickle
import subprocess

from porter.host import cache
from porter.rules import loader
from porter.rules.cache import cached_rules
from porter.rules.model import RuleSet


def test_cached_rules_are_the_rules(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fresh = loader.load_rules("hip")
    monkeypatch.delattr(loader, "load_document")
    stored = loader.load_rules("hip")
    assert (stored.names, stored.calls) == (fresh.names, fresh.calls)
    assert stored.reserver("cudaNoSuchCall") == fresh.reserver("cudaNoSuchCall") is not None


def test_an_entry_is_read_again_if_it_is_stale_damaged_or_code(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    file = tmp_path / "rules.yaml"
    file.write_text("one")

    def load(target):
        return cached_rules([file], lambda: RuleSet(target)).target

    assert (load("first"), load("unused")) == ("first", "first")
    (entry,) = (tmp_path / "porter/rules").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"first", b"frist"))
    assert load("damaged") == "damaged"
    cache.remember(f"rules/{entry.name}", pickle.dumps(subprocess.Popen))
    assert load("code") == "code"
    file.write_text("two")
    assert load("stale") == "stale"
