"""What an audit of hands counts and expects, beside plain loops and a list of every deal."""

import random
from collections import Counter
from itertools import combinations, pairwise, product
from math import comb

import pytest
from scipy.stats import binom

from fulldeck import Hand, packs
from fulldeck.fair._audit.hands import nulls
from fulldeck.fair._audit.hands.counts import Count
from fulldeck.fair._audit.hands.fair_deal import FairDeal
from fulldeck.fair._audit.hands.tally import HandTally

SMALL = list(Hand("Ah 2h Kh Ac 2c Kc Ad 3d Xr"))
DOUBLED = list(Hand("Ah Kh Ac 2c")) * 2


def are_alike(likeness, pack, one, other):
    if likeness == "next":
        return abs(pack.index(one) - pack.index(other)) == 1
    if likeness == "high":
        return one.code[0] in "JQKA" and other.code[0] in "JQKA"
    return not one.is_joker and getattr(one, likeness) is getattr(other, likeness)


def alike(likeness, pack, deal, seats):
    first, second = seats
    twos = combinations(deal[first], 2) if first == second else product(deal[first], deal[second])
    return sum(are_alike(likeness, pack, *two) for two in twos)


def every_deal(pack, sizes):
    if not sizes:
        yield []
        return
    for taken in combinations(range(len(pack)), sizes[0]):
        rest = [card for at, card in enumerate(pack) if at not in taken]
        for others in every_deal(rest, sizes[1:]):
            yield [[pack[at] for at in taken], *others]


def moments(values):
    values = list(values)
    mean = sum(values) / len(values)
    central = (sum((value - mean) ** power for value in values) / len(values) for power in (2, 3))
    return pytest.approx((mean, *central), abs=1e-9)


def aces(hand):
    return sum(card.code[0] == "A" for card in hand)


def pattern(hand):
    return tuple(sorted((sum(c.code[1] == s for c in hand) for s in "hcds"), reverse=True))


@pytest.mark.parametrize("likeness", ["rank", "suit", "high", "next"])
@pytest.mark.parametrize(("pack", "sizes"), [(SMALL, (3, 2, 2)), (DOUBLED, (4, 2, 2))])
def test_alike_cards_have_the_moments_of_every_deal(pack, sizes, likeness):
    deals = list(every_deal(pack, sizes))
    for joined in ([(0, 0)], [(0, 0), (1, 1), (2, 2)], [(0, 2)], [(0, 1), (1, 2), (0, 2)]):
        assert FairDeal(pack, sizes).alike(likeness, joined) == moments(
            sum(alike(likeness, pack, deal, seats) for seats in joined) for deal in deals
        )


def test_traces_of_the_deal_before_have_the_moments_of_every_deal():
    sizes, last = (3, 2, 2), [{0, 1, 2}, {3, 4}, {5, 6}]
    deals = list(every_deal(range(9), sizes))
    assert nulls.landing(9, *zip(sizes, sizes, strict=True)) == moments(
        sum(len(old & set(new)) for old, new in zip(last, deal, strict=True)) for deal in deals
    )
    hands = nulls.seat_figures(sizes, ((0, 0), (1, 1), (2, 2)))
    assert nulls.meeting(9, hands, hands) == moments(
        sum(comb(len(old & set(new)), 2) for old, new in product(last, deal)) for deal in deals
    )


@pytest.mark.parametrize("pack", [SMALL, DOUBLED])
def test_seats_with_pairs_have_the_moments_of_every_deal(pack):
    ranks = FairDeal(pack, (2, 2, 2)).group_sizes("rank")
    assert nulls.two_with_pairs(len(pack), ranks, 3) == moments(
        comb(sum(alike("rank", pack, deal, (seat, seat)) for seat in range(3)), 2)
        for deal in every_deal(pack, (2, 2, 2))
    )


@pytest.mark.parametrize("pack", [SMALL, DOUBLED])
def test_pairs_of_aces_have_the_moments_of_every_deal(pack):
    assert FairDeal(pack, (3, 2)).pairs_by_rank()[0] == moments(
        sum(comb(aces(hand), 2) for hand in deal) for deal in every_deal(pack, (3, 2))
    )


@pytest.mark.parametrize("pack", [SMALL, DOUBLED])
def test_patterns_and_pairs_have_the_chances_of_every_hand(pack):
    fair, hands = FairDeal(pack, (5,)), list(combinations(pack, 5))
    ways = {found: chance * len(hands) for found, chance in fair.patterns()[0].items()}
    assert ways == Counter(map(pattern, hands))
    pairs = Counter(alike("rank", pack, [hand], (0, 0)) for hand in hands)
    assert list(fair.hands_holding("rank") * len(hands)) == pytest.approx(
        [pairs[count] for count in range(11)]
    )


@pytest.mark.parametrize(("pack", "is_exact"), [(SMALL, True), (DOUBLED, False)])
def test_no_deal_is_likelier_than_the_chance_of_a_repeat(pack, is_exact):
    deals = Counter(
        tuple(tuple(sorted(card.number for card in hand)) for hand in deal)
        for deal in every_deal(pack, (3, 2))
    )
    likeliest = max(deals.values()) / deals.total()
    chance = nulls.chance_of_a_repeat(list(Counter(pack).values()), (3, 2))
    assert chance == pytest.approx(likeliest) if is_exact else likeliest <= chance < 2.1 * likeliest


@pytest.mark.parametrize("sizes", [(2,), (2, 2, 2), (7, 5, 3)])
def test_the_counts_match_plain_loops_across_blocks(sizes):
    pack, chance, seats = list(packs.standard(jokers=2)), random.Random(1), range(len(sizes))
    cuts = list(pairwise(sum(sizes[:seat]) for seat in range(len(sizes) + 1)))
    orders = [chance.sample(pack, sum(sizes)) for _ in range(200)]
    deals = [[order[start:end] for start, end in cuts] for order in orders]
    tally = HandTally(FairDeal(pack, sizes))
    for block in (orders[:70], orders[70:71], orders[71:]):
        tally.add(bytes(card.number for order in block for card in order))

    assert tally.seats.tolist() == [
        [sum(card in deal[seat] for deal in deals) for card in pack] for seat in seats
    ]
    for likeness, table in tally.alike.items():
        assert table.tolist() == [
            [sum(alike(likeness, pack, deal, (a, b)) for deal in deals) for b in seats]
            for a in seats
        ]
    shared = {
        (seat, last): [len({*old[last]} & {*new[seat]}) for old, new in pairwise(deals)]
        for seat, last in product(seats, seats)
    }
    assert tally.moves.tolist() == [[sum(shared[a, b]) for b in seats] for a in seats]
    assert tally.together_again == sum(comb(n, 2) for each in shared.values() for n in each)
    assert tally.pairs_by_rank[0] == sum(comb(aces(hand), 2) for deal in deals for hand in deal)
    assert tally.two_with_pairs == sum(
        comb(sum(alike("rank", pack, deal, (seat, seat)) > 0 for seat in seats), 2)
        for deal in deals
    )
    if sizes[0] >= 5:
        assert tally.patterns[0] == Counter(pattern(deal[0]) for deal in deals)


@pytest.mark.parametrize(("deals", "share"), [(1000, 1 / 17), (200, 12 / 51), (300, 0.9)])
def test_the_quoted_range_is_the_binomial_one(deals, share):
    count = Count("", 0, deals, nulls.Moments.from_chances([(1, share)]))
    fair = count.fair_range(0.05)
    assert (fair[0], fair[-1]) == binom.interval(0.95, deals, share)
