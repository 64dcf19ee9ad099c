"""What clang understands of the program. Only `reading/` imports libclang."""
