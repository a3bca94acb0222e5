"""Choosing a move in any game, by trying each in guesses at the hidden cards.

Every move that is worth a look is played out in the same guesses, so that luck mostly cancels. All
seats play on by the game's rules of thumb, each from its own view, or at random if it has none.
"""

from collections.abc import Sequence
from itertools import islice
from math import inf, sqrt
from random import Random

from fulldeck.games._guessing.imagining import NoGuessError, guessed_hand
from fulldeck.games._referee.referee import Referee
from fulldeck.games.offers import moves_of
from fulldeck.games.view import View

_MOST_CHOICES = 12
_LONGEST_PLAY_OUT = 300  # moves
_GUESSES_IN_A_ROUND = 6
_MOST_GUESSES = 300
_PATIENCE = 5_000  # events replayed in looking for one guess
# In standard errors: how far behind a move is dropped, and how far ahead one overrules the advice.
_TO_DROP, _TO_OVERRULE = 2.0, 0.8
# Effort is counted in moves played out. A move that is only replayed takes about a fifth as long.
_REPLAYED, _TO_START = 0.2, 4


def moves_for_bots(view: View) -> Sequence[str]:
    return moves_of([offer for offer in view.offers if offer.is_for_bots] or view.offers)


def advice(view: View, most: int) -> list[str]:
    moves = view.rulebook.advise(view)
    return [moves] if isinstance(moves, str) else list(islice(moves or (), most))


def first_advice(view: View) -> str | None:
    moves = view.rulebook.advise(view)
    return moves if isinstance(moves, str) else next(iter(moves or ()), None)


def searched_move(view: View, chance: Random, effort: int) -> str:
    advised = advice(view, _MOST_CHOICES)
    moves = () if advised else moves_for_bots(view)
    choices = advised or chance.sample(moves, min(len(moves), _MOST_CHOICES))
    results: dict[str, list[float]] = {move: [] for move in choices}
    spent, guesses = 0.0, 0
    while len(results) > 1 and spent < effort and guesses < _MOST_GUESSES:
        try:
            guess, luck = guessed_hand(view, chance, _PATIENCE), chance.random()
        except NoGuessError:  # decide on what has been seen so far
            break
        made, shuffles = guess.moves[:], guess.shuffles[:]
        for place, move in enumerate(results):
            hand = guess.restarted().replay(shuffles, made) if place else guess
            hand.play(view.seat, move)
            _play_out(hand, Random(luck))
            results[move].append(margins(hand)[view.seat])
            spent += (
                len(hand.moves)
                - len(made)
                + _TO_START
                + _REPLAYED * len(made) * (1 if place else 2)
            )
        guesses += 1
        if guesses % _GUESSES_IN_A_ROUND == 0 and guesses > _GUESSES_IN_A_ROUND:
            best = max(results.values(), key=sum)
            results = {m: each for m, each in results.items() if _lead(best, each) < _TO_DROP}
    chosen = max(results, key=lambda move: sum(results[move]))
    usual = choices[0]
    if advised and usual in results and _lead(results[chosen], results[usual]) < _TO_OVERRULE:
        return usual
    return chosen


def margins(hand: Referee) -> list[float]:
    """How much better than the table's mean each seat did in a hand. With one seat, its points."""
    points, sign = hand.points or [0] * len(hand.names), -1 if hand.rulebook.low_score_wins else 1
    mean = sum(points) / len(points) if points[1:] else 0
    return [sign * (each - mean) for each in points]


def _play_out(hand: Referee, chance: Random) -> None:
    for _ in range(_LONGEST_PLAY_OUT):
        if hand.waiting:
            seat = hand.waiting[0]
            move = hand.forced_move(seat) or first_advice(View(hand, seat))
            hand.play(seat, move or hand.any_move(seat, chance))
        elif hand.to_shuffle:
            hand.shuffled(chance.sample(hand.to_shuffle, len(hand.to_shuffle)))
        else:
            return


def _lead(one: Sequence[float], other: Sequence[float]) -> float:
    """How many standard errors one move is ahead of another."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    if len(gaps) < 2 or not sum(gaps):
        return 0
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
    return mean / error if error else inf
