"""A table in play: its hands, from the sealed shuffle to the score."""

import json
from collections.abc import Callable, Collection
from typing import Any

from fulldeck import ArgumentError, Card, IllegalMoveError, fair, games
from fulldeck.games._referee import Referee
from fulldeck.web._tables.play.hands import has_ended, order_in, replayed
from fulldeck.web._tables.room import seating
from fulldeck.web._tables.room.catalogue import Catalogue, Setup
from fulldeck.web._tables.room.stored import PendingShuffle, Person, Room, StoredHand, Why

_SHEET_KEPT = 200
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

    def moment(self, seat: int | None) -> str:
        """Changes with each hand, and with each move of this seat's own."""
        hand = self.room.hand
        return f"{hand.number}.{sum(move[0] == seat for move in hand.moves)}" if hand else ""

    def choose(self, setup: Setup) -> None:
        """End any match, and go back to the lobby."""
        rulebook = self._lobby_rulebook(setup)
        self.stop_hand()
        self.room.setup, self.room.hand, self.room.sheet = setup, None, []
        self.referee, self.rulebook = None, rulebook
        self.arrange_lobby()

    def arrange_lobby(self) -> None:
        """Seat whoever wants to play. A game that can take more players grows for them."""
        room, kind = self.room, type(self.rulebook)
        if room.hand is None:
            wanted = sum(person.wants_seat for person in room.people)
            if not kind.is_casual and self.rulebook.players < wanted:
                try:
                    larger = room.setup.model_copy(
                        update={"players": min(wanted, games.about(kind).players[-1])}
                    )
                    self.rulebook, room.setup = self.catalogue.rulebook(larger), larger
                except ArgumentError:  # its options fix the number
                    pass
            seating.fill(room, None if kind.is_casual else self.rulebook.players)

    def start_match(self) -> None:
        room, setup = self.room, self.room.setup
        if self.rulebook.is_casual:
            seats = seating.casual_seats(room, self.here)
            if len(seats) < games.about(type(self.rulebook)).players[0]:
                raise ArgumentError("That needs more players who are here.")
            setup = setup.model_copy(update={"players": len(seats)})
            rulebook = self.catalogue.rulebook(setup)
            self.stop_hand()
            room.seats = list(seats)
        else:
            rulebook = self.catalogue.rulebook(setup)
        start = Referee(rulebook, ()).start
        if rulebook.is_casual:  # the deal goes round
            start["dealer"] = (room.hands_made - 1) % rulebook.players
        room.matches_made, room.sheet = room.matches_made + 1, []
        self._begin_hand(setup, rulebook, start)

    def next_hand(self) -> None:
        """Go on from the hand that has ended, or else deal this one again."""
        if self.rulebook.is_casual or self.referee is None or self.room.hand is None:
            self.start_match()
            return
        self.stop_hand()
        self._begin_hand(self.room.hand.setup, self.rulebook, self.referee.next_start)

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
                line = played.standing.hand_number, list(played.points)
                self.room.sheet = [*self.room.sheet, line][-_SHEET_KEPT:]
            self._end_hand(hand)
        elif played.to_shuffle and len(hand.receipts) >= _MOST_SHUFFLES:
            self.room.tell(f"The hand was stopped, after {_MOST_SHUFFLES} shuffles")
            hand.is_stopped = True
            self._end_hand(hand)
        self.begin_shuffle()

    def _end_hand(self, hand: StoredHand) -> None:
        hand.holders = list(self.room.seats)
        sitters = map(self.room.sitter, range(len(hand.holders)))
        hand.keys = [person.key if person else None for person in sitters]
        self._ended = None if hand.older else hand

    def _begin_hand(self, setup: Setup, rulebook: games.Rulebook, start: dict[str, Any]) -> None:
        room, self.rulebook = self.room, rulebook
        if not self.rulebook.is_casual:
            seating.fill(room, self.rulebook.players, start["seats"])
        for person in room.people:
            person.is_ready = False
        room.hands_made, room.shuffle = room.hands_made + 1, None
        room.hand = StoredHand(
            number=room.hands_made,
            match=room.matches_made,
            setup=setup,
            rules_version=self.rulebook.version,
            names=room.seat_names(),
            holders=list(room.seats),
            start=start,
        )
        self.referee = Referee.starting_from(self.rulebook, room.hand.names, start)
        self.begin_shuffle()

    def _lobby_rulebook(self, setup: Setup) -> games.Rulebook:
        kind = self.catalogue.kind(setup.game)
        if kind.is_casual:  # the number is that of the people, when they are dealt in
            setup = setup.model_copy(update={"players": games.about(kind).players[0]})
        return self.catalogue.rulebook(setup)


def _source(seat: int) -> str:
    return f"seat {seat + 1}"
