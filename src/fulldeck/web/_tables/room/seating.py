"""Who is at a table, and who sits where."""

import re
from collections.abc import Collection, Sequence

from fulldeck import ArgumentError
from fulldeck.web._tables.room.catalogue import MOST_SEATS
from fulldeck.web._tables.room.names import LONGEST_NAME, checked_text, is_like_a_bots, look_of
from fulldeck.web._tables.room.stored import Person, Room

MOST_PEOPLE = 30


def join(room: Room, key: str, name: str, here: Collection[int], *, wants_seat: bool) -> Person:
    name = checked_text(name, "A name", LONGEST_NAME)
    if re.search("[A0-9TJQK][♥♣♦♠]", name):  # the check would wait for that card to be proved
        raise ArgumentError("A name cannot have a card in it.")
    if is_like_a_bots(name):
        raise ArgumentError("That name would pass for a bot's. Choose another.")
    if look_of(name) in [look_of(each.name) for each in room.people]:
        raise ArgumentError("Someone here has that name already.")
    if len(room.people) >= MOST_PEOPLE:
        spare = [p for p in room.people if p.id not in (*room.seats, room.host)]
        # Room is made by someone who has gone, or for a player, by someone who only watches.
        gone = [p for p in spare if p.id not in here] or [
            p for p in spare if wants_seat > p.wants_seat
        ]
        if not gone:
            raise ArgumentError(f"The table is full: it has room for {MOST_PEOPLE} people.")
        room.people.remove(gone[0])
    room.people_made += 1
    room.people.append(Person(id=room.people_made, name=name, key=key, wants_seat=wants_seat))
    room.tell(f"{name} {'arrived' if wants_seat else 'is watching'}")
    return room.people[-1]


def fill(room: Room, size: int | None, in_play: Sequence[int] | None = None) -> None:
    """Give bots' seats to those who wait. With no `size`, there is a seat for each of them."""
    if size is None:
        room.seats = list(casual_seats(room, [person.id for person in room.people]))
        return
    if len(room.seats) != size:
        seated = (
            [each for each in room.seats if each is not None]
            if len(room.seats) > size
            else room.seats
        )
        room.seats = [*seated, *[None] * size][:size]
    waiting = [p.id for p in room.people if p.wants_seat and p.id not in room.seats]
    free = [seat for seat in in_play or range(size) if room.seats[seat] is None]
    for seat, person in zip(free, waiting, strict=False):
        room.seats[seat] = person
        if room.hand is not None:
            room.tell(f"{room.person(person).name} took a bot's place")


def casual_seats(room: Room, here: Collection[int]) -> list[int]:
    """Those who are here and want to play, in the order in which they sat."""
    order = dict.fromkeys([*room.seats, *(person.id for person in room.people)])
    people = (room.person(each) for each in order if each is not None and each in here)
    return [p.id for p in people if p.wants_seat and p.stand_in != "asked"][:MOST_SEATS]


def stand_up(room: Room, person: Person) -> None:
    person.wants_seat, person.stand_in = False, None
    room.seats = [None if each == person.id else each for each in room.seats]
