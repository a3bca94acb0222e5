"""Exact chances."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from fulldeck import Hand, odds, poker
from fulldeck._answers.cards import Answer, codes


def chance(value: Fraction) -> Answer:
    return {"fraction": str(value), "probability": float(value)}


def deals(dealer: odds.Deals[Any], made: Iterable[list[Hand]]) -> Answer:
    return {
        "seed": dealer.seed,
        "chance": dealer.chance and chance(dealer.chance),
        "deals": [list(map(codes, hands)) for hands in made],
    }


def poker_table(size: int, counts: dict[poker.Category, int]) -> Answer:
    total = sum(counts.values())
    listed = [
        {"category": str(category), "hands": count} | chance(Fraction(count, total))
        for category, count in counts.items()
    ]
    return {"cards": size, "hands": total, "categories": listed}
