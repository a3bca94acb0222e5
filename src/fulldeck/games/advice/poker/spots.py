"""The betting so far, as the choice that each player faced."""

from typing import NamedTuple

from fulldeck.games import View
from fulldeck.games._cards.events import Carried, Moved

RAISES = ("bet", "raise", "complete")
DRAWS = ("discard", "stand pat")


class Spot(NamedTuple):
    """Chips that the seat can neither win nor lose are left out."""

    seat: int
    street: int  # from 0
    rivals: tuple[int, ...]
    pot: int
    bet: int  # the seat's own, in this round
    owed: int
    most: int  # the bet that would put the seat, or all of its rivals, all in
    raises: int  # in this round, counting the first bet
    risked: int  # by the last raise
    defenders: int  # how many faced that raise
    waiting: int  # how many are still to act after this seat
    has_position: bool
    is_before_raiser: bool  # the last to raise, in an earlier round, has still to act
    is_contested: bool  # someone has bet since the first round
    can_bluff: bool  # no rival is all in

    @property
    def is_unopened(self) -> bool:
        return not self.street and not self.raises

    @property
    def price(self) -> float:
        """The share of the pot that a call needs, to break even."""
        return self.owed / (self.pot + self.owed) if self.owed else 0


def read_betting(view: View) -> tuple[list[tuple[Spot, Moved]], Spot]:
    """Each move with the spot that it was made in, and the spot that the viewer is in now."""
    betting, past = _Betting(view), []
    for event in view._events:
        if isinstance(event, Moved) and event.word not in DRAWS:
            past.append((betting.spot(event.seat), event))
            betting.play(*past[-1])
        elif isinstance(event, Moved) or (isinstance(event, Carried) and event.positions):
            betting.end_round()
    return past, betting.spot(view.seat)


class _Betting:
    def __init__(self, view: View) -> None:
        self.small, big, ante = view.rulebook.stakes(view.hand_number)
        seats = [(view.dealer + step + 1) % view.players for step in range(view.players)]
        self.live = [seat for seat in seats if "Chips" in view.seat_facts[seat]]
        self.stacks = {seat: max(0, view.scores[seat] - ante) for seat in self.live}
        self.pot = sum(min(ante, view.scores[seat]) for seat in self.live)  # of earlier rounds
        self.bets = dict.fromkeys(self.live, 0)
        self.acted: set[int] = set()
        self.street = self.raises = self.level = self.raised_from = self.defenders = 0
        self.raiser: int | None = None
        self.is_contested = False
        if not view.rulebook.game.face_up:
            blinds = self.live[::-1] if len(self.live) == 2 else self.live
            for seat, blind in zip(blinds, (self.small, big), strict=False):
                self._bet(seat, blind)

    def spot(self, seat: int) -> Spot:
        rivals, bets = tuple(other for other in self.live if other != seat), self.bets
        able = [other for other in rivals if bets[other] < self.stacks[other]]
        waiting = [other for other in able if other not in self.acted]
        most = min(self.stacks[seat], max(self.stacks[other] for other in rivals))
        return Spot(
            seat=seat,
            street=self.street,
            rivals=rivals,
            pot=self.pot + sum(min(bet, most) for bet in bets.values()),
            bet=bets[seat],
            owed=max(0, min(self.level, most) - bets[seat]),
            most=most,
            raises=self.raises,
            risked=max(0, min(self.level, most) - self.raised_from),
            defenders=self.defenders,
            waiting=len(waiting),
            has_position=seat == self.live[-1],
            is_before_raiser=not self.raises and self.raiser in waiting,
            is_contested=self.is_contested,
            can_bluff=len(able) == len(rivals),
        )

    def play(self, spot: Spot, move: Moved) -> None:
        if move.word in RAISES:
            self.raiser, self.raised_from, self.defenders = spot.seat, spot.bet, len(spot.rivals)
            self.raises += 1
            self.is_contested = self.street > 0
            self.acted.clear()
            self._bet(spot.seat, int(move.ending))
        elif move.word == "fold":
            self.live.remove(spot.seat)
        else:
            self._bet(spot.seat, self.small if move.word == "bring in" else spot.bet + spot.owed)
        self.acted.add(spot.seat)

    def end_round(self) -> None:
        if self.acted:
            for seat, bet in self.bets.items():
                self.pot += bet
                self.stacks[seat] -= bet
            self.bets, self.acted = dict.fromkeys(self.bets, 0), set()
            self.street += 1
            self.raises = self.level = 0

    def _bet(self, seat: int, total: int) -> None:
        self.bets[seat], self.level = min(total, self.stacks[seat]), max(self.level, total)
