"""Hearts."""

from collections.abc import Mapping
from typing import Annotated, Any

from fulldeck import Card, Hand, Suit, packs
from fulldeck.games import TRICK_ROUTES, HouseRule, Must, Offer, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.hearts import advise, play_strongly
from fulldeck.games.advice.race import chance_of_winning

QUEEN, JACK = Card("Qs"), Card("Jd")
PACK = Hand(packs.STANDARD)
POINTS = [13 if card is QUEEN else int(card.suit is Suit.HEARTS) for card in PACK]
PASSES = (("left", 1), ("right", 3), ("across", 2), ("none", 0))

LEAD_THE_TWO = Must("2c", "The 2♣ leads the first trick")
NO_POINTS_YET = Must(
    PACK - PACK.select("hearts, Qs"), "No heart or Q♠ can be played to the first trick"
)
NO_HEARTS_YET = Must(
    PACK - PACK.select("hearts"), "Hearts cannot be led until a heart or the Q♠ has been played"
)


class Hearts(Rulebook):
    """Avoid taking hearts and the queen of spades.

    Each player passes three cards: to the left, then right, then across, and then not at all.
    The 2♣ leads. Follow suit if you can, and the highest card of the suit led wins the trick.
    Nobody may play a heart or the Q♠ to the first trick, or lead a heart before one of those has
    been played, unless they hold nothing else.

    Each heart is 1 point, and the Q♠ is 13. Take them all to shoot the moon, and each other player
    scores 26. When someone reaches the target, the lowest score wins.
    """

    cards_each = 13
    low_score_wins = True
    routes = (
        Route("hand", "passed", move="pass", cards=3),
        Route("passed", "hand", after="pass", cards=3, any_seat=True),
        *TRICK_ROUTES,
    )
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)

    target: int = 100
    passing: Annotated[bool, HouseRule("Passing", "Pass three cards before play.")] = True
    jack_of_diamonds: Annotated[
        bool, HouseRule("Jack of diamonds", "It counts -10. A moon does not need it.")
    ] = False

    def play_hand(self, state: State) -> Steps[None]:
        if self.passing:
            yield from self.pass_cards(state)
        leader = next(seat for seat in state.seats if state.find(state.hands[seat], "2c"))
        taken, queen_taker, jack_taker = [0] * 4, None, None
        for number in range(13):
            if number == 0:
                leader = yield from state.trick(leader, lead=[LEAD_THE_TWO], follow=[NO_POINTS_YET])
            else:
                is_broken = any(taken)
                leader = yield from state.trick(leader, lead=[] if is_broken else [NO_HEARTS_YET])
            trick = state.last_trick
            if points := sum([POINTS[card.number] for card in trick]):
                taken[leader] += points
                state.seat_facts[leader]["Points"] = taken[leader]
                state.facts["Hearts"] = "broken"
                if points >= 13:
                    queen_taker = leader
            if self.jack_of_diamonds and JACK in trick:
                jack_taker = leader
                state.seat_facts[leader]["J♦"] = -10

        for seat, points in enumerate(taken):
            if 26 not in taken:
                hearts = points - 13 if seat == queen_taker else points
                state.score(seat, hearts, "a heart" if hearts == 1 else f"{hearts} hearts")
                state.score(seat, points - hearts, "the Q♠")
            elif points == 26:
                state.tell(f"{state.names[seat]} shoots the moon")
                for other in state.around(seat)[1:]:
                    state.score(other, 26, f"{state.names[seat]}'s moon", tell=False)
        if jack_taker is not None:
            state.score(jack_taker, -10, "the J♦")

    def evaluate_standing(self, state: State, seat: int) -> float:
        return chance_of_winning(self, state, seat, pace=9, swing=11)

    def describe_seat(self, view: View, seat: int) -> Mapping[str, Any]:
        names = {"Points": "Taken", "J♦": "J♦"}
        return {names[name]: fact for name, fact in view.seat_facts[seat].items() if name in names}

    def pass_cards(self, state: State) -> Steps[None]:
        state.facts["Pass"], step = PASSES[(state.hand_number - 1) % 4]
        if step:
            passed = state.piles("passed")
            yield from state.ask_all(
                {seat: Offer("pass", cards=3, to=passed[seat]) for seat in state.seats}
            )
            for seat in state.seats:
                state.move(passed[seat], state.hands[(seat + step) % 4])
        del state.facts["Pass"]
