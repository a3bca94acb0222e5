"""A hand as one seat is told it at a table, with what it needs to check the cards.

docs/proof-formats.md specifies these fields.
"""

from typing import Any

from fulldeck.games._events import Carried, Moved, Shuffled, seen_by, sentences
from fulldeck.games._masks import CODES
from fulldeck.games._piles import EVERYONE, STOCK
from fulldeck.games._record import game_fields, standing_fields
from fulldeck.games._round import Round
from fulldeck.games._rulebook import Rulebook
from fulldeck.games._view import text_of_move


def terms_of(rulebook: Rulebook) -> dict[str, Any]:
    """What is fixed about a game before any shuffle."""
    plan = rulebook._plan([0])
    return {
        "pack": " ".join(card.code for card in rulebook.pack),
        "rounds": sum(owner is not None for _, owner in plan),
        "shared": [name for name, owner in plan if owner is None],
        "routes": None if rulebook.routes is None else [list(each) for each in rulebook.routes],
        "opens": rulebook.opens_cards,
    }


def sealed_plan(hand: Round) -> list[str]:
    return [name if owner is None else f"{name} {owner + 1}" for name, owner in hand.plan]


def hand_record(hand: Round, seat: int | None, is_ended: bool) -> dict[str, Any]:
    """The fields that follow from the rules, the shuffles and the moves."""
    events = seen_by(hand.cloth.log, _viewer(hand, seat))
    changes = [now - was for now, was in zip(hand.state.scores, hand.standing.scores, strict=True)]
    return {
        "game": game_fields(hand.rulebook),
        "terms": terms_of(hand.rulebook),
        "names": list(hand.names),
        "seat": seat,
        "start": standing_fields(hand.standing),
        "piles": [
            {"name": pile.name, "kind": pile.kind, "owner": pile.owner, "face_up": pile.face_up}
            for pile in hand.cloth.piles
        ],
        "moves": [{"seat": e.seat, "text": text_of_move(e)} for e in events if type(e) is Moved],
        "transfers": _transfers(hand, seat, is_ended),
        "story": list(sentences(events, hand.names, seat)),
        "points": None if hand.points is None else changes,  # with any buy-in, unlike the sheet
        "scores": list(hand.state.scores),
        "winners": None if hand.winners is None else list(hand.winners),
    }


def opened_positions(hand: Round, record: dict[str, Any], is_ended: bool) -> set[int]:
    """The positions whose seals are opened for the seat of this record."""
    if is_ended and hand.rulebook.opens_cards:
        return set(range(len(hand.cloth.numbers)))
    return {
        position
        for transfer in record["transfers"]
        for card, position in zip(transfer["cards"], transfer["positions"], strict=True)
        if card is not None and position is not None
    }


def _transfers(hand: Round, seat: int | None, is_ended: bool) -> list[dict[str, Any]]:
    cloth, viewer = hand.cloth, _viewer(hand, seat)
    transfers, moves = [], -1
    # A position says when its card was drawn, so it is kept back while that could matter.
    told: set[int] = set()
    public: set[int] = set()
    for event, _, who, positions in cloth.log:
        moves += type(event) is Moved
        if not positions or not isinstance(event, Moved | Carried | Shuffled):
            continue
        source = event.source or STOCK
        is_seen = (who | cloth.piles[source]._viewers) & viewer
        if is_seen and who != EVERYONE:
            told.update(position for position in positions if position not in public)
        elif is_seen:
            (told if source == STOCK else public).update(positions)
        if who != EVERYONE and type(event) is Moved and not hand.rulebook.opens_cards:
            positions = sorted(positions)  # they were in the order of their sealed cards
        is_placed = is_ended or source == STOCK
        transfers.append(
            {
                "after": None if moves < 0 else moves,
                "is_move": type(event) is Moved,
                "source": source,
                "target": STOCK if isinstance(event, Shuffled) else event.target,
                "cards": [CODES[cloth.numbers[p]] if is_seen else None for p in positions],
                "positions": [
                    p if is_placed or (is_seen and p in told) else None for p in positions
                ],
            }
        )
    return transfers


def _viewer(hand: Round, seat: int | None) -> int:
    return 1 << (len(hand.names) if seat is None else seat)
