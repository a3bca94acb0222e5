"""A match as versioned JSON. docs/games.md specifies it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck._base.notation import parse_numbers
from fulldeck._base.seeds.stream import seed_text
from fulldeck._base.storage.documents import Format
from fulldeck.errors import ArgumentError, FileError, FulldeckError, IllegalMoveError, quoted
from fulldeck.games._catalogue import AnyGame, is_built_in, recorded_rulebook
from fulldeck.games._masks import CODES
from fulldeck.games._round import Round, first_standing
from fulldeck.games._rulebook import Rulebook
from fulldeck.games._setup import MOST_HANDS, checked_decks, checked_names
from fulldeck.games._state import Standing

_MATCH = Format(
    "fulldeck-match",
    1,
    {
        "game": dict,
        "names": list,
        "seed": str,
        "decks": list,
        "last_hand": int,
        "start": dict | None,
        "hands": list,
    },
)


class Record(NamedTuple):
    first: Round
    seed: str
    decks: list[list[int]]
    last_hand: int
    hands: list[tuple[list[str], list[str]]]  # the shuffles and the moves of each


def dumps(hands: Sequence[Round], seed: str, decks: Sequence[Sequence[int]], last_hand: int) -> str:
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
        hands = [members(hand, "a hand", shuffles=list, moves=list) for hand in fields["hands"]]
        checked_count(len(hands), "the number of hands", least=1, most=MOST_HANDS)
        first = Round(rulebook, names, start, start.hand_number >= last_hand)
        decks = checked_decks(fields["decks"], rulebook)
        return Record(
            first, seed_text(fields["seed"]), decks, last_hand, [(s, m) for s, m in hands]
        )


def replay(hand: Round, shuffles: list[Any], moves: list[Any]) -> None:
    """Play out what a record says of one hand, naming whatever is wrong with it."""
    if not all(isinstance(each, str) for each in (*shuffles, *moves)):
        raise ArgumentError("its shuffles and moves must be text")
    orders = map(parse_numbers, shuffles)
    hand.replay(orders, ())
    for number, written in enumerate(moves, 1):
        try:
            if not (parts := re.fullmatch("([0-9]{1,2}) (.+)", written)):
                raise IllegalMoveError("A move is written like '0 play As'")
            if not hand.asked:
                raise IllegalMoveError("A shuffle is missing" if hand.to_shuffle else "It is over")
            hand.replay(orders, [(int(parts[1]), parts[2])])
        except IllegalMoveError as error:
            raise ArgumentError(f"move {number}, {quoted(written)}, is illegal: {error}") from None
    if len(hand.shuffles) < len(shuffles):
        raise ArgumentError("it has a shuffle that the rules did not ask for")


@contextmanager
def faults_named(hand_number: int | None) -> Iterator[None]:
    try:
        yield
    except FulldeckError as error:
        where = "the record" if hand_number is None else f"hand {hand_number} of the record"
        raise FileError(f"{where}: {error}") from None


def game_fields(rulebook: Rulebook) -> dict[str, Any]:
    return {
        "name": rulebook.name,
        "source": "fulldeck" if is_built_in(type(rulebook)) else "own",
        "version": rulebook.version,
        "players": rulebook.players,
        "options": rulebook.options,
    }


def read_game(fields: object, given: AnyGame | None) -> Rulebook:
    name, source, version, players, options = members(
        fields, "the game", name=str, source=str, version=int, players=int, options=dict
    )
    if source not in ("fulldeck", "own"):
        raise ArgumentError(f"the game's source is 'fulldeck' or 'own', not {quoted(source)}")
    kind = recorded_rulebook(name, source == "fulldeck", given)
    if version != kind.version:
        raise ArgumentError(
            f"it was played under version {quoted(version)} of the rules of {kind.name}, "
            f"and these are version {kind.version}"
        )
    if "players" in options or "self" in options:
        raise ArgumentError("its options name something that is no option")
    return kind(players, **options)


def standing_fields(standing: Standing) -> dict[str, Any]:
    return standing._asdict() | {"notes": json.loads(standing.notes)}


def read_standing(fields: object, rulebook: Rulebook) -> Standing:
    if fields is None:
        return first_standing(rulebook)
    number, dealer, seats, scores, notes = members(
        fields, "the start", hand_number=int, dealer=int, seats=list, scores=list, notes=dict
    )
    for seat in (dealer, *seats):
        checked_count(seat, "a seat", most=rulebook.players - 1)
    if not seats or seats != sorted(set(seats)):
        raise ArgumentError("the start must name its seats once each, in order")
    if [type(score) for score in scores] != [int] * rulebook.players:
        raise ArgumentError("the start must give a whole score for each seat")
    number = checked_count(number, "the hand's number", least=1)
    try:
        written = json.dumps(notes, allow_nan=False)
    except ValueError:
        raise ArgumentError("the start's notes hold a number that is not finite") from None
    start = Standing(number, dealer, tuple(seats), tuple(scores), written)
    if not rulebook._is_casual:
        _check_sides(start, rulebook)
    if is_built_in(type(rulebook)):
        _check_tallies(notes, sides=len(set(rulebook._team_of)))
    rulebook._check_start(start)
    return start


def _check_sides(start: Standing, rulebook: Rulebook) -> None:
    keeps_everyone = is_built_in(type(rulebook)) and not rulebook._knocks_out
    fewest = rulebook.players if keeps_everyone else min(2, rulebook.players)
    if len(start.seats) < fewest:
        raise ArgumentError(f"the start must have {fewest} seats in play, not {len(start.seats)}")
    gains = [now - was for now, was in zip(start.scores, rulebook.starting_scores(), strict=True)]
    for seat, team in enumerate(rulebook._team_of):
        if gains[seat] != gains[team]:
            raise ArgumentError(f"the start gives partners {team} and {seat} different scores")


def _check_tallies(notes: dict[str, Any], sides: int) -> None:
    """All that a built-in game notes between hands is a count for each side, such as its bags."""
    for name, tally in notes.items():
        what = f"the start's note {quoted(name)}"
        if not isinstance(tally, list) or [type(count) for count in tally] != [int] * sides:
            raise ArgumentError(f"{what} must be {sides} whole numbers, not {quoted(tally)}")
        for count in tally:
            checked_count(count, f"a number in {what}")


def members(value: Any, what: str, /, **kinds: type) -> list[Any]:
    """The members of an object that must have just these."""
    if not isinstance(value, dict) or value.keys() != kinds.keys():
        raise ArgumentError(f"{what} must have just the fields {', '.join(kinds)}")
    for name, kind in kinds.items():
        if type(value[name]) is not kind:
            raise ArgumentError(f"{name!r} of {what} cannot be {quoted(value[name])}")
    return [value[name] for name in kinds]


def written_cards(numbers: Sequence[int]) -> str:
    return " ".join([CODES[number] for number in numbers])
