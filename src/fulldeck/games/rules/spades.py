"""Spades."""

from collections.abc import Mapping
from typing import Annotated, Any

from fulldeck import Suit
from fulldeck.games import TRICK_ROUTES, HouseRule, Must, Offer, Rulebook, State, Steps, View
from fulldeck.games.advice.race import chance_of_winning
from fulldeck.games.advice.spades import SPADES_ARE_TRUMPS, advise

BID = Offer("bid", choices=range(14))
NO_SPADES_YET = Must("hearts, clubs, diamonds", "Spades cannot be led until one has been played")


class Spades(Rulebook):
    """Bid how many tricks you will take, and take them with your partner. Spades are trumps.

    The player on the dealer's left bids first, and leads. Follow suit if you can. Nobody may lead
    a spade before one has been played, unless they hold nothing else.

    Partners add their bids. Taking that many tricks scores 10 for each one bid, and falling short
    loses the same. Each extra trick is a bag, worth 1, and every ten bags cost 100. A bid of 0 is
    nil: it scores 100 if that player takes no trick, and loses 100 if they do. A failed nil's
    tricks are bags, and do not help the partner's bid.

    The match ends when a side is ahead and has reached the target, or a side has fallen as far
    below zero.
    """

    teams = ((0, 2), (1, 3))
    cards_each = 13
    routes = TRICK_ROUTES
    advise = staticmethod(advise)

    target: int = 500
    bags: Annotated[bool, HouseRule("Bags", "Every ten extra tricks cost 100.")] = True
    nil: Annotated[bool, HouseRule("Nil", "A bid of 0 wins or loses 100.")] = True

    def play_hand(self, state: State) -> Steps[None]:
        state.facts["Trumps"] = Suit.SPADES
        bags = state.notes.setdefault("bags", [0, 0])
        for seat in state.seats:
            if self.bags and bags[state.team(seat)]:
                state.seat_facts[seat]["Bags"] = bags[state.team(seat)]

        leader, bids = state.left_of(state.dealer), {}
        for seat in state.around(leader):
            bids[seat] = (yield from state.ask(seat, BID)).choice
            state.seat_facts[seat]["Bid"] = bids[seat]

        is_broken = False
        for _ in range(13):
            lead = [] if is_broken else [NO_SPADES_YET]
            leader = yield from state.trick(leader, SPADES_ARE_TRUMPS, lead=lead)
            is_broken = is_broken or Suit.SPADES in state.last_trick
        for team in self.teams:
            self.score(state, {seat: bids[seat] for seat in team})

    def score(self, state: State, bids: dict[int, int]) -> None:
        """Score one side, given each partner's bid."""
        team, won = min(bids), state.tricks_won
        nils = [seat for seat in bids if self.nil and bids[seat] == 0]
        bid, taken = sum(bids.values()), sum(won[seat] for seat in bids if seat not in nils)
        state.score(
            team, 10 * bid if taken >= bid else -10 * bid, f"bidding {bid} and taking {taken}"
        )
        bags = max(taken - bid, 0)
        for seat in nils:
            if won[seat]:
                state.score(team, -100, f"{state.names[seat]}'s failed nil")
            else:
                state.score(team, 100, f"{state.names[seat]}'s nil")
            bags += won[seat]
        state.score(team, bags, "a bag" if bags == 1 else f"{bags} bags")
        if self.bags:
            tens, state.notes["bags"][team] = divmod(state.notes["bags"][team] + bags, 10)
            state.score(team, -100 * tens, f"reaching {10 * tens} bags")

    def evaluate_standing(self, state: State, seat: int) -> float:
        bags = state.notes["bags"]  # each will cost 10, unless the match ends first
        prices = [min(10, max(0, self.target - score) / 20) for score in state.scores]
        scores = [state.scores[team] - prices[team] * bags[team] for team in (0, 1)]
        return chance_of_winning(self, state, seat, pace=55, swing=90, scores=scores)

    def describe_seat(self, view: View, seat: int) -> Mapping[str, Any]:
        """A nil's tricks do not count towards the side's bid."""
        own, side = view.seat_facts[seat], view.seat_facts[seat % 2 :: 2]
        shown: dict[str, Any] = {name: own[name] for name in ("Bags", "Bid") if name in own}
        if self.nil and own.get("Bid") == 0:
            shown["Bid"] = "nil, failed" if "Tricks" in own else "nil"
        if all("Bid" in facts for facts in side):
            bidders = [facts for facts in side if facts["Bid"] or not self.nil]
            taken = sum(facts.get("Tricks", 0) for facts in bidders)
            shown["Side"] = f"{taken} of {sum(facts['Bid'] for facts in bidders)}"
        return shown

    def is_over(self, state: State) -> bool:
        ours, theirs = state.scores[:2]
        return ours != theirs and max(abs(ours), abs(theirs)) >= self.target
