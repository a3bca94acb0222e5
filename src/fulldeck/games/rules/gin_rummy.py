"""Gin rummy."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Annotated

from fulldeck import Card, Hand, Rank, packs, sort_keys
from fulldeck.games import HouseRule, Move, Offer, Only, Pile, Route, Rulebook, State, Steps, View
from fulldeck.games._cards import melds
from fulldeck.games.advice.gin_reading import play_strongly
from fulldeck.games.advice.gin_rummy import advise

PASS = Offer("pass")
KNOCKS = "knocks, discarding"


class GinRummy(Rulebook):
    """Make sets and runs of three or more, and knock when little is left over.

    Cards that are in no meld are deadwood: aces count 1, and court cards 10. The first upcard is
    offered to each player. After that, on your turn take the upcard or draw, and then discard. A
    card that you took cannot go straight back. If the stock is down to two, the hand is void.

    Knock with your discard when your deadwood is 10 or less. The other player lays off what they
    can on your melds, and you score the difference in deadwood. If they have no more than you, that
    is an undercut: they score the difference and 25. No deadwood is gin: nothing is laid off, and
    you score 25 more. The best melds and lay-offs are found for you.

    The first to reach the target wins, and adds the game bonus. Then each player adds the box bonus
    for each hand that they won.
    """

    players = 2
    cards_each = 10
    routes = (
        Route("stock", "discard", cards=1),
        Route("stock", "hand", after="draw", cards=1),
        Route("discard", "hand", after="take", cards=1, from_top=True),
        Route("hand", "discard", move="discard", cards=1),
        Route("hand", "discard", move="knock", cards=1),
        Route("hand", "meld", after="knock", any_seat=True),
        Route("hand", "deadwood"),
    )
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)

    target: int = 100
    oklahoma: Annotated[
        bool,
        HouseRule("Oklahoma", "The first upcard sets the most to knock with. An ace needs gin."),
    ] = False
    gin_bonus: Annotated[int, HouseRule("Gin bonus", "For having no deadwood.")] = 25
    undercut_bonus: Annotated[int, HouseRule("Undercut bonus", "For beating the knocker.")] = 25
    game_bonus: Annotated[int, HouseRule("Game bonus", "For reaching the target first.")] = 100
    box_bonus: Annotated[int, HouseRule("Box bonus", "For each hand won, added at the end.")] = 25

    def play_hand(self, state: State) -> Steps[None]:
        discard = state.pile("discard", face_up=True)
        limit = state.facts["Knock on"] = self.most_to_knock(state.draw(discard)[0].rank)
        seat = state.left_of(state.dealer)
        openings = [("take", "pass"), ("take", "pass"), ("draw",)]
        known = {"draw": Offer("draw", pressed_on=state.stock), "pass": PASS}

        @cache
        def take(upcard: Card) -> Offer:
            return Offer("take", says=f"takes {upcard.symbol}", pressed_on=discard)

        after_drawing = [endings(hand, discard, limit) for hand in state.hands]
        while len(state.stock) > 2:
            hand, upcard = state.hands[seat], discard.top
            words = openings.pop(0) if openings else ("take", "draw")
            offers: Sequence[Offer] = [
                known[word] if word in known else take(upcard) for word in words
            ]
            move = yield from state.ask(seat, *offers)
            if move.word != "pass":
                openings = []
                if move.word == "take":
                    state.move(discard, hand, 1)
                    offers = endings(hand, discard, limit, not_straight_back(upcard))
                else:
                    state.draw(hand)
                    offers = after_drawing[seat]
                move = yield from state.ask(seat, *offers)
                if move.word == "knock":
                    self.add_bonuses(state, self.lay_down(state, seat))
                    return
            seat = state.left_of(seat)
        state.tell("Two cards are left, so the hand is void")

    def most_to_knock(self, upcard: Rank) -> int:
        if not self.oklahoma:
            return 10
        return 0 if upcard is Rank.ACE else min(int(upcard), 10)

    def lay_down(self, state: State, knocker: int) -> int:
        """Show and score both hands, and return who wins this one."""
        defender = state.left_of(knocker)
        hand, other = state.hands[knocker], state.hands[defender]
        count = melds.deadwood(hand)
        # Of equally good melds, the knocker's are those that take the fewest lay-offs.
        choices = [
            (own, melds.arrange(other, own if count else ())) for own in melds.best_melds(hand)
        ]
        own, defence = max(choices, key=lambda choice: choice[1].deadwood)
        piles = lay_out(state, knocker, own)
        state.move(hand, state.pile("deadwood", "spread", face_up=True, owner=knocker))
        lay_out(state, defender, defence.melds)
        for pile, cards in zip(piles, defence.laid_off, strict=False):
            if cards:
                state.tell(f"{state.names[defender]} lays off")
                state.move(other, pile, cards)
                state.stage.mark(cards, "laid off")
        state.move(other, state.pile("deadwood", "spread", face_up=True, owner=defender))
        state.seat_facts[knocker]["Deadwood"] = count
        state.seat_facts[defender]["Deadwood"] = defence.deadwood
        reason = f"the deadwood, {count} against {defence.deadwood}"
        if count and defence.deadwood <= count:
            state.score(defender, count - defence.deadwood, reason)
            state.score(defender, self.undercut_bonus, "the undercut")
            return defender
        state.score(knocker, defence.deadwood - count, reason)
        if not count:
            state.score(knocker, self.gin_bonus, "going gin")
        return knocker

    def add_bonuses(self, state: State, winner: int) -> None:
        boxes = state.notes.setdefault("boxes", [0, 0])
        boxes[winner] += 1
        if state.scores[winner] >= self.target:
            state.notes["winner"] = winner
            state.score(winner, self.game_bonus, f"reaching {self.target}")
            for seat, won in enumerate(boxes):
                hands = "a hand" if won == 1 else f"{won} hands"
                state.score(seat, won * self.box_bonus, f"winning {hands}")

    def winners(self, state: State) -> Sequence[int]:
        return [state.notes["winner"]] if "winner" in state.notes else super().winners(state)

    def arrange(self, view: View) -> list[Hand]:
        groups = melds.arrange(view.hand).melds
        loose = sorted(view.hand - sum(groups, Hand()), key=sort_keys.ace_low)
        return [*groups, Hand(loose)]

    def describe(self, view: View) -> str:
        if len(view.hand) > self.cards_each:
            least = min(melds.deadwood(view.hand, card) for card in view.playable)
            return f"Deadwood {least}, after the best discard"
        return f"Deadwood {melds.deadwood(view.hand)}" if view.hand else ""


@cache
def not_straight_back(taken: Card) -> Only:
    return Only(
        Hand(packs.STANDARD) - taken, "You cannot discard the card that you have just taken"
    )


def endings(hand: Pile, discard: Pile, limit: int, *rules: Only) -> tuple[Offer, Offer]:
    """The two ways to end a turn."""

    def refuse(move: Move) -> str | None:
        count = melds.deadwood(hand, move.card)
        rule = f"You can knock with {limit} or less, and your deadwood would be {count}"
        return rule if count > limit else None

    knocks = partial(melds.discards_leaving, hand, limit)
    return (
        Offer("discard", cards=1, to=discard, rules=rules),
        Offer("knock", cards=knocks, to=discard, rules=rules, refuse=refuse, says=KNOCKS),
    )


def lay_out(state: State, seat: int, groups: list[Hand]) -> list[Pile]:
    piles = [state.pile("meld", "spread", face_up=True, owner=seat) for _ in groups]
    for pile, cards in zip(piles, groups, strict=True):
        state.move(state.hands[seat], pile, cards)
    return piles
