"""porter works when it is installed outside the checkout."""

import shutil
import sys

import pytest
from helpers import CORPUS, ROOT, run

PACKAGED = ["pyproject.toml", "README.md", "LICENSE", "porter", "rules", "templates"]


def from_wheel(project):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", project)
    return next((project / "dist").glob("cuda_porter-*.whl"))


def from_git(project):
    run("git", "init", "-q", cwd=project)
    run("git", "add", "-A", cwd=project)
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-qm.", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_installed_porter_ports(package, tmp_path, monkeypatch):
    project, site = tmp_path / "project", tmp_path / "site"
    project.mkdir()
    for name in PACKAGED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(ROOT / name, project)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    run(*install, "--target", site, package(project))
    shutil.rmtree(project)

    monkeypatch.setenv("PYTHONPATH", str(site))
    found = run(
        sys.executable, "-c", "from porter.host.resources import RULES as R; print(R)", cwd=tmp_path
    )
    assert found.startswith(str(site))
    # This example needs the stubs, and the next a support header.
    for example in ("syntax-scopes", "syntax-guards"):
        run(
            site / "bin/porter",
            "migrate",
            CORPUS / example,
            "--out",
            example,
            "--strict",
            cwd=tmp_path,
        )
        assert "hipMemcpy(" in (tmp_path / example / "main.cu").read_text()
        assert (tmp_path / f"{example}-report/index.html").is_file()
    assert (tmp_path / "syntax-guards/porter_support/guards.h").is_file()
