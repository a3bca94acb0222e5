"""Exact chances."""

from fractions import Fraction

from fulldeck import poker
from fulldeck._answers.cards import Answer


def chance(value: Fraction) -> Answer:
    return {"fraction": str(value), "probability": float(value)}


def poker_table(size: int, counts: dict[poker.Category, int]) -> Answer:
    total = sum(counts.values())
    listed = [
        {"category": str(category), "hands": count} | chance(Fraction(count, total))
        for category, count in counts.items()
    ]
    return {"cards": size, "hands": total, "categories": listed}
