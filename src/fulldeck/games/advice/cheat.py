"""Cheat: tell the truth when you can, lie with the card that you will need last, and count."""

from collections.abc import Iterator
from random import Random

from fulldeck import RANK_COUNT, Card, Hand
from fulldeck.games import View

_SMALL_HEAP = 4


def advise(view: View) -> Iterator[str]:
    if view.offers[0].word == "doubt":
        yield "doubt" if should_doubt(view) else "pass"
        return
    called = view.facts["Call"]

    def turns_until_called(card: Card) -> int:
        calls = [(called - 1 + turn * view.players) % RANK_COUNT + 1 for turn in range(RANK_COUNT)]
        return calls.index(card.rank)

    cards = view.hand.select(called) or Hand(max(view.hand, key=turns_until_called))
    yield f"lay {cards.code}"


def should_doubt(view: View) -> bool:
    seat, move = next(each for each in reversed(view.history) if each[1].startswith("lay"))
    claimed, called = move.count("??"), view.facts["Call"]
    sizes = {(pile.name, pile.owner): pile.size for pile in view.piles}
    elsewhere = 4 - view.hand.count(called) - view.pile("heap").count(called)
    if claimed > elsewhere or not sizes["hand", seat]:
        return True
    # The fewer that could be true, the likelier a lie. A small heap costs little to be wrong about.
    suspicion = (claimed / elsewhere) ** 2 * (0.6 if sizes["heap", None] <= _SMALL_HEAP else 0.2)
    return Random(f"{view.hand.code} {len(view.history)}").random() < suspicion
