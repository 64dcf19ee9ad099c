"""A source tree: its options, its files and what they include."""
