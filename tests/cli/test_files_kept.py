"""A command replaces only its own kind of output that can be made again, or refuses."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fulldeck import fair, games
from fulldeck.cli._playing import terminal_match

# Each command, and the file that it would write.
WRITERS = {
    "play": ("play hearts --save mine", "mine"),
    "commit": ("commit mine --source ann", "mine"),
    "deal": ("deal --secret mine --salt ann=1", "mine"),
    "reveal": ("reveal mine", "mine"),
    "serve": ("serve --port 0 --data mine", "mine"),
    "pictures": ("pictures . --format svg", "As.svg"),
    "completion": ("--install-completion bash", ".bash_completions/fulldeck.sh"),
}


def write_essay(path):
    path.write_text("My essay, of which there is no copy.\n")


def write_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE decks (name); INSERT INTO decks VALUES ('mine')")


def write_match(path):
    games.new("euchre", seed=1).save(path)


def write_secret(path):
    fair.Secret.new(["bob"]).save(path)


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("click.get_app_dir", lambda _: tmp_path / "spare")


@pytest.mark.parametrize("write", [write_essay, write_database, write_match, write_secret])
@pytest.mark.parametrize("writer", WRITERS)
def test_another_file_is_refused_and_left_whole(refusal, tmp_path, writer, write):
    command, name = WRITERS[writer]
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    write(path)
    before = path.read_bytes(), path.stat().st_mode, sorted(tmp_path.rglob("*"))
    refusal(*command.split())
    assert (path.read_bytes(), path.stat().st_mode, sorted(tmp_path.rglob("*"))) == before


def test_a_save_file_that_changes_during_play_is_left_alone(cli, monkeypatch, tmp_path):
    path, theirs = tmp_path / "match.json", games.new("hearts", seed=2)

    def another_terminal_saves():
        theirs.save(path)
        return "quit"

    monkeypatch.setattr(terminal_match, "_prompt", another_terminal_saves)
    status, out, err = cli("play", "hearts", "--seed", 1, "--save", path)
    [spare] = (tmp_path / "spare").iterdir()
    assert (status, games.load(path).to_json()) == (0, theirs.to_json())
    assert str(games.load(spare).seed) == "1"
    assert "another program has changed" in err
    assert spare.name in out


def test_serve_leaves_anothers_lock_file(refusal, tmp_path):
    (tmp_path / "uv.lock").write_text("version = 1")
    refusal("serve", "--port", 0, "--data", "uv")
    assert (tmp_path / "uv.lock").read_text() == "version = 1"
