"""Poker with one draw."""

from fulldeck import Hand, poker
from fulldeck.games import Offer, State, Steps
from fulldeck.games.rules.poker import dealing
from fulldeck.games.rules.poker.betting import Betting, Round
from fulldeck.games.rules.poker.match import PokerMatch, add_game


class DrawPoker(PokerMatch):
    """The two players on the dealer's left post the `blinds`, and there is a round of betting. Each
    player then discards any number of cards and is dealt as many, or stands pat. There is one more
    round of betting.
    """

    routes = dealing.DRAW_ROUTES

    def prepare(self) -> None:
        super().prepare()
        self.cards_each = self.game.hole_sizes[0]

    def play_streets(self, state: State, betting: Betting, small: int, big: int) -> Steps[Hand]:
        yield from self.post_blinds_and_bet(state, betting, small, big)
        if len(betting.live) > 1:
            discard = Offer("discard", cards=range(1, self.cards_each + 1), to=betting.muck)
            moves = []
            for seat in betting.live:
                moves.append((yield from state.ask(seat, "stand pat", discard)))
            for move in moves:
                dealing.replace_discards(state, move)
                state.seat_facts[move.seat]["Drew"] = len(move.cards)
            yield from Round(betting, self.later_bet(big)).play(state.left_of(state.dealer))
        return Hand()


_ABOUT = {
    "five-card": "Five-card draw: make the best hand, with one chance to change cards.",
    "ace-to-five": "Draw for the lowest hand. Aces are low. Straights and flushes do not count.",
    "deuce-to-seven": "Draw for the lowest hand. Aces are high, and straights and flushes count.",
    "badugi": "Draw for four low cards of different suits and ranks. Aces are low.",
}
for _name, _about in _ABOUT.items():
    _game = poker.find_game(_name)  # the pack must serve even if everyone changes every card
    add_game(DrawPoker, _name, _about, len(_game.pack) // (2 * _game.hole_sizes[0]))
