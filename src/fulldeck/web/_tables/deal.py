"""One hand of play: where each card is, and the record that lets a browser check it."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict, field_serializer, field_validator

from fulldeck import ArgumentError, Card, Hand, Table

# A card's *place* is its position in its shuffle, plus this for each earlier shuffle in the hand.
PLACES_IN_A_SHUFFLE = 1000
STOCK = "stock"


def is_face_up(pile: str) -> bool:
    return pile.split()[0] in ("board", "middle", "discard", "shown", "won")


class Transfer(BaseModel):
    by: int | None  # a hand's number; None is the dealer
    act: str
    source: str
    target: str
    places: list[int]


class Sealed(BaseModel):
    """A finished shuffle."""

    commitment: str
    receipt: dict[str, Any]  # of every card: no seat is ever sent it whole


class Deal(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    seats: list[int]  # the seat with hand 1, then with hand 2, and so on
    table: Table
    shuffles: list[Sealed]
    places: dict[str, list[int]]  # for each pile; the stock's are those past the plan, top first
    log: list[Transfer] = []
    streets_dealt: int = 0
    folded: list[int] = []
    result: dict[str, Any] | None = None

    @field_validator("table", mode="before")
    @classmethod
    def _read_table(cls, table: Table | str) -> Table:
        return Table.from_json(table) if isinstance(table, str) else table

    @field_serializer("table")
    def _write_table(self, table: Table) -> str:
        return table.to_json()

    @property
    def plan(self) -> list[str]:
        return list(self.shuffles[0].receipt["plan"])

    def card_at(self, place: int) -> Card:
        shuffle, position = divmod(place, PLACES_IN_A_SHUFFLE)
        return Card(self.shuffles[shuffle].receipt["opened"][position]["card"])

    def find(self, pile: str, cards: Iterable[Card]) -> list[int]:
        """The places of these cards in a pile. Of equal cards, the last to have come."""
        left, found = self.places[pile][::-1], []
        for card in cards:
            place = next((each for each in left if self.card_at(each) is card), None)
            if place is None:
                raise ArgumentError(f"The {card} is not there now.")
            left.remove(place)
            found.append(place)
        return found

    def transfer(
        self, by: int | None, act: str, source: str, target: str, places: list[int]
    ) -> Hand:
        """The one way for cards to move."""
        cards = Hand(map(self.card_at, places))
        if source == STOCK:
            self.table.draw(target, cards)
        elif target == STOCK:
            self.table.put_back(source, cards)
        else:
            self.table.move(source, target, cards)
        self.places[source] = [place for place in self.places[source] if place not in places]
        self.places[target] += places
        self.log.append(Transfer(by=by, act=act, source=source, target=target, places=list(places)))
        return cards

    def gather(self, hand: int, by: int | None, act: str, target: str) -> None:
        """Move all that a player holds, face down or face up."""
        for source in (f"hand {hand}", f"shown {hand}"):
            if source != target and self.places[source]:
                self.transfer(by, act, source, target, self.places[source])

    def fold(self, hand: int, by: int | None) -> None:
        self.gather(hand, by, "fold", "muck")
        self.folded.append(hand)

    def last_undoable(self, hand: int) -> Transfer | None:
        """A player's last move, if it laid down or took cards that nobody has moved or covered."""
        at = max((at for at, move in enumerate(self.log) if move.by == hand), default=None)
        if (
            at is None
            or self.result
            or self.log[at].act not in ("play", "discard", "show", "trick")
        ):
            return None
        move, later = self.log[at], {place for each in self.log[at + 1 :] for place in each.places}
        is_covered = move.target == "discard" and self.places["discard"][-1:] != move.places[-1:]
        return None if is_covered or later.intersection(move.places) else move
