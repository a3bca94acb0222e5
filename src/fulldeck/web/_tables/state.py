"""All that one person is told of a table. pages/types.d.ts describes it."""

from enum import IntEnum
from typing import Any

from fulldeck import RulebookError
from fulldeck.games._hand_record import terms_of
from fulldeck.games._masks import CODES
from fulldeck.games._match import imagine
from fulldeck.games._piles import EVERYONE
from fulldeck.games._record import game_fields
from fulldeck.games._round import Round
from fulldeck.games._rulebook import BY_SUIT, title_of
from fulldeck.games._view import View, facts_as_json
from fulldeck.web._tables.buttons import buttons, why_not
from fulldeck.web._tables.catalogue import paragraphs_of
from fulldeck.web._tables.hands import as_told
from fulldeck.web._tables.room import Person
from fulldeck.web._tables.table import Table


class Detail(IntEnum):
    """How much of a hand is shown. It drops when a rulebook cannot show that much."""

    NONE = 0
    CARDS = 1  # without the rulebook's `arrange`, `describe` and facts
    ALL = 2


def common_state(table: Table) -> dict[str, Any]:
    """What even a browser that has not joined is told."""
    room, rulebook = table.room, table.rulebook
    people = [
        {
            "id": person.id,
            "name": person.name,
            "is_here": person.id in table.here,
            "seat": room.seat_of(person),
            "wants_seat": person.wants_seat,
            "has_stand_in": person.stand_in is not None,
            "is_ready": person.is_ready,
            "distrusts": person.distrusts,
            "pad": person.pad,
        }
        for person in room.people
    ]
    game = game_fields(rulebook) | {
        "title": title_of(table.catalogue.kind(rulebook.name)),
        "help": paragraphs_of(type(rulebook)),
        "is_casual": rulebook._is_casual,
        "teams": list(range(len(room.seats)) if rulebook._is_casual else rulebook._team_of),
        "score_name": rulebook.score_name,
        "low_score_wins": rulebook.low_score_wins,
        "terms": terms_of(rulebook),
    }
    seats = zip(room.seat_names(), room.seats, strict=True)
    return {
        **dict.fromkeys(("you", "shuffle", "hand", "view")),
        "version": room.version,
        "host": room.host,
        "can_take_over": False,
        "people": people,
        "game": game,
        "seats": [{"name": name, "person": person} for name, person in seats],
        "is_started": room.hand is not None,
        "clock": room.clock,
        "log": [],
        "is_older_hand": bool(room.hand and room.hand.older),
        "sheet": [{"hand": number, "points": points} for number, points in room.sheet],
    }


def own_state(
    table: Table, person: Person, seconds_left: float | None, detail: Detail
) -> dict[str, Any]:
    room, played, hand = table.room, table.round, table.room.hand
    state: dict[str, Any] = {"you": person.id, "log": [vars(line) for line in room.log]}
    if played is None or hand is None:
        return state
    seat = room.seat_of(person)
    if shuffle := room.shuffle:
        state["shuffle"] = {
            "number": shuffle.number,
            "hand": hand.number,
            "dealer": played.standing.dealer,
            "seats": list(played.standing.seats),
            "sources": list(shuffle.sources),
            "waiting": shuffle.waiting(),
            "commitment": shuffle.commitment,
        }
    if hand.receipts and detail >= Detail.CARDS:
        state["hand"] = as_told(hand, played, seat)
        moment = {"at": table.moment(seat), "seconds_left": seconds_left}
        state["view"] = moment | _view(played, seat, table.is_in_play, detail)
    return state


def _view(played: Round, seat: int | None, is_in_play: bool, detail: Detail) -> dict[str, Any]:
    view, cloth = View(played, seat, imagine), played.cloth
    offered = buttons(played, seat) if seat is not None and is_in_play else []
    shown: set[int] = set()  # the positions of cards that were shown, and have not moved since
    for event, _, _, positions in cloth.log:
        if positions and getattr(event, "target", 0) is None:
            shown.update(positions)
        elif shown:
            shown.difference_update(positions)
    shown = {position for position in shown if cloth.seen[position] == EVERYONE}
    return {
        "waiting": list(played.asked) if is_in_play else [],
        "piles": [
            {
                "size": len(pile),
                "cards": [card.code for card in known.cards if pile._viewers & view._viewer],
                "shown": [
                    CODES[n]
                    for n in sorted(cloth.numbers[p] for p in pile._positions if p in shown)
                ],
            }
            for pile, known in zip(cloth.piles, view.piles, strict=True)
        ],
        "trick": [[by, card.code] for by, card in view.trick],
        "last_trick": [[by, card.code] for by, card in view.last_trick],
        "tricks_taken": len(cloth.takers),
        "last_taker": cloth.takers[-1] if cloth.takers else None,
        "buttons": offered,
        "why_not": why_not(played, seat, offered) if seat is not None and is_in_play else {},
        **(_by_rulebook(view, bool(offered)) if detail is Detail.ALL else _plainly(view)),
    }


def _by_rulebook(view: View, is_to_move: bool) -> dict[str, Any]:
    # The price of a call is that of the seat to move, and would mislead any other.
    facts = {name: value for name, value in view.facts.items() if name != "To call" or is_to_move}
    has_cards = view.seat is not None and bool(view.hand or view.pile("shown", view.seat))
    arranged = view.rulebook.arrange(view) if view.hand else []
    groups = [[card.code for card in group] for group in arranged if group]
    if sorted(code for group in groups for code in group) != sorted(c.code for c in view.hand):
        raise RulebookError("arrange must give each card of the hand once")
    return {
        "groups": groups,
        "note": str(view.rulebook.describe(view) or "") if has_cards else "",
        "facts": facts_as_json(facts),
        "seat_facts": list(map(facts_as_json, view.seat_facts)),
    }


def _plainly(view: View) -> dict[str, Any]:
    groups = [[card.code for card in sorted(view.hand, key=BY_SUIT)]] if view.hand else []
    return {"groups": groups, "note": "", "facts": {}, "seat_facts": [{} for _ in view.names]}
