"""A deck with named piles."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from operator import attrgetter
from threading import RLock
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, Self

from fulldeck import packs
from fulldeck._base.card_lists import without
from fulldeck._base.checks import checked_count
from fulldeck._base.seeds.stream import seed_text
from fulldeck.card import Card
from fulldeck.deck import Deck, Where
from fulldeck.errors import ArgumentError, MissingCardError, quoted
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand
from fulldeck.shuffles import Shuffle
from fulldeck.table._piles import Snapshot, checked_pile_name, pile_names

if TYPE_CHECKING:
    from fulldeck._base.storage.files import FilePath

_SCALARS = {str, int, float, bool, type(None)}


class Table:
    """A stock and named piles. Every card of the pack is always in exactly one of them.

    >>> table = Table(shuffled=False)
    >>> table.deal(["north", "south"], cards=2)
    >>> table.move("north", "discard", "3h")
    Hand('3h')
    >>> table["north"], table.top("discard"), table.cards_left
    (Hand('Ah'), Card('3h'), 48)

    A pile is made when cards first go to it, or by naming it in `piles`. Its last card is its
    top. `notes` is a dict for the game's own state, such as whose turn it is, and is saved too.
    Given a `Deck` for its pack, the table plays on with a copy of it, in the same order.
    """

    def __init__(
        self,
        pack: Cards = packs.STANDARD,
        *,
        piles: Iterable[str] = (),
        seed: int | str | None = None,
        shuffled: bool = True,
        cut_card: int | None = None,
    ) -> None:
        if not isinstance(pack, Deck):
            self._deck = Deck(pack, seed=seed, shuffled=shuffled, cut_card=cut_card)
        elif pack.dealt or (seed, shuffled, cut_card) != (None, True, None):
            raise ArgumentError("a table takes a deck as it is: with no card dealt, and no options")
        else:
            self._deck = copy.copy(pack)
        self._piles: dict[str, list[Card]] = {name: [] for name in pile_names(piles)}
        self._lock = RLock()
        self.notes: dict[str, Any] = {}

    @property
    def pack(self) -> tuple[Card, ...]:
        return self._deck.pack

    @property
    def seed(self) -> str:
        return self._deck.seed

    @property
    def stock(self) -> Hand:
        """The undealt cards, the top one first."""
        return Snapshot(self._deck[:])

    @property
    def cards_left(self) -> int:
        """How many cards are in the stock."""
        return len(self._deck)

    @property
    def cut_card_out(self) -> bool:
        return self._deck.cut_card_out

    @property
    def piles(self) -> Mapping[str, Hand]:
        """Every pile by name, in the order in which they were made."""
        with self._lock:
            return MappingProxyType({name: self[name] for name in self._piles})

    def top(self, pile: str) -> Card:
        """The card that was last put on a pile."""
        with self._lock:
            if not self._pile(pile):
                raise MissingCardError(f"the pile {quoted(pile)} is empty")
            return self._pile(pile)[-1]

    def deal(self, piles: Iterable[str], cards: int) -> None:
        """Deal `cards` from the stock to each pile, one card at a time round the table."""
        names = pile_names(piles)
        with self._lock:
            for name, hand in zip(names, self._deck.deal(len(names), cards), strict=True):
                self._add(name, hand)

    def draw(self, pile: str, cards: Cards | int = 1) -> Hand:
        """Move cards from the stock to a pile: that many from the top, or those named."""
        checked_pile_name(pile)
        with self._lock:
            if isinstance(cards, Card | Iterable):
                return self._add(pile, self._deck.take(cards))
            return self._add(pile, self._deck.draw(checked_count(cards, "the number of cards")))

    def move(
        self,
        source: str,
        target: str,
        cards: Cards | int | None = None,
        *,
        where: Literal["top", "bottom"] = "top",
    ) -> Hand:
        """Move cards between piles: those named, that many from the top, or all."""
        checked_pile_name(target)
        if where not in ("top", "bottom"):
            raise ArgumentError(f"where is 'top' or 'bottom', not {quoted(where)}")
        with self._lock:
            moved, start, kept = self._split(source, cards)
            self._piles[source][start:] = kept
            return self._add(target, moved, on_top=where == "top")

    def put_back(
        self, pile: str, cards: Cards | int | None = None, *, where: Where = "bottom"
    ) -> None:
        """Return cards, chosen as for `move`, to the stock's top or bottom, or shuffled in."""
        with self._lock:
            moved, start, kept = self._split(pile, cards)
            self._deck.put_back(moved, where)
            self._piles[pile][start:] = kept

    def recycle(self, pile: str, keep: int = 1) -> None:
        """Shuffle a discard pile into the stock, but for its top `keep` cards."""
        keep = checked_count(keep, "the number of cards to keep")
        with self._lock:
            cards = self._pile(pile)
            returned = max(0, len(cards) - keep)
            self._deck.put_back(cards[:returned], "shuffled")
            del cards[:returned]

    def shuffle(self, method: Shuffle | str | None = None) -> None:
        """Take every card back from every pile, and shuffle as `Deck.shuffle` does."""
        with self._lock:
            self._deck.shuffle(method)
            self._piles = {name: [] for name in self._piles}

    def shuffle_pile(self, pile: str) -> None:
        """Shuffle one pile where it lies."""
        with self._lock:
            self._deck._shuffled(self._pile(pile))

    def sort(
        self, pile: str, key: Callable[[Card], Any] | None = None, *, reverse: bool = False
    ) -> None:
        """Sort one pile, as `Hand.sort` does."""
        with self._lock:
            hand = Hand(self._pile(pile))
            hand.sort(key, reverse=reverse)
            self._piles[pile] = list(hand)

    def shuffle_remaining(self, method: Shuffle | str | None = None) -> None:
        """Shuffle only the stock."""
        with self._lock:
            self._deck.shuffle_remaining(method)

    def view(self, piles: Iterable[str] = ()) -> dict[str, Any]:
        """What someone who can see only these piles knows: their cards, and every other size."""
        with self._lock:
            seen = {name: [card.code for card in self._pile(name)] for name in pile_names(piles)}
            sizes = {name: len(cards) for name, cards in self._piles.items()}
            return {"stock": self.cards_left, "piles": sizes | seen}

    def copy(self) -> Self:
        """A twin with the same future, for undo. It knows every card: a bot needs `redealt`."""
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    def redealt(self, piles: Iterable[str] = (), seed: int | str | None = None) -> Self:
        """A new table, with these piles and the stock mixed and dealt again at the same sizes.

        Nothing in it depends on where those cards really were, or on this table's seed.
        """
        twin = self.copy()
        deck = twin._deck
        hidden = {name: twin._pile(name) for name in pile_names(piles)}
        cards = deck._order[deck._top :]
        for pile in hidden.values():
            cards += pile
        cards.sort(key=attrgetter("number"))
        deck._seed, deck._shuffles = seed_text(seed), 0
        deck._shuffled(cards)
        for pile in hidden.values():
            size = len(pile)
            pile[:] = cards[:size]
            del cards[:size]
        deck._order = [*chain(*twin._piles.values()), *cards]  # the order of dealing would tell
        return twin

    def to_json(self) -> str:
        """The whole game as text, hidden cards and seed included."""
        from fulldeck.table import _saves  # so that `import fulldeck` loads no file machinery

        with self._lock:
            return _saves.dumps(vars(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The game in text from `to_json`, which goes on exactly as it would have."""
        return cls._read(text, "the text")

    def save(self, path: FilePath) -> None:
        """Write the whole game to a file that only its owner can read, all at once."""
        from fulldeck._base.storage.files import replace_file

        with self._lock:
            replace_file(path, f"{self.to_json()}\n".encode())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """The saved game, which goes on exactly as it would have."""
        from fulldeck._base.storage.files import name_of, read_text

        return cls._read(read_text(path), name_of(path))

    @classmethod
    def _read(cls, text: str, source: str) -> Self:
        from fulldeck.table import _saves

        table = cls.__new__(cls)
        table.__setstate__(_saves.loads(text, source))
        return table

    def __getitem__(self, pile: str) -> Hand:
        with self._lock:
            return Snapshot(unchecked_hand(self._pile(pile)))

    def __iter__(self) -> Iterator[str]:
        with self._lock:
            return iter(list(self._piles))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return self._comparable() == other._comparable()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            deck = object.__new__(type(self._deck))  # `copy.copy`, in a third of the time
            deck.__setstate__(self._deck.__getstate__())
            piles = {name: cards.copy() for name, cards in self._piles.items()}
            return vars(self) | {
                "_deck": deck,
                "_piles": piles,
                "notes": _copied(self.notes),
                "_lock": None,
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    def __repr__(self) -> str:
        sizes = {name: len(pile) for name, pile in self.piles.items()}
        return f"<Table: {self.cards_left} cards in the stock, piles {sizes}>"

    def _repr_svg_(self) -> str:
        from fulldeck._base import pictures

        rows: list[pictures.Row] = [(f"stock: {self.cards_left}", [None][: self.cards_left])]
        for name, pile in self.piles.items():
            rows.append((f"{name}: {len(pile)}", [card.number for card in pile]))
        return pictures.on_felt(rows)

    def _comparable(self) -> tuple[object, ...]:
        # The piles say where the dealt cards are; the order in which they left is of no account.
        return self._deck.__getstate__() | {"_order": self.stock}, self.piles, self.notes

    def _pile(self, name: str) -> list[Card]:
        if checked_pile_name(name) not in self._piles:
            raise ArgumentError(f"there is no pile {quoted(name)} among {quoted(list(self))}")
        return self._piles[name]

    def _add(self, pile: str, cards: Hand, *, on_top: bool = True) -> Hand:
        held = self._piles.setdefault(pile, [])
        place = len(held) if on_top else 0
        held[place:place] = cards
        return cards

    def _split(self, pile: str, cards: Cards | int | None) -> tuple[Hand, int, list[Card]]:
        """The chosen cards, a place, and what is left from there up. The pile is not changed."""
        held = self._pile(pile)
        if isinstance(cards, Card | Iterable):
            named = to_cards(cards)
            # From the top down, so that of equal cards the uppermost goes.
            kept = without(reversed(held), named, f"in the pile {quoted(pile)}")
            return unchecked_hand(named), 0, kept[::-1]
        count = len(held) if cards is None else checked_count(cards, "the number of cards")
        if count > len(held):
            raise MissingCardError(
                f"the pile {quoted(pile)} has {len(held)} cards, not {quoted(count)}"
            )
        start = len(held) - count
        return unchecked_hand(held[start:]), start, []


def _copied(notes: Any) -> Any:
    """`copy.deepcopy`, but several times as quick for what notes usually hold."""
    if type(notes) is dict:
        return {
            key: value if type(value) in _SCALARS else _copied(value)
            for key, value in notes.items()
        }
    if type(notes) is list:
        return [value if type(value) in _SCALARS else _copied(value) for value in notes]
    return copy.deepcopy(notes)
