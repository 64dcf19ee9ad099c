"""Rewrites functions so that every work-item reaches each of their barriers."""
