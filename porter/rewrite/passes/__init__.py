"""The passes that apply rules to one file, whatever the target."""
