"""Random calls go to a table and to a plain model of lists, which must agree."""

import copy
import tempfile
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from oracles import seeded_shuffle

from fulldeck import FulldeckError, Table, packs

PACK = packs.of("As Kd Qc 2h", decks=3, jokers=1)

piles = st.sampled_from(["a", "a", "b", "b", "c", ""])
counts = st.integers(-1, 6)
choices = counts | st.lists(st.sampled_from(PACK), max_size=3)


class Model:
    """Raises ValueError or KeyError for whatever a table should refuse."""

    def __init__(self):
        self.shuffles, self.piles = 0, {"a": []}
        self.shuffle()

    def mixed(self, cards):
        self.shuffles += 1
        return seeded_shuffle(cards, "1", self.shuffles - 1)

    def pile(self, name):
        require(name)
        return self.piles.setdefault(name, [])

    def shuffle(self):
        self.stock, self.piles = self.mixed(PACK), {name: [] for name in self.piles}

    def deal(self, names, cards):
        require(names and cards >= 0)
        for name in dict.fromkeys(names):
            self.pile(name)
        dealt = [self.draw_one() for _ in range(cards * len(names))]
        for seat, name in enumerate(names):
            self.piles[name] += dealt[seat :: len(names)]

    def draw_one(self):
        require(self.stock)
        return self.stock.pop(0)

    def draw(self, pile, cards):
        if isinstance(cards, int):
            return self.deal([pile], cards)
        for card in cards:
            self.stock.remove(card)
        return self.pile(pile).extend(cards)

    def take(self, name, cards):
        pile = self.piles[name]
        if isinstance(cards, list):
            pile.reverse()
            for card in cards:
                pile.remove(card)
            pile.reverse()
            return cards
        count = len(pile) if cards is None else cards
        require(0 <= count <= len(pile))
        return [pile.pop() for _ in range(count)][::-1]

    def move(self, source, target, cards, where):
        taken, pile = self.take(source, cards), self.pile(target)
        pile[:] = {"top": pile + taken, "bottom": taken + pile}[where]

    def put_back(self, pile, cards, where):
        taken = self.take(pile, cards)
        if where == "shuffled":
            self.stock = self.mixed(self.stock + taken)
        else:
            self.stock = {"top": taken + self.stock, "bottom": self.stock + taken}[where]

    def recycle(self, pile, keep):
        require(keep >= 0)
        kept = self.take(pile, min(keep, len(self.piles[pile])))
        self.put_back(pile, None, "shuffled")
        self.piles[pile] = kept

    def sort(self, pile, reverse):
        self.piles[pile].sort(key=lambda card: card.number, reverse=reverse)

    def shuffle_pile(self, pile):
        self.piles[pile] = self.mixed(self.piles[pile])


def require(condition):
    if not condition:
        raise ValueError


class AnyGame(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.table, self.model = Table(PACK, piles=["a"], seed=1), Model()
        self.call("deal", ["a", "b"], 3)

    def call(self, method, *arguments, **options):
        after = copy.deepcopy(self.model)
        try:
            getattr(after, method)(*arguments, **options)
        except (ValueError, KeyError):
            with pytest.raises(FulldeckError):
                getattr(self.table, method)(*arguments, **options)
        else:
            getattr(self.table, method)(*arguments, **options)
            self.model = after

    @rule(names=st.lists(piles, max_size=3), cards=counts)
    def deal(self, names, cards):
        self.call("deal", names, cards)

    @rule(pile=piles, cards=choices)
    def draw(self, pile, cards):
        self.call("draw", pile, cards)

    @rule(source=piles, goal=piles, cards=st.none() | choices, on_top=st.booleans())
    def move(self, source, goal, cards, on_top):
        self.call("move", source, goal, cards, where="top" if on_top else "bottom")

    @rule(
        pile=piles,
        cards=st.none() | choices,
        where=st.sampled_from(["top", "bottom", "shuffled", "?"]),
    )
    def put_back(self, pile, cards, where):
        self.call("put_back", pile, cards, where=where)

    @rule(pile=piles, keep=counts)
    def recycle(self, pile, keep):
        self.call("recycle", pile, keep)

    @rule(pile=piles, reverse=st.booleans())
    def sort(self, pile, reverse):
        self.call("sort", pile, reverse=reverse)

    @rule(pile=piles)
    def shuffle_pile(self, pile):
        self.call("shuffle_pile", pile)

    @rule()
    def shuffle(self):
        self.call("shuffle")

    @rule()
    def save_and_load(self):
        with tempfile.TemporaryDirectory() as folder:
            self.table.save(Path(folder, "game"))
            self.table = Table.load(Path(folder, "game"))

    @invariant()
    def the_table_is_as_the_model_says(self):
        assert (self.table.stock, dict(self.table.piles)) == (self.model.stock, self.model.piles)


TestAnyGame = AnyGame.TestCase
