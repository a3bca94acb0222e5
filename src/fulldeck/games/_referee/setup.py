"""Checks on what a match starts with."""

from collections import Counter
from collections.abc import Iterable

from fulldeck.errors import ArgumentError, quoted
from fulldeck.games.rulebook import Rulebook
from fulldeck.hand import Cards, Hand, to_cards

MOST_HANDS = 5_000
_LONGEST_NAME = 100


def checked_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return tuple([f"Seat {seat}" for seat in range(players)])
    listed = tuple(names) if isinstance(names, list | tuple) else ()
    if len(listed) != players:
        raise ArgumentError(f"names is a list of {players} names, not {quoted(names)}")
    for name in listed:
        is_text = isinstance(name, str) and not any("\ud800" <= char <= "\udfff" for char in name)
        if not is_text or not 0 < len(name) <= _LONGEST_NAME:
            raise ArgumentError(
                f"a name has 1 to {_LONGEST_NAME} characters, unlike {quoted(name)}"
            )
    return listed


def checked_decks(decks: Iterable[Cards], rulebook: Rulebook) -> list[list[int]]:
    if isinstance(decks, str | Hand) or not isinstance(decks, list | tuple):
        raise ArgumentError(
            f"decks is a list with a stacked pack for each hand, not {quoted(decks)}"
        )
    checked = []
    for number, deck in enumerate(decks[:MOST_HANDS], 1):
        cards = to_cards(deck)
        stacked, pack = Counter(cards), Counter(rulebook.pack)
        for problem, wrong in (("has one too many of", stacked - pack), ("lacks", pack - stacked)):
            if wrong:
                raise ArgumentError(
                    f"deck {number} {problem} the {next(iter(wrong))}: "
                    f"a stacked pack for {rulebook.name} holds all {len(rulebook.pack)} cards"
                )
        checked.append([card.number for card in cards])
    return checked
