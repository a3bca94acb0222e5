"""Seven-card stud, high, low and split."""

from collections import Counter
from typing import Annotated

from fulldeck import ArgumentError, Hand, Rank
from fulldeck.games import HouseRule, Pile, State, Steps
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.poker import dealing
from fulldeck.games.rules.poker.betting import Betting, Round
from fulldeck.games.rules.poker.match import PokerMatch, add_game
from fulldeck.poker._pots import ACE_HIGH_BY_SUIT, ACE_LOW_BY_SUIT

MOST_PLAYERS = 8
_FIFTH_STREET = 5


class StudPoker(PokerMatch):
    """Each player gets two cards face down, four face up and one more face down, with a round of
    betting after the third card and each later one. The `blinds` are the bring-in and the small
    bet. The worst card showing must bring in, or complete to a full bet. In later rounds, the best
    cards showing act first. With eight players the pack may run short, and then the last card is
    one that everyone shares.
    """

    cards_each = 2

    blinds: Annotated[tuple[int, ...], HouseRule("Bring-in and small bet")] = (1, 2)

    def prepare(self) -> None:
        super().prepare()
        if not 0 < self.blinds[0] < self.blinds[1]:
            raise ArgumentError("in stud, blinds is a bring-in and a larger bet, such as 1 and 2")
        self.routes = dealing.stud_routes(self.players)

    def play_streets(self, state: State, betting: Betting, small: int, big: int) -> Steps[Hand]:
        live, shown, board = betting.live, betting.shown, Hand()
        for street in range(dealing.THIRD_STREET, dealing.STUD_CARDS + 1):
            if len(live) == 1:
                break
            if betting.is_all_in():
                state.stage.pause()
            board = dealing.deal_stud_street(state, self.game, live, shown)
            if street == dealing.THIRD_STREET:
                yield from Round(betting, big, bring_in=small).play(self._worst_card(live, shown))
            else:
                size = big if street < _FIFTH_STREET else self.later_bet(big)
                yield from Round(betting, size).play(self._best_cards(live, shown))
        return board

    def _worst_card(self, live: list[int], shown: list[Pile]) -> int:
        if self.game.ranking.is_low:
            return max(live, key=lambda seat: ACE_LOW_BY_SUIT(shown[seat].top))
        return min(live, key=lambda seat: ACE_HIGH_BY_SUIT(shown[seat].top))

    def _best_cards(self, live: list[int], shown: list[Pile]) -> int:
        is_low = self.game.ranking.is_low
        best = min if is_low else max
        return best(live, key=lambda seat: showing(shown[seat], is_low))

    def _move_the_button(self, state: State, left: list[int]) -> None:
        """With no blinds, the deal simply passes to the left."""

    def _plan(self) -> Plan:
        return dealing.stud_plan(self.players)


def showing(cards: Pile, is_low: bool) -> tuple[list[int], list[int]]:
    """How high a few cards rank. Straights and flushes do not count."""
    counts = Counter(
        14 if card.rank is Rank.ACE and not is_low else int(card.rank) for card in cards
    )
    values = sorted(counts, key=lambda value: (counts[value], value), reverse=True)
    return [counts[value] for value in values], values


_ABOUT = {
    "stud": "Make the best five of your own seven cards.",
    "stud-hi-lo": "Stud with a split pot. Half goes to the best low of eight or better.",
    "razz": "Stud for the lowest hand. Aces are low. Straights and flushes do not count.",
}
for _name, _about in _ABOUT.items():
    add_game(StudPoker, _name, _about, MOST_PLAYERS, limit="fixed")
