import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from oracles import ROOT, python
from players import dealt
from servers import running

from fulldeck._bulk import jit


def test_importing_loads_no_third_party_module_and_builds_no_table():
    program = """if True:
        import sys
        before = set(sys.modules)
        import fulldeck, fulldeck.poker
        print(*{name.split(".")[0] for name in set(sys.modules) - before})
        assert fulldeck._ranking.scores.scores_for.cache_info().currsize == 0
    """
    loaded = set(python("-c", program, check=True).stdout.split())
    assert loaded - sys.stdlib_module_names == {"fulldeck"}


@pytest.mark.parametrize(
    "command",
    [
        "poker",
        "mixing",
        "play",
        "range AA",
        "equity AhKh QsQd",
        "equity AhKh QsQd --board 2h7h9c --by card",
        "odds --poker 5",
        "odds --draw 1 --exactly 1 red",
    ],
)
def test_commands_that_need_no_kernel_load_no_numpy(command):
    imports = python("-X", "importtime", "-m", "fulldeck", *command.split(), check=True).stderr
    assert "click" in imports
    assert "numpy" not in imports


def test_the_wheel_is_universal_and_runs_outside_the_checkout(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    assert (tmp_path / "site" / "fulldeck" / "py.typed").exists()
    program = "import fulldeck.cli; print(fulldeck.__file__); fulldeck.cli.main()"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    shown = python("-c", program, "poker", cwd=tmp_path, env=env, check=True).stdout
    assert shown.startswith(str(tmp_path))
    assert "Hand 4: [" in shown
    from_the_wheel = f"import sys; sys.path.insert(0, {str(tmp_path / 'site')!r})"
    with running(tmp_path / "data", before=from_the_wheel) as server:
        assert len(dealt(server, {"game": "free-play", "options": {"cards": 3}})[1][0].hand) == 3
        (tmp_path / "site" / "fulldeck" / "fair" / "_pages" / "only-here.js").touch()
        for name in [
            "only-here.js",
            *(
                path.relative_to(folder).as_posix()
                for folder in (ROOT / "src").glob("**/*pages")
                for path in folder.rglob("*.*")
            ),
        ]:
            assert server.get(f"/pages/{name}").is_success


def test_dealing_loads_no_file_machinery_and_no_other_command():
    imports = python("-X", "importtime", "-m", "fulldeck", "poker", check=True).stderr
    assert "fulldeck.poker._showdown" in imports
    assert (
        re.findall(r"\b(?:storage|json|tempfile|logging|rich|_equity|concurrent)\b", imports) == []
    )


def test_the_kernels_cache_depends_on_every_file_with_a_kernel():
    files = (ROOT / "src").rglob("*.py")
    compiled = {
        path for path in files if re.search("^@(kernel|inlined)", path.read_text("utf-8"), re.M)
    }
    assert compiled
    assert compiled <= set(jit.SOURCE_FILES)


def test_too_old_a_python_is_named_and_leaves_nothing_behind(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    made = subprocess.run(["make", "run", "PYTHON=false"], cwd=tmp_path, capture_output=True)
    assert b"needs Python 3.11 or later" in made.stderr
    assert not (tmp_path / ".venv").exists()
