"""A record that starts in the middle of a match is checked when it is loaded."""

import json

import pytest

from fulldeck import FileError, games


def started(game, players, **changes):
    match = games.new(game, players, seed=1)
    start = {"hand_number": 2, "dealer": 0, "seats": list(range(players)), "notes": {}}
    fields = {"start": start | {"scores": match.scores} | changes}
    return json.dumps(json.loads(match.to_json()) | fields)


@pytest.mark.parametrize(
    ("game", "players", "changes", "named"),
    [
        ("holdem", 3, {"scores": [float("nan"), 5, 5]}, "cannot be nan"),
        ("holdem", 3, {"notes": {"bought": [float("nan"), 0, 0]}}, "not finite|NaN"),
        ("holdem", 3, {"scores": [5, -5, 5]}, "seat 1 in, but it has no chips"),
        ("stud", 3, {"scores": [0, 0, 0]}, "seat 0 in, but it has no chips"),
        ("holdem", 3, {"scores": [5, 10**30, 5]}, "more than"),
        ("holdem", 3, {"seats": [0, 1]}, "seat 2 out"),
        ("holdem", 3, {"seats": [0], "scores": [5, 0, 0]}, "2 seats in play"),
        ("holdem", 3, {"seats": [1, 2], "scores": [0, 5, 5]}, "dealer"),
        ("holdem", 3, {"notes": {"bought": [0]}}, "'bought' must be 3 whole numbers"),
        ("spades", 4, {"scores": [10, 0, 20, 0]}, "partners 0 and 2"),
        ("spades", 4, {"notes": {"bags": [-1, 0]}}, "'bags'"),
        ("gin-rummy", 2, {"notes": {"boxes": "many"}}, "'boxes'"),
        ("gin-rummy", 2, {"notes": {"winner": 7}}, "'winner'"),
        ("hearts", 4, {"seats": [0, 1, 2]}, "4 seats in play"),
    ],
)
def test_an_impossible_start_is_refused(game, players, changes, named):
    with pytest.raises(FileError, match=named):
        games.from_json(started(game, players, **changes))


def test_a_possible_start_loads():
    text = started("holdem", 3, seats=[0, 2], scores=[7, 0, 9], notes={"bought": [0, 200, 0]})
    assert games.from_json(text).scores == (7, 0, 9)
    text = started("spades", 4, scores=[-40, 9, -40, 9], notes={"bags": [0, 9]})
    assert games.from_json(text).scores == (-40, 9, -40, 9)
