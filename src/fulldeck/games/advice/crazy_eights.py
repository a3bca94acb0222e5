"""Crazy eights: stay in your longest suit, shed high cards, and keep an eight for last."""

from collections.abc import Iterator

from fulldeck import Rank
from fulldeck.games import Move, View


def advise(view: View) -> Iterator[str]:
    suits = [card.suit for card in view.hand if card.rank is not Rank.EIGHT]

    def worth(move: Move) -> float:
        if move.word != "play":
            return -20
        if move.choice is not None:
            return suits.count(move.choice) - 15
        return suits.count(move.card.suit) + min(move.card.rank, 10) / 10

    first, *others = sorted(view.legal, key=worth, reverse=True)
    yield first.text
    # Drawing is worth a look only to save an eight.
    sane = [
        m for m in others if (m.choice in suits if m.choice else m.word == "play" or first.choice)
    ]
    yield from (move.text for move in sane[:4])
