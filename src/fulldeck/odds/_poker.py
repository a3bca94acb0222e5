"""How many hands there are of each poker category."""

from collections import Counter
from itertools import combinations
from math import comb

from fulldeck._base.checks import checked_count
from fulldeck._base.ranks_and_suits import PACK_SIZE, SUITS
from fulldeck._ranking.games import MOST_RANKED, find_game
from fulldeck._ranking.rankings import HAND_SIZE, Category, Ranking
from fulldeck._ranking.scores import by_values, counts_key, scores_for, suit_key
from fulldeck._ranking.wild import best_flush, best_unsuited, wild_numbers
from fulldeck.card import Card
from fulldeck.errors import PokerError
from fulldeck.hand import CardSet

_MOST_JOKERS = 20


def poker_counts(
    cards: int | None = None,
    *,
    game: str | None = None,
    wild: CardSet | None = None,
    jokers: int | None = None,
) -> dict[Category, int]:
    """How many hands of five (the default), six or seven cards are in each category, best first.

    The pack gains `jokers` wild jokers, or else each joker that `wild` names. A category that the
    game lacks is left out, and looks up as 0.

    >>> poker_counts(5)[Category.FULL_HOUSE], poker_counts(wild="Xr")[Category.FIVE_OF_A_KIND]
    (3744, 13)
    """
    rules = find_game(game)
    ranking, least = rules.ranking, rules.ranking.hand_size
    if rules.hole_cards_played is not None:
        raise PokerError(f"there is no table for {rules.name}, where not every card may play")
    most = least if ranking.is_badugi or (ranking.is_low and ranking.has_flushes) else MOST_RANKED
    size = least if cards is None else cards
    size = checked_count(size, "the size of a poker hand", least=least, most=most)
    numbers = wild_numbers(rules, wild)
    if jokers is None:
        jokers = sum(number >= PACK_SIZE for number in numbers)
    elif checked_count(jokers, "the number of jokers", most=_MOST_JOKERS):
        wild_numbers(rules, "jokers")
    natural = [card for card in rules.pack if card.number not in numbers]
    wild_cards = len(rules.pack) - len(natural) + jokers

    scores, best_first = scores_for(ranking), list(reversed(ranking.categories))
    if wild_cards:
        best_first.insert(0, Category.FIVE_OF_A_KIND)
    counts = Counter(dict.fromkeys(best_first, 0))
    for wilds in range(min(size, wild_cards) + 1):
        for score, hands in _hands_by_score(ranking, natural, size, wilds).items():
            counts[scores.strength(score).category] += hands * comb(wild_cards, wilds)
    return counts


def _hands_by_score(ranking: Ranking, natural: list[Card], size: int, wilds: int) -> Counter[int]:
    drawn, for_a_flush = size - wilds, max(0, HAND_SIZE - wilds)
    if ranking.is_badugi:
        return Counter(map(scores_for(ranking).score, combinations(natural, size)))
    if 2 * for_a_flush <= drawn:  # two suits could each make a flush, but the hands are few
        return Counter(_score(ranking, hand, wilds) for hand in combinations(natural, drawn))

    # First every hand as if suits did not matter, and then move each flush to its true score.
    hands: Counter[int] = Counter()
    for key, ways in by_values(map(ranking.value, natural), drawn):
        hands[best_unsuited(ranking, key, wilds, size)] += ways
    alike = Counter(tuple(ranking.value(c) for c in natural if c.suit is suit) for suit in SUITS)
    for in_suit, suits in alike.items() if ranking.has_flushes else ():
        outside = Counter(map(ranking.value, natural)) - Counter(in_suit)
        for length in range(for_a_flush, drawn + 1):
            others = by_values(outside.elements(), drawn - length)
            for flush in combinations(in_suit, length):
                flush_key, suited = counts_key(flush), best_flush(ranking, suit_key(flush), wilds)
                for key, ways in others:
                    plain = best_unsuited(ranking, flush_key + key, wilds, size)
                    hands[plain] -= suits * ways
                    hands[max(plain, suited) if wilds else suited] += suits * ways
    return hands


def _score(ranking: Ranking, hand: tuple[Card, ...], wilds: int) -> int:
    by_suit = ([ranking.value(card) for card in hand if card.suit is suit] for suit in SUITS)
    flushes = (
        best_flush(ranking, suit_key(v), wilds) for v in by_suit if len(v) + wilds >= HAND_SIZE
    )
    key = counts_key(map(ranking.value, hand))
    return max([best_unsuited(ranking, key, wilds, len(hand) + wilds), *flushes])
