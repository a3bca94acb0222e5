from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from fulldeck.poker._ranges.pairs import combination, count, listed, using, with_suits_swapped

CARDS = st.integers(0, 51)
PAIRS = st.sets(st.sampled_from(list(combinations(range(52), 2))))


def as_bits(pairs):
    return sum(combination(*pair) for pair in pairs)


@given(PAIRS, st.sets(CARDS))
def test_bits_act_as_a_set_of_pairs(pairs, dead):
    left = as_bits(pairs) & ~using(dead)
    expected = sorted(pair for pair in pairs if dead.isdisjoint(pair))
    assert (sorted(listed(left)), count(left)) == (expected, len(expected))


@given(PAIRS, st.sampled_from(list(combinations(range(4), 2))))
def test_swapping_suits_swaps_each_card(pairs, suits):
    other = dict([suits, suits[::-1]])
    swapped = [[13 * other.get(c // 13, c // 13) + c % 13 for c in pair] for pair in pairs]
    assert with_suits_swapped(as_bits(pairs), *suits) == as_bits(swapped)
