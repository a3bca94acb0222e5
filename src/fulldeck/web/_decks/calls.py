"""Each call of the API: the parameters that it reads, what it does, and the fields of its reply."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from fulldeck import Card, Table
from fulldeck.errors import quoted
from fulldeck.web._decks import codes
from fulldeck.web._decks.deck import MOST_COPIES, ApiDeck, too_few
from fulldeck.web._replies import RefusedError

Fields: TypeAlias = dict[str, Any]


class Call:
    """One request. Its deck is a copy, which is stored only if the call is not refused."""

    deck: ApiDeck

    def __init__(
        self, given: Mapping[str, Any], path: Mapping[str, str], server: str, state: str | None
    ) -> None:
        self._given = {name: value for name, value in given.items() if isinstance(value, str)}
        self._pile, self._place = path.get("pile", ""), path.get("place", "").lower()
        self._server = server
        if state is not None:
            self.deck = ApiDeck(Table.from_json(state))

    def new(self) -> Fields:
        """A new deck, in order."""
        self._make(self._cards(), shuffled=False)
        return self.info()

    def new_shuffled(self) -> Fields:
        """A new shuffled deck."""
        self._make(self._cards(), shuffled=True)
        return self.info()

    def new_draw(self) -> Fields:
        """A new shuffled deck, and a draw."""
        self._make(None, shuffled=True)
        return self.draw()

    def info(self) -> Fields:
        """How many cards are left."""
        return self._remaining() | {"shuffled": self.deck.table.notes["shuffled"]}

    def draw(self) -> Fields:
        """Draw from the top. With too few cards, it draws those that are left."""
        count = self._count()
        cards = self.deck.draw(count)
        fields = {"cards": codes.written(cards, self._server)} | self._remaining()
        return (
            fields if len(cards) == count else fields | {"success": False, "error": too_few(count)}
        )

    def shuffle(self) -> Fields:
        """Take every card back and shuffle; with `remaining`, shuffle only the stock."""
        self._copies()
        if self._switch("remaining"):
            self.deck.shuffle_stock()
        else:
            self.deck.reshuffle(self._cards(), self._switch("jokers_enabled"))
        return self.info()

    def put_back(self) -> Fields:
        """Put drawn cards that are in no pile under the stock."""
        self.deck.put_back(self._cards())
        return self._remaining()

    def pile_add(self) -> Fields:
        """Put drawn cards on a pile, the last uppermost."""
        if (cards := self._cards()) is None:
            raise RefusedError(404, "You must specify cards to add to the pile.")
        self.deck.add(self._pile, cards)
        return self._remaining() | self._piles()

    def pile_list(self) -> Fields:
        """A pile's cards, the bottom one first."""
        fields = self._remaining() | self._piles()
        if self._pile in fields["piles"]:
            fields["piles"][self._pile]["cards"] = codes.written(
                self.deck.piles[self._pile], self._server
            )
        return fields

    def pile_shuffle(self) -> Fields:
        """Shuffle a pile."""
        self.deck.shuffle_pile(self._pile)
        return self._remaining() | self._piles()

    def pile_draw(self) -> Fields:
        """Draw named cards from a pile, or so many from its top, its `bottom` or at `random`."""
        if named := self._cards():
            cards = self.deck.draw_named(self._pile, named)
        else:
            cards = self.deck.draw_from(self._pile, self._count(), self._place)
        return {"cards": codes.written(cards, self._server)} | self._piles()

    def pile_put_back(self) -> Fields:
        """Put named cards, or a whole pile, under the stock."""
        self.deck.put_back_from(self._pile, self._cards())
        return self._remaining() | self._piles()

    def _make(self, cards: list[Card] | None, *, shuffled: bool) -> None:
        jokers, seed = bool(self._switch("jokers_enabled")), self._given.get("seed")
        self.deck = ApiDeck.new(cards, self._copies(), jokers, shuffled=shuffled, seed=seed)

    def _remaining(self) -> Fields:
        return {"remaining": self.deck.table.cards_left}

    def _piles(self) -> Fields:
        return {"piles": {name: {"remaining": len(pile)} for name, pile in self.deck.piles.items()}}

    def _cards(self) -> list[Card] | None:
        return codes.read(self._given["cards"]) if "cards" in self._given else None

    def _switch(self, name: str) -> bool | None:
        return {"true": True, "false": False}.get(self._given.get(name, "").lower())

    def _number(self, name: str) -> int:
        text = self._given.get(name, "1")
        if not re.fullmatch(" *[+-]?[0-9]{1,30} *", text):
            raise RefusedError(400, f"{name} must be a whole number, not {quoted(text)}.")
        return int(text)

    def _count(self) -> int:
        if (count := self._number("count")) < 0:
            raise RefusedError(400, f"count must be at least 0, not {count}.")
        return count

    def _copies(self) -> int:
        copies = self._number("deck_count")
        if not 1 <= copies <= MOST_COPIES:  # its clients expect a 200 here
            end, limit = ("min", 1) if copies < 1 else ("max", MOST_COPIES)
            raise RefusedError(200, f"The {end} number of Decks is {limit}.")
        return copies
