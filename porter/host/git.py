"""git, set up so that it runs nothing of the repository's and moves nothing."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from porter.model.errors import PorterError

_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "",
    "core.splitIndex": "false",
    "index.sparse": "false",
    "core.sparseCheckout": "false",
    "i18n.commitEncoding": "UTF-8",
    "i18n.logOutputEncoding": "UTF-8",
}
_ENVIRONMENT = {
    "GIT_OPTIONAL_LOCKS": "0",  # or `status` rewrites the index
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_ALLOW_PROTOCOL": "",  # a partial clone would fetch, through programs that it names
}


def safe_environment(more_settings: Mapping[str, str] = {}) -> dict[str, str]:
    settings = {**_SETTINGS, **more_settings}
    environment = {**_ENVIRONMENT, "GIT_CONFIG_COUNT": str(len(settings))}
    for number, (key, value) in enumerate(settings.items()):
        environment |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return environment


def work_tree_of(place: Path) -> Path | None:
    return next((up for up in (place, *place.parents) if os.path.lexists(up / ".git")), None)


def list_files(folder: Path, *arguments: str) -> list[str] | None:
    """The records that a listing such as `ls-files` prints, or None outside a repository."""
    top = work_tree_of(folder)
    if top is None:
        return None
    # In a hook, git's variables name another index.
    env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or "_CONFIG_" in k}
    # Naming the repository lets a container list a checkout that another user owns.
    env |= {**safe_environment(), "LC_ALL": "C", "GIT_DIR": str(top / ".git")}
    command = ["git", f"--work-tree={top}", arguments[0], "-z", *arguments[1:]]
    try:
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise PorterError(f"{top}: is a git repository, and git is not on PATH") from error
    cause = os.fsdecode(done.stderr).strip().rpartition("\n")[2].removeprefix("fatal: ")
    if done.returncode and "not a git repository" not in cause:
        raise PorterError(f"{top}: git {arguments[0]} failed: {cause}")
    return None if done.returncode else os.fsdecode(done.stdout).split("\0")[:-1]
