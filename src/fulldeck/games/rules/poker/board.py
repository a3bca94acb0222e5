"""Poker with a board: hold'em, Omaha and their kin."""

from typing import Annotated

from fulldeck import ArgumentError, Hand, poker
from fulldeck.games import HouseRule, State, Steps
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.poker import dealing
from fulldeck.games.rules.poker.betting import Betting, Round
from fulldeck.games.rules.poker.match import PokerMatch, add_game


class BoardPoker(PokerMatch):
    """The two players on the dealer's left post the `blinds`. There is a round of betting, and then
    one after each of the flop (three shared cards), the turn and the river (one each). With two
    players, the dealer posts the small blind, and acts first before the flop and last after it.
    """

    def prepare(self) -> None:
        super().prepare()
        self.cards_each = self.game.hole_sizes[0]

    def play_streets(self, state: State, betting: Betting, small: int, big: int) -> Steps[Hand]:
        burn, board = state.pile("burn"), state.pile("board", "spread", face_up=True)
        dealing.expose_board(state, self.game, burn, board)
        yield from self.post_blinds_and_bet(state, betting, small, big)
        size = big
        while len(betting.live) > 1 and len(board) < self.game.board_size:
            if betting.is_all_in():
                self.show_hands(state, betting)
                state.stage.pause()
            dealing.deal_board(state, burn, board)
            yield from Round(betting, size).play(state.left_of(state.dealer))
            size = self.later_bet(big)
        return board.cards

    def _plan(self) -> Plan:
        return Plan(self.cards_each, dealing.BOARD_PLAN)


class OmahaPoker(BoardPoker):
    __doc__ = BoardPoker.__doc__

    hole_cards: Annotated[int, HouseRule("Hole cards", "4, 5 or 6 for each player.")] = 4

    def prepare(self) -> None:
        super().prepare()
        if self.hole_cards not in self.game.hole_sizes:
            raise ArgumentError(f"hole_cards is 4, 5 or 6, not {self.hole_cards}")
        most = most_players(self.name, self.hole_cards)
        if self.players > most:
            raise ArgumentError(
                f"with {self.hole_cards} hole cards, the pack serves {most} players"
            )
        self.cards_each = self.hole_cards


def most_players(name: str, hole_cards: int = 0) -> int:
    game = poker.find_game(name)
    return (len(game.pack) - len(dealing.BOARD_PLAN)) // (hole_cards or game.hole_sizes[0])


_TWO = "Use exactly two of them, and three from the board."
_LOW = "Half the pot goes to the best low: five different ranks of eight or less, with aces low."
_SHORT = "The pack runs from six to ace. A flush beats a full house, and A-6-7-8-9 is a straight."
_ABOUT = {
    "holdem": "Make the best five of two cards of your own and five shared ones.",
    "omaha": f"Hold'em with four hole cards. {_TWO}",
    "short-deck": f"Hold'em with 36 cards. {_SHORT}",
    "short-deck-trips": f"Short deck in which three of a kind beats a straight. {_SHORT}",
    "omaha-hi-lo": f"Omaha with a split pot. You have four hole cards. {_TWO} {_LOW}",
    "big-o": f"Omaha hi-lo with five hole cards. {_TWO} {_LOW}",
    "courchevel": f"Omaha with five hole cards, and one board card shown at once. {_TWO}",
    "courchevel-hi-lo": f"Courchevel with a split pot. You have five hole cards. {_TWO} {_LOW}",
}
for _name, _about in _ABOUT.items():
    _game = poker.find_game(_name)
    _family = OmahaPoker if len(_game.hole_sizes) > 1 else BoardPoker
    _limit = "no" if _game.is_like_holdem else "pot"
    add_game(_family, _name, _about, most_players(_name), limit=_limit)
