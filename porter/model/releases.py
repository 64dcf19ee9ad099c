"""The numbers of a target's releases."""

import re


def is_release(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}", text) is not None


def has_it(release: str, since: str, until: str) -> bool:
    """Whether a release is in a range, of which either end may be open."""
    number = _number(release)
    return (not since or number >= _number(since)) and (not until or number < _number(until))


def range_of(since: str, until: str) -> str:
    return f"{since} or later" if since else f"older than {until}"


def _number(release: str) -> list[int]:
    return [*map(int, release.split(".")), 0, 0][:3]
