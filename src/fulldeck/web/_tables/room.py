"""A table's people and state, as they are stored."""

from hashlib import sha256

from pydantic import BaseModel

from fulldeck import ArgumentError
from fulldeck.web._tables.deal import Deal
from fulldeck.web._tables.setup import Setup

MOST_SEATS, LONGEST_NAME = 10, 20
_HISTORY = 30


class Seat(BaseModel):
    id: int
    name: str
    key: str  # a hash of its token
    done: list[str] = []  # the ids of its last moves, so that one sent twice is made once


class Shuffle(BaseModel):
    """One that is waiting for pledges, or else for salts."""

    number: int
    seats: list[int]
    drawer: int | None = None  # for a reshuffle: the hand that found the stock empty
    pledges: dict[str, str] = {}
    secret: str | None = None
    commitment: str | None = None
    salts: dict[str, str] = {}


class Room(BaseModel):
    setup: Setup
    seats: list[Seat] = []
    host: int = 1
    seats_made: int = 0
    shuffles_made: int = 0
    abandoned: int = 0
    shuffle: Shuffle | None = None
    deal: Deal | None = None
    history: list[str] = []

    def seat_of(self, token: str) -> Seat | None:
        key = _key(token)
        return next((seat for seat in self.seats if seat.key == key), None)

    def seat(self, number: int | None) -> Seat:
        for seat in self.seats:
            if seat.id == number:
                return seat
        raise ArgumentError("That player has left the table.")

    def hand_for(self, seat: Seat | None) -> int | None:
        if seat is None or self.deal is None or seat.id not in self.deal.seats:
            return None
        return self.deal.seats.index(seat.id) + 1

    def waiting_for(self) -> list[Seat]:
        if self.shuffle is None:
            return []
        answered = self.shuffle.salts if self.shuffle.secret else self.shuffle.pledges
        return [seat for seat in map(self.seat, self.shuffle.seats) if seat.name not in answered]

    def join(self, token: str, name: str) -> None:
        if self.seat_of(token):
            return
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME or not name.replace("\u200d", "").isprintable():
            raise ArgumentError(f"A name has 1 to {LONGEST_NAME} characters that can be printed.")
        if any(seat.name.casefold() == name.casefold() for seat in self.seats):
            raise ArgumentError("Someone here has that name already.")
        if len(self.seats) >= MOST_SEATS:
            raise ArgumentError(f"The table is full: it seats {MOST_SEATS}.")
        self.seats_made += 1
        self.seats.append(Seat(id=self.seats_made, name=name, key=_key(token)))
        self.tell(f"{name} sat down")

    def tell(self, event: str) -> None:
        """Add to the history, which everyone sees."""
        self.history = [*self.history, event][-_HISTORY:]


def _key(token: str) -> str:
    return sha256(token.encode()).hexdigest()
