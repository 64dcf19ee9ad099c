"""How a file's text is stored as bytes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Encoding:
    codec: str = "utf-8"
    mark: bytes = b""  # the byte order mark, which is no part of the text

    @property
    def is_wide(self) -> bool:
        return self.codec.startswith(("utf-16", "utf-32"))

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)
