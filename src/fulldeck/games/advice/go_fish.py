"""Go fish: remember who asked for what, and otherwise ask for the rank that you have most of."""

from collections.abc import Sequence
from random import Random

from fulldeck import Rank
from fulldeck.games import View

_SURE, _LACKS = 10.0, -1.0
_SHORT_MEMORY = 4  # asks


def advise(view: View) -> list[str]:
    return [best_ask(view, view.history[-_SHORT_MEMORY:])]


def play_strongly(view: View, chance: Random) -> str:
    return best_ask(view, view.history)


def best_ask(view: View, remembered: Sequence[tuple[int, str]]) -> str:
    known: dict[tuple[int, str], float] = {}
    for seat, move in remembered:
        _, other, ranks = move.split()
        known[seat, ranks] = _SURE
        known[int(other), ranks] = _LACKS
        for key, belief in known.items():  # a player who has asked since may have drawn one
            if key[0] == seat and belief < 0:
                known[key] = 0.8 * belief
    sizes = {pile.owner: pile.size for pile in view.piles if pile.name == "hand"}

    def promise(other: int, rank: Rank) -> float:
        return (
            known.get((other, rank.plural), 0) + 0.1 * view.hand.count(rank) + 0.01 * sizes[other]
        )

    return max(view.legal, key=lambda move: promise(move.other, move.choice)).text
