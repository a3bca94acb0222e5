import os
import random
from collections import Counter
from functools import cmp_to_key
from itertools import combinations, pairwise, permutations
from math import factorial

import numpy as np
import pytest
from scipy.stats import kstest

from fulldeck import ArgumentError, Deck, batch, fair, packs, shuffles
from fulldeck.fair._audit.nulls import nulls_for
from fulldeck.fair._audit.tally import measured


def slow_counts(order):
    inversions = sum(a > b for a, b in combinations(order, 2))
    return {
        "in place": sum(card == place for place, card in enumerate(order)),
        "neighbours": sum(b == a + 1 for a, b in pairwise(order)),
        "rising": 1
        + sum(order.index(card) > order.index(card + 1) for card in range(len(order) - 1)),
        "descents": sum(a > b for a, b in pairwise(order)),
        "inversions": inversions,
        "odd": inversions % 2,
    }


def fair_orders(generator, decks, cards):
    return generator.permuted(np.tile(np.arange(cards), (decks, 1)), axis=1)


def failures(report):
    return {check.name for check in report.checks if check.passed is False}


@pytest.mark.parametrize("cards", [3, 52, 301])
def test_counts_match_the_oracle(cards):
    orders = fair_orders(np.random.default_rng(1), 10, cards)
    counts = measured(orders)
    for row, order in enumerate(orders.tolist()):
        assert {name: found[row] for name, found in counts.items()} == slow_counts(order)


@pytest.mark.parametrize("cards", [3, 4, 7])
def test_null_distributions_match_every_order(cards):
    counts = [slow_counts(order) for order in permutations(range(cards))]
    for name, null in nulls_for(cards).items():
        seen = Counter(found[name] for found in counts)
        assert list(null.chances) == pytest.approx(
            [seen[v] / factorial(cards) for v in null.values]
        )


@pytest.mark.parametrize("n", [52, 500, 501, 100_000])
def test_large_null_distributions_have_the_known_moments(n):
    nulls = nulls_for(n)
    for name, mean, variance in [
        ("in place", 1, 1),
        ("neighbours", (n - 1) / n, 1 - 1 / n - 1 / n**2),
        ("rising", (n + 1) / 2, (n + 1) / 12),
        ("inversions", n * (n - 1) / 4, n * (n - 1) * (2 * n + 5) / 72),
    ]:
        assert nulls[name].mean == pytest.approx(mean, abs=1e-4 * variance**0.5)
        assert nulls[name].moment(2) == pytest.approx(variance, rel=1e-3)


@pytest.mark.parametrize(("cards", "decks"), [(3, 50), (5, 50), (6, 300), (52, 50), (52, 260)])
def test_false_alarms_are_under_one_percent(cards, decks):
    generator = np.random.default_rng(1)
    reports = [
        fair.audit(fair_orders(generator, decks, cards), start=range(cards)) for _ in range(400)
    ]
    assert sum(not report.passed for report in reports) <= 4
    if decks >= 260:  # a plain chi-square would fail this
        assert kstest([report.checks[0].p_value for report in reports], "uniform").pvalue > 0.001


def sattolo(cards, generator):
    for i in range(len(cards) - 1, 0, -1):
        j = generator.randrange(i)
        cards[i], cards[j] = cards[j], cards[i]


def random_comparison(cards, generator):
    return sorted(cards, key=cmp_to_key(lambda a, b: generator.random() - 0.5))


def small_seed(cards, generator):
    random.Random(generator.getrandbits(20)).shuffle(cards)


@pytest.mark.parametrize(
    ("shuffle", "caught_by"),
    [
        (sattolo, "cards left in place"),
        (sattolo, "parity"),
        (random_comparison, "card against position"),
        (small_seed, "repeated decks"),
    ],
)
def test_classic_mistakes_are_caught(shuffle, caught_by):
    generator = random.Random(1)
    assert caught_by in failures(fair.audit(lambda cards: shuffle(cards, generator), trials=10_000))


@pytest.mark.parametrize(
    ("method", "caught_by"),
    [
        ("biased", "card against position"),
        ("cut", "neighbours that stay together"),
        ("swaps:100", "cards left in place"),
        ("riffle:10", "rising sequences"),
        ("overhand:20", "neighbours that stay together"),
    ],
)
def test_weak_methods_are_caught(method, caught_by):
    report = fair.audit(shuffles.Shuffle(method), seed=1)
    assert (report.passed, bool(report), report.decks) == (False, False, 10_000)
    assert caught_by in failures(report)
    assert "usual cause" in str(report)


