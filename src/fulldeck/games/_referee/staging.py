"""What a table shows beside the cards: each seat's last move, and what the rules have staged."""

from copy import copy
from typing import Any

from fulldeck.games._cards.events import Faced, Moved
from fulldeck.games._cards.masks import in_symbols
from fulldeck.games._referee.hand_record import count_transfers
from fulldeck.games._referee.referee import Referee
from fulldeck.games._words.story import sentences
from fulldeck.games.view import View, facts_as_json


def staged(played: Referee, view: View) -> dict[str, Any]:
    """Only the pauses since the last move are still to be shown."""
    stage, events = played.state.stage, view._events
    pauses = [
        {
            "transfers": count_transfers(played.tracker, pause.events),
            "story": list(sentences(events[: pause.events], view.names, view.seat)),
            "facts": facts_as_json(pause.facts),
            "seat_facts": seat_facts_shown(_with_seat_facts(view, pause.seat_facts)),
        }
        for pause in stage._pauses
        if not any(type(event) is Moved for event in events[pause.events :])
    ]
    return {
        "seat_facts": seat_facts_shown(view),
        "pauses": pauses,
        "marks": dict(stage._marks),
        "has_result": stage._has_result,
        "last_moves": _last_moves(view),
    }


def count_pauses(played: Referee) -> int:
    return len(played.state.stage._pauses)


def seat_facts_shown(view: View) -> list[dict[str, Any]]:
    return [facts_as_json(view.rulebook.describe_seat(view, s)) for s in range(view.players)]


def _with_seat_facts(view: View, seat_facts: list[dict[str, Any]]) -> View:
    earlier = copy(view)
    earlier.seat_facts = seat_facts
    return earlier


def _last_moves(view: View) -> list[str]:
    """Cards that the rules turn up begin a new round. A card in a trick speaks for itself."""
    moves = [""] * view.players
    for event in view._events:
        if type(event) is Faced:
            moves = [""] * view.players
        elif type(event) is Moved and event.says != "":
            if event.target is not None and view.piles[event.target].kind == "trick":
                moves = [""] * view.players
            else:
                moves[event.seat] = _in_brief(event, view)
    return moves


def _in_brief(move: Moved, view: View) -> str:
    is_open = move.target is None or view.piles[move.target].face_up
    cards = in_symbols(move.cards) if is_open and move.cards and move.size == 1 else move.size or ""
    seat, _, choice = move.ending.partition(" ")
    names_a_seat = seat.isdigit() and any(name in (move.says or "") for name in view.names)
    return " ".join(f"{move.word} {cards} {choice if names_a_seat else move.ending}".split())
