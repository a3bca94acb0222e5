import hashlib
import os
from collections import Counter
from itertools import permutations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import python
from scipy.stats import chisquare

from fulldeck import ArgumentError, Deck, Hand, packs, shuffles

METHODS = [
    "uniform",
    "swaps:5000",
    "riffle:2",
    "overhand:2",
    "cut",
    "faro-in",
    "faro-out",
    "biased",
]


class Specification:
    """docs/seeds.md, a word at a time."""

    def __init__(self, seed, count):
        message = b"fulldeck shuffle 1\0" + count.to_bytes(8, "big") + str(seed).encode()
        self.stream = hashlib.shake_256(message).digest(500_000)
        self.used = self.rejected = 0

    def below(self, bound):
        while True:
            word = int.from_bytes(self.stream[self.used : self.used + 4], "big")
            self.used += 4
            if word < 2**32 - 2**32 % bound:
                return word % bound
            self.rejected += 1

    def shuffle(self, pack, method):
        cards, n = list(pack), len(pack)
        name, _, times = method.partition(":")
        for _ in range(int(times or 1)):
            swapped = []
            if name == "uniform":
                swapped = [(i, self.below(i + 1)) for i in range(n - 1, 0, -1)]
            elif name == "biased":
                swapped = [(i, self.below(n)) for i in range(n)]
            elif name == "swaps":
                swapped = [(self.below(n), self.below(n))]
            elif name == "cut" and n > 1:
                at = 1 + self.below(n - 1)
                cards = cards[at:] + cards[:at]
            elif name == "overhand":
                packets = [[cards[0]]]
                for card in cards[1:]:
                    packets += [[]] if self.below(5) == 0 else []
                    packets[-1].append(card)
                cards = [card for packet in reversed(packets) for card in packet]
            elif name != "cut":
                first = name == "faro-in"
                coins = [self.below(2) if name == "riffle" else (i + first) % 2 for i in range(n)]
                halves = [cards[: coins.count(0)], cards[coins.count(0) :]]
                cards = [halves[coin].pop(0) for coin in coins]
            for i, j in swapped:
                cards[i], cards[j] = cards[j], cards[i]
        return cards


def shuffled(pack, seed, method):
    deck = Deck(pack, seed=seed, shuffled=False)
    deck.shuffle(method)
    return list(deck)


def frequencies(pack, method, trials):
    deck = Deck(pack, seed=1)
    seen = Counter()
    for _ in range(trials):
        deck.shuffle(method)
        seen[tuple(card.number for card in deck)] += 1
    return seen


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_deal_in_every_process_and_release(hash_seed):
    program = "from fulldeck import Deck; print(Deck(seed=42).draw(8).code)"
    result = python("-c", program, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert result.stdout == "Ac Jd 6d Qh 5s Js 8c As\n"


@given(st.integers() | st.text(min_size=1), st.integers(1, 54), st.sampled_from(METHODS))
def test_every_method_follows_the_specification(seed, size, method):
    pack = packs.standard(jokers=2)[:size]
    assert shuffled(pack, seed, method) == Specification(seed, 0).shuffle(pack, method)


def test_later_shuffles_and_chains_follow_the_specification():
    deck = Deck(seed="42")
    assert deck == Deck(seed=42)
    deck.draw(9)
    deck.shuffle(shuffles.riffle(3) + shuffles.cut())
    stream = Specification(42, 1)
    assert list(deck) == stream.shuffle(stream.shuffle(packs.STANDARD, "riffle:3"), "cut")


def test_the_largest_pack_follows_the_specification_through_rejected_words():
    pack = packs.of(packs.STANDARD[:50], decks=2000)
    rejected = 0
    for seed in range(4):
        stream = Specification(seed, 0)
        assert list(Deck(pack, seed=seed)) == stream.shuffle(pack, "uniform")
        rejected += stream.rejected
    assert rejected > 0


def test_every_order_is_equally_likely():
    seen = frequencies("Ah 2h 3h 4h", None, 24_000)
    assert chisquare([seen[order] for order in permutations(range(4))]).pvalue > 0.001


def test_the_biased_shuffle_has_the_classic_bias():
    ways = Counter()
    for choices in product(range(3), repeat=3):
        cards = [0, 1, 2]
        for i, j in enumerate(choices):
            cards[i], cards[j] = cards[j], cards[i]
        ways[tuple(cards)] += 1
    seen = frequencies("Ah 2h 3h", shuffles.biased(), 13_500)
    assert (
        chisquare([seen[order] for order in ways], [500 * n for n in ways.values()]).pvalue > 0.001
    )
    assert chisquare(list(seen.values())).pvalue < 1e-9


def test_riffles_have_the_bayer_diaconis_distribution():
    seen = frequencies("Ah 2h 3h 4h", shuffles.riffle(2), 12_800)
    orders = list(permutations(range(4)))
    rising = [1 + sum(o.index(c) > o.index(c + 1) for c in range(3)) for o in orders]
    expected = [12_800 * comb(4 + 4 - r, 4) / 4**4 for r in rising]
    assert chisquare([seen[order] for order in orders], expected).pvalue > 0.001


def test_perfect_faros_have_their_known_periods():
    pack = packs.STANDARD
    assert shuffled(pack, 1, shuffles.faro_out())[:3] == Hand("Ah Ad 2h")
    assert shuffled(pack, 1, shuffles.faro_out(8)) == list(pack)
    assert shuffled(pack, 1, shuffles.faro_in(26)) == list(reversed(pack))


def test_methods_print_as_they_are_typed():
    chain = shuffles.swaps() + shuffles.overhand(3) + "Faro_In" + shuffles.uniform()
    assert str(chain) == "swaps:9999,overhand:3,faro-in,uniform"
    assert shuffles.Shuffle(str(chain)) == chain


@pytest.mark.parametrize(
    "text", ["", "rifle", "riffle:", "riffle:x", "riffle:-1", "swaps:99999999"]
)
def test_a_bad_method_is_refused(text):
    with pytest.raises(ArgumentError):
        shuffles.Shuffle(text)
