"""A pack of cards that can be shuffled and dealt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from threading import RLock
from typing import Any, Literal, TypeAlias, overload

from fulldeck import packs
from fulldeck._base.advice import DeckAdvice, needs_both_counts
from fulldeck._base.card_lists import without
from fulldeck._base.checks import MAX_CARDS, checked_count, checked_cut_card, checked_shuffled
from fulldeck._base.locking import one_thread_at_a_time
from fulldeck._base.ranks_and_suits import Rank, Suit
from fulldeck._base.seeds import methods
from fulldeck._base.seeds.stream import Stream, seed_text
from fulldeck._base.showing import PicturedHands
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, NotEnoughCardsError, quoted
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand
from fulldeck.shuffles import Shuffle

Where: TypeAlias = Literal["top", "bottom", "shuffled"]

GRID_COLUMNS = 4
GRID_CELL_WIDTH = 17


@one_thread_at_a_time
class Deck(DeckAdvice, Sequence[Card]):
    """The cards of a pack that are still to be dealt. Index 0 is the top.

    >>> deck = Deck(seed=42)
    >>> hands = deck.deal(hands=4, cards=5)
    >>> len(deck), len(deck.dealt)
    (32, 20)

    Without a `seed` the order is unpredictable. `cut_card` is the number of cards behind a
    shoe's cut card. Threads may share a deck, and a refused call leaves it unchanged.
    """

    def __init__(
        self,
        pack: Cards = packs.STANDARD,
        *,
        seed: int | str | None = None,
        shuffled: bool = True,
        cut_card: int | None = None,
    ) -> None:
        self._pack = packs.STANDARD if pack is packs.STANDARD else packs.of(pack)  # checks others
        self._cut_card = checked_cut_card(cut_card, len(self._pack))
        self._seed = seed_text(seed)
        self._shuffles = 0
        self._lock = RLock()
        # One list holds every card, so none can be lost: those before `_top` are dealt.
        self._order = list(self._pack)
        self._top = 0
        if checked_shuffled(shuffled):
            self._shuffled(self._order)

    def shuffle(self, method: Shuffle | str | None = None) -> None:
        """Take every card back into pack order, then shuffle: uniformly, or by `method`."""
        self._order = self._shuffled(list(self._pack), method)
        self._top = 0

    # The overloads tell type checkers that no count gives a card, and a count gives a hand.
    @overload
    def draw(self, count: None = None) -> Card: ...
    @overload
    def draw(self, count: int) -> Hand: ...
    def draw(self, count: int | None = None) -> Card | Hand:
        """Take the top card, or a hand of the top `count`."""
        cards = self._top_cards(1 if count is None else count)
        self._top += len(cards)
        return cards[0] if count is None else unchecked_hand(cards)

    @needs_both_counts
    def deal(self, hands: int, cards: int) -> list[Hand]:
        """Deal `cards` to each of `hands`, one card at a time round the table."""
        hands = checked_count(hands, "the number of hands", least=1, most=MAX_CARDS)
        taken = self._top_cards(hands * checked_count(cards, "the number of cards"))
        self._top += len(taken)
        return PicturedHands([unchecked_hand(taken[seat::hands]) for seat in range(hands)])

    @overload
    def peek(self, count: None = None) -> Card: ...
    @overload
    def peek(self, count: int) -> Hand: ...
    def peek(self, count: int | None = None) -> Card | Hand:
        """What `draw` would give, left where it is."""
        return self._top_cards(1)[0] if count is None else unchecked_hand(self._top_cards(count))

    def burn(self, count: int = 1) -> None:
        """Discard from the top. Burnt cards count as dealt."""
        self.draw(count)

    def cut(self, count: int | None = None) -> None:
        """Move the top `count` cards, or a random number of them, to the bottom."""
        if count is None:
            self.shuffle_remaining("cut")
        else:
            moved = self._top_cards(count)
            self._order[self._top :] = self._left()[len(moved) :] + moved

    def shuffle_remaining(self, method: Shuffle | str | None = None) -> None:
        """Shuffle only the cards that are left."""
        self._order[self._top :] = self._shuffled(self._left(), method)

    def take(self, cards: Cards) -> Hand:
        """Take the named cards out, wherever they are. They count as dealt."""
        taken = to_cards(cards)
        self._order[self._top :] = taken + without(self._left(), taken, "in the deck")
        self._top += len(taken)
        return unchecked_hand(taken)

    def put_back(self, cards: Cards, where: Where = "bottom") -> None:
        """Return dealt cards to the top or the bottom, or shuffle them in with those left."""
        returned = to_cards(cards)
        dealt = without(self.dealt, returned, "among the dealt cards")
        if where == "top":
            left = returned + self._left()
        elif where == "bottom":
            left = self._left() + returned
        elif where == "shuffled":
            left = self._shuffled(self._left() + returned)
        else:
            raise ArgumentError(f"where is 'top', 'bottom' or 'shuffled', not {quoted(where)}")
        self._order, self._top = dealt + left, len(dealt)

    @overload
    def try_draw(self, count: None = None) -> Card | None: ...
    @overload
    def try_draw(self, count: int) -> Hand | None: ...
    def try_draw(self, count: int | None = None) -> Card | Hand | None:
        """Like `draw`, but with too few cards it logs a warning and returns None."""
        try:
            return self.draw(count)
        except NotEnoughCardsError as error:
            import logging  # slow to load, and seldom needed

            logging.getLogger("fulldeck").warning("%s", error)
            return None

    def count(self, value: Card | str | Rank | Suit) -> int:
        """How many copies of a card are left, or how many cards of a rank or a suit."""
        return self[:].count(value)

    def index(self, value: Card | str, start: int = 0, stop: int = MAX_CARDS) -> int:
        """How far a card is from the top."""
        return self[:].index(value, start, stop)

    def in_pack_order(self) -> Hand:
        """The cards left, in the order of the unshuffled pack."""
        return unchecked_hand(without(self._pack, self.dealt, "in the pack"))

    def grid(self) -> str:
        """The cards left, row by row in four columns, and then an empty line."""
        cells = [f"{card:<{GRID_CELL_WIDTH}} " for card in self]
        rows = (cells[start : start + GRID_COLUMNS] for start in range(0, len(cells), GRID_COLUMNS))
        return "".join("".join(row) + "\n" for row in rows) + "\n"

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card, dealt or not, in pack order."""
        return self._pack

    @property
    def seed(self) -> str:
        """The text that replays this deck. Whoever knows it knows every card."""
        return self._seed

    @property
    def dealt(self) -> Hand:
        """The cards that have left the deck, in the order in which they left."""
        return unchecked_hand(self._order[: self._top])

    @property
    def cut_card_out(self) -> bool:
        """Whether the deck is dealt down to its cut card, so that it is time to shuffle."""
        return self._cut_card is not None and len(self) <= self._cut_card

    def __str__(self) -> str:
        return f"Shuffled order: {self[:]}\nPack order: {self.in_pack_order()}"

    def __len__(self) -> int:
        return len(self._order) - self._top

    def __iter__(self) -> Iterator[Card]:
        return iter(self._left())

    def __contains__(self, card: object) -> bool:
        return card in self[:]

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Hand: ...
    def __getitem__(self, index: int | slice) -> Card | Hand:
        if isinstance(index, slice):
            return unchecked_hand(self._left()[index])
        if not -len(self) <= index < len(self):
            raise IndexError(f"no card at index {index}: {len(self)} are left")
        return self._order[index if index < 0 else self._top + index]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Deck):
            return self.__getstate__() == other.__getstate__()
        return list(self) == other if isinstance(other, list) else NotImplemented

    # `copy` and `pickle` use these two. A copy needs a list and a lock of its own.
    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_order": self._order.copy(), "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    def __repr__(self) -> str:
        # Neither the seed nor the order: a repr ends up in logs and tracebacks.
        return f"<Deck: {len(self)} of {len(self._pack)} cards left>"

    def _left(self) -> list[Card]:
        return self._order[self._top :]

    def _top_cards(self, count: int) -> list[Card]:
        count = checked_count(count, "the number of cards")
        if self._top + count > len(self._order):
            raise NotEnoughCardsError(asked=count, left=len(self), dealt=self._top)
        return self._order[self._top : self._top + count]

    def _shuffled(self, cards: list[Card], method: Shuffle | str | None = None) -> list[Card]:
        """Shuffle `cards` where they lie, with the seed's next stream."""
        stream = Stream(self._seed, self._shuffles)
        if method is None:
            methods.uniform(cards, stream)
        else:
            Shuffle(method)._apply(cards, stream)
        self._shuffles += 1
        return cards
