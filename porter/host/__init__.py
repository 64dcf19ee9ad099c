"""The machine that porter runs on: bytes, YAML, the cache and worker processes."""
