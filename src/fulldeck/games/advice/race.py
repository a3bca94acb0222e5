"""The chance of winning a race to the target, which is what a standing is worth."""

from collections.abc import Sequence
from math import exp, sqrt

from fulldeck.games import Rulebook, State

_LOGISTIC = 1.7  # the curve that is nearest to the normal one


def chance_of_winning(
    rulebook: Rulebook,
    state: State,
    seat: int,
    *,
    pace: float,
    swing: float,
    scores: Sequence[float] = (),
) -> float:
    """In a usual hand the top score grows by `pace`, and the gap between two changes by `swing`.

    `scores` stand in for the real ones, where some points are sure to be lost again.
    """
    if rulebook.is_over(state):
        return float(seat in rulebook.winners(state))
    scores = scores or state.scores
    hands_left = 0.5 + max(0, rulebook.target - max(scores)) / pace
    steepness = _LOGISTIC / (swing * sqrt(hands_left)) * (-1 if rulebook.low_score_wins else 1)
    heights = {team: steepness * scores[team] for team in rulebook._team_of}
    weights = {team: exp(height - max(heights.values())) for team, height in heights.items()}
    return weights[state.team(seat)] / sum(weights.values())
