"""All that one person is told of a table. shapes.py gives its shape."""

from bisect import bisect
from typing import Any

from fulldeck.games._referee import Referee
from fulldeck.web._tables.play.hands import as_told, replayed
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room import door
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._tables.room.stored import Person, Room, StoredHand
from fulldeck.web._tables.telling.views import Detail, game_told, view_told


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
    game = game_told(referee, table.catalogue)
    if rulebook.is_casual:  # its lobby has a seat for everyone
        game["teams"] = list(range(len(room.seats)))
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


def step_told(
    hand: StoredHand, seat: int | None, moves: int, catalogue: Catalogue
) -> dict[str, Any]:
    """A finished hand as a seat saw it after so many moves."""
    earlier = hand.model_copy(update={"moves": hand.moves[:moves]})
    played = replayed(earlier, catalogue)
    earlier.receipts = hand.receipts[: len(played.shuffles)]
    view = {"at": "", "seconds_left": None} | view_told(played, seat, False, Detail.ALL)
    told = {"game": game_told(played, catalogue), "hand": as_told(earlier, played, seat)}
    return told | {"view": view | {"waiting": list(played.waiting)}, "moves": len(hand.moves)}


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
        state["view"] = moment | view_told(played, seat, table.is_in_play, detail)
    return state
