"""`fair.audit_hands`: from deals, a file of them or a function to a report."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from itertools import chain, islice

from fulldeck import packs
from fulldeck._base.checks import checked_count
from fulldeck._base.extras import require
from fulldeck._base.storage.files import FilePath, name_of
from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FileError, FulldeckError, quoted
from fulldeck.fair._audit import sources
from fulldeck.fair._audit.findings import Check, lost_cards
from fulldeck.fair._audit.report import FEWEST_DECKS, Report
from fulldeck.fair._logs.fields import FEWEST_CARDS
from fulldeck.fair._logs.hand_files import HandFiles, files_in
from fulldeck.fair._logs.hands import DealReader, OtherSizeError
from fulldeck.fair._logs.orders import BadOrderError
from fulldeck.hand import Cards

_LARGEST_PACK = 1000
_LINES_AT_ONCE = 1000
_SIZES_LISTED = 5
_BLOCK_CELLS = 200_000  # of a table of deals, seats and cards, so that it stays in the cache

_log = logging.getLogger("fulldeck")


def audit_hands(
    source: Iterable[object] | FilePath | Callable[..., object],
    trials: int | None = None,
    *,
    pack: Cards = packs.STANDARD,
    progress: Progress | None = None,
    cards: int | None = None,
) -> Report:
    """Test whether dealt hands could have come from a fair shuffle. Needs the `sim` extra.

    `source` is one of:
    - any iterable of deals, each a list of hands;
    - the path of a poker site's history, of PBN, or of a file with a deal on each line;
    - the path of a folder of such files, or a list of `Path` objects;
    - a function that returns a deal or the top cards, which is called `trials` times. It takes a
      fresh list of the pack's cards, or nothing.

    The order of the cards within a hand does not matter. Where recorded deals differ in size,
    `cards` takes only those that have that many cards in all.

    >>> audit_hands([["Ah Kd", "7c 7d"]] * 50).passed
    False
    """
    require("sim", "fair.audit_hands")
    runner, whole_pack = Runner(progress=progress), packs.of(pack)
    if callable(source):
        if cards is not None:
            raise ArgumentError("cards applies only to recorded deals, and not to a function")
        answers = sources.answers_of(source, whole_pack)
        return audit_answers(answers, sources.checked_trials(trials), whole_pack, runner)
    sources.refuse_trials(trials)
    only = None if cards is None else checked_count(cards, "the cards in a deal", least=1)
    reader = DealReader(whole_pack, only=only)
    if paths := _paths(source):
        deals = _read_files(files_in(paths), reader, whole_pack, runner)
        return _report(deals, reader, whole_pack, lambda _: None)
    if not isinstance(source, Iterable):
        raise ArgumentError(f"{quoted(source)} is not a function, a path, or an iterable of deals")
    total = len(source) if isinstance(source, Sized) else 0
    deals = _read(source, reader)
    return _report(deals, reader, whole_pack, lambda done: runner.report(done, total))


def _paths(source: object) -> list[FilePath]:
    """Text in a list is a deal, so only `Path` objects there name files."""
    if isinstance(source, str | os.PathLike):
        return [source]
    if isinstance(source, list | tuple) and all(isinstance(each, os.PathLike) for each in source):
        return list(map(os.fspath, source))
    return []


def audit_answers(
    answers: Iterator[object],
    trials: int,
    pack: Sequence[Card],
    runner: Runner,
    numbers: Sequence[int] = (),
) -> Report:
    """A function that repeats or loses a card fails, where a log that does so is refused."""
    reader = DealReader(pack, numbers)
    deals = _read(islice(answers, trials), reader)
    try:
        return _report(deals, reader, pack, lambda done: runner.report(done, trials))
    except _BadDealError as fault:
        return _brief_report(fault.number, pack, reader.sizes, (lost_cards(f"in {fault}"),))


class _BadDealError(ArgumentError):
    number = 0


def _read(deals: Iterable[object], reader: DealReader) -> Iterator[bytes]:
    for number, deal in enumerate(deals, 1):
        try:
            if cards := reader.cards(deal):
                yield cards
        except BadOrderError as fault:
            error = _BadDealError(f"deal {number}: {fault}")
            error.number = number
            raise error from None
        except FulldeckError as fault:
            raise type(fault)(f"deal {number}: {fault}") from None


def _read_files(
    paths: Sequence[FilePath], reader: DealReader, pack: Sequence[Card], runner: Runner
) -> Iterator[bytes]:
    """Deals of another size are refused at the end, when every size has been counted."""
    files = HandFiles(len(pack))
    deals_by_size: Counter[int] = Counter()
    first_mismatch = ""
    for done, path in enumerate(paths):
        with sources.opened_log(path) as file:
            deals = files.deals_in(file)
            while batch := list(islice(deals, _LINES_AT_ONCE if reader.sizes else 1)):
                found, mismatches = _read_batch(batch, reader, pack)
                deals_by_size.update(map(len, found))
                for line, fault in mismatches.items():
                    deals_by_size[fault.cards] += 1
                    first_mismatch = first_mismatch or f"{name_of(path)}: line {line}: {fault}"
                yield from found
                runner.report(*((done, len(paths)) if paths[1:] else sources.bytes_read(file)))
    if first_mismatch:
        common = deals_by_size.most_common(_SIZES_LISTED)
        choices = ", ".join(f"--cards {size} takes {count:,}" for size, count in common)
        raise FileError(
            f"{first_mismatch}; audit each size apart, in files of its own or with --cards: "
            f"of the {deals_by_size.total():,} deals, {choices}"
        )
    if files.copies_skipped:
        _log.warning("deals recorded twice, and counted once: %d", files.copies_skipped)


def _read_batch(
    batch: list[tuple[int, object]], reader: DealReader, pack: Sequence[Card]
) -> tuple[list[bytes], dict[int, OtherSizeError]]:
    """The deals of the first deal's sizes, and the fault of each line that has others."""
    from fulldeck.fair._audit.hands.plain_lines import read_plain

    lines, size = [deal for _, deal in batch if isinstance(deal, str)], sum(reader.sizes)
    if size and len(lines) == len(batch) and (cards := read_plain(lines, reader.sizes, pack)):
        return [cards[at : at + size] for at in range(0, len(cards), size)], {}
    found, mismatches = [], {}
    for line, deal in batch:
        try:
            if cards := reader.cards(deal):
                found.append(cards)
        except OtherSizeError as fault:
            mismatches[line] = fault
        except FulldeckError as fault:
            raise FileError(f"line {line}: {fault}") from None
    return found, mismatches


