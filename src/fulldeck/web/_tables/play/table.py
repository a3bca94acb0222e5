"""A table in play: its hands, from the sealed shuffle to the score."""

import json
from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal

from fulldeck import ArgumentError, Card, IllegalMoveError, fair, games
from fulldeck.games._referee import Referee, start_from
from fulldeck.web._tables.migration import open_ledger
from fulldeck.web._tables.play import scorebook
from fulldeck.web._tables.play.hands import has_ended, order_in, replayed
from fulldeck.web._tables.room import seating
from fulldeck.web._tables.room.catalogue import Catalogue, Setup
from fulldeck.web._tables.room.stored import Ledger, PendingShuffle, Person, Room, StoredHand, Why

Prospect = Literal["now", "next hand", "next match"]

_MOST_SHUFFLES = 60  # in one hand


class HostedTable:
    """`save` stores the room, with any hand that has ended, and then tells everyone."""

    def __init__(
        self, room: Room, catalogue: Catalogue, save: Callable[[StoredHand | None], None]
    ) -> None:
        self.room, self.catalogue, self._save = room, catalogue, save
        self.referee = None if room.hand is None else replayed(room.hand, catalogue)
        self.rulebook = self.referee.rulebook if self.referee else self._lobby_rulebook(room.setup)
        self.here: Collection[int] = ()  # the people who are connected
        self._ended: StoredHand | None = None
        if self.referee and self.referee.is_cash:
            open_ledger(room, self.referee)

    def save(self) -> None:
        self.room.version += 1
        ended, self._ended = self._ended, None
        self._save(ended)

    @property
    def is_in_play(self) -> bool:
        hand = self.room.hand
        return hand is not None and self.referee is not None and not has_ended(hand, self.referee)

    @property
    def level(self) -> str:
        """The bots'. The room keeps a user's bot that is not served, in case it returns."""
        return self.room.level if self.room.level in self.catalogue.levels() else "strong"

    @property
    def ledger(self) -> Ledger:
        """With the buy-ins of any hand in play."""
        hand = self.room.hand
        is_entered = self.referee is None or self.referee.points is not None
        return hand.ledger if hand and hand.ledger and not is_entered else self.room.ledger

    @property
    def is_over_for_people(self) -> bool:
        """The match has ended, or else only bots are left in it."""
        if self.referee is None or self.is_in_play:
            return False
        places, held = self.room.places, [s for s, each in enumerate(self.room.seats) if each]
        return self.referee.winners is not None or (bool(places) and set(held) <= set(places))

    def is_played_for_someone(self, seat: int) -> bool:
        """In a cash game, the chips of someone who has just left are still theirs."""
        hand = self.room.hand
        is_cash = self.referee is not None and self.referee.is_cash
        return bool(self.room.seats[seat] or (hand and is_cash and hand.holders[seat]))

    def prospect(self, person: int) -> Prospect | None:
        """When someone with no seat would get one, if they asked now or have asked."""
        room, played = self.room, self.referee
        waiting = list(dict.fromkeys([*room.waiting(), person]))
        if self._seat_kept_for(person) is not None:
            return "now"
        if played and played.winners is None and person in self._next_seats(waiting):
            return "next hand"
        if (played and self.rulebook.is_casual) or person not in self._match_seats(waiting):
            return None
        return "next match" if played else "now"

    def moment(self, seat: int | None) -> str:
        """Changes with each hand, and with each move of this seat's own."""
        hand = self.room.hand
        return f"{hand.number}.{sum(move[0] == seat for move in hand.moves)}" if hand else ""

    def choose(self, setup: Setup) -> None:
        """End any match, and go back to the lobby."""
        rulebook = self._lobby_rulebook(setup)
        self.stop_hand()
        scorebook.close_match(self.room, self.referee)
        self.room.setup, self.room.hand = setup, None
        self.referee, self.rulebook = None, rulebook
        self.seat_at_once()

    def seat_at_once(self) -> None:
        """In the lobby, whoever wants to play. In a hand, whoever it was dealt to."""
        room = self.room
        if room.hand is None:
            room.seats = self._match_seats(room.waiting())
            if not self.rulebook.is_casual and len(room.seats) != self.rulebook.players:
                room.setup = room.setup.model_copy(update={"players": len(room.seats)})
                self.rulebook = self.catalogue.rulebook(room.setup)
        for person in room.waiting():
            if (seat := self._seat_kept_for(person)) is not None:
                room.seats[seat] = person

    def check(self, setup: Setup) -> None:
        self._lobby_rulebook(setup)

    def start_match(self) -> None:
        room = self.room
        if self.rulebook.is_casual:
            seats = seating.for_casual(room, room.waiting(), self.here)
            if len(seats) < games.about(type(self.rulebook)).players[0]:
                raise ArgumentError("That needs more players who are here.")
        else:
            seats = self._match_seats(room.waiting())
        first = Referee(self.catalogue.rulebook(self._setup_for(seats)), ())
        self.stop_hand()
        scorebook.close_match(room, self.referee)
        start, room.matches_made = first.start, room.matches_made + 1
        if self.rulebook.is_casual:  # the deal goes round
            start["dealer"] = (room.hands_made - 1) % len(seats)
        if first.is_cash:
            seats = [person or seating.bot_number(seat) for seat, person in enumerate(seats)]
        for person in room.people:
            if person.stand_in == "imposed" and person.id in self.here:
                person.stand_in = None
        self._begin_hand(seats, start, is_cash=first.is_cash)

    def next_hand(self) -> None:
        """Go on from the hand that has ended, or else deal this one again."""
        room, played = self.room, self.referee
        if self.rulebook.is_casual or played is None:
            self.start_match()
            return
        seats = self._next_seats(room.waiting())
        self.stop_hand()
        for person in room.people:
            if person.id in seats and person.id not in room.seats:
                room.tell(f"{person.name} sat down")
        self._begin_hand(seats, played.next_start, is_cash=played.is_cash)

    def blame_for_shuffle(self, why: Why, person: Person) -> None:
        """Before one is given up. Until it has a commitment, nobody has risked a salt."""
        if self.room.shuffle and self.room.shuffle.commitment:
            self.room.blame(json.loads(self.room.shuffle.commitment)["hash"], why, person)

    def blame_for_hand(self, why: Why, person: Person) -> None:
        self.blame_for_shuffle(why, person)
        if self.room.hand and self.room.hand.receipts and self.is_in_play:
            self.room.blame(self.room.hand.receipts[0]["hash"], why, person)

    def stop_hand(self) -> None:
        """Stored as a change of its own, so that every page sees the hand end."""
        hand, self.room.shuffle = self.room.hand, None
        if hand is not None and hand.receipts and self.is_in_play:
            hand.is_stopped = True
            self._end_hand(hand)
            self.save()

    def play(self, seat: int, text: str, maker: str) -> None:
        hand = self.room.hand
        if hand is None or self.referee is None or not self.is_in_play or self.referee.to_shuffle:
            raise IllegalMoveError("Wait for the deal")
        self.referee.play(seat, text)
        hand.moves.append((*self.referee.moves[-1], maker))
        self._after_step(hand, self.referee)

    def go_back(self, moves_kept: int) -> None:
        hand = self.room.hand
        if hand is None or not self.is_in_play or self.rulebook.players > 1:
            raise IllegalMoveError("Moves can be taken back only during a game for one")
        if len(hand.receipts) != 1 or self.room.shuffle:
            raise IllegalMoveError("Moves cannot be taken back after a reshuffle")
        del hand.moves[moves_kept:]
        self.referee = replayed(hand, self.catalogue)

    def begin_shuffle(self, without: Collection[int] = ()) -> bool:
        """If the hand waits for one, and someone is here to give a salt."""
        room = self.room
        if (
            room.shuffle
            or not self.is_in_play
            or self.referee is None
            or not self.referee.to_shuffle
        ):
            return False
        sources = [
            s for s, person in enumerate(room.seats) if person in self.here and s not in without
        ]
        if sources:
            room.shuffles_made += 1
            room.shuffle = PendingShuffle(number=room.shuffles_made, sources=sources)
        return bool(sources)

    def stop_waiting_for(self, seats: Collection[int]) -> None:
        for person in filter(None, map(self.room.sitter, seats)):
            self.blame_for_shuffle("silent", person)
        self.shuffle_without(seats)

    def shuffle_without(self, seats: Collection[int]) -> None:
        shuffle, self.room.shuffle = self.room.shuffle, None
        if shuffle and shuffle.secret:
            names = " and ".join(self.room.seat_names()[seat] for seat in seats)
            self.room.tell(f"A shuffle was started again, without {names}")
        self.begin_shuffle(without=seats)

    def take_pledge(self, shuffle: PendingShuffle, seat: int, pledge: str) -> None:
        if pledge in shuffle.pledges.values():
            raise ArgumentError("That pledge is another player's.")
        shuffle.pledges[seat] = pledge
        if not shuffle.waiting() and self.referee is not None:
            secret = fair.Secret.new(
                list(map(_source, shuffle.sources)),
                pack=[Card.from_number(number) for number in self.referee.to_shuffle],
                plan=[] if self.referee.shuffles else self.referee.plan,
                pledges={_source(each): pledged for each, pledged in shuffle.pledges.items()},
                label=self.rulebook.name,
            )
            shuffle.secret, shuffle.commitment = secret.to_json(), secret.commitment

    def take_salt(self, shuffle: PendingShuffle, seat: int, salt: str) -> None:
        if fair.pledge(salt) != shuffle.pledges[seat]:
            raise ArgumentError("That salt does not match its pledge.")
        shuffle.salts[seat] = salt
        hand = self.room.hand
        if not shuffle.waiting() and hand is not None and self.referee is not None:
            salts = {_source(each): given for each, given in shuffle.salts.items()}
            receipt = json.loads(fair.Secret.from_json(shuffle.secret or "").receipt(salts))
            self.room.shuffle = None
            if not hand.receipts:
                hand.secret = secret = json.loads(shuffle.secret or "")["secret"]
                self.referee.shuffle_in_secret(secret, receipt)
            hand.receipts.append(receipt)
            self.referee.shuffled(order_in(receipt))
            self._after_step(hand, self.referee)

    def _after_step(self, hand: StoredHand, played: Referee) -> None:
        if played.points is not None:
            if not self.rulebook.is_casual:
                scorebook.enter_hand(self.room, hand, played)
            self._end_hand(hand)
        elif played.to_shuffle and len(hand.receipts) >= _MOST_SHUFFLES:
            self.room.tell(f"The hand was stopped, after {_MOST_SHUFFLES} shuffles")
            hand.is_stopped = True
            self._end_hand(hand)
        self.begin_shuffle()

    def _end_hand(self, hand: StoredHand) -> None:
        self._ended = None if hand.older else hand

    def _begin_hand(self, seats: seating.Seats, start: dict[str, Any], *, is_cash: bool) -> None:
        room, setup, accounts = self.room, self._setup_for(seats), None
        self.rulebook = self.catalogue.rulebook(setup)
        room.seats = [each if each and each > 0 else None for each in seats]
        if is_cash:
            accounts = scorebook.ledger_for(room, seats, self.rulebook, start)
            start = start_from(accounts.accounts, self.rulebook, start)
        for person in room.people:
            person.is_ready = person.is_benched = False
        room.hands_made, room.shuffle = room.hands_made + 1, None
        room.hand = StoredHand(
            number=room.hands_made,
            match=room.matches_made,
            setup=setup,
            rules_version=self.rulebook.version,
            names=room.seat_names(),
            holders=list(room.seats),
            start=start,
            ledger=accounts,
        )
        self.referee = Referee.starting_from(self.rulebook, room.hand.names, start)
        self.begin_shuffle()

    def _setup_for(self, seats: seating.Seats) -> Setup:
        return self.room.setup.model_copy(update={"players": len(seats)})

    def _seat_kept_for(self, person: int) -> int | None:
        hand = self.room.hand
        if hand is None or not self.is_in_play or person not in hand.holders:
            return None
        is_benched = any(each.is_benched for each in self.room.people if each.id == person)
        return None if is_benched else hand.holders.index(person)

    def _match_seats(self, waiting: Sequence[int]) -> seating.Seats:
        """A game that can take more players grows for them."""
        room = self.room
        if self.rulebook.is_casual:
            return seating.for_casual(room, waiting, [*waiting, *filter(None, room.seats)])
        wanted = len(waiting) + sum(each is not None for each in room.staying())
        return seating.for_new_match(room, waiting, self.catalogue.seats_for(room.setup, wanted))

    def _next_seats(self, waiting: Sequence[int]) -> seating.Seats:
        room, played = self.room, self.referee
        if self.rulebook.is_casual or played is None:
            return seating.for_casual(room, waiting, [*self.here, *waiting[-1:]])
        if played.is_cash:
            most = self.catalogue.seats_for(room.setup, len(room.seats) + len(waiting))
            return seating.for_cash(room, waiting, self.ledger, most)
        if played.is_freeze_out:
            return seating.for_freeze_out(room, waiting)
        return seating.for_next_hand(room, waiting, played.next_start["seats"])

    def _lobby_rulebook(self, setup: Setup) -> games.Rulebook:
        kind = self.catalogue.kind(setup.game)
        if kind.is_casual:  # the number is that of the people, when they are dealt in
            setup = setup.model_copy(update={"players": games.about(kind).players[0]})
        return self.catalogue.rulebook(setup)


def _source(seat: int) -> str:
    return f"seat {seat + 1}"
