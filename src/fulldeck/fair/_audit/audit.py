"""`fair.audit`: from a function, a method or a log to a report."""

import os
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import chain, islice, starmap
from typing import Any, TextIO, TypeAlias

from fulldeck import packs
from fulldeck._bulk.runner import Progress, Runner
from fulldeck._counts import checked_count
from fulldeck._extras import require
from fulldeck._seeds.stream import Stream, seed_text
from fulldeck._storage.files import FilePath, name_of, open_text
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FileError, FulldeckError, quoted
from fulldeck.fair._audit.report import FEWEST_DECKS, Check, Report
from fulldeck.fair._logs.fields import Item, Row, number_of
from fulldeck.fair._logs.logs import rows_in
from fulldeck.fair._logs.orders import (
    BadOrderError,
    Numbering,
    checked_start,
    fields_of,
    read_orders,
)
from fulldeck.shuffles import Shuffle

Source: TypeAlias = Callable[[list[Any]], object] | Shuffle | FilePath | Iterable[object]

_USUAL_TRIALS = 10_000
_MOST_TRIALS = 100_000_000
_BLOCK_CARDS = 100_000
_LEAST_BLOCK_DECKS = 16


def audit(
    source: Source,
    trials: int | None = None,
    *,
    start: Iterable[object] | str | None = None,
    seed: int | str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Test whether a shuffle makes every order equally likely. Needs the `sim` extra.

    `source` is one of:
    - a function that gets a fresh list of the cards, and shuffles it or returns them shuffled;
    - a method from `fulldeck.shuffles`, which `seed` repeats;
    - the path of a log, or any iterable of recorded orders.

    `start` is the order before each shuffle, if that is not pack order.

    >>> from fulldeck import shuffles
    >>> audit(shuffles.riffle(4), trials=100, seed=1).passed
    False
    """
    require("sim", "fair.audit")
    runner = Runner(progress=progress)
    given = None if start is None else checked_start(start)
    if seed is not None and not isinstance(source, Shuffle):
        raise ArgumentError("a seed applies only to one of fulldeck's shuffle methods")
    if isinstance(source, Shuffle) or callable(source):
        trials = _USUAL_TRIALS if trials is None else trials
        trials = checked_count(trials, "the number of trials", most=_MOST_TRIALS)
        return _audit_shuffler(source, trials, given or packs.STANDARD, seed_text(seed), runner)
    if trials is not None:
        raise ArgumentError("trials applies only to a function or a method; a log is read whole")
    if isinstance(source, str | os.PathLike):
        return _audit_log(source, given, runner)
    if not isinstance(source, Iterable):
        raise ArgumentError(f"{quoted(source)} is not a shuffle, a path, or an iterable of orders")
    total = len(source) if isinstance(source, Sized) else 0
    rows = (Row(None, fields_of(order)) for order in source)
    return _report(*read_orders(rows, given), lambda done: runner.report(done, total))


def _audit_shuffler(
    shuffler: Callable[[list[Any]], object] | Shuffle,
    trials: int,
    start: Sequence[Item],
    seed: str,
    runner: Runner,
) -> Report:
    as_given, as_numbers = Numbering(start), Numbering(list(map(number_of, start)))
    made = 0

    def orders() -> Iterator[Sequence[int]]:
        nonlocal made
        for made in range(1, trials + 1):
            if isinstance(shuffler, Shuffle):
                order = list(range(len(start)))
                shuffler._apply(order, Stream(seed, made - 1))
                yield order
            else:
                cards = list(start)
                returned = shuffler(cards)
                fields = cards if returned is None else fields_of(returned)
                yield (as_numbers if fields and type(fields[0]) is int else as_given).order(fields)

    try:
        return _report(start, orders(), lambda done: runner.report(done, trials))
    except BadOrderError as fault:
        finding = f"the shuffle loses or repeats cards: in deck {made:,}, {fault}"
        cause = "a swap that overwrites a card, sampling with replacement, or an off-by-one"
        check = Check("every card exactly once", 0.0, finding, cause)
        return Report(made, len(start), _described(start), (check,))


def _audit_log(path: FilePath, start: list[Item] | None, runner: Runner) -> Report:
    # A byte that is not text can only be in a title, or in a card that is then refused by name.
    with open_text(path, errors="replace") as file:
        try:
            return _report(
                *read_orders(rows_in(file), start), lambda _: runner.report(*_read(file))
            )
        except FulldeckError as error:
            raise FileError(f"{name_of(path)}: {error}") from None


def _read(file: TextIO) -> tuple[int, int]:
    """The bytes read so far and in all; a pipe does not say."""
    return (file.buffer.tell(), os.fstat(file.fileno()).st_size) if file.seekable() else (0, 0)


def _report(
    start: Sequence[Item], orders: Iterator[Sequence[int]], on_block: Callable[[int], None]
) -> Report:
    import numpy as np

    from fulldeck.fair._audit.checks import checks_left_out, run_checks
    from fulldeck.fair._audit.tally import Evidence

    cards, first = len(start), list(islice(orders, FEWEST_DECKS))
    if len(first) < FEWEST_DECKS:
        return Report(len(first), cards, _described(start), checks_left_out())
    evidence = Evidence(cards)
    packed = starmap(struct.Struct(f"={cards}i").pack, chain(first, orders))
    while block := b"".join(islice(packed, max(_LEAST_BLOCK_DECKS, _BLOCK_CARDS // cards))):
        evidence.add(np.frombuffer(block, np.int32).reshape(-1, cards))
        on_block(evidence.decks.decks)
    positions = tuple(map(tuple, evidence.decks.positions.tolist()))
    checks = run_checks(evidence, start)
    return Report(evidence.decks.decks, cards, _described(start), checks, positions)


def _described(start: Sequence[Item]) -> str:
    if not start:
        return "unknown"
    numbers = list(map(number_of, start))
    kind = "pack order" if isinstance(start[0], Card) else "ascending"
    codes = [item.code if isinstance(item, Card) else str(item) for item in (*start[:2], start[-1])]
    return "{} ({} {} ... {})".format(kind if numbers == sorted(numbers) else "as given", *codes)
