"""The only importer of libclang. It hands out plain facts, never cursors."""
