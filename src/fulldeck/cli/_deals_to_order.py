"""`fulldeck deal` with `--where`, `--count` or `--pbn`."""

from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest

import click

from fulldeck import ArgumentError, Card, Hand, Suit, odds, packs, pbn
from fulldeck._answers import chances as answers
from fulldeck.cli import _where
from fulldeck.cli._odds import chance_in_words
from fulldeck.cli._output import say, say_hands, say_json, warn
from fulldeck.errors import quoted

_MOST_DEALS = 100_000
_COLUMN = 18
_RANKS = "AKQJT98765432"


def deal_to_order(
    pack: tuple[Card, ...],
    shape: tuple[int, int],
    where: Sequence[str],
    *,
    count: int,
    seed: str | None,
    pbn_file: str | None,
    as_json: bool,
) -> None:
    if not 1 <= count <= _MOST_DEALS:
        raise ArgumentError(f"--count must be from 1 to {_MOST_DEALS:,}, not {quoted(count)}")
    is_bridge = shape == (4, 13) and pack == packs.STANDARD
    if pbn_file is not None and (as_json or not is_bridge):
        raise ArgumentError("--pbn takes four hands of 13 from a standard pack, and no --json")
    dealer = odds.deals(_where.seats(where, shape[0]), cards=shape[1], deck=pack, seed=seed)
    deals = (list(deal.values()) for deal in islice(dealer, count))
    if as_json:
        say_json(answers.deals(dealer, deals))
        return
    if pbn_file == "-":
        click.echo(pbn.text(deals).encode(), nl=False)  # as bytes, to keep its line endings
    elif pbn_file is not None:
        pbn.write(pbn_file, deals)
    else:
        _say_deals(deals, is_bridge)
    if where:
        chance = "too hard to count" if dealer.chance is None else chance_in_words(dealer.chance)
        (warn if pbn_file == "-" else say)(f"The chance of such a deal: {chance}")


def _say_deals(deals: Iterable[list[Hand]], is_bridge: bool) -> None:
    for number, hands in enumerate(deals, 1):
        if is_bridge:
            say(_diagram(f"Deal {number}", hands))
        else:
            say(f"Deal {number}")
            say_hands(hands)
        say()


def _diagram(title: str, hands: list[Hand]) -> str:
    north, east, south, west = map(_lines_of, pbn.SEATS, hands)
    rows = [
        *(f"{left:{_COLUMN}}{line}" for left, line in zip_longest([title], north, fillvalue="")),
        *(f"{left:{2 * _COLUMN}}{right}" for left, right in zip(west, east, strict=True)),
        *(" " * _COLUMN + line for line in south),
    ]
    return "\n".join(rows)


def _lines_of(seat: str, hand: Hand) -> list[str]:
    points = sum(max(0, 4 - _RANKS.index(card.code[0])) for card in hand)
    lines = [f"{seat.capitalize()}, {points} point{'s' * (points != 1)}"]
    for suit in (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS):
        ranks = sorted((card.code[0] for card in hand.select(suit)), key=_RANKS.index)
        lines.append(f"{suit.symbol} {' '.join(ranks).replace('T', '10') or '-'}")
    return lines
