"""The examples in the README and the docs run, and print what they show."""

import doctest
import os
import re
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from oracles import ROOT

from fulldeck.cli._app import app

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
USUAL_ADDRESS = "http://127.0.0.1:8000/"
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return "\n".join(re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS, verbose=False).run(examples).failed == 0


@pages_with("console")
def test_shell_examples(page, tmp_path, server):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    (tmp_path / "examples").symlink_to(ROOT / "examples")  # as in a clone
    for example in re.split(r"^\$ ", blocks(page, "console"), flags=re.M)[1:]:
        command, _, shown = example.replace(USUAL_ADDRESS, str(server.base_url)).partition("\n")
        printed = subprocess.run(
            f"exec 2>&1; {command}", shell=True, cwd=tmp_path, env=env, stdout=subprocess.PIPE
        ).stdout.decode()
        assert doctest.OutputChecker().check_output(shown.strip(), printed.strip(), FLAGS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "module",
    [
        "",
        ".packs",
        ".shuffles",
        ".sort_keys",
        ".tricks",
        ".poker",
        ".odds",
        ".batch",
        ".fair",
        ".games",
        ".learn",
        ".pbn",
    ],
)
def test_the_reference_names_the_whole_api(module):
    reference = (ROOT / "docs" / "api.md").read_text("utf-8")
    names = import_module(f"fulldeck{module}").__all__
    assert [name for name in names if not re.search(rf"`{name}\b", reference)] == []


def test_the_reference_names_every_command_and_option():
    reference = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name in app.list_commands(None):
        command = app.get_command(None, name)
        flags = [flag for parameter in command.params for flag in parameter.opts if flag[0] == "-"]
        assert [word for word in [name, *flags] if f"`{word}" not in reference] == []


def test_the_picture_of_a_deal_is_current():
    drawn = runpy.run_path(ROOT / "docs" / "draw_deal.py")["picture"]()
    assert (ROOT / "docs" / "deal.svg").read_text("utf-8") == drawn + "\n"
