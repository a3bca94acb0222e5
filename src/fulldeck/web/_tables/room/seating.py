"""Who will sit where. A promise of a seat and the seating itself come from the same plan."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from fulldeck.web._tables.room.catalogue import MOST_SEATS
from fulldeck.web._tables.room.stored import Ledger, Person, Room

Seats: TypeAlias = list[int | None]

_MOST_ACCOUNTS = 100


def for_new_match(room: Room, waiting: Sequence[int], size: int) -> Seats:
    seats = room.staying()
    if len(seats) > size:
        seats = [each for each in seats if each is not None]
    seats = [*seats, *[None] * size][:size]
    return _seated(room, seats, waiting, _free(seats))


def for_next_hand(room: Room, waiting: Sequence[int], in_play: Collection[int]) -> Seats:
    """Bots give up their seats, but not to someone who is out."""
    able = [each for each in waiting if room.last_seats.get(each) not in room.places]
    return _seated(room, room.seats, able, [s for s in _free(room.seats) if s in in_play])


def for_freeze_out(room: Room, waiting: Sequence[int]) -> Seats:
    """A stack stays with whoever began with it."""
    seats = list(room.seats)
    for person in waiting:
        if (seat := room.last_seats.get(person)) is not None and seat not in room.places:
            seats[seat] = person
    return seats


def for_cash(room: Room, waiting: Sequence[int], ledger: Ledger, most: int) -> Seats:
    """An empty seat is taken first, then a bot's, and then a new one. A bot has its number."""
    accounts = zip(ledger.owners, ledger.accounts, strict=True)
    bots = {each.seat: owner for owner, each in accounts if owner < 0 and each.chips}
    size, people = len(room.seats), room.staying()
    seats = [person or bots.get(seat) for seat, person in enumerate(people)]
    free = [*sorted(_free(people), key=bots.__contains__), *range(size, most)]
    has_room = len(ledger.owners) < _MOST_ACCOUNTS
    able = [each for each in waiting if has_room or each in ledger.owners]
    seats = _seated(room, seats + [None] * (most - size), able, free)
    seats = seats[:size] + [person for person in seats[size:] if person]
    while len(seats) - seats.count(None) < 2:
        seat = seats.index(None)
        seats[seat] = bot_number(seat)
    return seats


def for_casual(room: Room, waiting: Sequence[int], here: Collection[int]) -> Seats:
    """Those who are here and want to play, in the order in which they sat."""
    resting = [person.id for person in room.people if person.stand_in == "asked"]
    able = [each for each in (*room.staying(), *waiting) if each in here and each not in resting]
    return able[:MOST_SEATS]


def bot_number(seat: int) -> int:
    return -1 - seat


def stand_up(room: Room, person: Person) -> None:
    person.wants_seat, person.stand_in = False, None
    if (seat := room.seat_of(person)) is not None:
        room.seats[seat], room.last_seats[person.id] = None, seat


def _free(seats: Seats) -> list[int]:
    return [seat for seat, person in enumerate(seats) if person is None]


def _seated(room: Room, seats: Seats, waiting: Sequence[int], free: list[int]) -> Seats:
    """The first in line get the free seats, each their old one if that is among them."""
    seats, old = list(seats), room.last_seats
    for person in sorted(waiting[: len(free)], key=lambda each: old.get(each) not in free):
        seat = old[person] if old.get(person) in free else free[0]
        free.remove(seat)
        seats[seat] = person
    return seats
