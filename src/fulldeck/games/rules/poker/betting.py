"""The chips of one hand of poker, and a round of betting."""

from functools import lru_cache
from typing import Literal, TypeAlias

from fulldeck.games import Offer, Pile, State, Steps
from fulldeck.games.rules.free_play import FOLD, fold

Limit: TypeAlias = Literal["no", "pot", "fixed"]

_MOST_FIXED_BETS = 4  # a bet and three raises
_POT_SHARES = {"½ pot": 0.5, "¾ pot": 0.75, "Pot": 1}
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
        self.bets[seat] += chips * is_bet
        self.state.facts["Pot"], facts["Chips"] = sum(self.staked), self.stacks[seat]
        if self.bets[seat]:
            facts["Bet"] = self.bets[seat]
        if not self.stacks[seat]:
            facts["Status"] = "all in"
        return chips

    def with_chips(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]

    def round(self, first: int, size: int, level: int = 0, bring_in: int = 0) -> Steps[None]:
        """One round. `size` is the least bet, and `level` the big blind that must be called."""
        state, bets, stacks = self.state, self.bets, self.stacks
        step, raises = size, int(level > 0)  # the least raise; and how many bets have been made
        acted_at: dict[int, int] = {}  # the level when each seat last acted
        waiting = [seat for seat in state.around(first) if seat in self.live and stacks[seat]]
        while waiting and len(self.live) > 1:
            seat = waiting.pop(0)
            others = [other for other in self.live if other != seat]
            reach = max([bets[other] + stacks[other] for other in others])
            owed = min(level, reach, bets[seat] + stacks[seat]) - bets[seat]
            if owed <= 0 and reach <= bets[seat]:  # nobody is left to bet against
                continue

            if bring_in:
                offers = [_paying("bring in", min(bring_in, stacks[seat]), "brings in for")]
                if seat != first:  # whose duty it was, but who is all in for the ante
                    offers.insert(0, FOLD)
            elif owed > 0:
                offers = [FOLD, _paying("call", owed, "calls"), _no_check(owed)]
            else:
                offers = [_CHECK, _NO_FOLD]
            # A bring-in is less than a bet, and is completed to one.
            word = "raise" if raises else "complete" if level or bring_in else "bet"
            least, most = self._raise_range(seat, level, level + step if raises else size)
            if most <= level:
                rule = "You have too few chips to raise"
            elif not any(stacks[other] for other in others):
                rule = "Everyone else is all in, so you can only call or fold"
            elif raises and seat in acted_at and level - acted_at[seat] < step:
                rule = "That all-in was less than a full raise, so you can only call or fold"
            elif self.limit == "fixed" and raises >= _MOST_FIXED_BETS:
                rule = "The betting is capped at a bet and three raises"
            else:
                rule = ""
            offers.append(
                _refused(word, rule) if rule else self._bet(word, seat, owed, least, most)
            )

            if owed > 0:
                state.facts["To call"] = owed
            move = yield from state.ask(seat, *offers)
            state.facts.pop("To call", None)
            if move.word == "fold":
                self._fold(seat)
                continue
            if move.word == "bring in":
                self.put_in(seat, level := bring_in)
            elif move.word == word:
                self.put_in(seat, move.amount - bets[seat])
                step = max(step, move.amount - level)
                level, raises = move.amount, raises + 1
                waiting = [s for s in state.around(seat)[1:] if s in self.live and stacks[s]]
            elif move.word == "call":
                self.put_in(seat, owed)
            if not stacks[seat]:
                state.tell(f"{state.names[seat]} is all in")
            acted_at[seat], bring_in = level if raises else 0, 0
        self.bets, self.unposted = [0] * state.players, 0
        for facts in state.seat_facts:
            facts.pop("Bet", None)

    def _bet(self, word: str, seat: int, owed: int, least: int, most: int) -> Offer:
        says, label = ("bets", "Bet") if word == "bet" else (f"{word}s to", f"{word.title()} to")
        called, pot = self.bets[seat] + max(owed, 0), sum(self.staked) + max(owed, 0)
        shortcuts = {name: called + round(share * pot) for name, share in _POT_SHARES.items()}
        shortcuts["All in"] = self.bets[seat] + self.stacks[seat]
        amounts = range(least, most + 1)
        return Offer(word, amounts=amounts, shortcuts=shortcuts, says=says, label=label)

    def _raise_range(self, seat: int, level: int, least: int) -> tuple[int, int]:
        """The least and the most that a seat may make its bet. It may always go all in for less."""
        everything = self.bets[seat] + self.stacks[seat]
        after_calling = sum(self.staked) + self.unposted + level - self.bets[seat]
        most = {"no": everything, "pot": max(least, level + after_calling), "fixed": least}
        return min(least, everything), min(most[self.limit], everything)

    def _fold(self, seat: int) -> None:
        self.live.remove(seat)
        fold(self.state, seat, self.shown[seat], self.muck)


_CHECK = Offer("check", passive=True)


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
