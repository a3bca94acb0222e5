"""What only a real process shows: terminals, pipes, signals and encodings."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from oracles import python

from fulldeck import Deck, __version__
from fulldeck.cli import _progress
from fulldeck.cli._app import app

pty = pytest.importorskip(
    "pty", reason="terminals and signals differ on Windows", exc_type=ImportError
)

COMMAND = [sys.executable, "-m", "fulldeck"]


def on_a_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": "40"} | variables
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux reports that the other side has closed
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


def test_a_narrow_terminal_gets_colour_and_pictures_but_whole_lines():
    shown = on_a_terminal("poker", "--seed", "42")
    assert "\x1b[31mQueen of Hearts" in shown
    assert "♠" in shown
    deck = Deck(seed=42)
    first_lines = f"{deck.grid()}Hand 1: {deck.deal(4, 5)[0]}\n"
    assert re.sub("\x1b\\[[0-9;]*m", "", shown).startswith(first_lines)


def test_no_color_gives_what_a_pipe_gets():
    piped = python("-m", "fulldeck", "poker", "--seed", "42").stdout
    assert on_a_terminal("poker", "--seed", "42", NO_COLOR="1") == piped
    assert piped.isascii()


def test_a_console_that_is_not_utf8_gets_ascii_pictures():
    assert "+----+" in on_a_terminal("poker", PYTHONIOENCODING="ascii")
    assert on_a_terminal("showdown", "Z♠", PYTHONIOENCODING="ascii").count("\n") == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["poker"],
        ["draw", "90000", "--decks", "1900"],
        ["--help"],
        ["audit", "--shuffle", "cut", "--trials", "60", "--json"],
    ],
)
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_end_of_input_and_ctrl_c_give_no_traceback():
    ended = python("-m", "fulldeck", "draw", input="")
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    with subprocess.Popen(
        [*COMMAND, "draw"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stderr.read(len("How many cards? "))
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_the_version(cli):
    assert cli("--version").out == f"fulldeck {__version__}\n"


def test_installed_completion_scripts_get_their_answers(cli, monkeypatch):
    monkeypatch.setenv("_FULLDECK_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_CWORD", "1")
    monkeypatch.setenv("COMP_WORDS", "fulldeck po")
    assert cli().out == "plain,poker\n"


def test_completion_is_installed_once_and_works_in_bash(tmp_path):
    path = f"{os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}"  # noqa: PTH120
    script = """
        fulldeck --install-completion; fulldeck --install-completion; source ~/.bashrc
        COMP_WORDS=(fulldeck poker --se); COMP_CWORD=2; _fulldeck_completion fulldeck
        echo "${COMPREPLY[@]}"; fulldeck --show-completion zsh; true
    """
    env = os.environ | {"HOME": str(tmp_path), "PATH": path}
    shown = subprocess.check_output(["bash", "-c", script], env=env, text=True)
    assert "\n--seed\n#compdef fulldeck" in shown
    assert (tmp_path / ".bashrc").read_text().count("source") == 1


def test_completion_is_for_the_usual_shell_when_no_shell_ran_the_command(monkeypatch):
    monkeypatch.setenv("SHELL", "/usr/bin/zsh")
    assert python("-m", "fulldeck", "--show-completion").stdout.startswith("#compdef fulldeck")
    monkeypatch.setenv("SHELL", "/bin/tcsh")
    assert "name your shell" in python("-m", "fulldeck", "--show-completion").stderr


def test_the_progress_bar_follows_each_stage_and_is_erased(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(_progress, "_QUIET_SECONDS", -1)
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "xterm")
    with _progress.progress_bar("Dealing") as progress:
        for done, total in [(0, 0), (5, 10), (20, 20), (1, 4)]:
            progress(done, total)
    shown = capsys.readouterr().err
    assert re.findall(r"Dealing .*? (\d+)%", shown) == ["50", "100", "25"]
    assert shown.endswith("\r\x1b[K\x1b[?25h")
    assert "\n" not in shown


@pytest.mark.parametrize("columns", ["50", "80"])
def test_the_help_groups_the_commands_and_cuts_no_summary_short(cli, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    shown = cli("--help").out
    headings = re.findall(r"(?m)^(\w.*):$", shown)
    assert headings == ["Options", "Dealing", "Poker and odds", "Fairness", "Playing"]
    for name in app.list_commands(None):
        summary = app.get_command(None, name).help.partition(".")[0]
        assert f" {name} {summary}." in " ".join(shown.split())


@pytest.mark.parametrize("name", app.list_commands(None))
def test_every_command_has_examples_and_json(cli, name):
    shown = cli(name, "--help").out
    assert f"Examples:\n    fulldeck {name}" in shown
    assert "--json" in shown or name == "play"  # which is a conversation


@pytest.mark.parametrize("where", ["work/game.py:mix", "game:mix"])
def test_a_students_function_finds_the_modules_beside_it(tmp_path, where):
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "pack.py").write_text("CARDS = list(range(9))")
    (tmp_path / "work" / "game.py").write_text("import pack\ndef mix(): return pack.CARDS[::-1]")
    folder = tmp_path if "/" in where else tmp_path / "work"
    found = python("-P", "-m", "fulldeck", "audit", "--function", where, "--trials", 60, cwd=folder)
    assert (found.returncode, found.stdout[:19]) == (1, "60 decks of 9 cards")
