"""Text files as people save them, and private files that are never left half written."""

import codecs
import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO, TypeAlias

from fulldeck.errors import FileError, quoted

FilePath: TypeAlias = str | os.PathLike[str]

MAX_FILE_SIZE = 16_000_000
STANDARD_INPUT = "-"


def name_of(path: FilePath) -> str:
    """A path as messages show it: whole, with control characters escaped."""
    return "standard input" if path == STANDARD_INPUT else repr(os.fspath(path))


@contextmanager
def open_text(path: FilePath, *, errors: str = "strict") -> Iterator[TextIO]:
    """Open UTF-8, UTF-16 or UTF-32 text with any line endings. `-` is standard input."""
    with explained("read", path), _open_bytes(path) as raw:
        buffered = io.BufferedReader(raw)  # type: ignore[type-var]
        encoding = _encoding_of(buffered.peek(4)[:4])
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


def check_size(text: str, name: str) -> None:
    if len(text) > MAX_FILE_SIZE:
        raise FileError(f"{name} is too large: the limit is {MAX_FILE_SIZE:,} characters")


def replace_file(path: FilePath, content: bytes, *, private: bool = True) -> None:
    """Write a whole new file beside the old one, then swap them in a single step."""
    with explained("write", path):
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise FileError(f"cannot write {name_of(path)}: it is not a regular file")
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".fulldeck-")  # mode 0600
        with _removed_on_failure(Path(draft)):
            _write_through(descriptor, content)
            if not private:
                Path(draft).chmod(0o644)
            Path(draft).replace(target)
        _sync_folder(target.parent)


def create_private_file(path: FilePath, content: bytes) -> None:
    """Write a file that only its owner can read, and that must not exist yet."""
    with explained("write", path):
        try:
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        except FileExistsError:
            raise FileError(f"{name_of(path)} already exists, and is never overwritten") from None
        with _removed_on_failure(Path(path)):
            _write_through(descriptor, content)
        _sync_folder(Path(path).parent)


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other processes that lock `path` waiting. Windows has no such lock."""
    if sys.platform == "win32":
        yield
    else:
        import fcntl

        with explained("read", path), Path(path).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield


@contextmanager
def explained(action: str, path: FilePath) -> Iterator[None]:
    """Turn the system's errors into ours, naming the file."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise FileError(f"{quoted(path)} is not a path")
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


def _encoding_of(start: bytes) -> str:
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    if b"\0" in start[:2]:  # UTF-16 without its mark
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def _write_through(descriptor: int, content: bytes) -> None:
    with open(descriptor, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # So that the new name survives a power cut. Some systems cannot open or sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        path.unlink(missing_ok=True)
        raise
