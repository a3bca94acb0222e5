"""Each call of the API: the parameters that it reads, what it does, and the fields of its reply."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from fulldeck import Card, Hand, Table
from fulldeck.errors import quoted
from fulldeck.web._decks import codes, parameters
from fulldeck.web._decks.deck import ApiDeck, too_few
from fulldeck.web._replies import RefusedError

Fields: TypeAlias = dict[str, Any]


class Call:
    """One request. Its deck is a copy, which is stored only if the call is not refused."""

    deck: ApiDeck

    def __init__(
        self,
        given: list[tuple[str, Any]],
        taken: list[str],
        path: Mapping[str, str],
        server: str,
        state: str | None,
    ) -> None:
        self._pile, self._place = path.get("pile", ""), path.get("place", "top").lower()
        self._server = server
        facts = {}
        if state is not None:
            self.deck = ApiDeck(Table.from_json(state))
            notes = self.deck.table.notes
            facts = {
                "deck_id": path["deck_id"],
                "deck_count": notes["copies"],
                "jokers_enabled": notes["jokers"],
            }
        self._given = parameters.read(given, taken, facts)
        self._cards: list[Card] | None = self._given.get("cards")
        self._count: int = self._given.get("count", 1)

    def new(self) -> Fields:
        """A new deck, in order."""
        self._make(shuffled=False)
        return self.info()

    def new_shuffled(self) -> Fields:
        """A new shuffled deck."""
        self._make(shuffled=True)
        return self.info()

    def new_draw(self) -> Fields:
        """A new shuffled deck, and a draw."""
        self._make(shuffled=True)
        return self.draw()

    def info(self) -> Fields:
        """How many cards are left."""
        return self._remaining() | {"shuffled": self.deck.table.notes["shuffled"]}

    def draw(self) -> Fields:
        """Draw from the top. With too few cards, it draws those that are left."""
        count = self._count
        cards = self.deck.draw(count)
        fields = {"cards": codes.written(cards, self._server)} | self._remaining()
        return (
            fields if len(cards) == count else fields | {"success": False, "error": too_few(count)}
        )

    def shuffle(self) -> Fields:
        """Take every card back and shuffle; with `remaining`, shuffle only the stock."""
        jokers, notes = self._given.get("jokers_enabled"), self.deck.table.notes
        if not self._given.get("remaining"):
            self.deck.reshuffle(self._cards, jokers)
        elif jokers in (None, notes["jokers"]) and (
            self._cards is None or Hand(self._cards).code == notes["cards"]
        ):
            self.deck.shuffle_stock()
        else:
            raise RefusedError(400, "With remaining, a shuffle cannot change the cards or jokers.")
        return self.info()

    def put_back(self) -> Fields:
        """Put drawn cards that are in no pile under the stock."""
        self.deck.put_back(self._cards)
        return self._remaining()

    def pile_add(self) -> Fields:
        """Put drawn cards on a pile, the last uppermost."""
        if (cards := self._cards) is None:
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
        if self._place not in ("top", "bottom", "random"):
            raise RefusedError(404, f"Draw from top, bottom or random, not {quoted(self._place)}.")
        if named := self._cards:
            if self._given.get("count", len(named)) != len(named):
                raise RefusedError(400, f"count is {self._count}, but cards names {len(named)}.")
            cards = self.deck.draw_named(self._pile, named)
        else:
            cards = self.deck.draw_from(self._pile, self._count, self._place)
        return {"cards": codes.written(cards, self._server)} | self._piles()

    def pile_put_back(self) -> Fields:
        """Put named cards, or a whole pile, under the stock."""
        self.deck.put_back_from(self._pile, self._cards)
        return self._remaining() | self._piles()

    def _make(self, *, shuffled: bool) -> None:
        copies, jokers = self._given.get("deck_count", 1), self._given.get("jokers_enabled", False)
        seed = self._given.get("seed")
        self.deck = ApiDeck.new(self._cards, copies, jokers, shuffled=shuffled, seed=seed)

    def _remaining(self) -> Fields:
        return {"remaining": self.deck.table.cards_left}

    def _piles(self) -> Fields:
        return {"piles": {name: {"remaining": len(pile)} for name, pile in self.deck.piles.items()}}
