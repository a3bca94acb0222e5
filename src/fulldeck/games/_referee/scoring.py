"""The end of a hand: its points, and then the next hand's start or the match's winners."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import NO_NOTES, Standing, State

_LOWEST_POINTS = -(10**18)


class Ending(NamedTuple):
    points: tuple[int, ...]  # what each seat won
    next_standing: Standing | None = None
    winners: tuple[int, ...] | None = None  # if the match is over


def ending_of(state: State, rulebook: Rulebook, returned: object, is_last: bool) -> Ending:
    """Add what `play_hand` returned to the scores, and tell of it."""
    teams = rulebook._team_of
    by_team = _by_team(returned, teams)
    points = tuple([by_team[team] for team in teams])
    gains = [by_team[team] + state._top_ups[team] for team in teams]
    state.scores = tuple([had + gain for had, gain in zip(state.scores, gains, strict=True)])
    if rulebook.is_casual:
        return Ending(points)
    scored = [f"{_team_name(state, team)} {won:+}" for team, won in by_team.items() if won]
    state.tell(f"This hand: {', '.join(scored) or 'no score'}")
    left = tuple([seat for seat in state.seats if seat not in state._knocked_out])
    if rulebook.is_over(state) or is_last or len(left) < min(2, len(teams)):
        winners = tuple(sorted({*map(state._checked_seat, rulebook.winners(state))}))
        names = [state.names[seat] for seat in winners] or ["Nobody"]
        state.tell(f"{' and '.join(names)} {'win' if names[1:] else 'wins'} the match")
        return Ending(points, winners=winners)
    return Ending(points, _next_standing(state, left))


def _by_team(returned: object, teams: tuple[int, ...]) -> dict[int, int]:
    if returned is None:
        returned = {}
    if not isinstance(returned, Mapping):
        raise ArgumentError(f"play_hand returns points by seat, as a dict, not {quoted(returned)}")
    by_team = dict.fromkeys(teams, 0)
    for seat, points in returned.items():
        team = teams[checked_count(seat, "a seat that scores", most=len(teams) - 1)]
        by_team[team] += checked_count(points, "a seat's points", least=_LOWEST_POINTS)
    return by_team


def _next_standing(state: State, left: tuple[int, ...]) -> Standing:
    dealer = state.next_dealer
    if dealer is None:
        dealer = min(left, key=lambda seat: (seat <= state.dealer, seat))
    notes = NO_NOTES
    if state.notes != {}:
        notes = json.dumps(state.notes, default=repr)
        if json.loads(notes) != state.notes:
            raise ArgumentError(
                "state.notes holds only text, numbers, lists, and dicts keyed by text"
            )
    return Standing(state.hand_number + 1, state._checked_seat(dealer), left, state.scores, notes)


def _team_name(state: State, team: int) -> str:
    members = zip(state.names, state._teams, strict=True)
    return " and ".join([name for name, each in members if each == team])
