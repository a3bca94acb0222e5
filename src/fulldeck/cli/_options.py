"""Options that several commands share, and the deck that they describe."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from fulldeck import ArgumentError, Card, Deck, packs, poker
from fulldeck.errors import quoted

_Command = TypeVar("_Command", bound=Callable[..., Any])

_WHOLE_NUMBER = r"\s*([+-]?(?:\d{1,3}(?:[,_]\d{3}){1,20}|\d{1,60}))(?:e(\d\d?))?\s*"


def whole_number(text: str | int) -> int:
    """Read `1000000`, `1,000,000` or `1e6`."""
    match = re.fullmatch(_WHOLE_NUMBER, str(text))
    if match is None:
        raise click.BadParameter(f"{quoted(text)} is not a whole number such as 5")
    return int(match[1].replace(",", "") + "0" * int(match[2] or 0))


def count(flag: str, description: str, **more: Any) -> Callable[[_Command], _Command]:
    return click.option(flag, metavar="N", type=whole_number, help=description, **more)


def cards_option(flag: str, description: str) -> Callable[[_Command], _Command]:
    return click.option(flag, metavar="CARDS", multiple=True, help=description)


def pack(command: _Command) -> _Command:
    """The three options that `chosen_pack` takes."""
    named = "standard (the default), short-deck, piquet, euchre, pinochle, or a list of cards."
    command = count("--jokers", "Jokers in each copy.  [default: 0]")(command)
    command = count("--decks", "Copies of the pack.  [default: 1]")(command)
    return click.option("--pack", metavar="PACK", help=named)(command)


seed = click.option("--seed", metavar="SEED", help="A number or text that repeats the result.")
method = click.option(
    "--shuffle",
    "method",
    metavar="METHOD",
    help="uniform (the default), riffle, overhand, cut, faro-in, faro-out, swaps, or biased "
    "(unfair, for teaching). Give counts and chain them: riffle:7,cut.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
hands = count("--hands", "Hands to deal.  [default: 4]")
cards_each = count("--cards", "Cards in each hand.  [default: 5]")
board = cards_option("--board", "The shared cards, as one argument.")
dead = cards_option("--dead", "Cards that nobody can get.")
game = click.option("--game", metavar="GAME", help=f"One of {', '.join(poker.GAMES)}.")
wild = click.option("--wild", metavar="SET", help="Wild cards, such as twos, jokers or 'Jh Js'.")
show = click.option(
    "--show",
    metavar="PILE",
    multiple=True,
    help="Only this pile, or positions from 0 such as 9-11. Repeatable.",
)
where = click.option(
    "--where",
    metavar="TEXT",
    multiple=True,
    help="What a hand holds, as in 'north: 15-17 points, balanced'. Repeatable.",
)
salts = click.option(
    "--salt", "salts", metavar="NAME=TEXT", multiple=True, help="A source's salt. Repeatable."
)


def chosen_shape(hands: int | None, cards: int | None) -> tuple[int, int]:
    return poker.HAND_COUNT if hands is None else hands, poker.HAND_SIZE if cards is None else cards


def by_source(salts: Iterable[str], sources: Iterable[str], kind: str = "salt") -> dict[str, str]:
    found: dict[str, str] = {}
    for salt in salts:
        if "=" not in salt:
            raise ArgumentError(f"write a {kind} as NAME=TEXT, not {quoted(salt)}")
        # A name may hold "=" itself, so the longest source that fits is meant.
        fitting = [source for source in sources if salt.startswith(f"{source}=")]
        name = max(fitting, key=len, default=salt.partition("=")[0])
        if name in found:
            raise ArgumentError(f"the {kind} from {quoted(name)} is given twice")
        found[name] = salt[len(name) + 1 :]
    return found


def chosen_pack(pack: str | None, decks: int | None, jokers: int | None) -> tuple[Card, ...]:
    return packs.of(
        packs.STANDARD if pack is None else pack,
        decks=1 if decks is None else decks,
        jokers=jokers or 0,
    )


def shuffled_deck(pack: tuple[Card, ...], seed: str | None, method: str | None) -> Deck:
    """A deck that has been shuffled exactly once, like `Deck(seed=seed)`."""
    deck = Deck(pack, seed=seed, shuffled=False)
    deck.shuffle(method)
    return deck


def refuse_beside(other: str, **options: object) -> None:
    """Refuse the first of these options that the user set, since it cannot go with `other`."""
    for name, value in options.items():
        if value not in (None, ()):
            raise ArgumentError(f"--{name.replace('_', '-')} cannot go with {other}")


bots = click.option(
    "--bots",
    metavar="BOT",
    default="strong",
    show_default=True,
    help="random, easy, strong, or your own as file.py:function.",
)
