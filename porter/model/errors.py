"""The errors that a user can cause."""


class PorterError(Exception):
    """The command is refused. The message is one line that names the file and the cause."""
