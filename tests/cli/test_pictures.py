import errno
import json
from pathlib import Path

import pytest

from fulldeck import Card, packs


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_every_face_and_the_back_is_written_under_its_code(cli):
    status, out, err = cli("pictures", "art/cards", "--width", 40)
    assert (status, err) == (0, "")
    assert out.startswith("Wrote 55 pictures")
    faces = {f"{card.code}.png": card.png(width=40) for card in packs.standard(jokers=2)}
    assert files_in("art/cards") == faces | {"back.png": Card("2c").png(face_down=True, width=40)}
    assert len({name.lower() for name in files_in("art/cards")}) == 55


def test_json_lists_the_files(cli):
    files = json.loads(cli("pictures", "cards", "--format", "svg", "--json").out)["files"]
    assert set(map(Path, files)) == set(Path("cards").iterdir())
    assert Path("cards/Th.svg").read_text() == Card("Th").svg()


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_its_own_pictures_are_replaced_and_other_files_are_left(cli, kind):
    cli("pictures", "old", "--format", kind, "--width", 20)
    Path("old/notes.txt").write_text("mine")
    assert cli("pictures", "old", "--format", kind, "--width", 30).status == 0
    cli("pictures", "new", "--format", kind, "--width", 30)
    assert files_in("old") == files_in("new") | {"notes.txt": b"mine"}


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize("edit", [lambda old: old + b" ", lambda _: b"", lambda _: b"my art" * 9])
def test_a_users_picture_stops_it_before_anything_is_written(cli, refusal, kind, edit):
    cli("pictures", "cards", "--format", kind, "--width", 20)
    back = Path(f"cards/back.{kind}")
    back.write_bytes(edit(back.read_bytes()))
    before = files_in("cards")
    assert f"back.{kind}' is already there" in refusal("pictures", "cards", "--format", kind)
    assert files_in("cards") == before


def test_a_full_disk_leaves_the_old_pictures(cli, refusal, monkeypatch):
    cli("pictures", "cards", "--format", "svg")
    before, write = files_in("cards"), Path.write_bytes

    def write_until_full(path, content):
        if path.stem == "back":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    assert "No space left" in refusal("pictures", "cards", "--format", "svg", "--width", 50)
    assert files_in("cards") == before


def test_bad_input_makes_nothing(refusal):
    Path("file").touch()
    assert "at least 1" in refusal("pictures", "cards", "--width", 0)
    assert "smaller width" in refusal("pictures", "cards", "--width", 9000)
    assert "is a file" in refusal("pictures", "file")
    assert "cannot write to" in refusal("pictures", "file/cards", "--format", "svg")
    assert list(files_in(".")) == ["file"]
