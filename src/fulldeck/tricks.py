"""Who takes a trick, and which cards may be played to it.

>>> euchre = Rules(trump="hearts", bowers=True)
>>> euchre.winner("Ah Jd Jh Kh")
2
>>> euchre.playable("Jd 9d 9h", trick="Ad")
Hand('9d')
"""

from collections.abc import Iterable, Iterator
from functools import partial

from fulldeck import sort_keys
from fulldeck._base.ranks_and_suits import Rank, Suit
from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand

__all__ = ["Rules"]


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
        self._height = sort_keys.by(ranks=self._ranks)
        # By the suit led and the card's number, as each is met: a search judges many tricks.
        self._strengths: dict[Suit, dict[int, tuple[int, ...]]] = {suit: {} for suit in Suit}
        self._bowers: list[Card] = []  # the left, then the right
        if bowers and self._trump is not None:
            right = Card(Rank.JACK, self._trump)
            (left,) = Hand("Jh Jd" if right.is_red else "Jc Js") - right
            self._bowers = [left, right]

    @property
    def trump(self) -> Suit | None:
        return self._trump

    def winner(self, trick: Cards) -> int:
        """The place in the trick, from 0, of the card that takes it. Of equal cards, the first."""
        cards = to_cards(trick)
        if not cards:
            raise ArgumentError("an empty trick has no winner")
        led = self.suit_of(cards[0])
        known = self._strengths[led]
        for card in cards:
            if card.number not in known:
                suit = self.suit_of(card)
                bower = self._bowers.index(card) if card in self._bowers else -1
                known[card.number] = bower, suit is self._trump, suit is led, self._height(card)
        strengths = [known[card.number] for card in cards]
        return strengths.index(max(strengths))

    def playable(self, hand: Cards, trick: Cards = ()) -> Hand:
        """The cards that follow the suit led, or all if none does."""
        held, played = to_cards(hand), to_cards(trick)
        led = self.suit_of(played[0]) if played else None
        return unchecked_hand([card for card in held if self.suit_of(card) is led] or held)

    def suit_of(self, card: Card | str) -> Suit:
        """The suit that a card plays in: the left bower is a trump."""
        card = card if isinstance(card, Card) else Card(card)
        if card.rank is None:
            raise ArgumentError(f"the {card} has no suit, and these rules have no place for it")
        suit: Suit = self._bowers[1].suit if card in self._bowers else card.suit
        return suit

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Rules, bowers=bool(self._bowers), ranks=self._ranks), (self._trump,)

    def __repr__(self) -> str:
        trump = self._trump and self._trump.name.lower()
        return f"Rules(trump={trump!r}, bowers={bool(self._bowers)}, ranks={self._ranks!r})"
