"""Euchre."""

from typing import Annotated

from fulldeck import SUITS, Hand, Rank, Suit, packs
from fulldeck.games import TRICK_ROUTES, HouseRule, Offer, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.euchre import TRUMPS, advise
from fulldeck.games.advice.race import chance_of_winning

ORDER = Offer("order", says="orders it up", label="Order it up")
ORDER_ALONE = Offer("order alone", says="orders it up, alone", label="Go alone")
STUCK = Offer("pass", refuse="The dealer is stuck, and must call a suit")


class Euchre(Rulebook):
    """Name trumps, and take three of the five tricks with your partner.

    The pack runs from nine to ace. The jack of trumps is the highest card. The other jack of that
    colour is the next highest, and counts as a trump.

    A card is turned up. Each player may order it up, which makes its suit trumps: the dealer takes
    it, and discards. If all pass, each may call another suit. If all pass again, the deal moves on.
    Whoever makes trumps may go alone, and their partner sits out. The first player on the dealer's
    left leads. Follow suit if you can. The highest trump wins, or else the best of the suit led.

    The makers score 1 for three or four tricks, and 2 for all five, or 4 if alone. If they take
    fewer than three they are euchred, and the others score 2. The first to the target wins.
    """

    teams = ((0, 2), (1, 3))
    pack = packs.EUCHRE
    cards_each = 5
    routes = (
        Route("stock", "upcard", cards=1),
        Route("upcard", "hand"),
        Route("upcard", "kitty"),
        Route("hand", "kitty", move="discard", cards=1),
        *TRICK_ROUTES,
    )
    advise = staticmethod(advise)

    target: int = 10
    stick_the_dealer: Annotated[
        bool, HouseRule("Stick the dealer", "The dealer cannot pass the second time.")
    ] = False

    def play_hand(self, state: State) -> Steps[None]:
        made = yield from self.make_trumps(state)
        if made is None:
            state.tell("Everyone passes, and the deal moves on")
            return
        maker, trump, is_alone = made
        playing = [seat for seat in state.seats if not is_alone or seat != (maker + 2) % 4]
        if is_alone:
            state.sit_out((maker + 2) % 4, "sits out")
        leader = state.left_of(state.dealer)
        for _ in range(5):
            leader = yield from state.trick(leader, TRUMPS[trump], seats=playing)

        taken = state.tricks_won[maker] + state.tricks_won[(maker + 2) % 4]
        if taken < 3:
            state.score(state.left_of(maker), 2, f"euchring {state.names[maker]}")
        elif taken < 5:
            state.score(maker, 1, f"taking {taken} tricks")
        elif is_alone:
            state.score(maker, 4, "taking all five tricks alone")
        else:
            state.score(maker, 2, "taking all five tricks")

    def make_trumps(self, state: State) -> Steps[tuple[int, Suit, bool] | None]:
        """The maker, the suit, and whether they go alone."""
        upcard, kitty = state.pile("upcard", face_up=True), state.pile("kitty")
        turned, dealer = state.draw(upcard)[0].suit, state.dealer
        bidders = state.around(state.left_of(dealer))
        for seat in bidders:
            move = yield from state.ask(seat, "pass", ORDER, ORDER_ALONE)
            if move.word != "pass":
                is_alone = move.word == "order alone"
                announce(state, seat, turned, is_alone)
                state.move(upcard, state.hands[dealer])
                yield from state.ask(dealer, Offer("discard", cards=1, to=kitty))
                return seat, turned, is_alone
        state.move(upcard, kitty)
        state.facts["Turned down"] = turned
        others = [suit for suit in SUITS if suit is not turned]
        call = Offer("call", choices=[*others, *((suit, "alone") for suit in others)])
        for seat in bidders:
            is_stuck = self.stick_the_dealer and seat == dealer
            move = yield from state.ask(seat, STUCK if is_stuck else "pass", call)
            if move.word == "call":
                is_alone = move.choice not in others
                trump = move.choice[0] if is_alone else move.choice
                del state.facts["Turned down"]
                announce(state, seat, trump, is_alone)
                return seat, trump, is_alone
        return None

    def evaluate_standing(self, state: State, seat: int) -> float:
        return chance_of_winning(self, state, seat, pace=0.85, swing=1.7)

    def describe(self, view: View) -> str:
        return (
            "Your partner is going alone, so you sit out" if view.seat in view.sitting_out else ""
        )

    def arrange(self, view: View) -> list[Hand]:
        """Trumps come last, with the bowers on top."""
        (cards,) = super().arrange(view)
        if (trump := view.facts.get("Trumps")) is not None:
            trumps = [card for card in cards if TRUMPS[trump].suit_of(card) is trump]
            trumps.sort(key=lambda card: (card.rank is Rank.JACK, card.suit is trump))
            cards = cards - trumps + trumps
        return [cards]


def announce(state: State, maker: int, trump: Suit, is_alone: bool) -> None:
    state.facts["Trumps"] = trump
    state.seat_facts[maker]["Maker"] = "alone" if is_alone else True
