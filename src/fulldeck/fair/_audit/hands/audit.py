"""`fair.audit_hands`: from deals, a file of them or a function to a report."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from itertools import chain, islice

from fulldeck import packs
from fulldeck._base.extras import require
from fulldeck._base.storage.files import FilePath
from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FulldeckError, quoted
from fulldeck.fair._audit import sources
from fulldeck.fair._audit.findings import Check, lost_cards
from fulldeck.fair._audit.report import FEWEST_DECKS, Report
from fulldeck.fair._logs.fields import FEWEST_CARDS
from fulldeck.fair._logs.hands import DealReader, deals_in
from fulldeck.fair._logs.lines import refuse_unless_text
from fulldeck.fair._logs.orders import BadOrderError
from fulldeck.hand import Cards

_LARGEST_PACK = 1000
_LINES_AT_ONCE = 1000
_BLOCK_CELLS = 200_000  # of a table of deals, seats and cards, so that it stays in the cache


def audit_hands(
    source: Iterable[object] | FilePath | Callable[..., object],
    trials: int | None = None,
    *,
    pack: Cards = packs.STANDARD,
    progress: Progress | None = None,
) -> Report:
    """Test whether dealt hands could have come from a fair shuffle. Needs the `sim` extra.

    `source` is one of:
    - any iterable of deals, each a list of hands;
    - the path of a PBN file, or of a file with a deal on each line and `|` between its hands;
    - a function that returns a deal or the top cards, which is called `trials` times. It takes a
      fresh list of the pack's cards, or nothing.

    The order of the cards within a hand does not matter.

    >>> audit_hands([["Ah Kd", "7c 7d"]] * 50).passed
    False
    """
    require("sim", "fair.audit_hands")
    runner, cards = Runner(progress=progress), packs.of(pack)
    if callable(source):
        answers = sources.answers_of(source, cards)
        return audit_answers(answers, sources.checked_trials(trials), cards, runner)
    sources.refuse_trials(trials)
    reader = DealReader(cards)
    if isinstance(source, str | os.PathLike):
        with sources.opened_log(source) as file:
            refuse_unless_text(file)
            deals = _read_lines(deals_in(file), reader, cards)
            return _report(deals, reader, cards, lambda _: runner.report(*sources.bytes_read(file)))
    if not isinstance(source, Iterable):
        raise ArgumentError(f"{quoted(source)} is not a function, a path, or an iterable of deals")
    total = len(source) if isinstance(source, Sized) else 0
    deals = _read(enumerate(source, 1), reader, "deal")
    return _report(deals, reader, cards, lambda done: runner.report(done, total))


def audit_answers(
    answers: Iterator[object],
    trials: int,
    pack: Sequence[Card],
    runner: Runner,
    numbers: Sequence[int] = (),
) -> Report:
    """A function that repeats or loses a card fails, where a log that does so is refused."""
    reader = DealReader(pack, numbers)
    deals = _read(enumerate(islice(answers, trials), 1), reader, "deal")
    try:
        return _report(deals, reader, pack, lambda done: runner.report(done, trials))
    except _BadDealError as fault:
        return _brief_report(fault.number, pack, reader.sizes, (lost_cards(f"in {fault}"),))


class _BadDealError(ArgumentError):
    number = 0


def _read(deals: Iterable[tuple[int, object]], reader: DealReader, unit: str) -> Iterator[bytes]:
    for number, deal in deals:
        try:
            yield reader.cards(deal)
        except BadOrderError as fault:
            error = _BadDealError(f"{unit} {number}: {fault}")
            error.number = number
            raise error from None
        except FulldeckError as fault:
            raise type(fault)(f"{unit} {number}: {fault}") from None


def _read_lines(
    deals: Iterator[tuple[int, object]], reader: DealReader, pack: Sequence[Card]
) -> Iterator[bytes]:
    from fulldeck.fair._audit.hands.plain_lines import read_plain

    yield from _read(islice(deals, 1), reader, "line")  # the first sets the sizes of the hands
    while batch := list(islice(deals, _LINES_AT_ONCE)):
        lines = [deal for _, deal in batch if isinstance(deal, str)]
        cards = len(lines) == len(batch) and read_plain(lines, reader.sizes, pack)
        yield cards or b"".join(_read(batch, reader, "line"))


def _blocks(deals: Iterable[bytes], reader: DealReader, pack: int) -> Iterator[bytes]:
    """Each but the last has enough deals for a verdict."""
    block, full = bytearray(), 0
    for cards in deals:
        block += cards
        sizes = reader.sizes
        full = full or sum(sizes) * max(FEWEST_DECKS, _BLOCK_CELLS // (len(sizes) * pack))
        if len(block) >= full:
            yield bytes(block)
            block.clear()
    if block:
        yield bytes(block)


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
    blocks = _blocks(deals, reader, len(pack))
    first, sizes = next(blocks, b""), reader.sizes
    if (count := len(first) // (sum(sizes) or 1)) < FEWEST_DECKS:
        return _brief_report(count, pack, sizes, checks_left_out())
    if sizes == (len(pack),):
        raise ArgumentError("each deal is the whole pack in one hand; audit these as whole decks")
    tally = HandTally(FairDeal(pack, sizes))
    for block in chain([first], blocks):
        tally.add(block)
        on_block(tally.deals)
    positions = tuple(map(tuple, tally.seats.T.tolist()))
    report = _brief_report(tally.deals, pack, sizes, run_checks(tally))
    return replace(report, positions=positions, could_miss=could_miss(tally))


def _brief_report(
    deals: int, pack: Sequence[Card], sizes: tuple[int, ...], checks: tuple[Check, ...]
) -> Report:
    start = f"{pack[0].code} {pack[1].code} ... {pack[-1].code}"
    return Report(deals, len(pack), start, checks, hands=sizes, pack=tuple(pack))
