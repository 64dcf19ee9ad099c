"""The real pre-commit installs the hook from a clone of this checkout."""

import shutil
import sys

from helpers import ROOT, run
from repositories import isolate_git, new_repo

PACKAGE = ["pyproject.toml", "README.md", ".pre-commit-hooks.yaml", "porter", "rules", "templates"]


def test_the_hook_blocks_unportable_code_and_passes_the_rest(tmp_path, monkeypatch):
    isolate_git(monkeypatch)
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "pre-commit"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    clone = new_repo(tmp_path / "porter")
    for name in [*PACKAGE, ".gitignore", *(path.name for path in ROOT.glob("LICENSE*"))]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, clone.path / name)
    clone.commit({})
    config = (
        f"repos:\n- repo: {clone.path}\n  rev: {clone.git('rev-parse', 'HEAD')}\n"
        "  hooks: [{id: porter-check}]\n"
    )
    project = new_repo(tmp_path / "project", {".pre-commit-config.yaml": config})
    run(sys.executable, "-m", "pre_commit", "install", "--install-hooks", cwd=project.path)

    clean = "void release(void* p) { cudaFree(p); }\n"
    project.commit({"src/a.cu": clean}, "Clean")
    project.write({"src/a.cu": clean + "void odd() { cudaNoSuchCall(); }\n"})
    refusal = project.attempt("commit", "-a", "-m", "Unportable")
    assert refusal.returncode == 1
    assert b"src/a.cu:2:14: blocker: cudaNoSuchCall" in refusal.stderr
    assert project.git("log", "-1", "--format=%s") == "Clean"

    # What is staged is what counts.
    project.write({"src/b.cu": clean})
    project.git("add", "src/b.cu")
    project.write({"src/b.cu": "void odd() { cudaNoSuchCall(); }\n"})
    project.git("commit", "-m", "Staged")
