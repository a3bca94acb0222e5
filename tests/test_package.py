import ast
import os
import sys
import zipfile

import pytest
from oracles import ROOT, python

SOURCE = ROOT / "src" / "fulldeck"

# A module may import from its own part of the package, and from the layers before its own.
LAYERS = [
    {"_cards", "sort_keys", "packs", "_storage", "_extras"},
    {"_dealing", "shuffles"},
    {"_ranking"},
    {"_kernels"},
    {"_runner"},
    {"batch"},
    {"poker"},
    {"odds"},
    {"fair"},
    {"cli", "__init__", "__main__"},
]
PEERS = {"poker", "odds", "fair"}


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_down_the_layers():
    level = {part: index for index, layer in enumerate(LAYERS) for part in layer}
    for path in SOURCE.rglob("*.py"):
        part = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for package, other, *_ in (f"{name}.".split(".") for name in imported_modules(path)):
            assert package not in {"typer", "rich"} or part == "cli", path
            if package == "fulldeck" and part != "cli" and other != part:
                assert level[other] <= level[part], (path, other)
                assert not {part, other} <= PEERS, (path, other)
                assert part != "_kernels", path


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
    "command", ["poker", "mixing", "range AA", "odds --poker 5", "odds --draw 1 --exactly 1 red"]
)
def test_commands_that_need_no_kernel_load_no_numpy(command):
    imports = python("-X", "importtime", "-m", "fulldeck", *command.split(), check=True).stderr
    assert "typer" in imports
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
