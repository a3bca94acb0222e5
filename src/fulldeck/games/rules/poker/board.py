"""Poker with a board: hold'em, Omaha and their kin."""

from fulldeck import ArgumentError, Hand, poker
from fulldeck.games import State, Steps
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.poker.betting import Betting
from fulldeck.games.rules.poker.match import PokerMatch, add_game

STREETS = (3, 1, 1)
SHARED = tuple(name for cards in STREETS for name in ("burn", *["board"] * cards))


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
        if self.game.exposed:
            state.draw(burn)
            state.draw(board, self.game.exposed)
        yield from self.post_blinds_and_bet(state, betting, small, big)
        for street, cards in enumerate(STREETS):
            if len(betting.live) == 1:
                break
            if len(betting.with_chips()) < 2:
                self.show_hands(state, betting)
            if len(burn) == street:
                state.draw(burn)
            state.draw(board, cards if street else cards - len(board))
            size = 2 * big if street and self.limit == "fixed" else big
            yield from betting.round(state.left_of(state.dealer), size)
        return board.cards

    def _plan(self) -> Plan:
        return Plan(self.cards_each, SHARED)


class OmahaPoker(BoardPoker):
    __doc__ = BoardPoker.__doc__

    hole_cards: int = 4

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
    return (len(game.pack) - len(SHARED)) // (hole_cards or game.hole_sizes[0])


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
    add_game(
        _family, _name, _about, most_players(_name), limit="no" if _game.is_like_holdem else "pot"
    )
