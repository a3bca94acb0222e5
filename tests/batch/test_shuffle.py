import os
import shutil
from collections import Counter
from itertools import permutations
from math import prod

import numpy as np
import pytest
from oracles import ROOT, python
from scipy.stats import chisquare

from fulldeck import FulldeckError, batch, packs
from fulldeck._bulk.dealing_kernels import LANES
from fulldeck._bulk.runner import Chunk


def numpy_generator(seed):
    """NumPy's own SFC64, at the start of a seed's first chunk."""
    generator = np.random.SFC64()
    start = np.array([*Chunk(0, 0, 0).stream(seed), 1], np.uint64)
    generator.state = generator.state | {"state": {"state": start}}
    return generator


def slow_rows(count, pack, cards, seed):
    """Each word is turned into indices by Python's exact arithmetic."""
    generator = numpy_generator(seed)
    size, groups = len(pack), [[]]
    for bound in range(1, size + 1) if cards == size else range(size, size - cards, -1):
        groups += [[]] if prod(groups[-1]) * bound > 2**58 else []
        groups[-1].append(bound)
    deck, rows, rejected = [card.number for card in pack], [], 0
    for _ in range(count):
        indices = []
        for group in groups:
            span = prod(group)
            while (word := int(generator.random_raw())) * span % 2**64 < 2**64 % span:
                rejected += 1
            indices += map(int, np.unravel_index(word * span >> 64, group))
        deck = [card.number for card in pack] if cards == size else deck
        for place, index in enumerate(indices):
            other = index if cards == size else place + index
            deck[place], deck[other] = deck[other], deck[place]
        rows.append(deck[:cards])
    return rows, rejected


@pytest.mark.parametrize(
    ("pack", "cards"),
    [(packs.STANDARD, 52), (packs.STANDARD, 33), (packs.standard(decks=6, jokers=2), 324)],
)
def test_the_kernels_match_a_slow_shuffle_through_rejected_words(pack, cards):
    rows, rejected = slow_rows(1500, pack, cards, "1")
    assert batch.shuffle(1500, pack=pack, cards=cards, seed=1).tolist() == rows
    assert rejected > 0


@pytest.mark.parametrize(("pack", "cards"), [(packs.STANDARD, 32), (packs.standard(2, 2), 7)])
def test_few_cards_match_a_slow_deal_through_rejected_words(pack, cards):
    generator, rows, rejected = numpy_generator("1"), [], 0
    while len(rows) < 1500:
        places = []
        for bound in range(len(pack) - cards + 1, len(pack) + 1):
            while True:
                noise = generator.random_raw(LANES // 4).astype("<u8").view("<u2").tolist()
                if all(bits * bound % 2**16 >= 2**16 % bound for bits in noise):
                    break
                rejected += 1
            places.insert(0, [bits * bound >> 16 for bits in noise])
        for lane in zip(*places, strict=True):
            left = [card.number for card in pack]
            rows.append([left.pop(place) for place in lane])
    assert batch.shuffle(1500, pack=pack, cards=cards, seed=1).tolist() == rows[:1500]
    assert rejected > 0


@pytest.mark.parametrize("cards", [2, 3, 4])
def test_every_order_is_equally_likely(cards):
    seen = Counter(map(tuple, batch.shuffle(60_000, pack="Ah2h3h4h", cards=cards, seed=1).tolist()))
    assert chisquare([seen[order] for order in permutations(range(4), cards)]).pvalue > 0.001


@pytest.mark.parametrize("cards", [None, 12, 40])
def test_rows_depend_on_the_seed_alone(cards):
    rows = batch.shuffle(400_000, cards=cards, seed=7, workers=1)
    assert rows.dtype == np.uint8
    assert np.array_equal(rows, batch.shuffle(400_000, cards=cards, seed="7", workers=3))
    assert np.array_equal(rows[:200_001], batch.shuffle(200_001, cards=cards, seed=7))
    both = np.vstack([rows, batch.shuffle(400_000, cards=cards, seed=8)])
    assert len(set(map(bytes, both))) == len(both)


def test_without_a_seed_each_call_differs():
    assert not np.array_equal(batch.shuffle(2), batch.shuffle(2))


def test_the_smallest_and_largest_packs():
    assert batch.shuffle(0).shape == (0, 52)
    assert batch.shuffle(2, pack="As").tolist() == [[39], [39]]
    assert np.bincount(batch.shuffle(2, pack=packs.standard(1923))[1]).tolist() == [1923] * 52


@pytest.mark.parametrize(
    "options", [{"count": -1}, {"count": 10**15}, {"cards": 53}, {"cards": 0}, {"workers": 0}]
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(FulldeckError):
        batch.shuffle(**{"count": 1} | options)


@pytest.mark.parametrize("has_user_cache", [True, False])
def test_kernels_run_where_the_package_cannot_be_written(tmp_path, has_user_cache):
    copy = tmp_path / "fulldeck"
    shutil.copytree(ROOT / "src" / "fulldeck", copy, ignore=shutil.ignore_patterns("__pycache__"))
    # A file where a folder should be stops even root from writing.
    (copy / "_bulk" / "__pycache__").touch()
    if not has_user_cache:
        (tmp_path / "home").touch()
    env = {"PATH": os.defpath, "HOME": str(tmp_path / "home"), "PYTHONPATH": str(tmp_path)}
    program = "from fulldeck import batch; print(batch.shuffle(1, cards=5, seed=1))"
    result = python("-c", program, env=env)
    assert (result.stdout, result.stderr) == (f"{batch.shuffle(1, cards=5, seed=1)}\n", "")
    cached = [path.name.partition("_cards")[0] for path in tmp_path.rglob("*.nbi")]
    assert cached == (["dealing_kernels.few"] if has_user_cache else [])
