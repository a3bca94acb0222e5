"""A pile, as the rules of a game see it."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import Literal, TypeAlias, overload

from fulldeck._base.ranks_and_suits import Rank, Suit
from fulldeck.card import CARDS, Card
from fulldeck.errors import MissingCardError
from fulldeck.games._cards.masks import as_hand
from fulldeck.hand import CardSet, Hand

Kind: TypeAlias = Literal["hand", "stack", "spread", "trick", "column"]

# Who sees something is a whole number with one bit for each seat.
EVERYONE, NOBODY = -1, 0
STOCK = 0  # the index of the stock. The hands come next, by seat.


class Pile(Sequence[Card], Container[object]):
    """Cards in one place, the top one last. It can be read, and only the referee changes it."""

    __slots__ = (
        "_index",
        "_mask",
        "_numbers",
        "_positions",
        "_viewers",
        "face_up",
        "fan",
        "kind",
        "name",
        "owner",
        "place",
    )

    def __init__(
        self, index: int, numbers: list[int], name: str, kind: Kind, owner: int | None, up: bool
    ) -> None:
        self.name, self.kind, self.owner, self.face_up = name, kind, owner, up
        self.place: tuple[int, int] | None = None  # across and down, in cards
        self.fan = 1  # how many of a stack's top cards show
        self._index = index
        self._positions: list[int] = []  # in the shuffle
        self._mask = 0  # the set of its cards, which is not kept for the stock
        self._numbers = numbers  # of the card at each position; all piles share the one list
        is_held = kind == "hand" and owner is not None
        self._viewers = EVERYONE if up else 1 << (owner or 0) if is_held else NOBODY

    @property
    def cards(self) -> Hand:
        """A copy of the cards as they are now."""
        numbers = self._numbers
        return as_hand([numbers[position] for position in self._positions])

    @property
    def top(self) -> Card:
        if not self._positions:
            raise MissingCardError(f"the pile {self.name!r} is empty, so it has no top card")
        return self[-1]

    def select(self, cards: CardSet) -> Hand:
        """Those that are in a set, such as "hearts"."""
        return self.cards.select(cards)

    def count(self, value: Card | str | Rank | Suit) -> int:
        return self.cards.count(value)

    def __len__(self) -> int:
        return len(self._positions)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, value: object) -> bool:
        if type(value) is Card and self._index != STOCK:
            return bool(self._mask >> value.number & 1)
        return value in self.cards

    def index(self, value: Card | str, start: int = 0, stop: int | None = None) -> int:
        return self.cards.index(value, start, len(self) if stop is None else stop)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Hand: ...
    def __getitem__(self, index: int | slice) -> Card | Hand:
        if isinstance(index, slice):
            return self.cards[index]
        return CARDS[self._numbers[self._positions[index]]]

    def __repr__(self) -> str:
        owner = "" if self.owner is None else f" of seat {self.owner}"
        return f"<Pile {self.name!r}{owner}: {len(self)} cards>"
