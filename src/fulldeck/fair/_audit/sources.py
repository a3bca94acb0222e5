"""What both kinds of audit need to get their cards: from a function, or from a file."""

import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TextIO

from fulldeck._base.checks import checked_count
from fulldeck._base.storage.files import FilePath, name_of, open_text
from fulldeck.errors import ArgumentError, FileError, FulldeckError

_USUAL_TRIALS = 10_000
_MOST_TRIALS = 100_000_000


def checked_trials(trials: int | None) -> int:
    trials = _USUAL_TRIALS if trials is None else trials
    return checked_count(trials, "the number of trials", most=_MOST_TRIALS)


def refuse_trials(trials: int | None) -> None:
    if trials is not None:
        raise ArgumentError("trials applies only to a function or a method; a log is read whole")


def takes_cards(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind([])
    except TypeError:
        return False
    except ValueError:  # some built-in functions have no signature
        pass
    return True


def answers_of(function: Callable[..., object], pack: Sequence[object]) -> Iterator[object]:
    """Call after call: what it returns, or else the fresh list of cards that it was handed."""
    if not takes_cards(function):
        while True:
            yield function()
    while True:
        cards = list(pack)
        returned = function(cards)
        yield cards if returned is None else returned


@contextmanager
def opened_log(path: FilePath) -> Iterator[TextIO]:
    """The file. An error in reading it then starts with its name."""
    # A byte that is not text can only be in a title, or in a card that is then refused by name.
    with open_text(path, errors="replace") as file:
        try:
            yield file
        except FulldeckError as error:
            raise FileError(f"{name_of(path)}: {error}") from None


def read_in_blocks(
    records: Iterator[bytes],
    size: int,
    add: Callable[[bytes], None],
    on_block: Callable[[int], None],
) -> None:
    """Hand decks or deals to `add`, `size` at a time, and tell `on_block` how many are done."""
    done = 0
    while block := list(islice(records, size)):
        add(b"".join(block))
        done += len(block)
        on_block(done)


def bytes_read(file: TextIO) -> tuple[int, int]:
    """The bytes read so far and in all; a pipe does not say."""
    return (file.buffer.tell(), os.fstat(file.fileno()).st_size) if file.seekable() else (0, 0)
