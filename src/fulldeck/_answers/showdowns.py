"""Showdowns."""

from __future__ import annotations

from fulldeck import Hand, poker
from fulldeck._answers.cards import Answer, codes


def showdown(result: poker.Showdown) -> Answer:
    return {
        "hands": list(map(codes, result.hands)),
        "board": codes(result.board),
        "ranks": list(map(_rank, result.ranks)),
        "winners": result.winners,
        "high_winners": result.high_winners,
        "low_winners": result.low_winners,
        "shares": list(map(str, result.shares)),
        "reason": result.reason,
    }


def dealt_round(game: str, seed: str, order: Hand, result: poker.Showdown) -> Answer:
    return {"game": game, "seed": seed, "deck": codes(order)} | showdown(result)


def by_line(judged: dict[int, poker.Showdown]) -> list[Answer]:
    return [{"line": line} | showdown(result) for line, result in judged.items()]


def settlement(result: poker.Settlement) -> Answer:
    pots = [
        {
            "amount": _money(pot.amount),
            "seats": pot.seats,
            "paid": list(map(_money, pot.paid)),
            "reason": pot.reason,
        }
        for pot in result.pots
    ]
    return {"paid": list(map(_money, result.paid)), "pots": pots}


def _money(amount: object) -> int | str:
    return amount if isinstance(amount, int) else str(amount)  # a JSON float would not be exact


def _rank(rank: poker.HandRank) -> Answer:
    return {
        "category": str(rank.category),
        "description": str(rank),
        "score": rank.score,
        "cards": codes(rank.cards),
        "plays_as": codes(rank.plays_as),
        "low": (low := rank.low) and _rank(low),
    }
