"""A table as it is stored: its people, its game, and the record of its hand."""

from hashlib import sha256
from typing import Any, Literal

from pydantic import BaseModel

from fulldeck import ArgumentError
from fulldeck._opponents.names import bot_name
from fulldeck.games._referee import Account
from fulldeck.web._tables.room.catalogue import Setup

_LOG_KEPT, _LOG_TRIMMED_AT = 40, 80  # trimmed seldom, so that most changes only add a line
_GIVEN_UP_KEPT = 20

# The request that gave up a shuffle or a hand, or else that its salt never came.
Why = Literal["silent", "leave", "watch", "remove", "deal again", "choose"]
Pace = Literal["slow", "normal", "fast"]


class Person(BaseModel):
    id: int
    name: str
    key: str  # a hash of their token
    wants_seat: bool = True
    stand_in: Literal["asked", "imposed"] | None = None  # one that was imposed ends on their return
    is_benched: bool = False  # the host took their seat, for this hand at least
    is_ready: bool = False
    distrusts: bool = False
    pad: str = ""
    done: list[str] = []  # the ids of their last requests, so that one sent twice is done once


class Departed(BaseModel):
    """Someone who has left, and who is the same person if they come back."""

    id: int
    name: str
    key: str
    removed_by: str | None = None


class Knock(BaseModel):
    """A browser that asks the host to let it in as this person. Both are shown its `code`."""

    code: int
    key: str
    person: int
    name: str
    is_refused: bool = False


class Ledger(BaseModel):
    owners: list[int] = []  # of each account: a person, or else a bot, whose number is below 0
    accounts: list[Account] = []


class SideScore(BaseModel):
    name: str
    score: int
    has_won: bool


class EarlierMatch(BaseModel):
    number: int
    title: str
    hands: int
    sides: list[SideScore]


class PendingShuffle(BaseModel):
    """One that is waiting for pledges, or else for salts. Each is kept by its seat."""

    number: int
    sources: list[int]
    pledges: dict[int, str] = {}
    secret: str | None = None
    commitment: str | None = None
    salts: dict[int, str] = {}

    def waiting(self) -> list[int]:
        answered = self.salts if self.secret else self.pledges
        return [seat for seat in self.sources if seat not in answered]


class GivenUp(BaseModel):
    """Who caused a shuffle, or the hand that it dealt, to be given up. Their page checks this."""

    hand: int
    hash: str
    why: Why
    person: int
    name: str


class StoredHand(BaseModel):
    """All that it takes to play a hand again. It has no receipt until it is dealt."""

    number: int
    match: int
    setup: Setup
    rules_version: int
    names: list[str]
    holders: list[int | None]  # the person who was dealt each seat
    keys: list[str | None] = []  # theirs, in schema 2, where someone who came back had a new id
    start: dict[str, Any]
    ledger: Ledger | None = None  # of a cash game, as the hand starts
    receipts: list[dict[str, Any]] = []  # of every card: nobody is sent one whole before the end
    secret: str | None = None  # the dealer's, behind the first receipt
    moves: list[tuple[int, str, str]] = []  # the seat, the text, and the device or "bot"
    is_stopped: bool = False
    older: dict[str, Any] | None = None  # a deal of schema 1, which the moves go on from


class Line(BaseModel):
    id: int
    who: str | None
    text: str


class Room(BaseModel):
    schema_version: Literal[3] = 3
    version: int = 0
    setup: Setup
    people: list[Person] = []
    departed: list[Departed] = []
    knocks: list[Knock] = []
    seats: list[int | None] = []  # a person, or else a bot, or in a cash game perhaps nobody
    last_seats: dict[int, int] = {}  # by person: the one that they gave up in this match
    host: int = 1
    absent_host: int | None = None  # who has the role again on coming back
    clock: int = 0
    covers_absence: bool = True  # a bot stands in for someone who is away
    level: str = "strong"
    pace: Pace = "normal"
    people_made: int = 0
    matches_made: int = 0
    hands_made: int = 0
    shuffles_made: int = 0
    shuffle: PendingShuffle | None = None
    hand: StoredHand | None = None  # there is none in the lobby
    sheet: list[tuple[int, list[int]]] = []
    lineups: list[tuple[int, list[str]]] = []  # the seats' names, from each such hand on
    places: dict[int, int] = {}  # by each seat that is out of this match
    earlier: list[EarlierMatch] = []
    ledger: Ledger = Ledger()  # after the last cash hand that was played out
    log: list[Line] = []
    given_up: list[GivenUp] = []

    def person_with(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def person(self, number: int | None) -> Person:
        for person in self.people:
            if person.id == number:
                return person
        raise ArgumentError("That player has left the table.")

    def seat_of(self, person: Person | None) -> int | None:
        return self.seats.index(person.id) if person and person.id in self.seats else None

    def sitter(self, seat: int) -> Person | None:
        return None if self.seats[seat] is None else self.person(self.seats[seat])

    def seat_names(self) -> list[str]:
        sitters = map(self.sitter, range(len(self.seats)))
        return [person.name if person else bot_name(seat) for seat, person in enumerate(sitters)]

    def waiting(self) -> list[int]:
        """Those who want a seat and have none, in the order in which they asked."""
        return [each.id for each in self.people if each.wants_seat and each.id not in self.seats]

    def staying(self) -> list[int | None]:
        """The seats, without anyone who has lost their chips and not bought more."""
        return [each if each and self.person(each).wants_seat else None for each in self.seats]

    def make_host(self, person: Person) -> None:
        self.host, self.absent_host = person.id, None
        self.tell(f"{person.name} is now the host")

    def blame(self, commitment_hash: str, why: Why, person: Person) -> None:
        entry = GivenUp(
            hand=self.hands_made, hash=commitment_hash, why=why, person=person.id, name=person.name
        )
        self.given_up = [*self.given_up, entry][-_GIVEN_UP_KEPT:]

    def tell(self, text: str, who: str | None = None) -> None:
        """Add to the log, which everyone who has joined sees."""
        self.log.append(Line(id=self.log[-1].id + 1 if self.log else 1, who=who, text=text))
        if len(self.log) > _LOG_TRIMMED_AT:
            del self.log[:-_LOG_KEPT]


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()
