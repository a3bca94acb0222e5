"""What a player can do with the cards. No rule of any game is enforced."""

from fulldeck import ArgumentError, Hand, sort_keys
from fulldeck.web._tables import dealer
from fulldeck.web._tables.deal import STOCK, Deal
from fulldeck.web._tables.messages import Move
from fulldeck.web._tables.room import Room, Seat

_MOST_TRANSFERS = 1000  # in one hand
_ORDERS = {
    "suit": sort_keys.by(suits="c d s h", suit_first=True),
    "rank": sort_keys.by(suits="c d s h"),
}


def in_play(room: Room) -> Deal:
    if room.deal is None or room.shuffle or room.deal.result:
        raise ArgumentError("Wait for the deal.")
    return room.deal


def as_player(room: Room, seat: Seat, move: Move, present: list[int]) -> None:
    deal, hand = in_play(room), room.hand_for(seat)
    if hand is None or hand in deal.folded:
        raise ArgumentError("You are not in this hand.")
    if len(deal.log) >= _MOST_TRANSFERS:
        raise ArgumentError(f"A hand has at most {_MOST_TRANSFERS:,} moves; deal a new one.")
    own = f"hand {hand}"

    def send(source: str, target: str) -> str:
        if not move.cards:
            raise ArgumentError("Choose some cards first.")
        cards = deal.transfer(hand, move.act, source, target, deal.find(source, Hand(move.cards)))
        if target == "muck" or move.act == "pass":
            return "a card" if len(cards) == 1 else f"{len(cards)} cards"
        return " ".join("a joker" if card.is_joker else card.symbol for card in cards)

    match move.act:
        case "sort":
            deal.table.sort(own, _ORDERS[move.order])
        case "draw":
            _draw(room, deal, hand, present)
        case "play":
            room.tell(f"{seat.name} played {send(own, 'middle')}")
        case "discard":
            room.tell(
                f"{seat.name} discarded {send(own, 'muck' if room.setup.game else 'discard')}"
            )
        case "show":
            room.tell(f"{seat.name} showed {send(own, f'shown {hand}')}")
        case "pass":
            other = room.seat(move.seat)
            if room.hand_for(other) in (None, hand, *deal.folded):
                raise ArgumentError("Pass to another player who is in this hand.")
            room.tell(
                f"{seat.name} passed {send(own, f'hand {room.hand_for(other)}')} to {other.name}"
            )
        case "take":  # the cards are named, so that nobody takes what they did not see
            _require(deal.table["discard"][-1:] == Hand(move.cards), "The top discard has changed.")
            room.tell(f"{seat.name} took {send('discard', own)}")
        case "trick":
            _require(
                deal.table["middle"] == Hand(move.cards), "The cards in the middle have changed."
            )
            room.tell(f"{seat.name} took the trick: {send('middle', f'won {hand}')}")
        case "undo":
            if (last := deal.last_undoable(hand)) is None:
                raise ArgumentError("There is nothing that you can take back.")
            deal.transfer(hand, "undo", last.target, last.source, last.places)
            room.tell(f"{seat.name} took that back")
        case "fold":
            deal.fold(hand, by=hand)
            room.tell(f"{seat.name} folded")


def _draw(room: Room, deal: Deal, hand: int, present: list[int]) -> None:
    if deal.places[STOCK]:
        dealer.draw(room, deal, hand)
    else:
        _require(
            len(deal.places["discard"]) > 1, "The stock is empty, with no discards to reshuffle."
        )
        dealer.begin_shuffle(room, present, drawer=hand)


def _require(condition: bool, refusal: str) -> None:
    if not condition:
        raise ArgumentError(refusal)
