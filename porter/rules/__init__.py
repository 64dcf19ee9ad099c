"""Rule files: loading, checking and matching."""
