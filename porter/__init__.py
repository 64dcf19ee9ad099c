"""Port CUDA code bases to HIP and SYCL. The names in `__all__` are the public API."""

from typing import TYPE_CHECKING

from porter.model.version import __version__ as __version__

__all__ = [
    "Finding",
    "Plan",
    "PortedFile",
    "PorterError",
    "Severity",
    "explain",
    "plan_port",
    "write_in_place",
    "write_port",
    "write_report",
]

if TYPE_CHECKING:
    from porter.api import explain, plan_port, write_in_place, write_port, write_report
    from porter.model.errors import PorterError
    from porter.model.findings import Finding, Severity
    from porter.model.plan import Plan, PortedFile


def __getattr__(name: str) -> object:
    """Loads the API on first use, so that a command imports only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from porter import api

    return getattr(api, name)
