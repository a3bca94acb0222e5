"""Crazy eights: stay in your longest suit, shed high cards, and keep an eight for last.

A strong player also counts the cards, and remembers who had to draw to which suit.
"""

from collections.abc import Iterator
from random import Random

from fulldeck import SUITS, Rank, Suit
from fulldeck.card import CARDS
from fulldeck.games import Move, View
from fulldeck.games._cards.events import Faced, Moved


def advise(view: View) -> Iterator[str]:
    suits = [card.suit for card in view.hand if card.rank is not Rank.EIGHT]

    def worth(move: Move) -> float:
        if move.word != "play":
            return -20
        if move.choice is not None:
            return suits.count(move.choice) - 15
        return suits.count(move.card.suit) + min(move.card.rank, 10) / 10

    yield max(view.legal, key=worth).text


def play_strongly(view: View, chance: Random) -> str | None:
    """The weights were tuned by self-play, with two to four players."""
    sizes = {pile.owner: pile.size for pile in view.piles if pile.kind == "hand"}
    others = [(view.seat + step) % view.players for step in range(1, view.players)]
    unseen = [card for card in view.outstanding if card.rank is not Rank.EIGHT]
    possible, fewest = cards_that_may_follow(view), min(sizes[seat] for seat in others)

    def blocking(suit: Suit) -> float:
        """The worth of a suit that the others may lack, above all a next player with few cards."""
        share = sum(card.suit is suit for card in unseen) / len(view.outstanding)
        first, *later = [(1 - share) ** min(possible[s][suit], sizes[s]) for s in others]
        return first * (2.7 + 18 / sizes[others[0]]) + 2 * sum(later) - 16 * share

    def worth(move: Move) -> float:
        card, suit = move.card, move.choice or move.card.suit
        kept = [each for each in view.hand - card if each.rank is not Rank.EIGHT]
        length = sum(each.suit is suit for each in kept)
        for_suit = length + 10 * (length > 0) + blocking(suit)
        if card.rank is Rank.EIGHT:  # it is kept until somebody is about to go out
            return for_suit - 25 + 17 * (fewest == 1) + 20 * (sizes[others[0]] == 1)
        twins = sum(each.rank is card.rank for each in kept)  # a pair is a way to change suit
        answers = sum(each.rank is card.rank for each in unseen)
        return for_suit + min(card.rank, 10) * (0.12 + 0.4 / fewest) - 1.1 * (twins + answers)

    plays = [move for move in view.legal if move.word == "play"]
    return max(plays, key=worth).text if plays else view.moves[0]


def cards_that_may_follow(view: View) -> list[dict[Suit, int]]:
    """By seat and suit, how many of the seat's cards could be of that suit."""
    possible = [dict.fromkeys(SUITS, view.rulebook.cards_each) for _ in view.names]
    suit = None
    for event in view._events:
        if isinstance(event, Faced | Moved) and event.cards:
            named = event.ending if isinstance(event, Moved) else ""
            suit = Suit[named.upper()] if named else CARDS[event.cards[0]].suit
        elif isinstance(event, Moved) and suit:
            counts = possible[event.seat]
            if event.word == "pass":  # so it has kept the card that it drew
                counts |= {each: count + 1 for each, count in counts.items()}
            counts[suit] = 0
    return possible
