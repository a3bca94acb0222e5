"""Who is at a table: arriving, leaving, and being let back in."""

import re
import secrets
from collections.abc import Collection

from fulldeck import ArgumentError
from fulldeck.web._tables.room.names import LONGEST_NAME, checked_text, is_like_a_bots, look_of
from fulldeck.web._tables.room.stored import Departed, Knock, Person, Room

MOST_PEOPLE = 30
_DEPARTED_KEPT, _KNOCKS_KEPT = 200, 10
_CODES = range(1000, 10000)


def join(room: Room, key: str, name: str, here: Collection[int], *, wants_seat: bool) -> Person:
    known = departed_with(room, key)
    if known and known.removed_by:
        raise ArgumentError(f"{known.removed_by} removed you, so ask the host to let you back.")
    number = known.id if known else room.people_made + 1
    person = Person(id=number, name=_free_name(room, name, number), key=key, wants_seat=wants_seat)
    _make_room_for(room, person, here)
    room.people_made = max(room.people_made, number)
    room.departed = [each for each in room.departed if each is not known]
    room.knocks = [each for each in room.knocks if each.key != key and each.person != number]
    room.people.append(person)
    room.tell(f"{person.name} {'arrived' if wants_seat else 'is watching'}")
    return person


def depart(room: Room, person: Person, removed_by: str | None = None) -> None:
    room.people.remove(person)
    gone = Departed(id=person.id, name=person.name, key=person.key, removed_by=removed_by)
    room.departed = [*room.departed, gone][-_DEPARTED_KEPT:]
    if room.absent_host == person.id:
        room.absent_host = None


def departed_with(room: Room, key: str) -> Departed | None:
    return next((each for each in room.departed if each.key == key), None)


def rename(room: Room, person: Person, name: str) -> None:
    old, person.name = person.name, _free_name(room, name, person.id)
    if old != person.name:
        room.tell(f"{old} is now called {person.name}")


def missed(room: Room, here: Collection[int]) -> list[Person | Departed]:
    """Those whose place a new browser may ask for."""
    away = [person for person in room.people if person.id not in here]
    return [*away, *(each for each in _in_ledger(room) if not each.removed_by)]


def knock(room: Room, key: str, number: int | None, here: Collection[int]) -> None:
    """Ask to be someone who is away, or else to be let back after being removed."""
    known = departed_with(room, key)
    wanted = next((each for each in missed(room, here) if each.id == number), None)
    if known and known.removed_by:
        wanted = known
    if wanted is None:
        raise ArgumentError("That player is not away.")
    others = [each for each in room.knocks if each.key != key]
    code = secrets.choice(list(set(_CODES) - {each.code for each in others}))
    asking = Knock(code=code, key=key, person=wanted.id, name=wanted.name)
    room.knocks = [*others, asking][-_KNOCKS_KEPT:]


def knock_with(room: Room, code: int) -> Knock:
    for each in room.knocks:
        if each.code == code and not each.is_refused:
            return each
    raise ArgumentError("Nobody is asking that any more.")


def let_in(room: Room, asking: Knock, here: Collection[int]) -> None:
    room.knocks = [each for each in room.knocks if each.person != asking.person]
    room.departed = [d for d in room.departed if d.key != asking.key or d.id == asking.person]
    for gone in room.departed:
        if gone.id == asking.person:
            gone.key, gone.removed_by = asking.key, None
            join(room, gone.key, gone.name, here, wants_seat=True)
            return
    person = room.person(asking.person)
    person.key = asking.key
    room.tell(f"{person.name} is on a new browser")
    welcome_back(room, person)


def is_awaited(room: Room, person: Person) -> bool:
    """Whether their coming back changes anything."""
    is_claimed = any(each.person == person.id for each in room.knocks)
    return is_claimed or person.stand_in == "imposed" or room.absent_host == person.id


def welcome_back(room: Room, person: Person) -> None:
    room.knocks = [each for each in room.knocks if each.person != person.id]
    if person.stand_in == "imposed":
        person.stand_in = None
        room.tell(f"{person.name} is back")
    if room.absent_host == person.id:
        room.make_host(person)


def _in_ledger(room: Room) -> list[Departed]:
    return [each for each in room.departed if each.id in room.ledger.owners]


def _free_name(room: Room, name: str, person: int) -> str:
    name = checked_text(name, "A name", LONGEST_NAME)
    if re.search("[A0-9TJQK][♥♣♦♠]", name):  # the check would wait for that card to be proved
        raise ArgumentError("A name cannot have a card in it.")
    if is_like_a_bots(name):
        raise ArgumentError("That name would pass for a bot's. Choose another.")
    named: list[Person | Departed] = [*room.people, *_in_ledger(room)]
    if look_of(name) in [look_of(each.name) for each in named if each.id != person]:
        raise ArgumentError(
            "Someone at this table has that name already. "
            "If that is you, close the table on your other browser, and ask for your seat here."
        )
    return name


def _make_room_for(room: Room, person: Person, here: Collection[int]) -> None:
    """Someone who has gone gives way, or for a player, someone who only watches."""
    if len(room.people) < MOST_PEOPLE:
        return
    spare = [each for each in room.people if each.id not in (*room.seats, room.host)]
    gone = [each for each in spare if each.id not in here]
    watching = [each for each in spare if person.wants_seat and not each.wants_seat]
    if not (gone or watching):
        raise ArgumentError(f"The table is full: it has room for {MOST_PEOPLE} people.")
    depart(room, (gone or watching)[0])
