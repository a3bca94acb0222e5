"""Klondike, which is what most people mean by solitaire or patience."""

from typing import Annotated

from fulldeck import ArgumentError
from fulldeck.games import HouseRule, Offer, Only, Route, State, Steps
from fulldeck.games.advice.klondike import advise, play_strongly
from fulldeck.games.rules import solitaire

KINGS_ONLY = Only("kings", "Only a king goes to an empty column")


class Klondike(solitaire.Solitaire):
    """Take every card home, from the ace up to the king of each suit.

    Seven columns are dealt, of one to seven cards, with only the top card face up. Build down in
    alternate colours: a red six goes on a black seven. A face-up card takes the cards on it along,
    and the card beneath is then turned up. Only a king goes to an empty column.

    Turn three cards from the stock to the waste, whose top card may be played. When the stock is
    empty, turn the waste over, as often as you like. A card may come back from home. The score is
    the number of cards at home.
    """

    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)
    routes = (
        Route("stock", "column", cards=28),
        Route("stock", "waste", after="turn", cards=3),
        Route("waste", "stock", after="turn"),
        *(Route(name, "home", move="home", cards=1, from_top=True) for name in ("waste", "column")),
        *(Route(name, "column", move="move", cards=1) for name in ("waste", "home", "column")),
        Route("column", "column", after="move", from_top=True),
    )

    draw: Annotated[int, HouseRule("Cards turned", "3 at a time, or 1 for an easier game.")] = 3

    def prepare(self) -> None:
        if self.draw not in (1, 3):
            raise ArgumentError(f"draw is 3 or 1, not {self.draw}")

    def play_hand(self, state: State) -> Steps[None]:
        state.place(state.stock, (0, 0))
        waste = state.pile("waste", face_up=True, place=(1, 0), fan=self.draw)
        homes = solitaire.lay_homes(state, 3)
        columns = [state.pile(f"column {at + 1}", "column", place=(at, 1)) for at in range(7)]
        for row in range(7):
            for column in columns[row:]:
                state.draw(column)
        face_down = [len(column) for column in columns]
        in_play, anywhere = [waste, *columns], [waste, *columns, *homes]
        turn = Offer("turn", pressed_on=state.stock, says="turns the stock")
        no_turn = Offer("turn", refuse="The stock and the waste are both empty")

        while sum(map(len, homes)) < len(self.pack):
            for at, column in enumerate(columns):
                if column and len(column) == face_down[at]:
                    state.show(column, 1)
                    face_down[at] -= 1
            move = yield from state.ask(
                0,
                *solitaire.home_offers(homes, in_play),
                *solitaire.column_offers(columns, anywhere, [KINGS_ONLY]),
                turn if state.stock or waste else no_turn,
                solitaire.RESIGN,
            )
            if move.word == "resign":
                break
            if move.word == "turn" and state.stock:
                state.draw(waste, min(self.draw, len(state.stock)))
            elif move.word == "turn":
                state.turn_over(waste, state.stock)
        solitaire.score(state, homes)
