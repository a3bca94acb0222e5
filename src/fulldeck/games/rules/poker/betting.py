"""The chips of one hand of poker, and a round of betting."""

from functools import lru_cache
from itertools import pairwise
from operator import add
from typing import Literal, TypeAlias

from fulldeck.games import Move, Offer, Pile, State, Steps
from fulldeck.games.rules.folding import FOLD, fold

Limit: TypeAlias = Literal["no", "pot", "fixed"]

_MOST_FIXED_BETS = 4  # a bet and three raises
_POT_SHARES = {"½ pot": 0.5, "¾ pot": 0.75, "Pot": 1}
_CHECK = Offer("check", passive=True)
_NO_FOLD = Offer("fold", refuse="You can check, which costs nothing")


class Betting:
    def __init__(self, state: State, limit: Limit, shown: list[Pile]) -> None:
        self.state, self.limit, self.shown = state, limit, shown
        self.muck = state.pile("muck")
        self.live = state.around(state.left_of(state.dealer))  # the seats that have not folded
        self.stacks = list(state.scores)
        self.staked = [0] * state.players  # in the whole hand
        self.bets = [0] * state.players  # in this round
        self.unposted = 0  # what the blinds fell short by, which counts towards a pot limit
        for seat in state.seats:
            state.seat_facts[seat]["Chips"] = self.stacks[seat]

    def put_in(self, seat: int, chips: int, *, is_bet: bool = True) -> int:
        """Take chips from a seat, or all that it has, and return how many."""
        chips, facts = min(chips, self.stacks[seat]), self.state.seat_facts[seat]
        self.stacks[seat] -= chips
        self.staked[seat] += chips
        self.state.facts["Pot"], facts["Chips"] = sum(self.staked), self.stacks[seat]
        if is_bet and chips:
            self.bets[seat] += chips
            facts["Bet"] = self.bets[seat]
        if not self.stacks[seat]:
            facts["Status"] = "all in"
        return chips

    def show_side_pots(self) -> None:
        """Once a round's bets are in."""
        levels = sorted({self.staked[seat] for seat in self.live})
        if len(levels) < 2:
            return
        matched = sorted(self.staked)[-2]  # the rest was not called, and goes back
        totals = [sum(min(each, level, matched) for each in self.staked) for level in levels]
        pots = [more - less for less, more in pairwise([0, *totals]) if more > less]
        if len(pots) > 1:
            for place, chips in enumerate(pots):
                self.state.facts[pot_name(place, len(pots)).removeprefix("the ").capitalize()] = (
                    chips
                )

    def clear_pots(self) -> None:
        for name in [name for name in self.state.facts if "pot" in name.lower()]:
            del self.state.facts[name]

    def is_all_in(self) -> bool:
        """Whether no two players have chips left to bet against each other."""
        return len([seat for seat in self.live if self.stacks[seat]]) < 2


def pot_name(place: int, count: int) -> str:
    if count == 1:
        return "the pot"
    return f"side pot {place}" if place else "the main pot"


