"""Folding, in poker and at a table with no rules."""

from fulldeck.games import Offer, Pile, Route, State

FOLD = Offer("fold", passive=True)
FOLD_ROUTES = Route("hand", "muck", after="fold"), Route("shown", "muck", after="fold")


def fold(state: State, seat: int, shown: Pile, muck: Pile) -> None:
    state.sit_out(seat, "folded")
    for pile in (state.hands[seat], shown):
        if pile:
            state.move(pile, muck)
