"""A stored hand, played again by the referee, and what one person is told of it."""

from typing import Any

from fulldeck import ArgumentError, Card
from fulldeck.games._referee import Referee
from fulldeck.web._tables.migration import older_rulebook
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._tables.room.stored import Person, StoredHand


def replayed(hand: StoredHand, catalogue: Catalogue) -> Referee:
    rulebook = older_rulebook(hand) if hand.older else catalogue.rulebook(hand.setup)
    if rulebook.version != hand.rules_version:
        raise ArgumentError(f"This hand was played under other rules of {rulebook.name}.")
    start = Referee.starting_from(rulebook, hand.names, hand.start)
    if hand.secret:
        start.shuffle_in_secret(hand.secret, hand.receipts[0])
    return start.replay(map(order_in, hand.receipts), [move[:2] for move in hand.moves])


def order_in(receipt: dict[str, Any]) -> list[int]:
    return [Card(each["card"]).number for each in receipt["opened"]]


def has_ended(hand: StoredHand, played: Referee) -> bool:
    return hand.is_stopped or played.points is not None


def seat_in(hand: StoredHand, person: Person) -> int | None:
    if person.key in hand.keys:
        return hand.keys.index(person.key)
    return hand.holders.index(person.id) if person.id in hand.holders else None


def as_told(hand: StoredHand, played: Referee, seat: int | None) -> dict[str, Any]:
    is_ended = has_ended(hand, played)
    record, opened = played.told_to(seat, is_ended=is_ended)
    first, shuffles = 0, []
    for receipt in hand.receipts:
        cards = [each for each in receipt["opened"] if first + each["position"] in opened]
        shuffles.append(receipt | {"opened": cards})
        first += len(receipt["seals"])
    for move, (_, _, maker) in zip(record["moves"], hand.moves, strict=True):
        move["by"] = maker
    end = None
    if is_ended:
        end = "stopped" if played.points is None else "played"
    secret = hand.secret if is_ended and played.tracker.mixes else None
    accounts = hand.ledger and [account._asdict() for account in hand.ledger.accounts]
    ids = {"number": hand.number, "match": hand.match, "ledger": accounts}
    return ids | record | {"shuffles": shuffles, "secret": secret, "end": end}
