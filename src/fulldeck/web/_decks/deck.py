"""A deck of the API, as a table: its stock, its piles, and the drawn cards that are in none."""

from __future__ import annotations

from collections import Counter
from hashlib import sha256

from fulldeck import Card, Hand, Table
from fulldeck.web._decks.codes import CODES, JOKERS, STANDARD
from fulldeck.web._replies import RefusedError

MOST_COPIES, MOST_CARDS, MOST_PILES, LONGEST_NAME = 20, 1080, 100, 100

# Callers' piles have a prefix, so that any name is free for them, "stock" included.
_PILE, _DRAWN, _MOVING = "pile ", "drawn", "moving"


class ApiDeck:
    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def new(
        cls,
        cards: list[Card] | None,
        copies: int,
        jokers: bool,
        *,
        shuffled: bool,
        seed: str | None,
    ) -> ApiDeck:
        pack = (STANDARD + JOKERS * jokers if cards is None else cards) * copies
        if len(pack) > MOST_CARDS:
            raise RefusedError(400, f"A deck holds at most {MOST_CARDS:,} cards.")
        for joker in () if jokers else set(JOKERS).intersection(pack):
            raise RefusedError(400, f"The card {CODES[joker]} needs jokers_enabled=true.")
        table = Table(pack or JOKERS, piles=[_DRAWN, _MOVING], seed=seed, shuffled=shuffled)
        if not pack:  # a table needs a card, so an empty deck has some that never play
            table.draw("unused", JOKERS)
        listed = None if cards is None else Hand(cards).code
        table.notes = {"cards": listed, "copies": copies, "jokers": jokers, "shuffled": shuffled}
        return cls(table)

    @property
    def piles(self) -> dict[str, Hand]:
        piles = self.table.piles.items()
        return {name.removeprefix(_PILE): cards for name, cards in piles if name.startswith(_PILE)}

    def reshuffle(self, cards: list[Card] | None, jokers: bool | None) -> None:
        notes = self.table.notes
        jokers = notes["jokers"] if jokers is None else jokers
        if cards is None and notes["cards"] is not None:
            cards = [card for card in Hand(notes["cards"]) if jokers or not card.is_joker]
        seed = sha256(self.table.seed.encode()).hexdigest()  # so that a seed repeats this too
        self.table = self.new(cards, notes["copies"], jokers, shuffled=True, seed=seed).table

    def shuffle_stock(self) -> None:
        self.table.shuffle_remaining()
        self.table.notes["shuffled"] = True

    def draw(self, count: int) -> Hand:
        return self.table.draw(_DRAWN, min(count, self.table.cards_left))

    def put_back(self, cards: list[Card] | None) -> None:
        if cards is None:
            cards = sorted(self.table[_DRAWN], key=self.table.pack.index)
        _check_found(
            Counter(cards) - Counter(self.table[_DRAWN]), "a drawn card that is in no pile"
        )
        self.table.put_back(_DRAWN, cards)

    def add(self, pile: str, cards: list[Card]) -> None:
        if len(pile) > LONGEST_NAME or len({*self.piles, pile}) > MOST_PILES:
            raise RefusedError(
                400,
                f"A deck has at most {MOST_PILES} piles, "
                f"with names of up to {LONGEST_NAME} characters.",
            )
        wanted = Counter(cards)
        for name in [_DRAWN, *(_PILE + name for name in sorted(self.piles, key=pile.__eq__))]:
            if found := wanted & Counter(self.table[name]):
                self.table.move(name, _MOVING, found.elements())
                wanted -= found
        _check_found(wanted, "among the cards that were drawn")
        self.table.move(_MOVING, _PILE + pile, cards)

    def shuffle_pile(self, pile: str) -> None:
        self._cards_in(pile)
        self.table.shuffle_pile(_PILE + pile)

    def draw_named(self, pile: str, cards: list[Card]) -> Hand:
        if Counter(cards) - Counter(self._cards_in(pile)):
            raise RefusedError(404, f"The pile, {pile} does not contain the requested cards.")
        return self.table.move(_PILE + pile, _DRAWN, cards)

    def draw_from(self, pile: str, count: int, place: str) -> Hand:
        held, name = self._cards_in(pile), _PILE + pile
        if count > len(held):
            raise RefusedError(404, too_few(count))
        if place == "random":
            self.table.shuffle_pile(name)
        drawn = self.table.move(name, _DRAWN, held[:count] if place == "bottom" else count)
        if place in ("random", "bottom"):
            self.table.move(name, name, held - drawn)  # the rest, in their old order
        return drawn

    def put_back_from(self, pile: str, cards: list[Card] | None) -> None:
        _check_found(Counter(cards) - Counter(self._cards_in(pile)), f"in the pile, {pile}")
        self.table.put_back(_PILE + pile, cards)

    def _cards_in(self, pile: str) -> Hand:
        if _PILE + pile not in self.table:
            raise RefusedError(404, f"The pile, {pile} does not exist.")
        return self.table[_PILE + pile]


def too_few(count: int) -> str:
    return f"Not enough cards remaining to draw {count} additional"


def _check_found(missing: Counter[Card], place: str) -> None:
    for card in missing:
        raise RefusedError(404, f"The card {CODES[card]} is not {place}, or is named too often.")
