"""`fulldeck deal` with `--where`, `--count`, `--dealer` or `--pbn`."""

import os
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

import click

from fulldeck import ArgumentError, Card, FileError, Hand, Suit, packs, pbn
from fulldeck._answers import chances as answers
from fulldeck._text import printable
from fulldeck.cli._odds import where as seats
from fulldeck.cli._odds.chances import chance_in_words
from fulldeck.cli._output import say, say_hands, say_json, warn
from fulldeck.errors import quoted

_MOST_DEALS = 100_000
_COLUMN = 18
_RANKS = "AKQJT98765432"
_VULNERABLE = {"None": "Neither vul.", "NS": "N-S vul.", "EW": "E-W vul.", "All": "Both vul."}


class Boards(NamedTuple):
    """The options that only bridge has."""

    pbn_file: str | None  # "-" is standard output
    force: bool
    dealer: str | None


def deal_to_order(
    pack: tuple[Card, ...],
    shape: tuple[int, int],
    where: Sequence[str],
    *,
    count: int,
    seed: str | None,
    boards: Boards,
    as_json: bool,
) -> None:
    if not 1 <= count <= _MOST_DEALS:
        raise ArgumentError(f"--count must be from 1 to {_MOST_DEALS:,}, not {quoted(count)}")
    is_bridge = shape == (4, 13) and pack == packs.STANDARD
    for flag, value in (("--pbn", boards.pbn_file), ("--dealer", boards.dealer)):
        if value is not None and (as_json or not is_bridge):
            raise ArgumentError(
                f"{flag} takes four hands of 13 from a standard pack, and no --json"
            )
    dealer = boards.dealer
    _check_nothing_is_lost(boards)
    source = seats.deals(where, shape[0], cards=shape[1], deck=pack, seed=seed)
    deals: Iterable[list[Hand]] = (list(deal.values()) for deal in islice(source, count))
    if as_json:
        say_json(answers.deals(source, deals))
        return
    if boards.pbn_file == "-":
        text = pbn.text(deals, dealer=dealer)
        click.echo(text.encode(), nl=False)  # as bytes, to keep its line endings
    else:
        if boards.pbn_file is not None:
            deals = list(deals)
            _check_nothing_is_lost(boards)  # again, since dealing can take minutes
            pbn.write(boards.pbn_file, deals, dealer=dealer)
        _say_deals(deals, is_bridge, dealer)
    tell = warn if boards.pbn_file == "-" else say
    if where:
        chance = "too hard to count" if source.chance is None else chance_in_words(source.chance)
        tell(f"The chance of such a deal: {chance}")
    tell(f"Seed: {printable(source.seed)}")


def _check_nothing_is_lost(boards: Boards) -> None:
    path = boards.pbn_file
    if path is not None and path != "-" and not boards.force and os.path.lexists(path):
        raise FileError(f"{path!r} already exists; name another file, or add --force")


def _say_deals(deals: Iterable[list[Hand]], is_bridge: bool, dealer: str | None) -> None:
    for number, hands in enumerate(deals, 1):
        if is_bridge:
            say(_diagram(pbn.board(number, dealer=dealer), hands))
        else:
            say(f"Deal {number}")
            say_hands(hands)
        say()


def _diagram(shown: pbn.Board, hands: list[Hand]) -> str:
    north, east, south, west = map(_lines_of, pbn.SEATS, hands)
    corner = [
        f"Board {shown.number}",
        f"Dealer {shown.dealer.capitalize()}",
        _VULNERABLE[shown.vulnerable],
    ]
    rows = [
        *(f"{left:{_COLUMN}}{line}" for left, line in zip_longest(corner, north, fillvalue="")),
        *(f"{left:{2 * _COLUMN}}{right}" for left, right in zip(west, east, strict=True)),
        *(" " * _COLUMN + line for line in south),
    ]
    return "\n".join(rows)


def _lines_of(seat: str, hand: Hand) -> list[str]:
    points = sum(max(0, 4 - _RANKS.index(card.code[0])) for card in hand)
    unit = "point" if points == 1 else "points"
    lines = [f"{seat.capitalize()}, {points} {unit}"]
    for suit in (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        ranks = sorted((card.code[0] for card in hand.select(suit)), key=_RANKS.index)
        lines.append(f"{suit.symbol} {' '.join(ranks).replace('T', '10') or '-'}")
    return lines
