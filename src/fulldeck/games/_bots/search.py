"""Choosing a move in any game, by trying each in guesses at the hidden cards.

Every move that is worth a look is played out in the same guesses, so that luck mostly cancels. All
seats play on by the game's rules of thumb, each from its own view, or at random if it has none.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import inf, sqrt
from random import Random

from fulldeck.errors import RulebookError, quoted
from fulldeck.games._bots.effort import Effort, SpentError
from fulldeck.games._bots.unadvised import choices_without_advice
from fulldeck.games._guessing.imagining import NoGuessError
from fulldeck.games._referee.referee import Referee
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.view import View

_MOST_ADVICE = 12
_LONGEST_PLAY_OUT = 300  # moves
_GUESSES_IN_A_ROUND = 6
_MOST_GUESSES, _GUESSES_FOR_ONE_TURN = 300, 8
# In standard errors: how far behind a move is dropped, and how far ahead one overrules the advice.
_TO_DROP, _TO_OVERRULE = 2.0, 1.5
_STEPS_TO_CHOOSE = 4  # a move that is chosen takes so much longer than one that is replayed

_Results = dict[str, list[float]]  # by move, and then by guess


def advice(view: View, most: int) -> list[str]:
    moves = view.rulebook.advise(view)
    return [moves] if isinstance(moves, str) else list(islice(moves or (), most))


def first_advice(view: View) -> str | None:
    moves = view.rulebook.advise(view)
    return moves if isinstance(moves, str) else next(iter(moves or ()), None)


def searched_move(view: View, chance: Random, steps: int) -> str:
    advised = advice(view, _MOST_ADVICE)
    effort = Effort(view, chance, steps, is_timed=not advised)
    choices, ways_out = (advised, []) if advised else choices_without_advice(view, effort)
    results: _Results = {move: [] for move in [*choices, *ways_out]}
    with suppress(SpentError, NoGuessError):  # then decide on what has been seen so far
        _compare(results, view, effort, ways_out)
    best = max(results, key=lambda move: sum(results[move]))
    if advised:
        usual = advised[0]
    else:
        going_on = [move for move in choices if move in results]
        usual = max(going_on, key=lambda move: sum(results[move]), default=best)
    is_unproven = usual in results and _lead(results[best], results[usual]) < _TO_OVERRULE
    return usual if is_unproven else best


def margins(hand: Referee) -> list[float]:
    """How much better than the table's mean each seat did in a hand. With one seat, its points."""
    points, sign = hand.points or [0] * len(hand.names), -1 if hand.rulebook.low_score_wins else 1
    mean = sum(points) / len(points) if points[1:] else 0
    return [sign * (each - mean) for each in points]


def _compare(results: _Results, view: View, effort: Effort, ways_out: list[str]) -> None:
    """Add each move's result in one guess after another, and drop the moves that fall behind."""
    most = _GUESSES_FOR_ONE_TURN if _can_evaluate(view.rulebook) else _MOST_GUESSES
    for guesses in range(1, most + 1):
        if len(results) < 2:
            return
        luck, found = effort.chance.random(), {}
        for move, hand in effort.tried(list(results), effort.guess()):
            found[move] = _outcome(hand, view.seat, Random(luck), effort)
            if hand.points is None:  # nothing shows that it is better to stop than to go on
                for way_out in ways_out:
                    results.pop(way_out, None)
        for move, outcomes in results.items():
            outcomes.append(found[move])
        if guesses % _GUESSES_IN_A_ROUND == 0 and guesses > _GUESSES_IN_A_ROUND:
            best = max(results.values(), key=sum)
            for move in [move for move, each in results.items() if _lead(best, each) >= _TO_DROP]:
                del results[move]


def _outcome(hand: Referee, seat: int, chance: Random, effort: Effort) -> float:
    """Play to the end, or just to the seat's next choice if the rules can evaluate that."""
    rulebook = hand.rulebook
    has_values = _can_evaluate(rulebook)
    for _ in range(_LONGEST_PLAY_OUT):
        if hand.to_shuffle:
            hand.shuffled(chance.sample(hand.to_shuffle, len(hand.to_shuffle)))
            continue
        if not hand.waiting:
            break
        mover = hand.waiting[0]
        if not (move := hand.forced_move(mover)):
            if has_values and mover == seat:
                break
            move = first_advice(View(hand, mover)) or hand.any_move(mover, chance)
            hand.steps += _STEPS_TO_CHOOSE
        hand.play(mover, move)
        effort.spend(hand)
    return worth(hand, seat)


def worth(hand: Referee, seat: int) -> float:
    """What the rulebook says that a position is worth to a seat."""
    rulebook = hand.rulebook
    if _can_evaluate(rulebook):
        name, value, lead = "evaluate", rulebook.evaluate(View(hand, seat)), margins(hand)[seat]
    else:
        name, value, lead = "evaluate_standing", rulebook.evaluate_standing(hand.state, seat), 0
    if not hasattr(value, "__float__"):
        raise RulebookError(f"{rulebook.name}: {name} must return a number, not {quoted(value)}")
    return float(value) + lead


def _can_evaluate(rulebook: Rulebook) -> bool:
    return type(rulebook).evaluate is not Rulebook.evaluate


def _lead(one: Sequence[float], other: Sequence[float]) -> float:
    """How many standard errors one move is ahead of another."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    if len(gaps) < 2 or not sum(gaps):
        return 0
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
    return mean / error if error else inf
