"""Seven-card stud, high, low and split."""

from collections import Counter

from fulldeck import ArgumentError, Hand, Rank, packs, sort_keys
from fulldeck.games import Pile, Route, State, Steps
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.poker.betting import Betting
from fulldeck.games.rules.poker.match import PokerMatch, add_game

CARDS = 7
MOST_PLAYERS = 8
_FIRST_CARDS = 3
ACE_HIGH = sort_keys.by(suits="c d h s")
ACE_LOW = sort_keys.by(ranks="A 2 3 4 5 6 7 8 9 T J Q K", suits="c d h s")


class StudPoker(PokerMatch):
    """Each player gets two cards face down, four face up and one more face down, with a round of
    betting after the third card and each later one. The `blinds` are the bring-in and the small
    bet. The worst card showing must bring in, or complete to a full bet. In later rounds, the best
    cards showing act first. With eight players the pack may run short, and then the last card is
    one that everyone shares.
    """

    cards_each = 2

    def prepare(self) -> None:
        super().prepare()
        if not 0 < self.blinds[0] < self.blinds[1]:
            raise ArgumentError("in stud, blinds is a bring-in and a larger bet, such as 1 and 2")
        self.routes = (*self.routes, *unplanned_routes(self.players))

    def play_streets(self, state: State, betting: Betting, small: int, big: int) -> Steps[Hand]:
        shown, is_low = betting.shown, self.game.ranking.is_low
        board = Hand()
        for card in range(self.cards_each, CARDS):
            if len(betting.live) == 1:
                break
            if len(state.stock) < len(betting.live):
                board = share_last_card(state, state.pile("board", "spread", face_up=True))
            else:
                for seat in betting.live:
                    state.draw(state.hands[seat])
                    if card in self.game.face_up:
                        state.move(state.hands[seat], shown[seat], 1)
            if card == self.cards_each:
                worst = {
                    s: -ACE_LOW(shown[s].top) if is_low else ACE_HIGH(shown[s].top)
                    for s in betting.live
                }
                yield from betting.round(min(worst, key=worst.__getitem__), big, bring_in=small)
            else:
                first = (min if is_low else max)(
                    betting.live, key=lambda s: showing(shown[s], is_low)
                )
                yield from betting.round(
                    first, 2 * big if card > 3 and self.limit == "fixed" else big
                )
        return board

    def _move_the_button(self, state: State, left: list[int]) -> None:
        """With no blinds, the deal simply passes to the left."""

    def _plan(self) -> Plan:
        return Plan(planned_rounds(self.players))


def planned_rounds(players: int) -> int:
    """If the pack cannot serve everyone, it sets no card aside for a player who may fold."""
    return CARDS if players * CARDS <= len(packs.STANDARD) else _FIRST_CARDS


def unplanned_routes(players: int) -> list[Route]:
    if planned_rounds(players) == CARDS:
        return []
    return [Route("stock", "hand"), Route("stock", "board", cards=1)]


def share_last_card(state: State, board: Pile) -> Hand:
    state.tell("The pack is short, so everyone shares the last card")
    return state.draw(board)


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
