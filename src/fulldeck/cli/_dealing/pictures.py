"""`fulldeck pictures`."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from fulldeck import ArgumentError, Card, FileError, packs
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_json

_BACK = "back"
# No two codes differ only in case, so these names are safe on Windows and macOS.
_NAMES = (*(card.code for card in packs.standard(jokers=2)), _BACK)
_PNG_WIDTH = slice(16, 20)  # where a PNG file keeps it


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@options.count("--width", "Of each card, in pixels.", default=100, show_default=True)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["png", "svg"], case_sensitive=False),
    default="png",
    show_default=True,
    help="png needs the 'png' extra.",
)
@options.as_json
def pictures_command(folder: Path, width: int, kind: str, as_json: bool) -> None:
    """Write a picture of every card to a folder.

    Each file is named by its card's code, such as As.png or Th.png. The jokers are Xr.png and
    Xb.png, and the back is back.png. A file is replaced only if it is this command's own picture.

    \b
    Examples:
      fulldeck pictures cards
      fulldeck pictures cards --width 300 --format svg
    """
    paths = [folder / f"{name}.{kind}" for name in _NAMES]
    try:
        for path in paths:
            if path.exists() and not _is_our_picture(path):
                raise FileError(
                    f"{str(path)!r} is already there, and is not a picture as fulldeck draws it; "
                    "move it, or name another folder"
                )
        _write(folder, {path: _picture(path, width) for path in paths})
    except OSError as error:
        raise FileError(f"cannot write to {str(folder)!r}: {error.strerror}") from None
    if as_json:
        say_json({"files": [str(path) for path in paths]})
    else:
        examples = f"As.{kind}, Th.{kind} and {_BACK}.{kind}"
        say(f"Wrote {len(paths)} pictures to {str(folder)!r}, such as {examples}.")


def _picture(path: Path, width: int) -> bytes:
    """What belongs in a file of this name."""
    face_down = path.stem == _BACK
    card = Card("As" if face_down else path.stem)
    if path.suffix == ".svg":
        return card.svg(face_down=face_down, width=width).encode()
    return card.png(face_down=face_down, width=width)


def _is_our_picture(path: Path) -> bool:
    """Whether we would draw these very bytes at the file's own width. An edited one is not ours."""
    content = path.read_bytes()
    if path.suffix == ".svg":
        found = re.search(rb'width="(\d{1,9})"', content)
        width = int(found[1]) if found else 0
    else:
        width = int.from_bytes(content[_PNG_WIDTH])
    try:
        return content == _picture(path, width)
    except ArgumentError:  # a width that we never draw
        return False


def _write(folder: Path, pictures: Mapping[Path, bytes]) -> None:
    """Write them all aside first, so that a full disk leaves the old pictures as they were."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as aside:
        for path, content in pictures.items():
            Path(aside, path.name).write_bytes(content)
        for path in pictures:
            Path(aside, path.name).replace(path)
