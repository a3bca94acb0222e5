"""Cheat: tell the truth when you can, lie with the card that you will need last, and count."""

from collections.abc import Iterator
from random import Random

from fulldeck import RANK_COUNT, Card, Hand
from fulldeck.games import View

_SMALL_HEAP = 4
_FEW_CARDS, _TOO_MANY_IN_FOUR_TURNS = 5, 8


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


def play_strongly(view: View, chance: Random) -> str | None:
    """Doubt what the known cards disprove, or a player who sheds too fast to be honest."""
    if view.offers[0].word != "doubt":
        return None
    (seat, claims), called = last_claims(view), view.facts["Call"]
    theirs = next(pile for pile in view.piles if (pile.name, pile.owner) == ("hand", seat))
    elsewhere = sum(pile.cards.count(called) for pile in view.piles if pile is not theirs)
    is_near_out = theirs.size <= _FEW_CARDS
    is_bold = is_near_out and claims[-1] > 1 and sum(claims[-4:]) >= _TOO_MANY_IN_FOUR_TURNS
    return "doubt" if claims[-1] + elsewhere > 4 or is_bold or not theirs.size else "pass"


def last_claims(view: View) -> tuple[int, list[int]]:
    """Who laid cards last, and how many they have laid in each of their turns."""
    lays = [(seat, move.count("??")) for seat, move in view.history if move.startswith("lay")]
    last = lays[-1][0]
    return last, [count for seat, count in lays if seat == last]


def should_doubt(view: View) -> bool:
    (seat, (*_, claimed)), called = last_claims(view), view.facts["Call"]
    sizes = {(pile.name, pile.owner): pile.size for pile in view.piles}
    elsewhere = 4 - view.hand.count(called) - view.pile("heap").count(called)
    if claimed > elsewhere or not sizes["hand", seat]:
        return True
    # The fewer that could be true, the likelier a lie. A small heap costs little to be wrong about.
    suspicion = (claimed / elsewhere) ** 2 * (0.6 if sizes["heap", None] <= _SMALL_HEAP else 0.2)
    return Random(f"{view.hand.code} {len(view.history)}").random() < suspicion
