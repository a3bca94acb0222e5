"""A hand as one seat is told it at a table, with what it needs to check the cards.

`HAND` is its one shape, from which the pages' are generated. docs/proof-formats.md explains it.
"""

from dataclasses import asdict
from typing import Any, NamedTuple, get_args

from fulldeck.games._cards.events import Carried, Mixed, Moved, Shuffled
from fulldeck.games._cards.masks import CODES
from fulldeck.games._cards.pile import EVERYONE, STOCK, Kind
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games._referee.ledger import ACCOUNT
from fulldeck.games._referee.start import GAME, START, game_fields, standing_fields
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.view import View

ROUTE = {
    "source": str,
    "target": str,
    "move": (str, None),
    "after": (str, None),
    "cards": (int, "same", None),
    "any_seat": bool,
    "from_top": bool,
}
TERMS = {
    "pack": str,
    "rounds": int,
    "shared": [str],
    "routes": ([ROUTE], None),
    "opens": bool,
    "is_casual": bool,
}
PILE = {
    "name": str,
    "kind": get_args(Kind),
    "owner": (int, None),
    "face_up": bool,
    "place": ([int], None),
    "fan": int,
}
MOVE = {"seat": int, "word": str, "text": str, "by": str}
RECEIPT = {
    "format": "fulldeck-receipt",
    "version": 2,
    "pack": str,
    "game": (str, None),
    "plan": [str],
    "sources": [str],
    "pledges": dict,
    "hash": str,
    "salts": dict,
    "seals": [str],
    "opened": [{"position": int, "card": str, "nonce": str}],
}
TRANSFER = {
    "after": (int, None),
    "is_move": bool,
    "is_shuffle": bool,
    "source": int,
    "target": (int, None),
    "cards": [(str, None)],
    "positions": [(int, None)],
}
HAND = {
    "number": int,
    "match": int,
    "game": GAME,
    "terms": TERMS,
    "names": [str],
    "seat": (int, None),
    "start": START,
    "ledger": ([ACCOUNT], None),
    "piles": [PILE],
    "shuffles": [RECEIPT],
    "secret": (str, None),
    "moves": [MOVE],
    "transfers": [TRANSFER],
    "story": [str],
    "end": ("played", "stopped", None),
    "won": ([int], None),
    "points": ([int], None),
    "scores": [int],
    "winners": ([int], None),
}


class Told(NamedTuple):
    fields: dict[str, Any]  # those that follow from the rules, the shuffles and the moves
    opened: set[int]  # the positions whose seals are opened for this seat


def terms_of(rulebook: Rulebook) -> dict[str, Any]:
    plan, routes = rulebook._plan(), rulebook._routes
    return {
        "pack": " ".join(card.code for card in rulebook.pack),
        "rounds": plan.rounds,
        "shared": list(plan.shared),
        "routes": None if routes is None else list(map(asdict, routes.all)),
        "opens": rulebook.opens_cards,
        "is_casual": rulebook.is_casual,
    }


def told(view: View, tracker: Tracker, is_ended: bool) -> Told:
    transfers, rulebook = _transfers(view, tracker, is_ended), view.rulebook
    changes = [now - was for now, was in zip(view.scores, view._standing.scores, strict=True)]
    words = [event.word for event, *_ in tracker.log if type(event) is Moved]
    fields = {
        "game": game_fields(rulebook),
        "terms": terms_of(rulebook),
        "names": list(view.names),
        "seat": view.seat,
        "start": standing_fields(view._standing),
        "piles": [
            {"name": pile.name, "kind": pile.kind, "owner": pile.owner, "face_up": pile.face_up}
            | {"place": pile.place and list(pile.place), "fan": pile.fan}
            for pile in tracker.piles
        ],
        "moves": [
            {"seat": seat, "word": word, "text": text}
            for (seat, text), word in zip(view.history, words, strict=True)
        ],
        "transfers": transfers,
        "story": view.story,
        "won": None if view.points is None else list(view.points),
        "points": None if view.points is None else changes,  # with any buy-in, unlike `won`
        "scores": list(view.scores),
        "winners": list(view.winners) if view.is_over else None,
    }
    if is_ended and rulebook.opens_cards:
        return Told(fields, set(range(len(tracker.numbers))))
    opened = {
        position
        for transfer in transfers
        for card, position in zip(transfer["cards"], transfer["positions"], strict=True)
        if card is not None and position is not None
    }
    return Told(fields, opened)


def count_transfers(tracker: Tracker, events: int) -> int:
    """How many the first so many events made."""
    return sum(
        type(event) is Mixed or (bool(positions) and isinstance(event, Moved | Carried | Shuffled))
        for event, _, _, positions in tracker.log[:events]
    )


def _transfers(view: View, tracker: Tracker, is_ended: bool) -> list[dict[str, Any]]:
    transfers: list[dict[str, Any]] = []
    moves, viewer = -1, view._viewer
    # A position says when its card was drawn, so it is kept back while that could matter.
    told: set[int] = set()
    public: set[int] = set()
    for event, _, who, positions in tracker.log:
        moves += type(event) is Moved
        cause = {
            "after": None if moves < 0 else moves,
            "is_move": type(event) is Moved,
            "is_shuffle": isinstance(event, Mixed | Shuffled),
        }
        if type(event) is Mixed:
            pile = event.pile
            transfers.append(cause | {"source": pile, "target": pile, "cards": [], "positions": []})
        if not positions or not isinstance(event, Moved | Carried | Shuffled):
            continue
        source = event.source or STOCK
        is_seen = (who | tracker.piles[source]._viewers) & viewer
        if is_seen and who != EVERYONE:
            told.update(position for position in positions if position not in public)
        elif is_seen:
            (told if source == STOCK else public).update(positions)
        if who != EVERYONE and type(event) is Moved and not view.rulebook.opens_cards:
            positions = sorted(positions)  # they were in the order of their sealed cards
        is_turned_over = type(event) is Carried and event.target == STOCK
        # A lone player can take a move back, so each card must be proved as it is seen.
        is_placed = is_ended or source == STOCK or is_turned_over or view.players == 1
        transfers.append(
            cause
            | {
                "source": source,
                "target": STOCK if isinstance(event, Shuffled) else event.target,
                "cards": [CODES[tracker.numbers[p]] if is_seen else None for p in positions],
                "positions": [
                    p if is_placed or (is_seen and p in told) else None for p in positions
                ],
            }
        )
    return transfers
