"""Showdowns."""

from fulldeck import Hand, poker
from fulldeck._answers.cards import Answer, codes


def showdown(result: poker.Showdown) -> Answer:
    return {
        "hands": list(map(codes, result.hands)),
        "board": codes(result.board),
        "ranks": list(map(_rank, result.ranks)),
        "winners": result.winners,
        "reason": result.reason,
    }


def dealt_round(game: str, seed: str, order: Hand, result: poker.Showdown) -> Answer:
    return {"game": game, "seed": seed, "deck": codes(order)} | showdown(result)


def by_line(judged: dict[int, poker.Showdown]) -> list[Answer]:
    return [{"line": line} | showdown(result) for line, result in judged.items()]


def _rank(rank: poker.HandRank) -> Answer:
    return {
        "category": str(rank.category),
        "description": str(rank),
        "score": rank.score,
        "cards": codes(rank.cards),
    }
