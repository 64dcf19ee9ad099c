"""Shell commands, in scripts and in Make's recipes."""
