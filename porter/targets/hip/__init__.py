"""The structural rewrites of a HIP port."""
