"""How many hands there are of each poker category."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from fulldeck._counts import checked_count
from fulldeck._faces.ranks_and_suits import SUIT_COUNT
from fulldeck._ranking.games import MOST_RANKED, find_game
from fulldeck._ranking.rankings import HAND_SIZE, Category
from fulldeck._ranking.scores import counts_key, scores_for, suit_key
from fulldeck.errors import PokerError


def poker_counts(cards: int = HAND_SIZE, *, game: str | None = None) -> dict[Category, int]:
    """How many hands of five, six or seven cards fall in each category, the best first.

    >>> poker_counts(5)[Category.FULL_HOUSE]
    3744
    """
    size = checked_count(cards, "the size of a poker hand", least=HAND_SIZE, most=MOST_RANKED)
    rules = find_game(game)
    if rules.hole_cards_played is not None:
        raise PokerError(f"there is no table for {rules.name}, where not every card may play")
    scores, values = scores_for(rules.order), rules.order.values
    unsuited = scores.unsuited(size)

    # First every hand as if suits did not matter, and then move each flush to its true score.
    hands: Counter[int] = Counter()
    for key, ways in _ways_by_values(values, size, SUIT_COUNT):
        hands[unsuited[key]] += ways
    for length in range(HAND_SIZE, size + 1):
        others = _ways_by_values(values, size - length, SUIT_COUNT - 1)
        for flush in combinations(values, length):
            flush_key, flush_score = counts_key(flush), scores.suited(length)[suit_key(flush)]
            for key, ways in others:
                hands[unsuited[flush_key + key]] -= SUIT_COUNT * ways
                hands[flush_score] += SUIT_COUNT * ways

    counts = dict.fromkeys(reversed(rules.order.categories), 0)
    for score, count in hands.items():
        counts[scores.strength(score).category] += count
    return counts


def _ways_by_values(values: range, size: int, suits: int) -> list[tuple[int, int]]:
    """For each choice of `size` values: its key, and the ways to give them suits."""
    return [
        (counts_key(chosen), ways)
        for chosen in combinations_with_replacement(values, size)
        if (ways := prod(comb(suits, chosen.count(value)) for value in set(chosen)))
    ]