def test_decks_that_are_each_fair_but_follow_from_the_last_are_caught():
    deck, orders = Deck(seed=1), []
    for _ in range(1000):
        deck.shuffle()
        orders.append(list(deck))
        deck.cut()
        orders.append(list(deck))
    assert "dependence on the deck before" in failures(fair.audit(orders))


@pytest.mark.parametrize(
    "audit",
    [
        lambda: fair.audit(random.Random(1).shuffle),
        lambda: fair.audit(np.random.default_rng(1).permutation),
        lambda: fair.audit(Deck(seed=seed) for seed in range(10_000)),
        lambda: fair.audit(batch.shuffle(10_000, seed=1)),
        lambda: fair.audit(batch.shuffle(300, pack="euchre", seed=1)),
        lambda: fair.audit(batch.shuffle(300, seed=1), start=packs.STANDARD),
        lambda: fair.audit(shuffles.swaps(999), trials=300, seed=1),
        lambda: fair.audit(shuffles.uniform(), start=packs.EUCHRE[::-1], seed=1),
        lambda: fair.audit(fair_orders(np.random.default_rng(1), 1300, 1001)),
    ],
)
def test_fair_shuffles_pass(audit):
    report = audit()
    assert report.passed is True
    assert "predictable generator" in str(report)


def test_a_function_may_return_the_cards_or_their_numbers():
    first, second = random.Random(1), random.Random(1)
    by_cards = fair.audit(lambda cards: first.sample(cards, 52), trials=300)
    by_numbers = fair.audit(lambda _: second.sample(range(52), 52), trials=300)
    assert by_numbers.passed is True
    assert str(by_numbers) == str(by_cards)


def test_too_little_data_is_never_called_fair():
    assert fair.audit([]).passed is None
    report = fair.audit(shuffles.uniform(), trials=49)
    assert (report.passed, "too few" in report.verdict) == (None, True)
    left_out = fair.audit(shuffles.uniform(), trials=259, seed=1).checks[0]
    assert (left_out.passed, left_out.finding) == (
        None,
        "too little data: it needs at least 260 decks",
    )


@pytest.mark.parametrize(
    ("shuffle", "named"),
    [
        (lambda cards: cards[1:], "Ace of Hearts (Ah) is missing"),
        (lambda cards: cards[:-1] + cards[:1], "Ace of Hearts (Ah) is repeated and King of Spades"),
    ],
)
def test_a_function_that_loses_a_card_is_reported_as_that(shuffle, named):
    report = fair.audit(shuffle)
    assert report.passed is False
    assert named in report.checks[0].finding


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: fair.audit([[0, 1, 2], [0, 1, 2], [0, 1, 1]]), "deck 3: card 1 is repeated"),
        (lambda: fair.audit([[0, 1, 2], []]), "deck 2: card 0 is missing"),
        (lambda: fair.audit([[0, 1]] * 99), "decks of 3 to"),
        (lambda: fair.audit(sorted, start=packs.PINOCHLE), "distinct"),
        (lambda: fair.audit([], trials=5), "trials"),
        (lambda: fair.audit(5), "not a shuffle"),
    ],
)
def test_bad_input_is_refused(call, named):
    with pytest.raises(ArgumentError, match=named):
        call()


@pytest.mark.parametrize(
    "written", [str, lambda card: card.number + 1, lambda card: (card.rank_name, card.suit_name)]
)
def test_a_function_may_make_its_own_deck(written):
    generator = random.Random(1)

    def deck():
        return [written(card) for card in generator.sample(packs.STANDARD, 52)]

    report = fair.audit(deck, trials=300)
    assert (report.passed, report.decks, report.cards) == (True, 300, 52)
    lost = written(packs.STANDARD[-1])
    faulty = fair.audit(lambda: [card for card in deck() if card != lost])
    assert (faulty.passed, "is missing" in faulty.checks[0].finding) == (False, True)


def test_a_plot_keeps_to_the_umask(tmp_path):
    before = os.umask(0o027)
    try:
        fair.audit(shuffles.cut(), trials=60, start=range(5)).plot(tmp_path / "plot.svg")
    finally:
        os.umask(before)
    assert (tmp_path / "plot.svg").stat().st_mode & 0o777 == 0o640
