"""A match as versioned JSON. docs/games.md specifies it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck._base.notation import parse_numbers
from fulldeck._base.seeds.stream import seed_text
from fulldeck._base.storage.documents import Format
from fulldeck.errors import ArgumentError, FileError, FulldeckError, IllegalMoveError, quoted
from fulldeck.games._cards.masks import CODES
from fulldeck.games._referee.catalogue import AnyGame
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.setup import MOST_HANDS, checked_decks, checked_names
from fulldeck.games._referee.start import (
    GAME,
    START,
    first_standing,
    game_fields,
    read_game,
    read_standing,
    standing_fields,
)

_MATCH = Format(
    "fulldeck-match",
    1,
    {
        "game": GAME,
        "names": list,
        "seed": str,
        "decks": list,
        "last_hand": int,
        "start": (START, None),
        "hands": [{"shuffles": list, "moves": list}],
    },
)


class Record(NamedTuple):
    first: Referee
    seed: str
    decks: list[list[int]]
    last_hand: int
    hands: list[tuple[list[str], list[str]]]  # the shuffles and the moves of each


def dumps(
    hands: Sequence[Referee], seed: str, decks: Sequence[Sequence[int]], last_hand: int
) -> str:
    rulebook, start = hands[0].rulebook, hands[0].standing
    fields = {
        "game": game_fields(rulebook),
        "names": hands[0].names,
        "seed": seed,
        "decks": list(map(written_cards, decks)),
        "last_hand": last_hand,
        "start": None if start == first_standing(rulebook) else standing_fields(start),
        "hands": [
            {
                "shuffles": list(map(written_cards, hand.shuffles)),
                "moves": [f"{seat} {text}" for seat, text in hand.moves],
            }
            for hand in hands
        ],
    }
    return _MATCH.dumps(fields, indent=None)


def loads(text: str, given: AnyGame | None) -> Record:
    fields = _MATCH.loads(text, "the record")
    with faults_named(None):
        rulebook = read_game(fields["game"], given)
        names = checked_names(fields["names"], rulebook.players)
        last_hand = checked_count(fields["last_hand"], "last_hand", least=1, most=MOST_HANDS)
        start = read_standing(fields["start"], rulebook)
        hands = [(hand["shuffles"], hand["moves"]) for hand in fields["hands"]]
        checked_count(len(hands), "the number of hands", least=1, most=MOST_HANDS)
        first = Referee(rulebook, names, start, start.hand_number >= last_hand)
        decks = checked_decks(fields["decks"], rulebook)
        return Record(first, seed_text(fields["seed"]), decks, last_hand, hands)


def replay(hand: Referee, shuffles: list[Any], moves: list[Any]) -> None:
    """Play out what a record says of one hand, naming whatever is wrong with it."""
    if not all(isinstance(each, str) for each in (*shuffles, *moves)):
        raise ArgumentError("its shuffles and moves must be text")
    try:
        hand.replay(map(parse_numbers, shuffles), map(_read_move, moves))
    except IllegalMoveError as error:
        made = len(hand.moves)
        raise ArgumentError(
            f"move {made + 1}, {quoted(moves[made])}, is illegal: {error}"
        ) from None
    if len(hand.shuffles) < len(shuffles):
        raise ArgumentError("it has a shuffle that the rules did not ask for")


def _read_move(written: str) -> tuple[int, str]:
    if not (parts := re.fullmatch("([0-9]{1,2}) (.+)", written)):
        raise IllegalMoveError("A move is written like '0 play As'")
    return int(parts[1]), parts[2]


@contextmanager
def faults_named(hand_number: int | None) -> Iterator[None]:
    try:
        yield
    except FulldeckError as error:
        where = "the record" if hand_number is None else f"hand {hand_number} of the record"
        raise FileError(f"{where}: {error}") from None


def written_cards(numbers: Sequence[int]) -> str:
    return " ".join([CODES[number] for number in numbers])
