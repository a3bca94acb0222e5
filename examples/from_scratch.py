"""A card, a hand and a deck in standard Python. docs/tutorial.md builds this step by step."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
         "Eight", "Nine", "Ten", "Jack", "Queen", "King"]  # fmt: skip
SUITS = ["Hearts", "Clubs", "Diamonds", "Spades"]


@dataclass(frozen=True)
class Card:
    """One playing card. It never changes."""

    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(f"no card has rank {self.rank!r} and suit {self.suit!r}")

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


class Hand:
    """The cards that one player holds."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = list(cards)

    def add(self, card: Card) -> None:
        self._cards.append(card)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return "[" + ", ".join(str(card) for card in self._cards) + "]"


def fisher_yates(cards: list[Card]) -> None:
    """Fill each place with a card not yet placed, so that every order is equally likely."""
    for place in range(len(cards)):
        other = random.randrange(place, len(cards))
        cards[place], cards[other] = cards[other], cards[place]


PACK = [Card(rank, suit) for suit in SUITS for rank in RANKS]


class NotEnoughCardsError(Exception):
    """More cards were asked for than the deck has left."""


class Deck:
    """The cards that are still to be dealt. The first is the top."""

    def __init__(self, shuffled: bool = True) -> None:
        self._cards = list(PACK)
        if shuffled:
            self.shuffle()

    def shuffle(self) -> None:
        """Take every card back, and shuffle all 52."""
        self._cards = list(PACK)
        fisher_yates(self._cards)

    def draw(self) -> Card:
        if not self._cards:
            raise NotEnoughCardsError("the deck is empty")
        return self._cards.pop(0)

    def deal(self, hands: int, cards: int) -> list[Hand]:
        """Deal one card at a time round the table. With too few cards, deal none."""
        if hands * cards > len(self):
            raise NotEnoughCardsError(f"asked for {hands * cards} cards, with {len(self)} left")
        dealt = [Hand() for _ in range(hands)]
        for _ in range(cards):
            for hand in dealt:
                hand.add(self.draw())
        return dealt

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        in_pack_order = Hand(card for card in PACK if card in self._cards)
        return f"Shuffled order: {Hand(self._cards)}\nPack order: {in_pack_order}"


def main() -> None:
    deck = Deck()
    print(deck)
    print()
    for number, hand in enumerate(deck.deal(hands=4, cards=5), start=1):
        print(f"Hand {number}: {hand}")


if __name__ == "__main__":
    main()
