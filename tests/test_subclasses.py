import copy
import pickle

import pytest

from fulldeck import Deck, Hand, Table


class MyHand(Hand):
    pass


class MyDeck(Deck):
    pass


class MyTable(Table):
    pass


@pytest.mark.parametrize("kind", [MyHand, MyDeck, MyTable])
@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_subclass_keeps_its_attributes(kind, twin_of):
    original = kind("As Kd")
    original.owner = "north"
    twin = twin_of(original)
    assert (type(twin), twin.owner, twin) == (kind, "north", original)
