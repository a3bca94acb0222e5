"""Text files as people save them, and private files that are never left half written."""

import io
import json
import os
import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO, TypeAlias

from fulldeck.errors import FileError, quoted

FilePath: TypeAlias = str | os.PathLike[str]

MAX_FILE_SIZE = 16_000_000
STANDARD_INPUT = "-"
_LONGEST_LINE = 20_000


def name_of(path: FilePath) -> str:
    """A path as messages show it: whole, with control characters escaped."""
    return "standard input" if path == STANDARD_INPUT else repr(os.fspath(path))


@contextmanager
def open_text(path: FilePath, *, errors: str = "strict") -> Iterator[TextIO]:
    """Open UTF-8, UTF-16 or UTF-32 text with any line endings. `-` is standard input."""
    with explained("read", path), _open_bytes(path) as raw:
        buffered = io.BufferedReader(raw)  # type: ignore[type-var]
        encoding = json.detect_encoding(buffered.peek(4)[:4])
        try:
            yield io.TextIOWrapper(buffered, encoding, errors)
        except UnicodeError:
            raise FileError(
                f"{name_of(path)} is not UTF-8 or UTF-16 text, or is cut short"
            ) from None


def read_text(path: FilePath, *, errors: str = "strict") -> str:
    with open_text(path, errors=errors) as file:
        text = file.read(MAX_FILE_SIZE + 1)
    check_size(text, name_of(path))
    return text


def numbered_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines of a file of any size, from 1."""
    for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE + 1), ""), 1):
        if len(line) > _LONGEST_LINE:
            raise FileError(f"line {number} is too long: the limit is {_LONGEST_LINE:,} characters")
        yield number, line


def check_size(text: str, name: str) -> None:
    if len(text) > MAX_FILE_SIZE:
        raise FileError(f"{name} is too large: the limit is {MAX_FILE_SIZE:,} characters")


def replace_file(path: FilePath, content: bytes, *, private: bool = True) -> None:
    """Write a whole new file beside the old one, then swap them in a single step."""
    with explained("write", path):
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise FileError(f"cannot write {name_of(path)}: it is not a regular file")
        prefix = _working_name(target, "draft-")
        for left_by_a_kill in target.parent.glob(f"{prefix}*"):
            with suppress(OSError):  # such as another user's
                left_by_a_kill.unlink()
        while True:
            draft = target.with_name(prefix + secrets.token_hex(8))
            try:
                _write_new(draft, content, mode=0o600 if private else 0o666)
                with suppress(FileNotFoundError):  # another save swept it away: write it again
                    draft.replace(target)
                    break
            finally:
                draft.unlink(missing_ok=True)
        _sync_folder(target.parent)


def create_private_file(path: FilePath, content: bytes) -> None:
    """Write a file that only its owner can read, and that must be new or empty."""
    with one_process_at_a_time(path, "create"):
        is_free = not Path(path).is_symlink() and not (
            Path(path).exists() and Path(path).stat().st_size
        )
        if is_free:
            replace_file(path, content)
    if not is_free:
        raise FileError(f"{name_of(path)} already exists, and is never overwritten")


@contextmanager
def one_process_at_a_time(path: FilePath, step: str) -> Iterator[None]:
    """Let one process at a time into a step that the first of them settles for good.

    Once it is settled no lock is needed, so the lock's file can go.
    """
    from filelock import FileLock  # slow to load

    with explained("write", path):
        target = Path(path).resolve()
        target.parent.stat()  # the lock would make a missing folder
        lock = target.parent / _working_name(target, f"{step}.lock")
        with FileLock(lock):
            yield
        with suppress(OSError):
            lock.unlink()


@contextmanager
def explained(action: str, path: FilePath) -> Iterator[None]:
    """Turn the system's errors into ours, naming the file."""
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"a path is text or a Path, not {type(path).__name__}")
    if "\0" in str(path):
        raise FileError(f"{quoted(path)} is not a path")
    if re.match(r"\W*\{\s*\"", str(path)) and not os.path.lexists(path):  # it may hold a seed
        raise FileError(f"cannot {action}: this is JSON text, where a file's path belongs")
    if action == "write" and path == STANDARD_INPUT:  # it could not be read back by that name
        raise FileError("cannot write to '-', which means standard input; name a file")
    try:
        yield
    except OSError as error:
        raise FileError(f"cannot {action} {name_of(path)}: {error.strerror or error}") from error


def _open_bytes(path: FilePath) -> BinaryIO:
    if path == STANDARD_INPUT:
        return open(0, "rb", buffering=0, closefd=False)
    return Path(path).open("rb", buffering=0)


def _working_name(target: Path, ending: str) -> str:
    return f".fulldeck-{zlib.crc32(os.fsencode(target.name)):08x}-{ending}"


def _write_new(path: Path, content: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    # So that the new name survives a power cut. Some systems cannot open or sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
