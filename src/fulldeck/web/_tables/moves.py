"""What a seat may ask for. A move works on a copy of the room, kept only if it succeeds."""

from collections.abc import Mapping

from fulldeck import ArgumentError
from fulldeck.web._tables import dealer
from fulldeck.web._tables.deal import Deal
from fulldeck.web._tables.messages import Move
from fulldeck.web._tables.playing import as_player, in_play
from fulldeck.web._tables.room import Room, Seat

_REMEMBERED_MOVES = 50
_HOST_AWAY_SECONDS = 30


def make(room: Room, token: str, move: Move, away: Mapping[int, float]) -> None:
    """`away` is how many seconds each seat that is not connected has been gone."""
    if move.act == "join":
        room.join(token, move.name)
    seat = room.seat_of(token)
    if seat is None:
        raise ArgumentError("You have no seat at this table.")
    if move.id in seat.done:
        return
    seat.done = [*seat.done, move.id][-_REMEMBERED_MOVES:]
    if move.act in ("pledge", "salt"):
        _answer_shuffle(room, seat, move)
    elif move.act == "host":
        _hand_over(room, seat, move, away)
    elif move.act == "remove":
        _require_host(room, seat)
        _remove(room, room.seat(move.seat))
    elif move.act != "join":
        if move.shuffle != room.shuffles_made:
            raise ArgumentError("The cards have been shuffled since then.")
        is_hosts = move.act in ("start", "skip", "street", "showdown")
        (_as_host if is_hosts else as_player)(
            room, seat, move, [s.id for s in room.seats if s.id not in away]
        )


def _answer_shuffle(room: Room, seat: Seat, move: Move) -> None:
    shuffle = room.shuffle
    if shuffle and shuffle.number == move.shuffle and seat in room.waiting_for():
        if shuffle.secret is None and move.act == "pledge":
            dealer.take_pledge(room, shuffle, seat, move.hex)
        elif shuffle.secret and move.act == "salt":
            dealer.take_salt(room, shuffle, seat, move.hex)


def _hand_over(room: Room, seat: Seat, move: Move, away: Mapping[int, float]) -> None:
    if seat.id != room.host and (
        move.seat != seat.id or away.get(room.host, 0) < _HOST_AWAY_SECONDS
    ):
        raise ArgumentError(
            f"You can take over once the host has been away {_HOST_AWAY_SECONDS} seconds."
        )
    room.host = room.seat(move.seat).id
    room.tell(f"{room.seat(move.seat).name} is now the host")


def _remove(room: Room, seat: Seat) -> None:
    if seat.id == room.host:
        raise ArgumentError("Hand over the host's role first.")
    if room.shuffle:
        dealer.abandon_shuffle(room, f"{seat.name} was removed")
    if room.deal and (hand := room.hand_for(seat)) and hand not in room.deal.folded:
        room.deal.fold(hand, by=None)
    room.seats.remove(seat)
    room.tell(f"{seat.name} was removed")


def _require_host(room: Room, seat: Seat) -> None:
    if seat.id != room.host:
        raise ArgumentError("Only the host can do that.")


def _as_host(room: Room, seat: Seat, move: Move, present: list[int]) -> None:
    _require_host(room, seat)
    if move.act == "start":
        if room.shuffle:
            dealer.abandon_shuffle(room, f"{seat.name} started again")
        dealer.begin_shuffle(room, present)
        if absent := [each.name for each in room.seats if each.id not in present]:
            room.tell(f"Not dealt in, being away: {', '.join(absent)}")
    elif move.act == "skip":
        if shuffle := room.shuffle:
            late = room.waiting_for()
            dealer.abandon_shuffle(room, f"no answer from {', '.join(each.name for each in late)}")
            others = [each for each in shuffle.seats if room.seat(each) not in late]
            if len(others) >= (1 if shuffle.drawer else 2):
                dealer.begin_shuffle(room, others, shuffle.drawer)
    else:
        deal = in_play(room)
        if move.street != deal.streets_dealt or move.act != next_step(room, deal)[0]:
            raise ArgumentError("That is not the next step in this hand.")
        (dealer.deal_street if move.act == "street" else dealer.judge)(room, deal)


def next_step(room: Room, deal: Deal) -> tuple[str, str]:
    """The host's next act, and its name."""
    streets = room.setup.streets(len(deal.seats))
    if not room.setup.game or deal.result:
        return "start", "Deal again"
    if len(dealer.live_hands(deal)) < 2:
        return "showdown", "End the hand"
    if deal.streets_dealt < len(streets):
        return "street", f"Deal {streets[deal.streets_dealt].name}"
    return "showdown", "Showdown"
