"""What a hand starts from, as it is stored: its game, and how the match stood."""

import json
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._referee.catalogue import AnyGame, is_built_in, recorded_rulebook
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import Standing

GAME = {"name": str, "source": ("fulldeck", "own"), "version": int, "players": int, "options": dict}
START = {"hand_number": int, "dealer": int, "seats": [int], "scores": [int], "notes": dict}
_LEAST_BOUGHT = -(10**18)  # at a table, a player may bring winnings from an earlier match


def first_standing(rulebook: Rulebook) -> Standing:
    seats = tuple(range(rulebook.players))
    return Standing(1, seats[-1], seats, tuple(rulebook.starting_scores()))


def game_fields(rulebook: Rulebook) -> dict[str, Any]:
    return {
        "name": rulebook.name,
        "source": "fulldeck" if is_built_in(type(rulebook)) else "own",
        "version": rulebook.version,
        "players": rulebook.players,
        "options": rulebook.options,
    }


def read_game(fields: dict[str, Any], given: AnyGame | None) -> Rulebook:
    """The rulebook of fields that have the shape `GAME`."""
    name, source, version, players, options = (fields[name] for name in GAME)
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
    lists = {"seats": list(standing.seats), "scores": list(standing.scores)}
    return standing._asdict() | lists | {"notes": json.loads(standing.notes)}


def read_standing(fields: dict[str, Any] | None, rulebook: Rulebook) -> Standing:
    """The standing of fields that have the shape `START`."""
    if fields is None:
        return first_standing(rulebook)
    number, dealer, seats, scores, notes = (fields[name] for name in START)
    for seat in (dealer, *seats):
        checked_count(seat, "a seat", most=rulebook.players - 1)
    if not seats or seats != sorted(set(seats)):
        raise ArgumentError("the start must name its seats once each, in order")
    if len(scores) != rulebook.players:
        raise ArgumentError("the start must give a whole score for each seat")
    number = checked_count(number, "the hand's number", least=1)
    try:
        written = json.dumps(notes, allow_nan=False)
    except ValueError:
        raise ArgumentError("the start's notes hold a number that is not finite") from None
    start = Standing(number, dealer, tuple(seats), tuple(scores), written)
    if not rulebook.is_casual:
        _check_sides(start, rulebook)
    if is_built_in(type(rulebook)):
        least = _LEAST_BOUGHT if rulebook._is_cash else 0
        _check_tallies(notes, len(set(rulebook._team_of)), least)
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


def _check_tallies(notes: dict[str, Any], sides: int, least: int) -> None:
    """All that a built-in game notes between hands is a count for each side, such as its bags."""
    for name, tally in notes.items():
        what = f"the start's note {quoted(name)}"
        if not isinstance(tally, list) or [type(count) for count in tally] != [int] * sides:
            raise ArgumentError(f"{what} must be {sides} whole numbers, not {quoted(tally)}")
        for count in tally:
            checked_count(count, f"a number in {what}", least=least)
