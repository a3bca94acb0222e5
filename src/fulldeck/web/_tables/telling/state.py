"""All that one person is told of a table. shapes.py gives its shape."""

from bisect import bisect
from enum import IntEnum
from typing import Any

from fulldeck import RulebookError, games
from fulldeck._answers.cards import codes
from fulldeck.games._referee import Referee
from fulldeck.web._tables.play.hands import as_told
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room import door
from fulldeck.web._tables.room.catalogue import paragraphs_of, rules_in_force
from fulldeck.web._tables.room.stored import Person, Room
from fulldeck.web._tables.telling.buttons import buttons


class Detail(IntEnum):
    """How much of a hand is shown. It drops when a rulebook cannot show that much."""

    NONE = 0
    CARDS = 1  # without the rulebook's `arrange`, `describe` and facts
    ALL = 2


def common_state(table: HostedTable) -> dict[str, Any]:
    """What even a browser that has not joined is told."""
    room, rulebook = table.room, table.rulebook
    people = [
        {
            "id": person.id,
            "name": person.name,
            "is_here": person.id in table.here,
            "seat": room.seat_of(person),
            "wants_seat": person.wants_seat,
            "prospect": None if person.id in room.seats else table.prospect(person.id),
            "has_stand_in": person.stand_in is not None,
            "is_ready": person.is_ready,
            "distrusts": person.distrusts,
            "pad": person.pad,
        }
        for person in room.people
    ]
    referee = table.referee or Referee(rulebook, ())
    game = referee.game | {
        "title": games.about(table.catalogue.kind(rulebook.name)).title,
        "help": paragraphs_of(type(rulebook)),
        "house_rules": rules_in_force(rulebook),
        "is_casual": rulebook.is_casual,
        "is_cash": referee.is_cash,
        "teams": list(range(len(room.seats)) if rulebook.is_casual else referee.teams),
        "score_name": rulebook.score_name,
        "low_score_wins": rulebook.low_score_wins,
        "fact_roles": dict(rulebook.fact_roles),
        "terms": referee.terms,
    }
    seats = [
        {
            "name": name,
            "person": room.seats[seat],
            "is_empty": referee.is_cash and seat not in referee.standing.seats,
            "place": room.places.get(seat),
        }
        for seat, name in enumerate(room.seat_names())
    ]
    return {
        **dict.fromkeys(("you", "door", "shuffle", "hand", "view")),
        **{name: [] for name in ("knocks", "log", "given_up", "sheet", "earlier", "ledger")},
        "version": room.version,
        "host": room.host,
        "can_take_over": False,
        "people": people,
        "game": game,
        "seats": seats,
        "is_started": room.hand is not None,
        "is_over_for_people": table.is_over_for_people,
        "clock": room.clock,
        "covers_absence": room.covers_absence,
        "level": table.level,
        "levels": table.catalogue.levels(),
        "pace": room.pace,
    }


def strangers_state(table: HostedTable, key: str) -> dict[str, Any]:
    """What a browser that has not joined is told of its ways in."""
    room = table.room
    known = door.departed_with(room, key)
    asked = next((each for each in room.knocks if each.key == key), None)
    ways_in = {
        "prospect": table.prospect(known.id if known else room.people_made + 1),
        "has_left": known is not None,
        "removed_by": known and known.removed_by,
        "missed": [
            {"id": p.id, "name": p.name} for p in door.missed(room, table.here) if p != known
        ],
        "knock": asked and {"code": asked.code, "is_refused": asked.is_refused},
    }
    return {"door": ways_in}


def members_state(table: HostedTable) -> dict[str, Any]:
    """What everyone who has joined is told alike."""
    room, ledger = table.room, table.ledger
    present = {person.id: person.name for person in room.people}
    accounts = [
        account._asdict() | {"name": present.get(owner, account.name), "owner": owner}
        for owner, account in zip(ledger.owners, ledger.accounts, strict=True)
    ]
    return {
        "log": [vars(line) for line in room.log],
        "given_up": [vars(each) for each in room.given_up],
        "sheet": _sheet(room),
        "earlier": [match.model_dump() for match in room.earlier],
        "ledger": accounts,
    }


def _sheet(room: Room) -> list[dict[str, Any]]:
    starts = [number for number, _ in room.lineups]
    return [
        {"hand": hand, "points": points, "names": room.lineups[bisect(starts, hand) - 1][1][:]}
        for hand, points in room.sheet
    ]


def own_state(
    table: HostedTable, person: Person, seconds_left: float | None, detail: Detail
) -> dict[str, Any]:
    room, played, hand = table.room, table.referee, table.room.hand
    state: dict[str, Any] = {"you": person.id}
    if person.id == room.host:
        asking = (each for each in room.knocks if not each.is_refused)
        removed = [each.id for each in room.departed if each.removed_by]
        state["knocks"] = [
            {"code": each.code, "name": each.name, "was_removed": each.person in removed}
            for each in asking
        ]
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


def _view(played: Referee, seat: int | None, is_in_play: bool, detail: Detail) -> dict[str, Any]:
    view = played.view(seat)
    offered = buttons(view) if is_in_play else []
    ways = played.ways(view.seat) if offered else []
    why_not = played.why_not(view.seat) if offered else {}
    return {
        "waiting": list(view.waiting) if is_in_play else [],
        "sitting_out": list(view.sitting_out),
        "score_lines": [line._asdict() for line in view.score_lines],
        "buttons": offered,
        "ways": [{"word": word, "ending": ending, "target": to} for word, ending, to in ways],
        "why_not": {card.code: rule for card, rule in why_not.items()},
        **(_by_rulebook(view, bool(offered)) if detail is Detail.ALL else _plainly(view)),
    }


def _by_rulebook(view: games.View, is_to_move: bool) -> dict[str, Any]:
    rulebook = view.rulebook
    groups = [codes(group) for group in rulebook.arrange(view) if group] if view.hand else []
    if sorted(code for group in groups for code in group) != sorted(codes(view.hand)):
        raise RulebookError("arrange must give each card of the hand once")
    has_cards = view.seat is not None and bool(view.hand or view.pile("shown", view.seat))
    facts, seat_facts = view.plain_facts()
    if not is_to_move:
        roles = rulebook.fact_roles
        facts = {name: fact for name, fact in facts.items() if roles.get(name) != "price"}
    shown = (view.arranged(pile.shown) for pile in view.piles if pile.kind == "hand")
    return {
        "groups": groups,
        "order": [code for groups in shown for group in groups for code in codes(group)],
        "finish": rulebook.finish(view) if is_to_move else None,
        "note": str(rulebook.describe(view) or "") if has_cards else "",
        "facts": facts,
        "seat_facts": seat_facts,
    }


def _plainly(view: games.View) -> dict[str, Any]:
    groups = [codes(group) for group in games.Rulebook.arrange(view.rulebook, view) if group]
    nothing: dict[str, Any] = {"order": [], "finish": None, "note": "", "facts": {}}
    return nothing | {"groups": groups, "seat_facts": [{} for _ in view.names]}
