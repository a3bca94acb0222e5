"""`fair.audit`: from a function, a method or a log to a report."""

import os
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import chain, count, islice, starmap
from typing import TypeAlias

from fulldeck import packs
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.extras import require
from fulldeck._base.ranks_and_suits import PACK_SIZE
from fulldeck._base.seeds.stream import Stream, seed_text
from fulldeck._base.storage.files import FilePath
from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.fair._audit import sources
from fulldeck.fair._audit.findings import lost_cards
from fulldeck.fair._audit.hands.audit import audit_answers
from fulldeck.fair._audit.report import FEWEST_DECKS, Report
from fulldeck.fair._logs.fields import FEWEST_CARDS, Item, Row, fields_of, number_of, read_fields
from fulldeck.fair._logs.hands import has_several_hands, kept_as_it_is
from fulldeck.fair._logs.lines import in_groups, rows_in
from fulldeck.fair._logs.orders import BadOrderError, Numbering, checked_start, read_orders
from fulldeck.shuffles import Shuffle

Source: TypeAlias = Callable[..., object] | Shuffle | FilePath | Iterable[object]

_FEWEST_LEFT_UNDEALT = 4  # a function that leaves out fewer cards has lost them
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
    - either kind of function that returns only hands or the top cards, as for `audit_hands`;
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
    if isinstance(source, Shuffle):
        total, pack = sources.checked_trials(trials), given or packs.STANDARD
        shuffled = islice(_shuffled(source, len(pack), seed_text(seed)), total)
        return _report(pack, shuffled, lambda done: runner.report(done, total))
    if callable(source):
        return _audit_function(source, sources.checked_trials(trials), given, runner)
    sources.refuse_trials(trials)
    if isinstance(source, str | os.PathLike):
        return _audit_log(source, given, runner, _column_text(columns), key, cards)
    if not isinstance(source, Iterable):
        raise ArgumentError(f"{quoted(source)} is not a shuffle, a path, or an iterable of orders")
    total = len(source) if isinstance(source, Sized) else 0
    rows = (Row(None, fields_of(order)) for order in source)
    orders = read_orders(rows, given, has_labels=False)
    return _report(*orders, lambda done: runner.report(done, total))


def _shuffled(method: Shuffle, cards: int, seed: str) -> Iterator[list[int]]:
    for number in count():
        order = list(range(cards))
        method._apply(order, Stream(seed, number))
        yield order


def _audit_function(
    function: Callable[..., object], trials: int, given: list[Item] | None, runner: Runner
) -> Report:
    """Its first answer shows whether it gives whole decks, or hands or the top cards."""
    start: Sequence[Item] = given or packs.STANDARD
    answers = map(kept_as_it_is, sources.answers_of(function, start))
    first = [next(answers)]
    gives_hands = has_several_hands(first[0])
    if not (gives_hands or given or sources.takes_cards(function)):
        first += islice(answers, FEWEST_DECKS - 1)
        start = _pack_in(first)
    dealt = len(read_fields(fields_of(first[0])))
    if gives_hands or 0 < dealt <= len(start) - _FEWEST_LEFT_UNDEALT:
        pack, numbers = _as_cards(given or packs.STANDARD)
        return audit_answers(chain(first, answers), trials, pack, runner, numbers)
    return _audit_decks(islice(chain(first, answers), trials), trials, start, runner)


def _pack_in(decks: Iterable[object]) -> list[Item]:
    seen = {item for deck in decks for item in read_fields(fields_of(deck)) if item is not None}
    numbers = range(min(map(number_of, seen), default=0) > 0, PACK_SIZE + (0 not in seen))
    for usual in (set(packs.STANDARD), set(numbers)):
        if not seen or (seen < usual and len(usual - seen) < _FEWEST_LEFT_UNDEALT):
            seen = {*usual}
    return checked_start(sorted(seen, key=number_of))


def _as_cards(start: Sequence[Item]) -> tuple[Sequence[Card], Sequence[int]]:
    """A pack, and the numbers that stand for its cards. Mere numbers are cards in pack order."""
    if all(isinstance(item, Card) for item in start):
        return [item for item in start if isinstance(item, Card)], ()
    if len(start) > len(CARDS):
        raise ArgumentError(f"hands can be audited only with cards, or up to {len(CARDS)} numbers")
    return CARDS[: len(start)], list(map(number_of, start))


def _column_text(columns: str | Iterable[int | str] | None) -> str | None:
    if columns is None or isinstance(columns, str):
        return columns
    return ",".join(map(str, columns)) if isinstance(columns, Iterable) else str(columns)


def _audit_decks(
    decks: Iterable[object], trials: int, start: Sequence[Item], runner: Runner
) -> Report:
    as_given, as_numbers = Numbering(start), Numbering(list(map(number_of, start)))
    made = 0

    def orders() -> Iterator[Sequence[int]]:
        nonlocal made
        for fields in map(fields_of, decks):
            made += 1
            is_numbers = fields and type(fields[0]) is int
            yield (as_numbers if is_numbers else as_given).order(fields)

    try:
        return _report(start, orders(), lambda done: runner.report(done, trials))
    except BadOrderError as fault:
        check = lost_cards(f"in deck {made:,}, {fault}")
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
    with sources.opened_log(path) as file:
        rows = rows_in(file, columns, key)
        rows = rows if cards is None else in_groups(rows, cards)
        orders = read_orders(rows, start, has_labels=columns is None and cards is None)
        return _report(*orders, lambda _: runner.report(*sources.bytes_read(file)))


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

    def add(block: bytes) -> None:
        evidence.add(np.frombuffer(block, np.int32).reshape(-1, cards))

    sources.read_in_blocks(packed, max(_LEAST_BLOCK_DECKS, _BLOCK_CARDS // cards), add, on_block)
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
