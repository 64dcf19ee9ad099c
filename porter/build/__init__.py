"""Build files, and the other files that are not C or C++."""
