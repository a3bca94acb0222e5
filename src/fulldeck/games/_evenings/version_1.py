"""A hand in an evening of version 1, which said less than one does today."""

from typing import Any

from fulldeck.games._referee.hand_record import HAND, MOVE, PILE, TERMS, TRANSFER


def _without(fields: dict[str, Any], *names: str) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in names}


HAND_1 = _without(HAND, "won", "secret", "ledger") | {
    "terms": _without(TERMS, "is_casual") | {"routes": ([[str]], None)},
    "moves": [_without(MOVE, "word")],
    "piles": [_without(PILE, "place", "fan")],
    "transfers": [_without(TRANSFER, "is_shuffle")],
}


def upgraded(hand: dict[str, Any], terms: dict[str, Any]) -> dict[str, Any]:
    """Its routes were pairs of names. If they are those of `terms`, it gets the whole routes.

    It still lacks `secret`, `won` and each move's `word`, which the replay reads only if given.
    """
    hand = hand | {
        "ledger": None,
        "piles": [pile | {"place": None, "fan": 1} for pile in hand["piles"]],
        "transfers": [each | {"is_shuffle": each["target"] == 0} for each in hand["transfers"]],
    }
    told, routes = hand["terms"], terms["routes"]
    pairs = routes and sorted({(route["source"], route["target"]) for route in routes})
    told_pairs = told["routes"] and sorted(map(tuple, told["routes"]))
    if told_pairs != pairs:
        return hand
    return hand | {"terms": terms | _without(told, "routes")}
