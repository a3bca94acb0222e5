"""Poker for a table of people with chips of their own."""

from typing import Annotated, Literal

from fulldeck import ArgumentError, Hand, poker
from fulldeck.games import HouseRule, Offer, Rulebook, State, Steps, View
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.folding import FOLD, fold
from fulldeck.games.rules.poker import dealing
from fulldeck.games.rules.poker.match import described

STREETS = {3: "the flop", 4: "the turn", 5: "the river"}
STUD_STREETS = {4: "fourth street", 5: "fifth street", 6: "sixth street", 7: "seventh street"}
SHOWDOWN = Offer("showdown", says="calls for the showdown")


class DealtPoker(Rulebook):
    """Deal any poker game, and bet with your own chips.

    When the betting is done, anyone deals the next cards, or calls for the showdown. That turns
    over every hand that has not folded, so fold first to keep yours hidden. In a draw game, each
    player may change cards once.
    """

    title = "Poker with real chips"
    players, fewest_players, most_players = 6, 2, 10
    opens_cards, is_casual = False, True

    target = 0
    poker_game: Annotated[Literal[poker.GAMES], HouseRule("Game")] = "holdem"  # type: ignore[valid-type]

    def prepare(self) -> None:
        self.variant = poker.find_game(self.poker_game)
        self.is_draw = not self.variant.board_size and not self.variant.face_up
        self.pack, self.size = self.variant.pack, self.variant.hole_sizes[0]
        self.cards_each = 2 if self.variant.face_up else self.size
        self.routes = dealing.DRAW_ROUTES if self.is_draw else dealing.ROUTES
        needed = self.players * self._plan().rounds + len(self._plan().shared)
        if self.variant.face_up:
            self.routes = dealing.stud_routes(self.players)
            needed = self.players * (self.size - 1) + 1  # the last card may be shared
        if needed > len(self.pack):
            raise ArgumentError(
                f"That deal needs {needed} cards, and the pack has {len(self.pack)}."
            )

    def open_play(self, state: State, piles: "Piles") -> Steps[None]:
        dealing.expose_board(state, self.variant, piles.burn, piles.board)
        if self.variant.face_up:
            self.deal_street(state, piles)
        yield from ()

    def play_hand(self, state: State) -> Steps[None]:
        piles = Piles(state)
        yield from self.open_play(state, piles)
        changed: set[int] = set()
        while len(live := piles.live()) > 1:
            street = self.next_street(piles)
            step = Offer(f"deal {street}") if street else SHOWDOWN
            offers = {seat: [step] for seat in state.seats}
            sizes = range(1, min(self.size, len(state.stock)) + 1)
            for seat in live:
                if self.is_draw and sizes and seat not in changed:
                    change = Offer("discard", cards=sizes, to=piles.muck, label="Change")
                    offers[seat].append(change)
                offers[seat].append(FOLD)
            move = yield from state.ask_any(offers)
            if move.word == "fold":
                fold(state, move.seat, piles.shown[move.seat], piles.muck)
            elif move.word == "discard":
                changed.add(move.seat)
                dealing.replace_discards(state, move)
            elif street:
                self.deal_street(state, piles)
            else:
                return self.judge(state, piles)
        state.tell(f"{state.names[live[0]]} wins the pot" if live else "Everyone has folded")

    def next_street(self, piles: "Piles") -> str | None:
        if self.variant.board_size:
            return STREETS.get(max(len(piles.board), 2) + 1)
        dealt = len(piles.cards(piles.live()[0])) + len(piles.board)
        return STUD_STREETS.get(dealt + 1) if self.variant.face_up else None

    def deal_street(self, state: State, piles: "Piles") -> None:
        if self.variant.board_size:
            dealing.deal_board(state, piles.burn, piles.board)
        else:
            dealing.deal_stud_street(state, self.variant, piles.live(), piles.shown, piles.board)

    def judge(self, state: State, piles: "Piles") -> None:
        size = self.size - len(piles.board) if self.variant.face_up else self.size
        live = [seat for seat in piles.live() if len(piles.cards(seat)) == size]
        for seat in piles.live():
            state.move(state.hands[seat], piles.shown[seat])
        result = poker.showdown(map(piles.cards, live), piles.board, game=self.variant.name)
        names = [state.names[live[place]] for place in result.winners]
        verb = "wins" if len(names) == 1 else "share"
        state.tell(f"{' and '.join(names)} {verb} the pot. {result.reason}")

    def describe(self, view: View) -> str:
        return described(view, self.variant)

    def _plan(self) -> Plan:
        if self.variant.face_up:
            return dealing.stud_plan(self.players)
        return Plan(self.size, dealing.BOARD_PLAN if self.variant.board_size else ())


class Piles:
    def __init__(self, state: State) -> None:
        self.state, self.muck, self.burn = state, state.pile("muck"), state.pile("burn")
        self.board = state.pile("board", "spread", face_up=True)
        self.shown = state.piles("shown", "spread", face_up=True)

    def live(self) -> list[int]:
        order = self.state.around(self.state.left_of(self.state.dealer))
        return [seat for seat in order if "Status" not in self.state.seat_facts[seat]]

    def cards(self, seat: int) -> Hand:
        return self.state.hands[seat].cards + self.shown[seat]
