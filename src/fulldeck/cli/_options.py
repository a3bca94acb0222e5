"""Options that several commands share, and the deck that they describe."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from fulldeck import ArgumentError, Card, Deck, packs, poker
from fulldeck.errors import quoted

_WHOLE_NUMBER = re.compile(r"\s*([+-]?(?:\d{1,3}(?:[,_]\d{3}){1,20}|\d{1,60}))(?:e(\d\d?))?\s*")


def whole_number(text: str | int) -> int:
    """Read `1000000`, `1,000,000` or `1e6`."""
    match = _WHOLE_NUMBER.fullmatch(str(text))
    if match is None:
        raise typer.BadParameter(f"{quoted(text)} is not a whole number such as 5")
    return int(match[1].replace(",", "") + "0" * int(match[2] or 0))


def count_option(flag: str, description: str) -> Any:
    return typer.Option(flag, metavar="N", parser=whole_number, help=description)


Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="SEED", help="A number or text that repeats the result."),
]
Method = Annotated[
    str | None,
    typer.Option(
        "--shuffle",
        metavar="METHOD",
        help="uniform (the default), riffle, overhand, cut, faro-in, faro-out, swaps, or biased "
        "(unfair, for teaching). Give counts and chain them: riffle:7,cut.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Pack = Annotated[
    str | None,
    typer.Option(
        "--pack",
        metavar="PACK",
        help="standard (the default), short-deck, piquet, euchre, pinochle, or a list of cards.",
    ),
]
Decks = Annotated[int | None, count_option("--decks", "Copies of the pack.  [default: 1]")]
Jokers = Annotated[int | None, count_option("--jokers", "Jokers in each copy.  [default: 0]")]
Hands = Annotated[int | None, count_option("--hands", "Hands to deal.  [default: 4]")]
CardsEach = Annotated[int | None, count_option("--cards", "Cards in each hand.  [default: 5]")]
Board = Annotated[
    list[str] | None,
    typer.Option("--board", metavar="CARDS", help="The shared cards, as one argument."),
]
Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="five-card, stud, holdem, omaha or short-deck."),
]

Salts = Annotated[
    list[str] | None,
    typer.Option("--salt", metavar="NAME=TEXT", help="A source's salt. Repeatable."),
]


def chosen_shape(hands: int | None, cards: int | None) -> tuple[int, int]:
    return poker.HAND_COUNT if hands is None else hands, poker.HAND_SIZE if cards is None else cards


def salts_by_source(salts: list[str] | None, sources: Iterable[object]) -> dict[str, str]:
    found: dict[str, str] = {}
    for salt in salts or ():
        if "=" not in salt:
            raise ArgumentError(f"write a salt as NAME=TEXT, not {quoted(salt)}")
        # A name may hold "=" itself, so the longest source that fits is meant.
        fitting = [str(source) for source in sources if salt.startswith(f"{source}=")]
        name = max(fitting, key=len, default=salt.partition("=")[0])
        if name in found:
            raise ArgumentError(f"the salt from {quoted(name)} is given twice")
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
        if value is not None:
            raise ArgumentError(f"--{name.replace('_', '-')} cannot go with {other}")
