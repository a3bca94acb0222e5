"""Who takes a trick, and which cards may be played to it.

>>> euchre = Rules(trump="hearts", bowers=True)
>>> euchre.winner("Ah Jd Jh Kh")
2
>>> euchre.playable("Jd 9d 9h", trick="Ad")
Hand('9d')
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from fulldeck import sort_keys
from fulldeck._base.ranks_and_suits import PACK_SIZE, RANKS, Rank, Suit
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand

__all__ = ["Rules"]

TRUMP = 100  # added to the height of a trump


class Rules:
    """Follow suit if you can. The highest trump wins, or else the highest card of the suit led.

    `ranks` lists them from low to high, and is two to ace unless given. With `bowers`, the jack of
    trumps is the highest trump, and the other jack of its colour is the next.
    """

    def __init__(
        self,
        trump: Suit | str | None = None,
        *,
        bowers: bool = False,
        ranks: str | Iterable[Rank | str] | None = None,
    ) -> None:
        if isinstance(trump, Rank):
            raise ArgumentError(f"trumps are a suit, not {trump.plural}")
        self._trump = None if trump is None else Suit(trump)
        self._ranks = list(ranks) if isinstance(ranks, Iterator) else ranks
        self._has_bowers = bool(bowers) and self._trump is not None
        order = None if self._ranks is None else tuple(sort_keys.places_of(Rank, self._ranks))
        self._suits, self._heights, self._kin = _tables(self._trump, self._has_bowers, order)

    @property
    def trump(self) -> Suit | None:
        return self._trump

    def winner(self, trick: Cards) -> int:
        """The place in the trick, from 0, of the card that takes it. Of equal cards, the first."""
        cards = to_cards(trick)
        if not cards:
            raise ArgumentError("an empty trick has no winner")
        return self._winner([card.number for card in cards])

    def height(self, card: Card | str) -> int:
        """From 2 for the lowest rank upwards, and 100 more for a trump."""
        return self._height(Card(card).number)

    def playable(self, hand: Cards, trick: Cards = ()) -> Hand:
        """The cards that follow the suit led, or all if none does."""
        held, played = to_cards(hand), to_cards(trick)
        led = self.suit_of(played[0]) if played else None
        return unchecked_hand([card for card in held if self.suit_of(card) is led] or held)

    def suit_of(self, card: Card | str) -> Suit:
        """The suit that a card plays in: the left bower is a trump."""
        return self._suit_and_cards(Card(card).number)[0]

    def _suit_and_cards(self, number: int) -> tuple[Suit, int]:
        """The suit that a card plays in, and a bit for the number of each card of that suit."""
        if number >= PACK_SIZE:
            raise ArgumentError(
                f"the {CARDS[number]} has no suit, and these rules have no place for it"
            )
        return self._suits[number], self._kin[number]

    def _winner(self, numbers: list[int]) -> int:
        led, best, winner = self._suit_and_cards(numbers[0])[1], 0, 0
        for place, number in enumerate(numbers):
            height = self._heights[number] or self._height(number)
            if height > best and (height > TRUMP or led >> number & 1):
                best, winner = height, place
        return winner

    def _height(self, number: int) -> int:
        if not self._heights[number]:
            self._suit_and_cards(number)
            raise ArgumentError(
                f"the {CARDS[number]} has no place in this order of ranks and suits"
            )
        return self._heights[number]

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Rules, bowers=self._has_bowers, ranks=self._ranks), (self._trump,)

    def __repr__(self) -> str:
        trump = self._trump and self._trump.name.lower()
        return f"Rules(trump={trump!r}, bowers={self._has_bowers}, ranks={self._ranks!r})"


@lru_cache  # a game makes its rules anew for each hand
def _tables(
    trump: Suit | None, bowers: bool, order: tuple[Rank, ...] | None
) -> tuple[list[Suit], list[int], list[int]]:
    """By a card's number: its suit, its height or 0 for none, and the cards of its suit as bits."""
    by_rank = {rank: at for at, rank in enumerate(order or (*RANKS[1:], Rank.ACE), 2)}
    suits = [card.suit for card in CARDS]
    heights = [by_rank.get(card.rank, 0) for card in CARDS]
    if trump and bowers:
        right = Card(Rank.JACK, trump)
        (left,) = Hand("Jh Jd" if right.is_red else "Jc Js") - right
        suits[left.number] = trump
        heights[left.number], heights[right.number] = len(by_rank) + 2, len(by_rank) + 3
    for number in range(PACK_SIZE):
        if heights[number] and suits[number] is trump:
            heights[number] += TRUMP
    kin = [sum(1 << n for n, other in enumerate(suits) if other is suit) for suit in suits]
    return suits, heights, kin
