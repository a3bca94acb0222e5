"""An ordered group of cards."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from typing import Any, TypeAlias, overload

from fulldeck import sort_keys
from fulldeck._base.advice import HandAdvice, refuse_text
from fulldeck._base.card_lists import read_cards, without
from fulldeck._base.card_sets import numbers_in, numbers_sought
from fulldeck._base.checks import checked_count
from fulldeck._base.ranks_and_suits import Rank, Suit
from fulldeck._base.showing import Shown
from fulldeck.card import CARDS, Card
from fulldeck.errors import HandFullError, MissingCardError

# Whatever can stand for cards: "As Kd", a card, a hand, a list of cards or of text.
Cards: TypeAlias = Card | str | Iterable[Card | str]
# And for a set of them: "hearts", "red kings", Rank.ACE, or a list of such sets.
CardSet: TypeAlias = Card | Rank | Suit | str | Iterable[Card | Rank | Suit | str]

_MOST_DRAWN = 520


class Hand(Shown, HandAdvice, MutableSequence[Card]):
    """A list of cards, with an optional limit on how many.

    >>> hand = Hand("As 2h", capacity=5)
    >>> hand.add("4c")
    >>> print(hand)
    [Ace of Spades, Two of Hearts, Four of Clubs]
    """

    __slots__ = ("_capacity", "_cards")

    def __init__(self, cards: Cards = (), *, capacity: int | None = None) -> None:
        self._cards: list[Card] = []
        self._capacity = None if capacity is None else checked_count(capacity, "the capacity")
        Hand.add(self, cards)  # not self.add, which a subclass may have made to refuse

    def add(self, cards: Cards) -> None:
        """Put one card, or several, at the end. If they do not all fit, none is added."""
        added = to_cards(cards)
        self._check_room(len(added))
        self._cards += added

    def insert(self, index: int, value: Card | str) -> None:
        """Put one card before the one at `index`."""
        self[index:index] = Card(value)

    def extend(self, values: Cards) -> None:
        """Another name for `add`, as a list has."""
        self.add(values)

    def remove(self, cards: Cards) -> None:
        """Take out one card, or several. If any is missing, none is removed."""
        self._cards = without(self._cards, to_cards(cards), "in the hand")

    def pop(self, index: int = -1) -> Card:
        """Take out the last card, or the one at `index`."""
        try:
            return self._cards.pop(index)
        except IndexError:
            raise MissingCardError(f"no card at index {index} in a hand of {len(self)}") from None

    def copy(self) -> Hand:
        """A new hand with the same cards and capacity."""
        return Hand(self, capacity=self._capacity)

    def sort(self, key: Callable[[Card], Any] | None = None, *, reverse: bool = False) -> None:
        """Sort in place: in pack order, unless `key` says otherwise."""
        self._cards = sorted(self._cards, key=key or sort_keys.pack_order, reverse=reverse)

    def select(self, cards: CardSet) -> Hand:
        """A new hand of those that are in a set, such as "hearts" or "red kings"."""
        wanted = numbers_in(cards)
        return unchecked_hand([card for card in self._cards if card.number in wanted])

    def count(self, value: Card | str | Rank | Suit) -> int:
        """How many it holds of a card, a rank, a suit, or a set such as "red kings"."""
        wanted = numbers_sought(value)
        return sum([card.number in wanted for card in self._cards])

    def index(self, value: Card | str, start: int = 0, stop: int = sys.maxsize) -> int:
        """Where the first copy of a card is."""
        card = Card(value)
        if card not in self._cards[start:stop]:
            raise MissingCardError(f"{card} is not in the hand")
        return self._cards.index(card, start, stop)

    @property
    def capacity(self) -> int | None:
        """The most cards that this hand takes, or None for no limit."""
        return self._capacity

    @property
    def is_full(self) -> bool:
        return len(self._cards) == self._capacity

    @property
    def code(self) -> str:
        """The cards' codes, such as `As 2h`."""
        return " ".join(card.code for card in self._cards)

    def svg(self, *, face_down: bool = False, width: int | None = None) -> str:
        """The cards side by side, thirteen to a row. `width` is the whole picture's, in pixels."""
        from fulldeck._base import pictures  # only programs that draw pay for loading them

        return pictures.in_rows([None if face_down else card.number for card in self], width)

    def __str__(self) -> str:
        return "[" + ", ".join(map(str, self._cards)) + "]"

    # With these six, a hand works as a list does. MutableSequence adds append, clear and reverse.
    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, value: Any) -> bool:
        return value is not None and self.count(value) > 0

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Hand: ...
    def __getitem__(self, index: int | slice) -> Card | Hand:
        if isinstance(index, slice):
            return unchecked_hand(self._cards[index])
        return self._cards[index]

    def __setitem__(self, index: int | slice, cards: Any) -> None:
        if isinstance(index, slice):
            added = to_cards(cards)
            self._check_room(len(added) - len(self._cards[index]))
            self._cards[index] = added
        else:
            self._cards[index] = Card(cards)

    def __delitem__(self, index: int | slice) -> None:
        del self._cards[index]

    def __add__(self, cards: Cards) -> Hand:
        return unchecked_hand(self._cards + to_cards(cards))

    def __iadd__(self, cards: Cards) -> Hand:
        self.add(cards)
        return self

    def __sub__(self, cards: Cards) -> Hand:
        return unchecked_hand(without(self._cards, to_cards(cards), "in the hand"))

    def __isub__(self, cards: Cards) -> Hand:
        self.remove(cards)
        return self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Hand | list):
            return self._cards == list(other)
        refuse_text(other)
        return NotImplemented

    # `copy` and `pickle` use these two. A subclass's attributes go along.
    def __getstate__(self) -> tuple[Any, ...]:
        return self._cards.copy(), self._capacity, *getattr(self, "__dict__", {}).items()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._cards, self._capacity, *attributes = state
        for name, value in attributes:
            setattr(self, name, value)

    def __repr__(self) -> str:
        limit = "" if self._capacity is None else f", capacity={self._capacity}"
        return f"Hand({self.code!r}{limit})"

    def _repr_svg_(self) -> str | None:
        # None makes a notebook show the text, and not choke on a picture of a whole shoe.
        return self.svg() if len(self) <= _MOST_DRAWN else None

    def _check_room(self, more: int) -> None:
        if self._capacity is not None and len(self._cards) + more > self._capacity:
            raise HandFullError(
                f"no room for {more} more: the hand holds {len(self._cards)} "
                f"and its capacity is {self._capacity}"
            )


def to_cards(cards: Cards) -> list[Card]:
    """A new list of the cards, in whatever form the caller gave them."""
    return cards._cards.copy() if type(cards) is Hand else read_cards(cards, CARDS)


def unchecked_hand(cards: list[Card]) -> Hand:
    """Wrap a list that is known to hold only cards, without checking or copying it."""
    hand = object.__new__(Hand)  # skips __init__, and so makes dealing several times as quick
    hand._cards = cards
    hand._capacity = None
    return hand
