from porter.rules import loader


def test_cached_rules_are_the_rules(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fresh = loader.load_rules("hip")
    monkeypatch.delattr(loader, "load_document")
    stored = loader.load_rules("hip")
    assert (stored.names, stored.calls) == (fresh.names, fresh.calls)
    assert stored.reserver("cudaNoSuchCall") == fresh.reserver("cudaNoSuchCall") is not None
