"""What every poker game shares: the chips, the showdown, and the evening."""

import inspect
import sys
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from fulldeck import ArgumentError, FulldeckError, Hand, poker, sort_keys
from fulldeck.games import HouseRule, Offer, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.poker.play import advise, play_strongly
from fulldeck.games.rules.poker import dealing
from fulldeck.games.rules.poker.betting import Betting, Round, pot_name
from fulldeck.games.state import Standing
from fulldeck.poker._pots import Payout, payouts

_LEAVE = Offer("leave", passive=True, label="Not now")
_MOST_DOUBLINGS = 60
_MOST_CHIPS = 10**18  # more than any match can reach
_TITLES = {"holdem": "Hold'em", "big-o": "Big O", "five-card": "Five-card draw"}
_ABOUT_CHIPS = """
An amount is your total for the round. A raise is at least as large as the last bet or raise, but
you may always go all in. An all-in for less does not let those who have acted raise again. In fixed
limit there is one bet and three raises, and the size doubles in the later rounds. The chips are for
play.

From the best, high hands rank: straight flush, four of a kind, full house, flush, straight, three
of a kind, two pair, a pair, high card.
"""
_TARGET = HouseRule("Chips to win", "The match ends when someone has so many.", {0: "No end"})
_STACKS = HouseRule("Starting chips", "One number, or one for each seat.")
_LIMIT = HouseRule(
    "Betting",
    "How much a bet may be.",
    {"no": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"},
)
_RISES = HouseRule("Blinds double", "After so many hands. The ante does too.", {0: "Never"})
_CASH = HouseRule(
    "Cash game",
    "Players may buy in again, and the best net result wins. "
    "Otherwise it is a freeze-out: with no chips, you are out.",
    at_table=True,
)


class PokerMatch(Rulebook):
    game: ClassVar[poker.Game]
    players, fewest_players = 6, 2
    score_name, opens_cards = "Chips", False
    _knocks_out = True
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)
    routes: Sequence[Route] = dealing.ROUTES
    fact_roles: ClassVar = {"Pot": "pot", "Bet": "bet", "To call": "price"}
    deals_on, in_advance = True, "Check or fold"

    target: Annotated[int, _TARGET] = 0
    stacks: Annotated[int | tuple[int, ...], _STACKS] = 200
    blinds: Annotated[tuple[int, ...], HouseRule("Blinds", "The small and the big.")] = (1, 2)
    ante: Annotated[int, HouseRule("Ante", "Everyone pays it, at each hand.", {0: "None"})] = 0
    limit: Annotated[Literal["no", "pot", "fixed"], _LIMIT] = "no"
    rise_every: Annotated[int, _RISES] = 0
    cash: Annotated[bool, _CASH] = False

    def play_streets(self, state: State, betting: Betting, small: int, big: int) -> Steps[Hand]:
        """Deal and bet until the showdown, and return the board."""
        raise NotImplementedError

    def play_hand(self, state: State) -> Steps[None]:
        betting = Betting(state, self.limit, state.piles("shown", "spread", face_up=True))
        small, big, ante = self.stakes(state.hand_number)
        state.facts["Stakes"] = f"{small}/{big}"
        self._show_net(state, state.scores)
        if ante:
            state.facts["Stakes"] += f", ante {ante}"
            state.tell(f"Everyone antes {ante}")
            for seat in state.seats:
                betting.put_in(seat, ante, is_bet=False)
        board = yield from self.play_streets(state, betting, small, big)
        chips = self._pay(state, betting, board)
        for seat in state.seats:
            state.seat_facts[seat]["Chips"] = chips[seat]
        state.stage.show_result()
        for seat in state.seats:
            if not chips[seat]:
                chips[seat] = yield from self._buy_in(state, seat)
                state.seat_facts[seat]["Chips"] = chips[seat]
        self._show_net(state, chips)
        self._move_the_button(state, [seat for seat in state.seats if chips[seat]])

    def post_blinds_and_bet(
        self, state: State, betting: Betting, small: int, big: int
    ) -> Steps[None]:
        seats = self._blind_seats(state)
        for seat, blind in zip(seats, (small, big), strict=True):
            if posted := betting.put_in(seat, blind):
                state.tell(f"{state.names[seat]} posts {posted}")
            betting.unposted += blind - posted
        yield from Round(betting, big, level=big).play(state.left_of(seats[1]))

    def stakes(self, hand_number: int) -> tuple[int, int, int]:
        """The two blinds and the ante."""
        rises = min((hand_number - 1) // self.rise_every, _MOST_DOUBLINGS) if self.rise_every else 0
        return self.blinds[0] << rises, self.blinds[1] << rises, self.ante << rises

    def later_bet(self, big: int) -> int:
        """The least bet in the later rounds."""
        return 2 * big if self.limit == "fixed" else big

    def show_hands(self, state: State, betting: Betting) -> None:
        for seat in betting.live:
            if state.hands[seat]:
                state.move(state.hands[seat], betting.shown[seat])

    def _pay(self, state: State, betting: Betting, board: Hand) -> list[int]:
        ranks = {}
        if len(betting.live) > 1:
            self.show_hands(state, betting)
            state.stage.pause()
            for seat in betting.live:
                ranks[seat] = poker.rank(betting.shown[seat].cards, board, game=self.game.name)
        staked = {seat: betting.staked[seat] for seat in state.around(state.left_of(state.dealer))}
        pots, uncalled = payouts(staked, betting.live, ranks)
        chips = betting.stacks.copy()
        for seat, amount in reversed(uncalled.items()):
            chips[seat] += amount
            state.tell(f"{amount} uncalled goes back to {state.names[seat]}")
        for seat, amount in staked.items():
            state.score(seat, uncalled.get(seat, 0) - amount, "chips put in", tell=False)
        for pot in reversed(pots):
            which = "the main pot" if pot is pots[0] else "a side pot"
            for seat, amount in pot.won.items():
                chips[seat] += amount
            _award(state, pot, pot_name(pots.index(pot), len(pots)), ranks)
            told = ", and ".join([f"{state.names[s]} wins {won}" for s, won in pot.won.items()])
            if len(pots) > 1:
                told += f" of {which}"
            state.tell(f"{told}. {pot.reason}" if len(pot.seats) > 1 else told)
        betting.clear_pots()
        return chips

    def _buy_in(self, state: State, seat: int) -> Steps[int]:
        chips = self.starting_scores()[seat]
        state.tell(f"{state.names[seat]} has lost every chip")
        if self.cash:
            buy = Offer("buy in", says=f"buys in for {chips}", label=f"Buy in for {chips}")
            move = yield from state.ask(seat, buy, _LEAVE)
            if move.word == "buy in":
                state.notes.setdefault("bought", [0] * state.players)[seat] += chips
                state.top_up(seat, chips)
                return chips
        state.knock_out(seat)
        return 0

    def _blind_seats(self, state: State) -> tuple[int, int]:
        small = state.dealer if len(state.seats) == 2 else state.left_of(state.dealer)
        return small, state.left_of(small)

    def _move_the_button(self, state: State, left: list[int]) -> None:
        """The big blind moves on one player, and the button takes its place from that."""
        after = [seat for seat in state.around(self._blind_seats(state)[1] + 1) if seat in left]
        state.next_dealer = after[-2 if len(after) > 2 else -1]

    def _net(self, state: State, chips: Sequence[int]) -> list[int]:
        bought = state.notes.get("bought", [0] * state.players)
        return [c - b - s for c, b, s in zip(chips, bought, self.starting_scores(), strict=True)]

    def _show_net(self, state: State, chips: Sequence[int]) -> None:
        if self.cash:
            for seat, net in enumerate(self._net(state, chips)):
                state.seat_facts[seat]["Net"] = net

    def winners(self, state: State) -> Sequence[int]:
        results = self._net(state, state.scores) if self.cash else state.scores
        best = max(results[seat] for seat in state.seats)
        return [seat for seat in state.seats if results[seat] == best]

    def starting_scores(self) -> Sequence[int]:
        return [self.stacks] * self.players if isinstance(self.stacks, int) else self.stacks

    def __init__(self, players: int | None = None, **options: Any) -> None:
        if players is None and isinstance(options.get("stacks"), list | tuple):
            players = len(options["stacks"])
        super().__init__(players, **options)

    def prepare(self) -> None:
        self.pack, stacks = self.game.pack, self.starting_scores()
        self._is_cash = self.cash
        if len(stacks) != self.players or not all(stacks):
            raise ArgumentError(
                f"stacks is one number, or {self.players} of them, and each is at least 1"
            )
        if len(self.blinds) != 2 or not self.blinds[0] <= self.blinds[1] > 0:
            raise ArgumentError("blinds is a small one and then a big one, such as 1 and 2")
        if 0 < self.target <= max(stacks):
            raise ArgumentError("target must be more than anyone starts with, or 0 for none")

    def _check_start(self, start: Standing) -> None:
        for seat, chips in enumerate(start.scores):
            if seat in start.seats and chips < 1:
                raise ArgumentError(f"the start deals seat {seat} in, but it has no chips")
            if seat not in start.seats and chips:
                raise ArgumentError(f"the start has seat {seat} out, but its chips are not 0")
        if sum(start.scores) > _MOST_CHIPS:
            raise ArgumentError(f"the start has more than {_MOST_CHIPS:,} chips")
        if start.dealer not in start.seats:
            raise ArgumentError(f"the start's dealer, seat {start.dealer}, is out")

    def arrange(self, view: View) -> list[Hand]:
        return [Hand(sorted(view.hand, key=sort_keys.ace_high, reverse=True))]

    def describe_seat(self, view: View, seat: int) -> Mapping[str, Any]:
        return {name: fact for name, fact in view.seat_facts[seat].items() if name != "Net"}

    def describe(self, view: View) -> str:
        return described(view, self.game)


def _award(state: State, pot: Payout, name: str, ranks: dict[int, poker.HandRank]) -> None:
    is_contested = len(pot.seats) > 1
    for seat, amount in pot.won.items():
        low = pot.low.get(seat, 0)
        high = f"the high half of {name}" if pot.low else name
        best = ranks.get(seat) if is_contested else None
        for chips, prize, hand in [
            (amount - low, high, best),
            (low, f"the low half of {name}", best and best.low),
        ]:
            if chips and hand:
                state.stage.mark(hand.cards)
                prize += f" ({str(hand)[0].lower()}{str(hand)[1:]})"
            state.score(seat, chips, prize, tell=False)


def described(view: View, game: poker.Game) -> str:
    cards = view.hand + view.pile("shown", view.seat)
    try:
        best = poker.rank(cards, view.pile("board"), game=game.name)
    except FulldeckError:  # too few cards to rank
        return ""
    return f"{best}; {str(best.low).lower()}" if best.low else str(best)


def add_game(family: type[PokerMatch], name: str, about: str, most: int, **defaults: Any) -> None:
    """Define the rulebook of one of `poker.GAMES`."""
    help_text = f"{about}\n\n{inspect.cleandoc(family.__doc__ or '')}\n{_ABOUT_CHIPS}"
    title = name.capitalize().replace("-", " ").replace("hi lo", "hi-lo")
    members = {
        "name": name,
        "title": _TITLES.get(name, title),
        "game": poker.find_game(name),
        "most_players": most,
        "players": min(most, PokerMatch.players),
        "__doc__": help_text,
        "__module__": family.__module__,
    }
    kind = type(name.title().replace("-", ""), (family,), members | defaults)
    setattr(sys.modules[family.__module__], kind.__name__, kind)  # where pickle looks for it
