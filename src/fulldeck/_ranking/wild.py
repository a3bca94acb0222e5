"""Wild cards. Each plays as whatever makes the best hand, but a flush has five different ranks."""

from collections.abc import Sequence
from functools import cache

from fulldeck._base.card_sets import numbers_in
from fulldeck._base.ranks_and_suits import SUITS
from fulldeck._ranking.games import Game
from fulldeck._ranking.rankings import GROUPS, HAND_SIZE, SUITED, Ranking, Strength, rank_of
from fulldeck._ranking.scores import COUNT_BITS, counts_key, scores_for, suit_key
from fulldeck.card import Card
from fulldeck.errors import PokerError
from fulldeck.hand import CardSet


def wild_numbers(game: Game, wild: CardSet | None) -> frozenset[int]:
    numbers = frozenset() if wild is None else numbers_in(wild)
    if numbers and (game.low or game.ranking.is_low):
        raise PokerError(f"wild cards are for the high games, not {game.name}")
    return numbers


def refuse_wild(wild: CardSet | None, feature: str) -> None:
    if wild is not None:
        raise PokerError(
            f"{feature} takes no wild cards; rank, showdown, settle, deal and poker_counts do"
        )


def wild_score(ranking: Ranking, five: Sequence[Card], wild: frozenset[int]) -> int:
    natural = [card for card in five if card.number not in wild]
    values, wilds = list(map(ranking.value, natural)), HAND_SIZE - len(natural)
    score = best_unsuited(ranking, counts_key(values), wilds, HAND_SIZE)
    if len({card.suit for card in natural}) <= 1:
        return max(score, best_flush(ranking, suit_key(values), wilds))
    return score


@cache
def best_unsuited(ranking: Ranking, key: int, wilds: int, size: int) -> int:
    """Of `size` cards: `wilds` wild ones, and the rest with this `counts_key`."""
    steps = _steps(ranking)
    if wilds:
        return max(best_unsuited(ranking, key + step, wilds - 1, size) for step in steps)
    scores = scores_for(ranking)
    return scores.unsuited(size).get(key) or len(scores) + next(
        place for place, step in enumerate(steps, 1) if key // step % (1 << COUNT_BITS) >= HAND_SIZE
    )


@cache
def best_flush(ranking: Ranking, key: int, wilds: int) -> int:
    """Of `wilds` wild cards, and cards of one suit with this `suit_key`."""
    if not wilds:
        return scores_for(ranking).suited(key.bit_count())[key]
    missing = (bit for value in ranking.values if not key & (bit := suit_key([value])))
    return max(best_flush(ranking, key | bit, wilds - 1) for bit in missing)


def stand_ins(
    ranking: Ranking, five: Sequence[Card], strength: Strength, wild: frozenset[int]
) -> list[tuple[Card, Card]]:
    """Each card with the card that it plays as."""
    sizes = zip(strength.values, GROUPS[strength.category], strict=True)
    needed = [value for value, size in sizes for _ in range(size)]
    played = [(card, card) for card in five if card.number not in wild]
    for card, _ in played:
        needed.remove(ranking.value(card))
    suits = [played[0][0].suit] if played and strength.category in SUITED else SUITS[::-1]
    for card, value in zip((card for card in five if card.number in wild), needed, strict=True):
        choices = [Card(rank_of(value), suit) for suit in suits]
        unused = [choice for choice in choices if choice not in (other for _, other in played)]
        played.append((card, (unused or choices)[0]))
    return played


@cache
def _steps(ranking: Ranking) -> list[int]:
    return [counts_key([value]) for value in ranking.values]
