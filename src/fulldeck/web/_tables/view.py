"""All that one seat is told. Nothing else about a table leaves the server."""

from collections.abc import Container
from typing import Any

from fulldeck.web._tables.deal import PLACES_IN_A_SHUFFLE, STOCK, Deal, is_face_up
from fulldeck.web._tables.moves import next_step
from fulldeck.web._tables.room import Room, Seat


def view(room: Room, seat: Seat | None, away: Container[int]) -> dict[str, Any]:
    seats = [
        {
            "id": each.id,
            "name": each.name,
            "here": each.id not in away,
            "hand": room.hand_for(each),
        }
        for each in room.seats
    ]
    lobby = {"type": "view", "title": room.setup.title, "seats": seats, "host": room.host}
    if seat is None:
        return lobby | {"you": None}
    shuffle = room.shuffle and {
        "waiting": [each.id for each in room.waiting_for()],
        "commitment": room.shuffle.commitment,
    }
    return lobby | {
        "you": seat.id,
        "done": seat.done,
        "is_poker": room.setup.game is not None,
        "history": room.history,
        "abandoned": room.abandoned,
        "shuffles": room.shuffles_made,
        "shuffle": shuffle,
        "deal": room.deal and _deal(room, room.deal, room.hand_for(seat)),
    }


def _deal(room: Room, deal: Deal, hand: int | None) -> dict[str, Any]:
    seen = {pile for pile in deal.table if is_face_up(pile) or pile == f"hand {hand}"}
    known = {place for move in deal.log if move.target in seen for place in move.places}
    # Between two hidden piles the places stay hidden too: they would give away a card seen before.
    told = seen | {STOCK}
    log = [
        vars(move) | ({} if {move.source, move.target} & told else {"places": None})
        for move in deal.log
    ]
    proofs = []
    for number, sealed in enumerate(deal.shuffles):
        first = number * PLACES_IN_A_SHUFFLE
        opened = [card for card in sealed.receipt["opened"] if first + card["position"] in known]
        proofs.append(
            {"commitment": sealed.commitment, "receipt": sealed.receipt | {"opened": opened}}
        )
    players = {place: move.by for move in deal.log if move.act == "play" for place in move.places}
    return {
        "piles": deal.table.view(seen)["piles"],
        "stock": deal.table.cards_left,
        "played_by": [players[place] for place in deal.places["middle"]],
        "folded": deal.folded,
        "streets": deal.streets_dealt,
        "next": next_step(room, deal),
        "offers_draws": hand not in (None, *deal.folded)
        and len(room.setup.streets(len(deal.seats))) == 1,
        "can_undo": hand is not None and deal.last_undoable(hand) is not None,
        "result": deal.result,
        "log": log,
        "proofs": proofs,
    }
