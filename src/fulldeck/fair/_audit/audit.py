"""`fair.audit`: from a function, a method or a log to a report."""

import inspect
import os
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import chain, islice, starmap
from typing import Any, TextIO, TypeAlias

from fulldeck import packs
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.extras import require
from fulldeck._base.ranks_and_suits import PACK_SIZE
from fulldeck._base.seeds.stream import Stream, seed_text
from fulldeck._base.storage.files import FilePath, name_of, open_text
from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FileError, FulldeckError, quoted
from fulldeck.fair._audit.findings import Check
from fulldeck.fair._audit.report import FEWEST_DECKS, Report
from fulldeck.fair._logs.fields import FEWEST_CARDS, Item, Row, fields_of, number_of, read_fields
from fulldeck.fair._logs.lines import in_groups, rows_in
from fulldeck.fair._logs.orders import BadOrderError, Numbering, checked_start, read_orders
from fulldeck.shuffles import Shuffle

Source: TypeAlias = Callable[..., object] | Shuffle | FilePath | Iterable[object]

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
    columns: str | Iterable[int | str] | None = None,
    key: str | None = None,
    cards: int | None = None,
) -> Report:
    """Test whether a shuffle makes every order equally likely. Needs the `sim` extra.

    `source` is one of:
    - a function that gets a fresh list of the cards, and shuffles it or returns them shuffled;
    - a function that takes nothing, and returns a shuffled deck;
    - a method from `fulldeck.shuffles`, which `seed` repeats;
    - the path of a log, or any iterable of recorded orders.

    `start` is the order before each shuffle, if that is not pack order. For a log, `columns`
    (such as "2-53") or a JSON `key` says where the deck is, and `cards` takes every card in turn,
    that many to a deck.

    >>> from fulldeck import shuffles
    >>> audit(shuffles.riffle(4), trials=100, seed=1).passed
    False
    """
    require("sim", "fair.audit")
    runner = Runner(progress=progress)
    given = None if start is None else checked_start(start)
    if seed is not None and not isinstance(source, Shuffle):
        raise ArgumentError("a seed applies only to one of fulldeck's shuffle methods")
    is_file = isinstance(source, str | os.PathLike)
    if not is_file and any(option is not None for option in (columns, key, cards)):
        raise ArgumentError("columns, key and cards apply only to a log in a file")
    if isinstance(source, Shuffle) or callable(source):
        trials = _USUAL_TRIALS if trials is None else trials
        trials = checked_count(trials, "the number of trials", most=_MOST_TRIALS)
        if callable(source) and not _takes_cards(source):
            source, given = _as_shuffler(source, given)
        return _audit_shuffler(source, trials, given or packs.STANDARD, seed_text(seed), runner)
    if trials is not None:
        raise ArgumentError("trials applies only to a function or a method; a log is read whole")
    if isinstance(source, str | os.PathLike):
        return _audit_log(source, given, runner, _column_text(columns), key, cards)
    if not isinstance(source, Iterable):
        raise ArgumentError(f"{quoted(source)} is not a shuffle, a path, or an iterable of orders")
    total = len(source) if isinstance(source, Sized) else 0
    rows = (Row(None, fields_of(order)) for order in source)
    orders = read_orders(rows, given, has_labels=False)
    return _report(*orders, lambda done: runner.report(done, total))


def _takes_cards(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind([])
    except TypeError:
        return False
    except ValueError:  # some built-in functions have no signature
        pass
    return True


def _as_shuffler(
    make_deck: Callable[..., object], start: list[Item] | None
) -> tuple[Callable[..., object], list[Item]]:
    """The function as one that is handed cards, and the pack that its first decks hold."""
    first = [fields_of(make_deck()) for _ in range(FEWEST_DECKS)]
    seen = {item for fields in first for item in read_fields(fields) if item is not None}
    if start is None:
        numbers = range(min(map(number_of, seen), default=0) > 0, PACK_SIZE + (0 not in seen))
        for usual in (set(packs.STANDARD), set(numbers)):
            if not seen or (seen < usual and len(usual - seen) < 4):  # it loses cards
                seen = {*usual}
        start = checked_start(sorted(seen, key=number_of))
    made = iter(first)
    return lambda _: next(made, None) or fields_of(make_deck()), start


def _column_text(columns: str | Iterable[int | str] | None) -> str | None:
    if columns is None or isinstance(columns, str):
        return columns
    return ",".join(map(str, columns)) if isinstance(columns, Iterable) else str(columns)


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
                is_numbers = fields and type(fields[0]) is int
                yield (as_numbers if is_numbers else as_given).order(fields)

    try:
        return _report(start, orders(), lambda done: runner.report(done, trials))
    except BadOrderError as fault:
        finding = f"the shuffle loses or repeats cards: in deck {made:,}, {fault}"
        cause = "a swap that overwrites a card, sampling with replacement, or an off-by-one"
        check = Check("every card exactly once", 0.0, finding, cause)
        return Report(made, len(start), _start_text(start), (check,))


def _audit_log(
    path: FilePath,
    start: list[Item] | None,
    runner: Runner,
    columns: str | None,
    key: str | None,
    cards: int | None,
) -> Report:
    if cards is not None:
        cards = checked_count(cards, "the cards in a deck", least=FEWEST_CARDS, most=MAX_CARDS)
    # A byte that is not text can only be in a title, or in a card that is then refused by name.
    with open_text(path, errors="replace") as file:
        try:
            rows = rows_in(file, columns, key)
            rows = rows if cards is None else in_groups(rows, cards)
            orders = read_orders(rows, start, has_labels=columns is None and cards is None)
            return _report(*orders, lambda _: runner.report(*_bytes_read(file)))
        except FulldeckError as error:
            raise FileError(f"{name_of(path)}: {error}") from None


def _bytes_read(file: TextIO) -> tuple[int, int]:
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
        return Report(len(first), cards, _start_text(start), checks_left_out())
    evidence = Evidence(cards)
    packed = starmap(struct.Struct(f"={cards}i").pack, chain(first, orders))
    while block := b"".join(islice(packed, max(_LEAST_BLOCK_DECKS, _BLOCK_CARDS // cards))):
        evidence.add(np.frombuffer(block, np.int32).reshape(-1, cards))
        on_block(evidence.decks.decks)
    positions = tuple(map(tuple, evidence.decks.positions.tolist()))
    checks = run_checks(evidence, start)
    return Report(evidence.decks.decks, cards, _start_text(start), checks, positions)


def _start_text(start: Sequence[Item]) -> str:
    if not start:
        return "unknown"
    numbers = list(map(number_of, start))
    kind = "pack order" if isinstance(start[0], Card) else "ascending"
    codes = [item.code if isinstance(item, Card) else str(item) for item in (*start[:2], start[-1])]
    return "{} ({} {} ... {})".format(kind if numbers == sorted(numbers) else "as given", *codes)