class Round:
    """One round of betting. `size` is the least bet, and `level` a big blind to be called."""

    def __init__(self, betting: Betting, size: int, *, level: int = 0, bring_in: int = 0) -> None:
        self.betting, self.size, self.level, self.bring_in = betting, size, level, bring_in
        self.least_raise = size
        self.bets_made = 1 if level else 0  # a bring-in is less than a bet, and does not count
        self.acted_at: dict[int, int] = {}  # the level when each seat last acted
        self.all_in_at = list(map(add, betting.bets, betting.stacks))

    def play(self, first: int) -> Steps[None]:
        betting, state = self.betting, self.betting.state
        waiting = self._able_to_bet(first)
        while waiting and len(betting.live) > 1:
            seat = waiting.pop(0)
            reach = max([self.all_in_at[other] for other in betting.live if other != seat])
            if reach <= betting.bets[seat]:  # nobody is left to bet against
                continue
            owed = max(0, min(self.level, reach, self.all_in_at[seat]) - betting.bets[seat])
            if owed:
                state.facts["To call"] = owed
            offers = self._short_of_betting(seat, owed, seat == first)
            move = yield from state.ask(seat, *offers, self._bet_or_refusal(seat, owed))
            state.facts.pop("To call", None)
            if move.word == "fold":
                betting.live.remove(seat)
                fold(state, seat, betting.shown[seat], betting.muck)
                continue
            self._pay(move, owed)
            if move.amount:
                waiting = [other for other in self._able_to_bet(seat) if other != seat]
        betting.bets, betting.unposted = [0] * state.players, 0
        for facts in state.seat_facts:
            facts.pop("Bet", None)
        betting.show_side_pots()

    def _able_to_bet(self, first: int) -> list[int]:
        live, stacks = self.betting.live, self.betting.stacks
        return [seat for seat in self.betting.state.around(first) if stacks[seat] and seat in live]

    def _pay(self, move: Move, owed: int) -> None:
        betting, seat = self.betting, move.seat
        if move.amount:
            betting.put_in(seat, move.amount - betting.bets[seat])
            self.least_raise = max(self.least_raise, move.amount - self.level)
            self.level = move.amount
            self.bets_made += 1
        elif move.word == "bring in":
            betting.put_in(seat, self.bring_in)
            self.level = self.bring_in
        elif move.word == "call":
            betting.put_in(seat, owed)
        if not betting.stacks[seat]:
            betting.state.tell(f"{betting.state.names[seat]} is all in")
        self.acted_at[seat] = self.level if self.bets_made else 0
        self.bring_in = 0

    def _short_of_betting(self, seat: int, owed: int, is_first: bool) -> list[Offer]:
        if self.bring_in:
            offer = _paying("bring in", min(self.bring_in, self.all_in_at[seat]), "brings in for")
            # The duty passes on from a seat that is all in for the ante, and may then be declined.
            return [offer] if is_first else [FOLD, offer]
        if owed:
            return [FOLD, _paying("call", owed, "calls"), _no_check(owed)]
        return [_CHECK, _NO_FOLD]

    def _bet_or_refusal(self, seat: int, owed: int) -> Offer:
        betting, level, all_in = self.betting, self.level, self.all_in_at[seat]
        if self.bets_made:
            word, least = "raise", level + self.least_raise
        elif level or self.bring_in:
            word, least = "complete", self.size
        else:
            word, least = "bet", self.size
        if rule := self._rule_against_raising(seat):
            return _refused(word, rule)
        bet, pot = betting.bets[seat], sum(betting.staked)
        if betting.limit == "no":
            most = all_in
        elif betting.limit == "pot":
            after_calling = pot + betting.unposted + level - bet
            most = max(least, level + after_calling)
        else:
            most = least
        amounts = range(min(least, all_in), min(most, all_in) + 1)  # all in may be less
        return _betting(word, amounts, bet + owed, pot + owed, all_in)

    def _rule_against_raising(self, seat: int) -> str | None:
        if self.all_in_at[seat] <= self.level:
            return "You have too few chips to raise"
        if self.betting.is_all_in():
            return "Everyone else is all in, so you can only call or fold"
        has_acted = self.bets_made and seat in self.acted_at
        if has_acted and self.level - self.acted_at[seat] < self.least_raise:
            return "That all-in was less than a full raise, so you can only call or fold"
        if self.betting.limit == "fixed" and self.bets_made >= _MOST_FIXED_BETS:
            return "The betting is capped at a bet and three raises"
        return None


@lru_cache(1024)
def _betting(word: str, amounts: range, called: int, pot: int, all_in: int) -> Offer:
    says, label = ("bets", "Bet") if word == "bet" else (f"{word}s to", f"{word.title()} to")
    shortcuts = {name: called + round(share * pot) for name, share in _POT_SHARES.items()}
    shortcuts["All in"] = all_in
    return Offer(word, amounts=amounts, shortcuts=shortcuts, says=says, label=label)


@lru_cache(1024)
def _paying(word: str, chips: int, verb: str) -> Offer:
    return Offer(word, says=f"{verb} {chips}", label=f"{word.capitalize()} {chips}")


@lru_cache(1024)
def _no_check(owed: int) -> Offer:
    return Offer("check", refuse=f"You cannot check: it is {owed} to call")


@lru_cache(64)
def _refused(word: str, rule: str) -> Offer:
    """A bet of any amount, which is refused with the rule."""
    return Offer(word, amounts=range(1, 10**30), refuse=rule)
