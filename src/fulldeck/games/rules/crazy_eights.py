"""Crazy eights."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from fulldeck import SUITS, Hand, Rank, Suit, packs
from fulldeck.games import HouseRule, Must, Offer, Only, Pile, Route, Rulebook, State, Steps
from fulldeck.games.advice.crazy_eights import advise, play_strongly

PACK = Hand(packs.STANDARD)
EIGHTS = Only("eights", "Only an eight names a suit")
NO_EIGHTS = Only(PACK - PACK.select("eights"), "Name a suit with an eight, as in 'play 8h spades'")


class CrazyEights(Rulebook):
    """Be the first to play all your cards. Eights are wild.

    Two players get seven cards each, and more get five. A card is turned up to start; if it is an
    eight, its own suit is the one to follow. On your turn, match the top card's suit or rank, or
    play an eight and name a suit. Or else draw one card, and then play or pass.

    When the stock runs out, the discards are shuffled. If there is nothing to draw, you must play
    if you can, and pass if you cannot. If everyone passes so, the hand ends with no score.

    The winner scores the cards that the others hold: 50 for an eight, 10 for a court card, 1 for an
    ace, and the number on any other. The first to the target wins.
    """

    fewest_players, most_players = 2, 7
    routes: Sequence[Route] = (
        Route("stock", "discard", cards=1),
        Route("stock", "hand", after="draw", cards=1),
        Route("hand", "discard", move="play", cards=1),
        Route("discard", "stock"),
    )
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)

    target: int = 100
    twos_draw_two: Annotated[
        bool, HouseRule("Twos draw two", "The next player draws two cards, and misses a turn.")
    ] = False
    queens_skip: Annotated[bool, HouseRule("Queens skip", "The next player misses a turn.")] = False

    def prepare(self) -> None:
        self.cards_each = 7 if self.players == 2 else 5
        if self.twos_draw_two:
            penalty = Route("stock", "hand", after="play", cards=2, any_seat=True)
            self.routes = (*self.routes, penalty)

    def play_hand(self, state: State) -> Steps[None]:
        discard = state.pile("discard", face_up=True)
        suit = state.draw(discard)[0].suit
        seat, stuck = state.left_of(state.dealer), 0
        while stuck < state.players:
            state.facts["Suit"] = suit
            match, play_if_able = duties(discard.top.rank, suit)
            hand = state.hands[seat]
            can_draw = len(state.stock) + len(discard) > 1
            other = (
                Offer("draw", pressed_on=state.stock)
                if can_draw
                else Offer("pass", rules=[play_if_able])
            )
            move = yield from state.ask(seat, *plays(hand, discard, match), other)
            stuck = stuck + 1 if move.word == "pass" else 0
            if move.word == "draw":
                yield from draw(state, seat, discard)
                move = yield from state.ask(seat, *plays(hand, discard, match), "pass")
            if not hand:
                state.tell(f"{state.names[seat]} is out")
                for other_seat, cards in enumerate(state.hands):
                    state.score(
                        seat, value(state.show(cards)), f"{state.names[other_seat]}'s cards"
                    )
                return
            seat = state.left_of(seat)
            if move.word == "play":
                suit = move.choice or move.card.suit
                seat = yield from self.penalise(state, seat, discard)
        state.tell("Nobody can play")

    def penalise(self, state: State, seat: int, discard: Pile) -> Steps[int]:
        """Do to the next player what the card just played does, and return whose turn it is."""
        if self.twos_draw_two and discard.top.rank is Rank.TWO:
            state.tell(f"{state.names[seat]} draws two, and misses a turn")
            for _ in range(2):
                yield from draw(state, seat, discard)
        elif self.queens_skip and discard.top.rank is Rank.QUEEN:
            state.tell(f"{state.names[seat]} misses a turn")
        else:
            return seat
        return state.left_of(seat)


def plays(hand: Pile, discard: Pile, match: Only) -> tuple[Offer, Offer]:
    """An eight that is the last card needs no suit, though it does no harm to name one."""
    is_last = len(hand) == 1
    return (
        Offer("play", cards=1, to=discard, rules=[match] if is_last else [NO_EIGHTS, match]),
        Offer("play", cards=1, to=discard, rules=[EIGHTS], choices=SUITS, listed=not is_last),
    )


def draw(state: State, seat: int, discard: Pile) -> Steps[None]:
    if not state.stock:
        yield from state.reshuffle(discard, keep=1)
    if state.stock:
        state.draw(state.hands[seat])


@cache
def duties(rank: Rank, suit: Suit) -> tuple[Only, Must]:
    names = f"{suit.name.lower()}, {rank.plural} or eights".replace(", eights or", " or")
    playable = f"{rank.plural}, {suit.name}, eights"
    return (
        Only(playable, f"You can play only {names}"),
        Must(playable, "There is nothing to draw, so you must play if you can"),
    )


def value(cards: Hand) -> int:
    return sum(50 if card.rank is Rank.EIGHT else min(card.rank, 10) for card in cards)
