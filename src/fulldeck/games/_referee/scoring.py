"""The end of a hand: its points, and then the next hand's start or the match's winners."""

import json
import operator
from collections.abc import Mapping
from typing import NamedTuple

from fulldeck.errors import ArgumentError, quoted
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import NO_NOTES, Standing, State


class Ending(NamedTuple):
    points: tuple[int, ...]  # what each seat won
    next_standing: Standing | None = None
    winners: tuple[int, ...] | None = None  # if the match is over


def ending_of(state: State, rulebook: Rulebook, returned: object, is_last: bool) -> Ending:
    """Add what `play_hand` returned to the scores, and tell of it."""
    teams, state._is_won = rulebook._team_of, None
    if not isinstance(returned, Mapping | None):
        raise ArgumentError(f"play_hand returns points by seat, as a dict, not {quoted(returned)}")
    for seat, won in (returned or {}).items():
        state.score(seat, won, "", tell=False)
    by_team = dict.fromkeys(teams, 0)
    for seat, won, _ in state._score_lines:
        by_team[teams[seat]] += won
    points = tuple([by_team[team] for team in teams])
    if any(state._top_ups):
        top_ups = [state._top_ups[team] for team in teams]
        state.scores = tuple(map(operator.add, state.scores, top_ups))
    if rulebook.is_casual:
        return Ending(points)
    scored = [f"{state._team_name(team)} {won:+}" for team, won in by_team.items() if won]
    left = tuple([seat for seat in state.seats if seat not in state._knocked_out])
    is_over = rulebook.is_over(state) or is_last or len(left) < min(2, len(teams))
    if not (is_over and state.players == state.hand_number == 1):
        state.tell(f"This hand: {', '.join(scored) or 'no score'}")
    if is_over:
        winners = tuple(sorted({*map(state._checked_seat, rulebook.winners(state))}))
        state.tell(_verdict(state, winners))
        return Ending(points, winners=winners)
    return Ending(points, _next_standing(state, left))


def _verdict(state: State, winners: tuple[int, ...]) -> str:
    if state.players == 1:
        return f"{state.names[0]} {'wins' if winners else 'loses'}"
    names = [state.names[seat] for seat in winners] or ["Nobody"]
    return f"{' and '.join(names)} {'win' if names[1:] else 'wins'} the match"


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
