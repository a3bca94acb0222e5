"""An ordered group of cards."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, overload

from fulldeck import sort_keys
from fulldeck._counts import MAX_CARDS, checked_count
from fulldeck._faces.notation import parse_numbers
from fulldeck._faces.ranks_and_suits import Rank, Suit
from fulldeck._faces.sets import numbers_in
from fulldeck.card import CARDS, Card
from fulldeck.errors import (
    ArgumentError,
    CardError,
    HandFullError,
    MissingCardError,
    quoted,
)

# Whatever can stand for cards: "As Kd", a card, a hand, a list of cards or of text.
Cards: TypeAlias = Card | str | Iterable[Card | str]
# And for a set of them: "hearts", "red kings", Rank.ACE, or a list of such sets.
CardSet: TypeAlias = Card | Rank | Suit | str | Iterable[Card | Rank | Suit | str]

_MOST_DRAWN = 520


class Searchable(Container[object]):
    """Tells mypy that `"2c" in hand` makes sense, though what a hand holds is not text."""

    __slots__ = ()


class Hand(Searchable, Sequence[Card]):
    """Cards in order, with an optional limit on how many.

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
        if self._capacity is not None and len(self._cards) + len(added) > self._capacity:
            raise HandFullError(
                f"no room for {len(added)} more: the hand holds {len(self._cards)} "
                f"and its capacity is {self._capacity}"
            )
        self._cards += added

    def remove(self, cards: Cards) -> None:
        """Take out one card, or several. If any is missing, none is removed."""
        self._cards = without(self._cards, to_cards(cards), "in the hand")

    def pop(self, index: int = -1) -> Card:
        """Take out the last card, or the one at `index`."""
        if not -len(self) <= index < len(self):
            raise MissingCardError(f"no card at index {index}: the hand holds {len(self)}")
        return self._cards.pop(index)

    def select(self, cards: CardSet) -> Hand:
        """A new hand of those that are in a set, such as "hearts" or "red kings"."""
        wanted = numbers_in(cards)
        return hand_of([card for card in self._cards if card.number in wanted])

    def sort(self, key: Callable[[Card], Any] | None = None, *, reverse: bool = False) -> None:
        """Sort in place: in pack order, unless `key` says otherwise."""
        self._cards = sorted(self._cards, key=key or sort_keys.pack_order, reverse=reverse)

    def count(self, value: Card | str | Rank | Suit) -> int:
        """How many copies of a card the hand holds, or how many cards of a rank or a suit."""
        if isinstance(value, Rank | Suit):
            return sum(card.rank is value or card.suit is value for card in self._cards)
        return self._cards.count(Card(value))

    def index(self, value: Card | str, start: int = 0, stop: int = sys.maxsize) -> int:
        """Where the first copy of a card is."""
        card = Card(value)
        if card not in self._cards[start:stop]:
            raise MissingCardError(f"{card} is not in the hand")
        return self._cards.index(card, start, stop)

    def svg(self, *, face_down: bool = False) -> str:
        """A picture of the cards side by side, thirteen to a row."""
        from fulldeck._faces import pictures  # only programs that draw pay for loading them

        return pictures.in_rows([None if face_down else card.number for card in self])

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

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, value: object) -> bool:
        return (
            self.count(value) > 0 if isinstance(value, str | Rank | Suit) else value in self._cards
        )

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Hand: ...
    def __getitem__(self, index: int | slice) -> Card | Hand:
        return hand_of(self._cards[index]) if isinstance(index, slice) else self._cards[index]

    def __add__(self, cards: Cards) -> Hand:
        return hand_of(self._cards + to_cards(cards))

    def __iadd__(self, cards: Cards) -> Hand:
        self.add(cards)
        return self

    def __sub__(self, cards: Cards) -> Hand:
        return hand_of(without(self._cards, to_cards(cards), "in the hand"))

    def __isub__(self, cards: Cards) -> Hand:
        self.remove(cards)
        return self

    def __eq__(self, other: object) -> bool:
        return self._cards == list(other) if isinstance(other, Hand | list) else NotImplemented

    # `copy` and `pickle` use these two. A subclass's attributes go along.
    def __getstate__(self) -> tuple[Any, ...]:
        return self._cards.copy(), self._capacity, *getattr(self, "__dict__", {}).items()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._cards, self._capacity, *attributes = state
        for name, value in attributes:
            setattr(self, name, value)

    def __str__(self) -> str:
        return "[" + ", ".join(map(str, self._cards)) + "]"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        limit = "" if self._capacity is None else f", capacity={self._capacity}"
        return f"Hand({self.code!r}{limit})"

    def _repr_svg_(self) -> str | None:
        # None makes a notebook show the text, and not choke on a picture of a whole shoe.
        return self.svg() if len(self) <= _MOST_DRAWN else None


def hand_of(cards: list[Card]) -> Hand:
    """Wrap a list that is known to hold only cards, without checking or copying it."""
    hand = object.__new__(Hand)  # skips __init__, and so makes dealing several times as quick
    hand._cards = cards
    hand._capacity = None
    return hand


def to_cards(cards: Cards) -> list[Card]:
    """A new list of the cards in whatever form the caller gave them."""
    if type(cards) is Hand:
        return cards._cards.copy()
    if isinstance(cards, Card):
        return [cards]
    if isinstance(cards, str):
        return [CARDS[number] for number in parse_numbers(cards)]
    if isinstance(cards, bytes) or not hasattr(cards, "__iter__"):
        raise CardError(f"expected cards, such as 'As Kd', not {quoted(cards)}")
    found = []
    for item in cards:
        if type(item) is Card:
            found.append(item)
        else:
            found += to_cards(item) if isinstance(item, str) else [Card(item)]
        if len(found) > MAX_CARDS:
            raise ArgumentError(f"too many cards: the limit is {MAX_CARDS:,}")
    if isinstance(cards, set | frozenset):
        found.sort(key=sort_keys.pack_order)  # a set of strings iterates differently in each run
    return found


def without(cards: Iterable[Card], unwanted: Iterable[Card], place: str) -> list[Card]:
    """`cards` less the first copy of each of `unwanted`, all of which must be there."""
    wanted_out = Counter(unwanted)
    still_to_find = wanted_out.copy()
    kept = []
    for card in cards:
        if still_to_find.get(card):
            still_to_find[card] -= 1
        else:
            kept.append(card)
    for card, missing in still_to_find.items():
        if missing == wanted_out[card]:
            raise MissingCardError(f"{card} is not {place}")
        if missing:
            raise MissingCardError(f"{card} is not {place} {wanted_out[card]} times")
    return kept
