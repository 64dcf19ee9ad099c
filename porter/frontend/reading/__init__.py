"""Parses a translation unit with libclang, and hands out plain records, never cursors."""