def _report(
    deals: Iterator[bytes],
    reader: DealReader,
    pack: Sequence[Card],
    on_block: Callable[[int], None],
) -> Report:
    from fulldeck.fair._audit.hands.checks import checks_left_out, could_miss, run_checks
    from fulldeck.fair._audit.hands.fair_deal import FairDeal
    from fulldeck.fair._audit.hands.tally import HandTally

    if len(set(pack)) < FEWEST_CARDS or len(pack) > _LARGEST_PACK:
        raise ArgumentError(
            f"an audit of hands needs a pack with {FEWEST_CARDS} or more different cards, "
            f"and at most {_LARGEST_PACK:,} in all"
        )
    first, sizes = list(islice(deals, FEWEST_DECKS)), reader.sizes
    if len(first) < FEWEST_DECKS:
        return _brief_report(len(first), pack, sizes, checks_left_out())
    if sizes == (len(pack),):
        raise ArgumentError("each deal is the whole pack in one hand; audit these as whole decks")
    tally = HandTally(FairDeal(pack, sizes))
    at_once = max(FEWEST_DECKS, _BLOCK_CELLS // (len(sizes) * len(pack)))
    sources.read_in_blocks(chain(first, deals), at_once, tally.add, on_block)
    positions = tuple(map(tuple, tally.seats.T.tolist()))
    report = _brief_report(tally.deals, pack, sizes, run_checks(tally))
    return replace(report, positions=positions, could_miss=could_miss(tally))


def _brief_report(
    deals: int, pack: Sequence[Card], sizes: tuple[int, ...], checks: tuple[Check, ...]
) -> Report:
    start = f"{pack[0].code} {pack[1].code} ... {pack[-1].code}"
    return Report(deals, len(pack), start, checks, hands=sizes, pack=tuple(pack))
