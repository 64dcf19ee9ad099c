"""Why a statement is left as it is."""


class Untranslatable(Exception):
    """Valid PTX, as far as porter can tell, that it cannot translate."""

    finding = "ptx-unsupported"

    def __init__(
        self, message: str, offset: int = 0, subject: str = "", why: str = "", advice: str = ""
    ) -> None:
        super().__init__(message)
        self.offset = offset  # in the statement's PTX text
        self.at: int | None = None  # the file's token that holds that offset, once it is known
        self.subject = subject
        self.why = why
        self.advice = advice


class Malformed(Untranslatable):
    """Not valid PTX, or not a valid asm statement."""

    finding = "ptx-malformed"


class NoPortableMeaning(Untranslatable):
    """A rule says that the instruction exists only on NVIDIA's hardware."""
