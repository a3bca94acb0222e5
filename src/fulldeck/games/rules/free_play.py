"""Cards with no rules, for a table of people who keep their own."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fulldeck import ArgumentError, Hand, packs
from fulldeck.games import HouseRule, Move, Offer, Pile, Route, Rulebook, State, Steps
from fulldeck.games.rules.folding import FOLD, FOLD_ROUTES, fold

MOST_CARDS = 250
CAN_BE_TAKEN_BACK = ("play", "discard", "show", "take trick")


class FreePlay(Rulebook):
    """Deal any pack, and keep the rules yourselves.

    Anyone may move at any time: draw, take the top discard, play to the middle, discard, show
    cards, pass them face down, or take the trick. You can take back a play until those cards are
    moved or covered. When the stock runs out, a draw shuffles the discards. Keep score on the pad.
    """

    players, fewest_players, most_players = 4, 1, 10
    opens_cards, is_casual = False, True
    routes: Sequence[Route] | None = (
        Route("stock", "hand", after="draw", cards=1),
        Route("stock", "discard", cards=1),
        Route("discard", "stock"),
        Route("hand", "hand", move="pass", any_seat=True),
        Route("hand", "middle", move="play"),
        Route("hand", "discard", move="discard"),
        Route("hand", "shown", move="show"),
        Route("middle", "hand", after="take back"),
        Route("discard", "hand", move="take", cards=1, from_top=True),
        Route("discard", "hand", after="take back", from_top=True),
        Route("shown", "hand", after="take back"),
        Route("middle", "won", move="take trick"),
        Route("won", "middle", after="take back"),
        *FOLD_ROUTES,
    )

    target = 0
    pack_name: Annotated[
        Literal["standard", "short-deck", "piquet", "euchre", "pinochle"], HouseRule("Pack")
    ] = "standard"
    copies: Annotated[int, HouseRule("Packs", "How many are shuffled together.")] = 1
    jokers: Annotated[int, HouseRule("Jokers", "In each pack.")] = 0
    cards: Annotated[int, HouseRule("Cards each")] = 7
    turn_up: Annotated[bool, HouseRule("Turn a card up", "To start the discards.")] = True

    def prepare(self) -> None:
        self.pack = packs.of(self.pack_name, decks=self.copies, jokers=self.jokers)
        self.cards_each, needed = self.cards, self.cards * self.players + self.turn_up
        if len(self.pack) > MOST_CARDS:
            raise ArgumentError(f"A pack has at most {MOST_CARDS} cards.")
        if needed > len(self.pack):
            raise ArgumentError(
                f"That deal needs {needed} cards, and the pack has {len(self.pack)}."
            )

    def open_play(self, state: State, piles: "Piles") -> Steps[None]:
        if self.turn_up:
            state.draw(piles.discard)
        yield from ()

    def play_hand(self, state: State) -> Steps[None]:
        piles = Piles(state)
        yield from self.open_play(state, piles)
        offers = {seat: piles.offers(seat, self.turn_up) for seat in state.seats}
        while playing := [seat for seat in state.seats if "Status" not in state.seat_facts[seat]]:
            move = yield from state.ask_any({seat: offers[seat] for seat in playing})
            yield from piles.carry_out(move)


class Piles:
    def __init__(self, state: State) -> None:
        self.state, self.muck = state, state.pile("muck")
        self.middle = state.pile("middle", "trick")
        self.discard = state.pile("discard", face_up=True)
        self.shown = state.piles("shown", "spread", face_up=True)
        self.won = state.piles("won", face_up=True)
        self.last: dict[int, Move] = {}

    def offers(self, seat: int, has_discards: bool) -> list[Offer]:
        state, some = self.state, range(1, MOST_CARDS + 1)
        discard = Offer("discard", cards=some, to=self.discard)
        play = Offer("play", cards=some, to=self.middle)
        passes = [
            Offer(
                "pass",
                cards=some,
                to=state.hands[other],
                seats=[other],
                says="passes {cards} to {seat}",
                label="Pass to {seat}",
            )
            for other in state.around(seat)[1:]
        ]
        return [
            *([discard, play] if has_discards else [play, discard]),
            Offer("draw", refuse=self.no_draw, pressed_on=state.stock),
            Offer(
                "take",
                cards=lambda: [self.discard[-1:]] if self.discard else [],
                source=self.discard,
                to=state.hands[seat],
            ),
            Offer(
                "take trick",
                cards=lambda: [self.middle.cards] if self.middle else [],
                source=self.middle,
                to=self.won[seat],
                says="takes the trick:",
                label="Take the trick",
            ),
            Offer("show", cards=some, to=self.shown[seat]),
            *passes,
            Offer("take back", refuse=self.no_take_back, says="takes that back"),
            FOLD,
        ]

    def carry_out(self, move: Move) -> Steps[None]:
        state, hand = self.state, self.state.hands[move.seat]
        if move.word == "draw":
            if not state.stock:
                yield from state.reshuffle(self.discard)
            state.draw(hand)
        elif move.word == "take back":
            last = self.last[move.seat]
            target = self.middle if last.word == "take trick" else hand
            state.move(self.pile_of(last), target, last.cards)
        elif move.word == "fold":
            fold(state, move.seat, self.shown[move.seat], self.muck)
        if move.word in ("take", "take trick"):  # those cards have moved on
            taken = set(move.cards)
            self.last = {s: last for s, last in self.last.items() if taken.isdisjoint(last.cards)}
        self.last[move.seat] = move

    def pile_of(self, move: Move) -> Pile:
        piles = self.middle, self.discard, self.shown[move.seat], self.won[move.seat]
        return piles[CAN_BE_TAKEN_BACK.index(move.word)]

    def no_draw(self, _: Move) -> str | None:
        is_empty = not self.state.stock and len(self.discard) < 2
        return "The stock is empty, with no discards to shuffle" if is_empty else None

    def no_take_back(self, move: Move) -> str | None:
        last = self.last.get(move.seat)
        if last is not None and last.word in CAN_BE_TAKEN_BACK:
            pile = self.pile_of(last)
            there: Hand = pile[-len(last.cards) :] if pile is self.discard else pile.cards
            if all(there.count(card) >= last.cards.count(card) for card in last.cards):
                return None
        return "There is nothing that you can take back"
