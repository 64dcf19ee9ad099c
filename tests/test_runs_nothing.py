"""Porting runs nothing from the repository that it reads. Each trap in it leaves a mark if run."""

import subprocess
import sys

import pytest
from helpers import make_tree, porter
from repositories import isolate_git, new_repo, port_and_diverge

GAP = "".join(f"int gap{n};\n" for n in range(8))
CODE = f"void first() {{ cudaFree(0); }}\n{GAP}void last() {{ cudaFree(0); }}\n"
HOOKS = "reference-transaction post-index-change pre-commit post-commit post-checkout".split()
PROGRAM_SETTINGS = """filter.x.clean filter.x.smudge filter.x.process merge.x.driver diff.x.textconv
    diff.external core.fsmonitor core.pager core.alternateRefsCommand gpg.program""".split()


def booby_trapped(mark):
    python = f"open({str(mark)!r}, 'a').close()\n"
    return {
        "a.cu": CODE,
        "Makefile": f"A := $(shell touch {mark})\nB != touch {mark}\n$(file >{mark},x)\n"
        f"all:\n\tnvcc $(A) $(B) `touch {mark}` -G a.cu\n",
        "CMakeLists.txt": f"execute_process(COMMAND touch {mark})\nproject(a CUDA)\n",
        "build.sh": f"touch {mark}\nnvcc $(touch {mark}) -G a.cu\n",
        "setup.py": f"{python}CUDAExtension('a', extra_compile_args={{'nvcc': ['-G', {python}]}})",
        "compile_commands.json": f'[{{"command": "touch {mark} -I$(touch {mark})"}}]',
        f"$(touch {mark.name}).cu": CODE,
        "porter.yaml": "exclude: [none]\n",
        ".gitattributes": "* filter=x merge=x diff=x\n",
    }


@pytest.fixture
def mark(tmp_path):
    return tmp_path / "ran"


@pytest.fixture
def repo(tmp_path, monkeypatch, mark):
    """Its branch has a hand fix and is behind, so that an update must merge."""
    isolate_git(monkeypatch)
    repo = new_repo(tmp_path / "repo", booby_trapped(mark))
    port_and_diverge(repo, "a.cu")
    for hook in (*HOOKS, "x"):
        repo.write({f".git/hooks/{hook}": f"#!/bin/sh\necho $0 >> {mark}\n"})
        (repo.path / ".git/hooks" / hook).chmod(0o755)
        repo.git("config", "--add", "hook.named.event", hook)  # newer gits take hooks as settings
    for key in (*PROGRAM_SETTINGS, "hook.named.command"):
        repo.git("config", key, repo.path / ".git/hooks/x")
    for key in ("merge.renormalize", "commit.gpgsign", "log.showSignature"):
        repo.git("config", key, "true")
    repo.write({".git/info/attributes": "* merge=x\n"})
    (repo.path / "a.cu").touch()
    return repo


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("migrate . --out ../out", "Ported"),
        ("migrate . --to sycl --in-place", "Ported"),
        ("migrate . --keep-cuda --diff", "+++ b/Makefile"),
        ("migrate . --branch hip", "kept its hand fixes"),
        ("check --ported", "build.sh:"),
    ],
)
def test_no_trap_is_sprung(repo, mark, command, says):
    done = porter(*command.split(), cwd=repo.path)
    assert says in done.stdout, done.stderr
    assert not list(mark.parent.rglob(mark.name))


def test_the_traps_are_live(repo, mark):
    commands = (["make", "-n"], ["sh", "build.sh"], [sys.executable, "setup.py"])
    for command in (*commands, ["git", "branch", "new"], ["git", "diff"]):
        subprocess.run(command, cwd=repo.path, capture_output=True)
        assert mark.exists(), command
        mark.unlink()


@pytest.mark.parametrize("file", ["porter.yaml", "rules/own.yaml"])
def test_a_yaml_tag_is_refused(tmp_path, mark, file):
    tag = f"version: !!python/object/apply:os.system ['touch {mark}']\n"
    source = make_tree(tmp_path / "app", {"a.cu": CODE, "porter.yaml": "rules: rules", file: tag})
    for command in (["migrate", "."], ["check"], ["explain", "cudaFree"]):
        done = porter(*command, cwd=source)
        assert done.returncode == 2 and f"{file}:1:" in done.stderr
    assert not mark.exists()


@pytest.mark.needs("hipcc")
def test_verify_says_what_it_builds_and_runs(tmp_path, mark):
    makefile = f"all:\n\thipcc -DSIZE=$(shell touch {mark}) a.cu\n"
    source = make_tree(tmp_path / "app", {"Makefile": makefile, "a.cu": "int main() { +SIZE; }"})
    outputs = [porter("verify", source, *options).stdout for options in ([], ["--simulate"])]
    assert "pass -DSIZE=VALUE" in outputs[0]
    assert [output.splitlines()[0] for output in outputs] == [
        "Compiling 1 file with hipcc.",
        "Compiling 1 file with hipcc, then running a.cu on this machine.",
    ]
    assert not mark.exists()
