"""Names for findings that stay the same when their lines move."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

from porter.model.findings import Finding
from porter.model.plan import PortedFile
from porter.text.lines import lines_of


def fingerprints(findings: Iterable[Finding], files: Mapping[str, PortedFile]) -> list[str]:
    """For each finding, a hash of its cause and of its line without white space."""

    @lru_cache(maxsize=1)
    def lines(path: str) -> list[str]:
        return lines_of(files[path].text) if path in files else []

    hashes = []
    for finding in findings:
        code = "".join("".join(lines(finding.file)[finding.line - 1 : finding.line]).split())
        key = f"{finding.id}\0{finding.subject}\0{code}".encode(errors="replace")
        hashes.append(hashlib.blake2b(key, digest_size=8).hexdigest())
    return hashes
