"""What each request does to a table. A refusal comes before anything has changed."""

from collections.abc import Callable
from typing import NamedTuple

from fulldeck import ArgumentError, IllegalMoveError, games
from fulldeck.web._tables.messages import Request
from fulldeck.web._tables.play import scorebook
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room import door, seating
from fulldeck.web._tables.room.catalogue import Setup
from fulldeck.web._tables.room.names import LONGEST_MESSAGE, checked_text
from fulldeck.web._tables.room.stored import Person, Room, Why

_CLOCK_SECONDS = range(10, 601)
_LONGEST_PAD = 60


class Asked(NamedTuple):
    table: HostedTable
    room: Room
    person: Person
    request: Request
    device: str
    is_host_gone: bool


def act(asked: Asked) -> None:
    name = asked.request.act
    if name in _HOSTS_ACTS and asked.person.id != asked.room.host:
        raise ArgumentError("Only the host can do that.")
    (_ACTS | _HOSTS_ACTS)[name](asked)
    asked.table.seat_at_once()


def _seat_to_act(asked: Asked) -> int:
    seat = asked.room.seat_of(asked.person)
    if seat is None:
        raise IllegalMoveError("You are not in this hand")
    if asked.request.at != asked.table.moment(seat):
        raise IllegalMoveError("The game has moved on since then")
    return seat


def _move(asked: Asked) -> None:
    asked.table.play(_seat_to_act(asked), asked.request.text, asked.device)
    _back(asked)


def _undo(asked: Asked) -> None:
    _seat_to_act(asked)
    asked.table.go_back(asked.request.keep)


def _answer_shuffle(asked: Asked) -> None:
    shuffle, seat, request = asked.room.shuffle, asked.room.seat_of(asked.person), asked.request
    if (
        shuffle
        and shuffle.number == request.shuffle
        and seat is not None
        and seat in shuffle.waiting()
    ):
        if shuffle.secret is None and request.act == "pledge":
            asked.table.take_pledge(shuffle, seat, request.hex)
        elif shuffle.secret and request.act == "salt":
            asked.table.take_salt(shuffle, seat, request.hex)


def _ready(asked: Asked) -> None:
    if asked.request.hand == asked.room.hands_made and not asked.table.is_in_play:
        asked.person.is_ready = True


def _subject(asked: Asked) -> Person:
    """The asker, or the person whom the host names."""
    if asked.request.person in (None, asked.person.id):
        return asked.person
    if asked.person.id != asked.room.host:
        raise ArgumentError("Only the host can do that.")
    return asked.room.person(asked.request.person)


def _sit(asked: Asked) -> None:
    people, person = asked.room.people, _subject(asked)
    if person is not asked.person:
        person.is_benched = False
        people.insert(0, people.pop(people.index(person)))
        asked.room.tell(f"{asked.person.name} put {person.name} first for a seat")
    elif not person.wants_seat:  # last in line, so that nobody loses a seat that was promised
        people.append(people.pop(people.index(person)))
    person.wants_seat = True


def _watch(asked: Asked) -> None:
    person = _subject(asked)
    _unseat(asked, person, "watch")
    person.is_benched = person is not asked.person
    by_host = f", as {asked.person.name} chose" if person.is_benched else ""
    asked.room.tell(f"{person.name} is watching{by_host}")


def _rename(asked: Asked) -> None:
    old = asked.person.name
    door.rename(asked.room, asked.person, asked.request.name)
    scorebook.note_new_name(asked.room, old, asked.person.name)


def _sit_out(asked: Asked) -> None:
    asked.person.stand_in = "asked"
    asked.room.tell(f"{asked.person.name} is sitting out")


def _back(asked: Asked) -> None:
    if asked.person.stand_in:
        asked.person.stand_in = None
        asked.room.tell(f"{asked.person.name} is back")


def _leave(asked: Asked) -> None:
    room, person = asked.room, asked.person
    _unseat(asked, person, "leave")
    door.depart(room, person)
    room.tell(f"{person.name} left")
    if room.host == person.id and room.people:
        room.make_host(max(room.people, key=lambda each: each.id in asked.table.here))


def _take_over(asked: Asked) -> None:
    if not asked.is_host_gone:
        raise ArgumentError("You can take over only when the host has been away for a while.")
    absent = asked.room.absent_host or asked.room.host
    asked.room.make_host(asked.person)
    asked.room.absent_host = absent


def _distrust(asked: Asked) -> None:
    if not asked.person.distrusts:
        asked.person.distrusts = True
        asked.room.tell(f"{asked.person.name}'s page has stopped trusting the deal")


def _say(asked: Asked) -> None:
    asked.room.tell(
        checked_text(asked.request.text, "A message", LONGEST_MESSAGE), asked.person.name
    )


def _write_pad(asked: Asked) -> None:
    text = checked_text(asked.request.text, "A line of the pad", _LONGEST_PAD, shortest=0)
    asked.room.person(asked.request.person).pad = text


