"""The passes that port one file."""
