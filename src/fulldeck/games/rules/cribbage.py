"""Cribbage, for two."""

from fulldeck import Hand, Rank, sort_keys
from fulldeck.games import Must, Offer, Only, Pile, Route, Rulebook, State, Steps, View
from fulldeck.games._cards.counts import FITTING, as_said, count_hand, count_play, total_of
from fulldeck.games.advice.cribbage import advise
from fulldeck.games.advice.race import chance_of_winning


class Cribbage(Rulebook):
    """Score for fifteens, pairs and runs. The first to 121 wins at once.

    Each player gets six cards, and lays two in the dealer's crib. A starter is turned up, and a
    jack gives the dealer 2. Then play cards in turn, and keep a count: aces are 1, and court cards
    10. Making 15 or 31 scores 2, a pair 2, three alike 6, four 12, and a run of the last cards 1
    for each. If you cannot play without passing 31, say go, and the other plays on while they can.
    The last card scores 1, unless it made 31, and the count starts again.

    Then count the hands with the starter: the non-dealer's, the dealer's, and the crib. Each
    fifteen and each pair is 2, and each run 1 a card. Four cards of one suit are 4, or 5 with the
    starter, but a crib needs all five. The jack of the starter's suit is 1, for his nob.
    """

    players, cards_each, can_win_in_mid_hand = 2, 6, True
    routes = (
        Route("hand", "crib", move="discard", cards=2, any_seat=True),
        Route("stock", "starter", cards=1),
        Route("hand", "in play", move="play", cards=1),
        Route("in play", "played"),
        Route("crib", "crib"),
    )
    has_pegboard = True
    advise = staticmethod(advise)

    target: int = 121

    def play_hand(self, state: State) -> Steps[None]:
        dealer, pone = state.dealer, state.left_of(state.dealer)
        crib = state.pile("crib", owner=dealer)
        discard = Offer("discard", cards=2, to=crib, says="lays {cards} in the crib")
        yield from state.ask_all({pone: discard, dealer: discard})
        starter = state.draw(state.pile("starter", face_up=True))[0]
        if starter.rank is Rank.JACK:
            state.score(dealer, 2, "his heels")
        played = yield from play(state, pone)

        for seat, name in [(pone, "hand"), (dealer, "hand"), (dealer, "crib")]:
            cards = played[seat].cards
            if name == "crib":
                shown = state.pile("crib", "spread", face_up=True, owner=dealer)
                cards = state.move(crib, shown, crib.cards)
            parts = count_hand(cards, starter, is_crib=name == "crib")
            counted = " ".join(card.symbol for card in cards)
            state.tell(
                f"{state.names[seat]} counts {counted} with {starter.symbol}: {as_said(parts)}"
            )
            state.score(seat, sum(points for _, points in parts), f"the {name}", tell=False)

    def evaluate_standing(self, state: State, seat: int) -> float:
        return chance_of_winning(self, state, seat, pace=13, swing=8)

    def arrange(self, view: View) -> list[Hand]:
        return [Hand(sorted(view.hand, key=sort_keys.ace_low))]


def play(state: State, seat: int) -> Steps[list[Pile]]:
    """Play out both hands, and return each seat's pile of the cards that it played."""
    in_play = state.pile("in play", "spread", face_up=True)
    played = state.piles("played", "spread", face_up=True)
    while any(state.hands):
        players: list[int] = []  # of each card in this count
        going = {each for each in state.seats if state.hands[each]}
        while going and total_of(in_play) < 31:
            state.facts["Count"] = total_of(in_play)
            if seat in going:
                move = yield from state.ask(seat, *offers(in_play))
                if move.word == "play":
                    players.append(seat)
                    for reason, points in count_play(in_play.cards):
                        state.score(seat, points, reason)
                if move.word == "go" or not state.hands[seat]:
                    going.remove(seat)
            seat = state.left_of(seat)
        if total_of(in_play) < 31:
            state.score(players[-1], 1, "the go" if any(state.hands) else "the last card")
        for player, card in zip(players, in_play.cards, strict=True):
            state.move(in_play, played[player], card)
        seat = state.left_of(players[-1])
    del state.facts["Count"]
    return played


def offers(in_play: Pile) -> tuple[Offer, Offer]:
    fitting = FITTING[total_of(in_play)]
    return (
        Offer("play", cards=1, to=in_play, rules=[Only(fitting, "The count may not pass 31")]),
        Offer("go", says="says go", rules=[Must(fitting, "You must play if you can")]),
    )
