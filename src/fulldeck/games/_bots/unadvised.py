"""Which moves are worth a look in a game that gives no advice."""

from collections import Counter
from contextlib import suppress
from itertools import chain, islice, zip_longest
from random import Random

from fulldeck.games._bots.effort import Effort, SpentError
from fulldeck.games._guessing.imagining import NoGuessError
from fulldeck.games._referee.referee import Referee
from fulldeck.games.offers import OfferView
from fulldeck.games.view import View

_MOST_CHOICES = 14
_VISITS_OF_A_DEAD_END = 3

_Position = tuple[tuple[int, ...], tuple[int, ...]]  # each pile's cards, and who is to move


def offers_for_bots(view: View) -> list[OfferView]:
    return [offer for offer in view.offers if offer.is_for_bots] or view.offers


def choices_without_advice(view: View, effort: Effort) -> tuple[list[str], list[str]]:
    """The moves that go on, and the ways out: mere words that end the hand, such as "resign".

    A move that brings back an earlier position is left out while there is one that does not.
    """
    moves = _some_of_each_word(offers_for_bots(view), effort.chance)
    visits: dict[str, int] = {}
    ways_out: list[str] = []
    with suppress(SpentError, NoGuessError):
        guess = effort.guess()
        seen, (cards_now, _) = _positions_so_far(guess), _position(guess)
        for move, hand in effort.tried(moves, guess):
            cards, _ = position = _position(hand)
            if cards != cards_now:
                visits[move] = seen[position]
            elif hand.points is None:
                visits[move] = 0
            else:
                ways_out.append(move)
    if not visits:
        return [move for move in moves if move not in ways_out], ways_out
    fewest = min(visits.values())
    resignations = [*ways_out, *(o._at(0).text for o in view.offers if not o.is_for_bots)]
    if fewest >= _VISITS_OF_A_DEAD_END and resignations:
        return resignations[:1], []
    return [move for move in visits if visits[move] == fewest], ways_out


def _some_of_each_word(offers: list[OfferView], chance: Random) -> list[str]:
    """So that a thousand ways to lay cards do not hide the one way to pass."""
    by_word: dict[str, list[str]] = {}
    for offer in offers:
        places = chance.sample(range(offer.count), min(offer.count, _MOST_CHOICES))
        by_word.setdefault(offer.word, []).extend(offer._at(place).text for place in places)
    mixed = [chance.sample(moves, len(moves)) for moves in by_word.values()]
    in_turn = chain(*zip_longest(*chance.sample(mixed, len(mixed))))
    return list(islice(dict.fromkeys(filter(None, in_turn)), _MOST_CHOICES))


def _positions_so_far(guess: Referee) -> Counter[_Position]:
    hand, shuffles = guess.restarted(), iter(guess.shuffles)
    seen = Counter([_position(hand.replay(shuffles, ()))])
    seen.update(_position(hand.replay(shuffles, [move])) for move in guess.moves)
    guess.steps += hand.steps
    return seen


def _position(hand: Referee) -> _Position:
    return tuple([pile._mask for pile in hand.tracker.piles]), hand.waiting
