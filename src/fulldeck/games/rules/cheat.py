"""Cheat, which is also called I doubt it."""

from itertools import cycle
from typing import Annotated

from fulldeck import RANKS, Hand, sort_keys
from fulldeck.games import HouseRule, Offer, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.cheat import advise, play_strongly

DOUBT = Offer("doubt", says="doubts it")


class Cheat(Rulebook):
    """Be rid of your cards, by lying about them if need be.

    The whole pack is dealt. The first player lays one to four cards face down, and calls them aces.
    The next calls theirs twos, and so on up to kings and round again. Anyone may doubt the call,
    and then those cards are turned over. If any is false, the liar takes the whole heap. If they
    are all true, the doubter takes it.

    Whoever lays their last card, and is not caught, wins the hand. The first to win the target
    number of hands wins the match.
    """

    players, fewest_players, most_players = 4, 3, 8
    routes = (
        Route("stock", "hand"),
        Route("hand", "heap", move="lay", cards=4),
        Route("heap", "hand", after="doubt", any_seat=True),
    )
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)

    target: Annotated[
        int, HouseRule("Hands to win", "The first to win so many wins the match.")
    ] = 1

    def prepare(self) -> None:
        self.cards_each = len(self.pack) // self.players

    def play_hand(self, state: State) -> Steps[None]:
        seats, heap = state.around(state.left_of(state.dealer)), state.pile("heap")
        for seat in seats[: len(state.stock)]:
            state.draw(state.hands[seat])
        for seat, rank in zip(cycle(seats), cycle(RANKS)):
            state.facts["Call"] = rank
            says = f"lays {{cards}} as {rank.plural}"
            lay = Offer("lay", cards=range(1, 5), to=heap, says=says, label=f"Lay as {rank.plural}")
            count = len((yield from state.ask(seat, lay)).cards)
            others = state.around(seat)[1:]
            if doubt := (yield from state.ask_any(dict.fromkeys(others, DOUBT), may_pass=True)):
                is_true = all(card.rank is rank for card in state.show(heap, count))
                loser = doubt.seat if is_true else seat
                verdict = "It was true" if is_true else "It was a lie"
                state.tell(f"{verdict}, and {state.names[loser]} takes the heap of {len(heap)}")
                state.move(heap, state.hands[loser])
            if not state.hands[seat]:
                state.score(seat, 1, "going out")
                return

    def arrange(self, view: View) -> list[Hand]:
        return [Hand(sorted(view.hand, key=sort_keys.ace_low))]
