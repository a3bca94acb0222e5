"""`fulldeck odds`."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

import click

from fulldeck import ArgumentError, Card, odds
from fulldeck._answers import chances as answers
from fulldeck.cli import _options as options
from fulldeck.cli._odds import where as seats
from fulldeck.cli._output import say, say_json, say_table, warn
from fulldeck.errors import quoted

_CONDITIONS = {"--at-least": odds.at_least, "--at-most": odds.at_most, "--exactly": odds.exactly}
_condition_option = partial(click.option, metavar="N SET", multiple=True)


class _OddsCommand(click.Command):
    """A set may be several words, so a condition's count and words are joined into one value."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for argument in args:
            follows_count = len(joined) > 1 and joined[-2] in (*_CONDITIONS, "--given")
            if follows_count and not argument.startswith("-"):
                joined[-1] += f" {argument}"
            else:
                joined += argument.split("=", 1) if argument.startswith("--") else [argument]
        return super().parse_args(ctx, joined)


@click.command(cls=_OddsCommand)
@click.option(
    "--draw",
    "--cards",
    "draw",
    metavar="N",
    type=options.whole_number,
    help="How many cards are drawn, or are in each hand.",
)
@_condition_option("--at-least", help="N or more of the set. Repeatable.")
@_condition_option("--at-most", help="N or fewer of the set. Repeatable.")
@_condition_option("--exactly", help="Just N of the set. Repeatable.")
@options.where
@options.hands
@click.option(
    "--given",
    metavar="CONDITION",
    multiple=True,
    help="What is known of the draw, such as 'at least 1 aces'. Repeatable.",
)
@options.cards_option("--seen", "Cards that are gone.")
@options.pack
@options.count("--poker", "Show the table for hands of 5, 6 or 7 cards.")
@options.game
@options.wild
@options.as_json
def odds_command(
    draw: int | None,
    at_least: tuple[str, ...],
    at_most: tuple[str, ...],
    exactly: tuple[str, ...],
    where: tuple[str, ...],
    hands: int | None,
    given: tuple[str, ...],
    seen: tuple[str, ...],
    pack: str | None,
    decks: int | None,
    jokers: int | None,
    poker: int | None,
    game: str | None,
    wild: str | None,
    as_json: bool,
) -> None:
    """Give the exact chance of a draw, or the table of poker hands.

    A set is a rank (aces), a suit (hearts), red, black, face cards, jokers, a mix of these
    (red kings; aces or kings), or listed cards. All the conditions must hold at once.
    --where takes the words of `fulldeck deal`, for the draw or for the seats of a deal.

    \b
    Examples:
      fulldeck odds --draw 5 --at-least 1 aces
      fulldeck odds --draw 2 --at-least 1 hearts --seen "Ah Kh 2h 7h 9c"
      fulldeck odds --draw 5 --at-least 2 aces --given "at least 1 aces"
      fulldeck odds --draw 13 --where "15-17 points, balanced"
      fulldeck odds --cards 13 --where "north: 5+ spades" --where "south: 3+ spades"
      fulldeck odds --poker 7
    """
    if poker is not None:
        options.refuse_beside("--poker", draw=draw, given=given, seen=seen, pack=pack, decks=decks)
        options.refuse_beside("--poker", at_least=at_least, at_most=at_most, exactly=exactly)
        options.refuse_beside("--poker", where=where, hands=hands)
        counts = odds.poker_counts(poker, game=game, wild=wild, jokers=jokers)
        _show_poker_table(poker, counts, as_json)
        return
    if game is not None or wild is not None:
        raise ArgumentError("--game and --wild go with --poker; for a draw, use --pack")
    conditions = [
        _read_condition(flag, text)
        for flag, texts in zip(_CONDITIONS, (at_least, at_most, exactly), strict=True)
        for text in texts
    ]
    if draw is None and seats.is_bridge(where):
        draw = 13
    if draw is None or not (conditions or where):
        raise ArgumentError(
            "give --draw with a condition, as in --draw 5 --at-least 1 aces, or --poker"
        )
    cards = options.chosen_pack(pack, decks, jokers)
    if hands is None and not any(":" in text for text in where):
        conditions += map(seats.condition, where)
        known = map(odds.condition, given)
        chance = odds.chance(*conditions, draw=draw, deck=cards, seen=seen, given=known)
    else:
        flags = {"at_least": at_least, "at_most": at_most, "exactly": exactly, "given": given}
        options.refuse_beside("the seats of a deal; put all in --where", **flags)
        hands = options.chosen_shape(hands, draw)[0]
        chance = _counted(seats.deals(where, hands, cards=draw, deck=cards, seen=seen).chance)
    if as_json:
        say_json(answers.chance(chance))
    else:
        say(chance_in_words(chance))


def chance_in_words(chance: Fraction) -> str:
    return f"{chance} = {_percent(chance)}" + (f" = 1 in {_one_in(chance)}" if chance else "")


def _counted(chance: Fraction | None) -> Fraction:
    if chance is None:
        raise ArgumentError(
            "these hands are too hard to count together; ask of fewer seats, "
            "and of each seat either alone or in one partnership"
        )
    return chance


def _read_condition(flag: str, text: str) -> odds.Condition:
    count, _, cards = text.strip().partition(" ")
    if not cards:
        raise ArgumentError(f"{flag} takes a count and a set, as in 1 aces, not {quoted(text)}")
    if re.fullmatch("([2-9]|10)s", cards):
        warn(f"{cards} is read as the {Card(cards)}; for the rank, write {cards[:-1]}")
    return _CONDITIONS[flag](options.whole_number(count), cards)


def _show_poker_table(size: int, counts: dict[Any, int], as_json: bool) -> None:
    total = sum(counts.values())
    rows = [(str(category), count, Fraction(count, total)) for category, count in counts.items()]
    if as_json:
        say_json(answers.poker_table(size, counts))
    else:
        table = [(name, f"{n:,}", _percent(chance), _one_in(chance)) for name, n, chance in rows]
        header, footer = ("Category", "Hands", "Chance", "1 in"), ("All", f"{total:,}", "", "")
        say_table([header, *table, footer], "<>>>")


def _percent(chance: Fraction) -> str:
    """Four digits, but never 100% or 0% for what is not certain."""
    text = f"{_decimal(100 * chance):.4g}%"
    return "over 99.99%" if chance < 1 and text.startswith("100") else text


def _one_in(chance: Fraction) -> str:
    if not chance:
        return "-"
    odds_against = _decimal(1 / chance)
    return f"{odds_against:,.0f}" if 1000 <= odds_against < 10**15 else f"{odds_against:.4g}"


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator  # a float cannot hold the longest odds
