"""Small git repositories, out of reach of this machine's git settings."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from porter.engine.migrate import plan_port
from porter.output.git.branch import port_to_branch
from porter.project.options import Options


@dataclass
class Repo:
    path: Path

    def attempt(self, *arguments):
        return subprocess.run(["git", *map(str, arguments)], cwd=self.path, capture_output=True)

    def git(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr.decode()
        return os.fsdecode(done.stdout).rstrip("\n")

    def write(self, files):
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(os.fsencode(content))

    def commit(self, files, message="Work"):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-m", message)

    def replace(self, name, old, new):
        text = (self.path / name).read_text()
        assert old in text
        self.write({name: text.replace(old, new)})


def isolate_git(monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_") or name == "EMAIL"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


def new_repo(path, files=None, *options):
    path.mkdir(parents=True)
    repo = Repo(path)
    repo.git("init", "--template=", "-b", "main", *options)
    repo.git("config", "user.name", "Ada")
    repo.git("config", "user.email", "ada@example.com")
    if files:
        repo.commit(files)
    return repo


def port(source, branch="hip"):
    return port_to_branch(source, branch, lambda earlier: Options(), plan_port)


def port_and_diverge(repo, name):
    """Leave a hand fix to a file on the ported branch, and another change to it on main."""
    port(repo.path)
    repo.git("switch", "hip")
    repo.replace(name, "first()", "fixed()")
    repo.commit({})
    repo.git("switch", "main")
    repo.replace(name, "last()", "moved()")
    repo.commit({})
