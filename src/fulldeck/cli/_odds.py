"""`fulldeck odds`."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from fulldeck import ArgumentError, Card, odds
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_json, say_table, warn
from fulldeck.errors import quoted

commands = typer.Typer()

_CONDITIONS = {"--at-least": odds.at_least, "--at-most": odds.at_most, "--exactly": odds.exactly}


class _OddsCommand(TyperCommand):
    """Typer cannot repeat an option that takes two values, so each pair is joined into one."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        joined: list[str] = []
        for argument in args:
            follows_count = len(joined) > 1 and joined[-2] in _CONDITIONS
            if follows_count and not argument.startswith("-"):
                joined[-1] += f" {argument}"
            else:
                joined += argument.split("=", 1) if argument.startswith("--") else [argument]
        return super().parse_args(ctx, joined)


def _condition_option(flag: str, meaning: str) -> Any:
    return typer.Option(flag, metavar="N SET", help=f"{meaning} of the set. Repeatable.")


@commands.command("odds", cls=_OddsCommand)
def show_odds(
    draw: Annotated[int | None, options.count_option("--draw", "How many cards are drawn.")] = None,
    at_least: Annotated[list[str] | None, _condition_option("--at-least", "N or more")] = None,
    at_most: Annotated[list[str] | None, _condition_option("--at-most", "N or fewer")] = None,
    exactly: Annotated[list[str] | None, _condition_option("--exactly", "Just N")] = None,
    seen: Annotated[
        list[str] | None, typer.Option("--seen", metavar="CARDS", help="Cards that are gone.")
    ] = None,
    pack: options.Pack = None,
    decks: options.Decks = None,
    jokers: options.Jokers = None,
    poker: Annotated[
        int | None, options.count_option("--poker", "Show the table for hands of 5, 6 or 7 cards.")
    ] = None,
    game: options.Game = None,
    as_json: options.Json = False,
) -> None:
    """Give the exact chance of a draw, or the table of poker hands.

    A set is a rank (aces), a suit (hearts), red, black, face cards, jokers, a mix of these
    (red kings; aces or kings), or listed cards. All the conditions must hold at once.

    \b
    Examples:
      fulldeck odds --draw 5 --at-least 1 aces
      fulldeck odds --draw 2 --at-least 1 hearts --seen "Ah Kh 2h 7h 9c"
      fulldeck odds --poker 7
    """
    if poker is not None:
        options.refuse_beside(
            "--poker", draw=draw, seen=seen, pack=pack, decks=decks, jokers=jokers
        )
        options.refuse_beside("--poker", at_least=at_least, at_most=at_most, exactly=exactly)
        _show_poker_table(poker, game, as_json)
        return
    if game is not None:
        raise ArgumentError("--game goes with --poker; for a draw, use --pack")
    conditions = [
        _read_condition(flag, text)
        for flag, texts in zip(_CONDITIONS, (at_least, at_most, exactly), strict=True)
        for text in texts or ()
    ]
    if draw is None or not conditions:
        raise ArgumentError(
            "give --draw with a condition, as in --draw 5 --at-least 1 aces, or --poker"
        )
    cards = options.chosen_pack(pack, decks, jokers)
    chance = odds.chance(*conditions, draw=draw, deck=cards, seen=seen or ())
    if as_json:
        say_json(_as_json(chance))
    else:
        say(f"{chance} = {_percent(chance)}" + (f" = 1 in {_one_in(chance)}" if chance else ""))


def _read_condition(flag: str, text: str) -> odds.Condition:
    count, _, cards = text.strip().partition(" ")
    if not cards:
        raise ArgumentError(f"{flag} takes a count and a set, as in 1 aces, not {quoted(text)}")
    if re.fullmatch("([2-9]|10)s", cards):
        warn(f"{cards} is read as the {Card(cards)}; for the rank, write {cards[:-1]}")
    return _CONDITIONS[flag](options.whole_number(count), cards)


def _show_poker_table(size: int, game: str | None, as_json: bool) -> None:
    counts = odds.poker_counts(size, game=game)
    total = sum(counts.values())
    rows = [(str(category), count, Fraction(count, total)) for category, count in counts.items()]
    if as_json:
        listed = [
            {"category": name, "hands": count} | _as_json(share) for name, count, share in rows
        ]
        say_json({"cards": size, "hands": total, "categories": listed})
    else:
        table = [(name, f"{n:,}", _percent(chance), _one_in(chance)) for name, n, chance in rows]
        header, footer = ("Category", "Hands", "Chance", "1 in"), ("All", f"{total:,}", "", "")
        say_table([header, *table, footer], "<>>>")


def _as_json(chance: Fraction) -> dict[str, object]:
    return {"fraction": str(chance), "probability": float(chance)}


def _percent(chance: Fraction) -> str:
    """Four digits, but never 100% or 0% for what is not certain."""
    text = f"{_decimal(100 * chance):.4g}%"
    return "over 99.99%" if chance < 1 and text.startswith("100") else text


def _one_in(chance: Fraction) -> str:
    odds_against = _decimal(1 / chance)
    return f"{odds_against:,.0f}" if 1000 <= odds_against < 10**15 else f"{odds_against:.4g}"


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator  # a float cannot hold the longest odds