def _checked_setup(asked: Asked) -> Setup:
    if asked.request.setup is None:
        raise ArgumentError("Choose a game.")
    asked.table.check(asked.request.setup)
    return asked.request.setup


def _choose(asked: Asked) -> None:
    setup = _checked_setup(asked)
    asked.table.blame_for_hand("choose", asked.person)
    asked.table.choose(setup)
    asked.room.tell(f"{asked.person.name} chose {games.about(type(asked.table.rulebook)).title}")


def _swap(asked: Asked) -> None:
    seats, (one, other) = asked.room.seats, asked.request.seats
    if asked.room.hand is not None or not {one, other} <= set(range(len(seats))):
        raise ArgumentError("Two seats can be swapped, before a match starts.")
    seats[one], seats[other] = seats[other], seats[one]


def _start(asked: Asked) -> None:
    table, room = asked.table, asked.room
    is_rematch = table.is_over_for_people and asked.request.hand == room.hands_made
    if room.hand is not None and not is_rematch:
        raise ArgumentError("The match has started already.")
    if room.hand is None and asked.person.id != room.host:
        raise ArgumentError("Only the host can do that.")
    asked.person.wants_seat |= asked.person.id in room.seats
    table.start_match()


def _deal_again(asked: Asked) -> None:
    table, room = asked.table, asked.room
    if table.referee is None or table.referee.winners or asked.request.hand != room.hands_made:
        raise ArgumentError("That hand is over already.")
    table.blame_for_hand("deal again", asked.person)
    table.next_hand()
    room.tell(f"{asked.person.name} dealt again")


def _remove(asked: Asked) -> None:
    person = asked.room.person(asked.request.person)
    if person is asked.person:
        raise ArgumentError("To go yourself, leave the table.")
    _unseat(asked, person, "remove")
    door.depart(asked.room, person, asked.person.name)
    asked.room.tell(f"{asked.person.name} removed {person.name}")


def _stand_in(asked: Asked) -> None:
    person = asked.room.person(asked.request.person)
    person.stand_in = person.stand_in or "imposed"
    asked.room.tell(f"{asked.person.name} let a bot stand in for {person.name}")


def _set_clock(asked: Asked) -> None:
    seconds = asked.request.seconds
    if seconds and seconds not in _CLOCK_SECONDS:
        raise ArgumentError(f"A turn may take {_CLOCK_SECONDS[0]} to {_CLOCK_SECONDS[-1]} seconds.")
    asked.room.clock = seconds
    setting = f"set the turn clock to {seconds} seconds" if seconds else "stopped the turn clock"
    asked.room.tell(f"{asked.person.name} {setting}")


def _set_level(asked: Asked) -> None:
    levels, level = asked.table.catalogue.levels(), asked.request.level
    if level not in levels:
        raise ArgumentError("This server has no such bots.")
    asked.room.level = level
    asked.room.tell(f"{asked.person.name} set the bots to {levels[level]}")


def _set_pace(asked: Asked) -> None:
    asked.room.pace = asked.request.pace
    asked.room.tell(f"{asked.person.name} set the bots' pace to {asked.room.pace}")


def _set_cover(asked: Asked) -> None:
    asked.room.covers_absence = asked.request.yes
    setting = "lets bots stand in for" if asked.request.yes else "has the table wait for"
    asked.room.tell(f"{asked.person.name} {setting} anyone who is away")


def _answer_knock(asked: Asked) -> None:
    knock = door.knock_with(asked.room, asked.request.code)
    if asked.request.yes:
        door.let_in(asked.room, knock, asked.table.here)
    else:
        knock.is_refused = True


def _unseat(asked: Asked, person: Person, why: Why) -> None:
    table = asked.table
    seat, shuffle = table.room.seat_of(person), table.room.shuffle
    if seat is not None and shuffle:
        needed = shuffle.waiting() if shuffle.secret else shuffle.sources
        if seat in needed:
            table.blame_for_shuffle(why, asked.person)
            table.shuffle_without([seat])
    seating.stand_up(table.room, person)


_ACTS: dict[str, Callable[[Asked], object]] = {
    "join": lambda _: None,  # these two were done on the way here
    "knock": lambda _: None,
    "move": _move,
    "undo": _undo,
    "pledge": _answer_shuffle,
    "salt": _answer_shuffle,
    "ready": _ready,
    "sit": _sit,
    "watch": _watch,
    "sit out": _sit_out,
    "back": _back,
    "leave": _leave,
    "rename": _rename,
    "take over": _take_over,
    "distrust": _distrust,
    "say": _say,
    "pad": _write_pad,
    "start": _start,
}
_HOSTS_ACTS: dict[str, Callable[[Asked], object]] = {
    "check": _checked_setup,
    "choose": _choose,
    "answer": _answer_knock,
    "cover": _set_cover,
    "swap": _swap,
    "deal again": _deal_again,
    "remove": _remove,
    "stand in": _stand_in,
    "make host": lambda asked: asked.room.make_host(asked.room.person(asked.request.person)),
    "clock": _set_clock,
    "level": _set_level,
    "pace": _set_pace,
}
