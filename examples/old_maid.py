"""Play with `fulldeck play examples/old_maid.py`."""

from fulldeck import Card, games, packs


class OldMaid(games.Rulebook):
    """Throw away your pairs, and do not be left with the odd queen.

    On your turn, take a card blind from the next player who has any. The player who is left with
    the queen is the old maid, and gets a point. The fewest points win.
    """

    players, fewest_players, most_players = 4, 2, 8
    pack = tuple(card for card in packs.STANDARD if card != Card("Qc"))
    low_score_wins = True
    routes = (  # optional: each player's browser then checks that cards go only these ways
        games.Route("stock", "hand"),
        games.Route("hand", "hand", after="take", cards=1, any_seat=True, from_top=True),
        games.Route("hand", "pairs"),
    )
    target: int = 1

    def play_hand(self, state: games.State) -> games.Steps[None]:
        seat, pairs = state.left_of(state.dealer), state.pile("pairs", face_up=True)
        while state.stock:
            state.draw(state.hands[seat])
            seat = state.left_of(seat)
        for hand in state.hands:
            throw_pairs(state, hand, pairs)

        while len(playing := [each for each in state.around(seat) if state.hands[each]]) > 1:
            seat, other = playing[:2]
            take = games.Offer("take", seats=[other], says="takes a card from {seat}")
            yield from state.ask(seat, take)
            yield from state.shuffle(state.hands[other])  # so that the top card is any card
            state.move(state.hands[other], state.hands[seat], 1)
            throw_pairs(state, state.hands[seat], pairs)
            seat = other
        state.show(state.hands[playing[0]])
        state.score(playing[0], 1, "being the old maid")


def throw_pairs(state: games.State, hand: games.Pile, pairs: games.Pile) -> None:
    for pair in state.find_sets(hand, 2):
        state.move(hand, pairs, pair)
