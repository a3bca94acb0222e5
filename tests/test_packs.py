from collections import Counter

import pytest

from fulldeck import ArgumentError, CardError, Deck, Hand, packs


@pytest.mark.parametrize(
    ("name", "pack", "ranks", "copies"),
    [
        ("standard", packs.STANDARD, "A23456789TJQK", 1),
        ("Short deck", packs.SHORT_DECK, "A6789TJQK", 1),
        ("piquet", packs.PIQUET, "A789TJQK", 1),
        ("euchre", packs.EUCHRE, "A9TJQK", 1),
        ("pinochle", packs.PINOCHLE, "A9TJQK", 2),
    ],
)
def test_named_packs(name, pack, ranks, copies):
    assert Counter(card.code for card in pack) == {r + s: copies for r in ranks for s in "hcds"}
    assert packs.of(name) == pack


def test_a_reshuffle_keeps_the_whole_shoe():
    deck = Deck(packs.standard(decks=4, jokers=2))
    deck.draw(100)
    deck.shuffle()
    assert (len(deck), deck.count("Xr"), deck.count("Xb"), deck.count("As")) == (216, 4, 4, 4)


def test_a_listed_pack_keeps_its_order():
    assert list(Deck("Ks 2h Ks", shuffled=False)) == Hand("Ks 2h Ks")


@pytest.mark.parametrize("options", [{"decks": 1924}, {"decks": 10**30}, {"jokers": 10**9}])
def test_an_oversized_pack_is_refused_with_the_limit(options):
    with pytest.raises(ArgumentError, match="100,000"):
        packs.standard(**options)


def test_an_empty_or_unknown_pack_is_refused():
    with pytest.raises(ArgumentError, match="not 0"):
        Deck([])
    with pytest.raises(CardError, match=r"'tarot'.*euchre"):
        packs.of("tarot")
