"""Oh hell."""

from collections.abc import Mapping
from typing import Annotated, Any

from fulldeck import tricks
from fulldeck.games import TRICK_ROUTES, HouseRule, Move, Offer, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.oh_hell import advise

EXACT_BID = 10


class OhHell(Rulebook):
    """Bid how many tricks you will take, and take exactly that many.

    Three to five players start with ten cards each, six with eight, and seven with seven. Each hand
    has one card fewer, down to one, and then the hands grow again. The next card is turned up, and
    its suit is trumps. The player on the dealer's left bids first, and leads. The dealer bids last,
    and may not make the bids add up to the number of tricks, so someone must miss.

    Follow suit if you can. The highest trump wins, or else the highest card of the suit led. Each
    trick scores 1, and an exact bid 10 more. After the last hand, the highest score wins.
    """

    players, fewest_players, most_players = 4, 3, 7
    routes = (Route("stock", "hand"), Route("stock", "upcard", cards=1), *TRICK_ROUTES)
    advise = staticmethod(advise)

    target: int = 0
    most_cards: Annotated[int, HouseRule("Largest hand", "Fewer cards make a shorter match.")] = 10

    def prepare(self) -> None:
        most = max(1, min(self.most_cards, (len(self.pack) - 1) // self.players))
        self.sizes = [*range(most, 0, -1), *range(2, most + 1)]

    def play_hand(self, state: State) -> Steps[None]:
        size = self.sizes[(state.hand_number - 1) % len(self.sizes)]
        state.deal(size)
        trump = state.facts["Trumps"] = state.draw(state.pile("upcard", face_up=True))[0].suit
        state.facts["Hands left"] = len(self.sizes) - state.hand_number
        bids: dict[int, int] = {}

        def adding_up(move: Move) -> str | None:
            if move.seat == state.dealer and sum(bids.values()) + move.choice == size:
                return f"The dealer may not make the bids add up to {size}"
            return None

        leader = state.left_of(state.dealer)
        bid = Offer("bid", choices=range(size + 1), refuse=adding_up)
        for seat in state.around(leader):
            bids[seat] = state.seat_facts[seat]["Bid"] = (yield from state.ask(seat, bid)).choice

        rules = tricks.Rules(trump)
        for _ in range(size):
            leader = yield from state.trick(leader, rules)
        for seat, won in enumerate(state.tricks_won):
            state.score(seat, won, "a trick" if won == 1 else f"{won} tricks", tell=False)
            if won == bids[seat]:
                state.score(seat, EXACT_BID, f"an exact bid of {won}")

    def describe_seat(self, view: View, seat: int) -> Mapping[str, Any]:
        facts = view.seat_facts[seat]
        return {"Won": f"{facts.get('Tricks', 0)} of {facts['Bid']}"} if "Bid" in facts else {}

    def is_over(self, state: State) -> bool:
        return state.hand_number >= len(self.sizes) or super().is_over(state)
