"""A later run goes on from what an earlier one made."""

import re
import shutil

import pytest
from helpers import KERNEL, blockers_in, make_tree, porter, read_tree
from repositories import Repo, new_repo

pytestmark = pytest.mark.usefixtures("plain_git")

TREE = {"a.cu": KERNEL, "sub/b.cu": KERNEL, "sub/c.cu": KERNEL}
MORE = "void more() { cudaDeviceSynchronize(); }\n"
FORMS = pytest.mark.parametrize("form", ["--to=sycl", "--keep-cuda"])
PARTS = pytest.mark.parametrize("part", ["app", "app/sub", "app/sub/b.cu"])


def migrate(folder, *arguments):
    done = porter("migrate", *arguments, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout


def sources(folder):
    return {path: data for path, data in read_tree(folder).items() if path[0] != "."}


@FORMS
@PARTS
def test_a_port_keeps_its_form_and_its_other_files(tmp_path, form, part):
    make_tree(tmp_path / "app", TREE)
    migrate(tmp_path, "app", form, "--out=port")
    make_tree(tmp_path / "app", {"sub/b.cu": KERNEL + MORE})
    assert "as the earlier port did" in migrate(tmp_path, part, "--out=port")
    migrate(tmp_path, "app", form, "--out=fresh")
    assert read_tree(tmp_path / "port") == read_tree(tmp_path / "fresh")


def test_a_run_on_a_part_changes_that_part_alone(tmp_path):
    make_tree(tmp_path / "app", TREE | {"porter.yaml": "out: ../port\n"})
    migrate(tmp_path, "app")
    before, report = sources(tmp_path / "port"), read_tree(tmp_path / "port-report")
    make_tree(tmp_path / "app", {"a.cu": MORE, "sub/new.cu": MORE, "sub/x/no.cu": MORE})
    (tmp_path / "app/sub/c.cu").unlink()
    migrate(tmp_path, "app/sub", "--exclude=x/no.cu")
    after = sources(tmp_path / "port")
    assert after.keys() ^ before.keys() == {"sub/c.cu", "sub/new.cu", "sub/x/no.cu"}
    assert after["a.cu"] == before["a.cu"] and after["sub/x/no.cu"] == MORE.encode()
    assert read_tree(tmp_path / "port-report") == report


def test_a_port_of_a_subfolder_or_a_file_stays_one(tmp_path):
    make_tree(tmp_path / "app", TREE | {"b.cu": KERNEL})
    for source, files in (("app/sub", {"b.cu", "c.cu"}), ("app/a.cu", {"a.cu"})):
        for _ in range(2):
            migrate(tmp_path, source, f"--out={source[-1]}{len(files)}")
            assert sources(tmp_path / f"{source[-1]}{len(files)}").keys() == files


def test_a_flag_changes_the_form_and_porter_yaml_does_not(tmp_path):
    make_tree(tmp_path / "app", {"a.cu": KERNEL, "porter.yaml": "to: sycl\nout: ../port\n"})
    for flags, call in (
        (["--to=hip", "--keep-cuda"], "cudaFree"),
        ([], "cudaFree"),
        (["--no-keep-cuda"], "hipFree"),
        ([], "hipFree"),
    ):
        migrate(tmp_path, "app", *flags)
        assert call in (tmp_path / "port/a.cu").read_text()


@FORMS
@PARTS
def test_a_tree_that_is_ported_in_place_keeps_its_form(tmp_path, form, part):
    make_tree(tmp_path / "app", TREE)
    migrate(tmp_path, "app", form, "--in-place")
    suffix = ".cpp" if "sycl" in form else ".cu"
    file = tmp_path / f"app/sub/b{suffix}"
    file.write_text(file.read_text() + MORE)
    shutil.copytree(tmp_path / "app", tmp_path / "twin")
    migrate(tmp_path, part.replace(".cu", suffix), "--in-place")
    migrate(tmp_path, "twin", form, "--in-place")
    assert read_tree(tmp_path / "app") == read_tree(tmp_path / "twin")
    assert porter("check", "app", cwd=tmp_path).returncode == 0


def test_a_sycl_port_with_no_record_is_known_by_its_headers(tmp_path):
    make_tree(tmp_path / "app", TREE)
    migrate(tmp_path, "app", "--to=sycl", "--in-place")
    (tmp_path / "app/porter_support/port.json").unlink()
    assert "--to sycl" in migrate(tmp_path, "app", "--in-place")


@FORMS
def test_a_branch_keeps_its_form(tmp_path, form):
    repo = new_repo(tmp_path / "app", TREE)
    migrate(repo.path, ".", form, "--branch=port")
    repo.commit({"sub/b.cu": KERNEL + MORE})
    migrate(repo.path, ".", "--branch=port")
    migrate(repo.path, ".", form, "--branch=fresh")
    assert repo.git("diff", "port", "fresh") == ""


@pytest.mark.parametrize(
    "reformat",
    [
        lambda text: re.sub(r"(#define \w+) ", r"\1     ", text),
        lambda text: re.sub(r"(?m)^#(?=define|else)", "#  ", text),
        lambda text: re.sub(r"(#define (?:cuda|porter_)\w+) (.*)", r"\1 \\\n  \2 // ok", text),
        lambda text: text.replace("\n", "\r\n"),
    ],
)
def test_a_formatted_header_loses_nothing(tmp_path, reformat):
    app = make_tree(
        tmp_path / "app", {"a.cu": KERNEL + "__device__ int w() { return warpSize; }\n"}
    )
    migrate(app, ".", "--keep-cuda", "--in-place")
    make_tree(app, {"b.cu": MORE})
    twin = shutil.copytree(app, tmp_path / "twin")
    header = app / "porter_support/cuda_to_hip.h"
    header.write_bytes(reformat(header.read_text()).encode())
    for tree in (app, twin):
        migrate(tree, ".", "--in-place")
    assert read_tree(app) == read_tree(twin)


def test_new_code_in_a_one_source_tree_ports_as_it_would_have_at_first(tmp_path):
    first = {"a.cu": KERNEL + "void s(int *p) { cudaMemPrefetchAsync(p, 4, 0); }\n"}
    later = {"b.cu": first["a.cu"]}
    app, twin = make_tree(tmp_path / "app", first), make_tree(tmp_path / "twin", first | later)
    migrate(app, ".", "--keep-cuda", "--in-place")
    migrate(make_tree(app, later), ".", "--in-place")
    migrate(twin, ".", "--keep-cuda", "--in-place")
    assert read_tree(app) == read_tree(twin) and "hipFree" not in (app / "b.cu").read_text()


IGNORE = "// porter: ignore[unsupported, unknown-name]"
BLOCKED = {
    "a.cu": """
        #include <cub/cub.cuh>
        __global__ void k(int *p) {
          if (threadIdx.x < 7) { p[0] = 1; __syncthreads(); } else { __syncthreads(); }
        }
        int f(int v) {
          cub::PtxVersion(v);
          cub::SmVersion(v);
          return v;
        }
        """,
    "Makefile": "all:\n\tnvcc --options-file flags.txt a.cu\n",
}


@pytest.mark.parametrize("form", ["--to=hip", "--to=sycl", "--keep-cuda"])
def test_a_blocker_stands_until_its_line_is_mended(tmp_path, form):
    app = make_tree(tmp_path / "app", BLOCKED)

    def standing():
        return sorted(re.findall(r"\[([\w-]+)\]$", porter("check", app).stdout, re.MULTILINE))

    migrate(app, ".", form, "--in-place", "--report=../first")
    first, ported = sorted(id_ for _, id_ in blockers_in(tmp_path / "first")), read_tree(app)
    migrate(app, ".", "--in-place", "--report=../second")
    assert sorted(id_ for _, id_ in blockers_in(tmp_path / "second")) == first == standing()
    assert len(first) >= 3 and read_tree(app) == ported

    (file,) = app.glob("a.c*")
    file.write_text("// moved\n" + file.read_text().replace("PtxVersion(v)", "PtxVersion(\n  v)"))
    assert standing() == first
    file.write_text(re.sub(r"\w+::PtxVersion\(\s*v\)", "v = 900", file.read_text()))
    assert len(standing()) == len(first) - 1
    file.write_text(file.read_text().replace("SmVersion(v);", f"SmVersion(v); {IGNORE}"))
    assert len(standing()) == len(first) - 2


def test_a_damaged_record_is_named(tmp_path):
    app = make_tree(tmp_path / "app", {"a.cu": KERNEL, "porter_support/port.json": "<<<<<<<"})
    done = porter("check", app)
    assert done.returncode == 2 and "port.json: is damaged" in done.stderr


@pytest.mark.parametrize("pattern", ["third", "src/third", "/src/th*/"])
def test_migrate_and_check_find_the_same_settings(tmp_path, pattern):
    files = {"porter.yaml": f"exclude: ['{pattern}']\ndefine: cudaMine\n"}
    files |= {"src/a.cu": "int e = cudaMine;\n", "src/third/t.cu": "int e = cudaOdd;\n"}
    repo = new_repo(tmp_path / "app", files)
    assert porter("check", "src", cwd=repo.path).returncode == 0
    for mode in ("--out=../port", "--branch=hip", "--in-place"):
        assert " 0 blockers" in migrate(repo.path, "src", mode)


@pytest.mark.parametrize("mode", ["--out=../port", "--branch=hip"])
def test_a_file_may_become_a_folder_and_back(tmp_path, mode):
    repo = new_repo(tmp_path / "app", {"a.cu": KERNEL, "x": "file", "y/z/deep.cu": KERNEL})
    migrate(repo.path, ".", mode)
    repo.git("rm", "-r", "x", "y")
    repo.commit({"x/new.cu": KERNEL, "y": "file"})
    assert "Kept your edits" not in migrate(repo.path, ".", mode)
    if "branch" in mode:
        repo.git("worktree", "add", "../port", "hip")
    assert sources(tmp_path / "port").keys() == {"a.cu", "x/new.cu", "y"}


def test_a_folder_that_holds_a_users_file_is_not_replaced(tmp_path):
    app = make_tree(tmp_path / "app", {"y/a.cu": KERNEL})
    migrate(app, ".", "--out=../port")
    make_tree(tmp_path / "port", {"y/mine.txt": "mine"})
    shutil.rmtree(app / "y")
    done = porter("migrate", make_tree(app, {"y": "file"}), "--out", tmp_path / "port")
    assert done.returncode == 2 and (tmp_path / "port/y/mine.txt").exists()


@pytest.fixture
def team(tmp_path):
    """Its branch has a hand fix, and upstream has moved."""
    repo = new_repo(tmp_path / "origin", TREE)
    migrate(repo.path, ".", "--branch=hip")
    repo.git("switch", "hip")
    repo.commit({"fix.h": "// fix\n"})
    repo.git("switch", "main")
    repo.commit({"new.cu": KERNEL})
    return repo


def clone(team, *options):
    team.git("clone", *options, team.path.as_uri(), "../clone")
    return Repo(team.path.with_name("clone"))


@pytest.mark.parametrize("options", [(), ("--depth=2", "--no-single-branch")])
def test_a_fresh_clone_goes_on_from_the_teams_branch(team, options):
    repo = clone(team, *options)
    assert "Went on from origin/hip" in migrate(repo.path, ".", "--branch=hip")
    repo.git("merge-base", "--is-ancestor", "origin/hip", "hip")
    assert {"fix.h", "new.cu"} <= set(repo.git("ls-tree", "--name-only", "hip").split())


def test_a_branch_that_is_behind_the_teams_catches_up(team):
    repo = clone(team)
    repo.git("branch", "hip", "origin/hip~1")
    migrate(repo.path, ".", "--branch=hip")
    repo.git("merge-base", "--is-ancestor", "origin/hip", "hip")


def test_a_shallow_clone_is_named_as_the_cause(team):
    repo = clone(team, "--depth=1")
    assert "This clone is shallow" in migrate(repo.path, ".", "--branch=hip")
    repo.git("fetch", "--depth=1", "--force", "origin", "hip:hip")
    done = porter("migrate", ".", "--branch=hip", cwd=repo.path)
    assert done.returncode == 2 and "git fetch --unshallow" in done.stderr


@pytest.mark.parametrize("place", [".", "sub"])
def test_a_patch_of_a_subfolder_applies_there_and_at_the_top(tmp_path, place):
    repo = new_repo(tmp_path / "app", TREE | {"sub/an odd name.cu": "", "sub/h.cuh": MORE})
    (repo.path / "sub/link.cu").symlink_to("b.cu")
    migrate(tmp_path, "app/sub", "--to=sycl", "--out=port")
    patch = porter("migrate", ".", "--to=sycl", "--diff", cwd=repo.path / "sub", text=False)
    (tmp_path / "patch").write_bytes(patch.stdout)
    Repo(repo.path / place).git("apply", tmp_path / "patch")
    assert sources(repo.path / "sub") == sources(tmp_path / "port")
