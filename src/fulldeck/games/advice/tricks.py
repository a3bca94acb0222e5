"""What a player sees in a trick, and sound play with a partner."""

from collections.abc import Iterator
from functools import cache, lru_cache

from fulldeck import Card, tricks
from fulldeck.card import CARDS
from fulldeck.games import View
from fulldeck.games._cards.masks import numbers_of
from fulldeck.tricks import TRUMP


class Trick:
    """A search asks for advice at every card, so this reads masks and the rules' own tables."""

    def __init__(self, view: View, rules: tricks.Rules, players: int = 4) -> None:
        self.view, self.rules = view, rules
        self._heights, self._kin = rules._heights, rules._kin
        self._held, playable, self._outstanding = view._masks
        self._playable = playable
        self.cards = _lowest_first(rules, playable)
        self.played = view.trick
        self.is_last = len(self.played) == players - 1
        self.winner: int | None = None
        self.best: Card | None = None
        self.winning: list[Card] = []
        self.losing = self.cards
        if self.played:
            winner, best = self.played[0]
            for seat, card in self.played:
                if _beating(rules, best.number) >> card.number & 1:
                    winner, best = seat, card
            better = playable & _beating(rules, best.number)
            self.winner, self.best = winner, best
            if better:
                self.winning = _lowest_first(rules, better)
                self.losing = _lowest_first(rules, playable ^ better)

    def height(self, card: Card) -> int:
        return self._heights[card.number]

    def is_trump(self, card: Card) -> bool:
        return self._heights[card.number] > TRUMP

    def follows(self, card: Card) -> bool:
        """Whether a card is of the suit that was led."""
        return self._kin[card.number] == self._kin[self.played[0][1].number]

    def others(self, card: Card) -> tuple[int, ...]:
        """The heights of the cards of its suit that others may hold, the lowest first."""
        return _heights_of(self.rules, self._outstanding & self._kin[card.number])

    def own(self, card: Card) -> tuple[int, ...]:
        """The same for the cards of its suit that this seat may play."""
        return _heights_of(self.rules, self._playable & self._kin[card.number])

    def is_master(self, card: Card) -> bool:
        others = self.others(card)
        return not others or others[-1] < self._heights[card.number]

    def length(self, card: Card) -> int:
        return (self._held & self._kin[card.number]).bit_count()

    def holds(self, card: Card) -> bool:
        return bool(self._held >> card.number & 1)

    @property
    def cards_left(self) -> int:
        return self._held.bit_count()

    def partner_has_it(self) -> bool:
        """Whether partner is winning, and no card of this seat would make that any safer."""
        if self.winner != (self.view.seat + 2) % 4 or self.best is None:
            return False
        if self.is_last or self.is_master(self.best):
            return True
        highest = self.cards[-1]
        threats = [height for height in self.others(self.best) if height > self.height(self.best)]
        return self.follows(highest) and self.height(highest) < threats[0]

    def cheapest(self) -> Card:
        """The card that is least missed: a low one, from a short suit if there is a choice."""
        if self._kin[self.cards[0].number] == self._kin[self.cards[-1].number]:
            return self.cards[0]
        return min(self.cards, key=lambda card: self.height(card) + self.length(card))

    def to_win(self) -> Card:
        """Second hand low, third hand high, and never over a partner who has the trick."""
        if not self.winning or self.partner_has_it():
            return self.cheapest()
        is_ruff = not self.follows(self.winning[0])
        if self.is_last or is_ruff:
            return self.winning[0]
        if self.is_master(self.winning[-1]):
            return next(card for card in self.winning if self.is_master(card))
        return self.winning[-1] if len(self.played) == 2 else self.cards[0]

    def the_rest(self, first: Card, sane: list[Card] | None = None) -> Iterator[str]:
        """After the first choice, one of each other run of cards that are as good as each other."""
        seen, trick = set(), [self.height(card) for _, card in self.played]
        for card in [first, *(self.cards if sane is None else sane)]:
            below = sum(height < self.height(card) for height in (*self.others(card), *trick))
            kind = self._kin[card.number], below, card.code in ("Qs", "Jd")
            if kind not in seen and card is not first:
                yield playing(card)
            seen.add(kind)

    def worth_a_look(self, *, wants_tricks: bool) -> list[Card]:
        """Of each suit, the lowest and highest cards that would win, and that would not.

        A player who wants tricks throws no high card away.
        """
        losers = self._ends_of_suits(self.losing)
        if self.played and wants_tricks:
            lowest = losers[: len(losers) // 2]
            losers = [card for card in lowest if self.follows(card) or not self.is_master(card)]
        return losers + self._ends_of_suits(self.winning)

    def sparing_partner(self, *, wants_tricks: bool = True) -> list[Card]:
        """The same, less any that would take a trick from partner."""
        cards = self.worth_a_look(wants_tricks=wants_tricks)
        return [c for c in cards if c not in self.winning] if self.partner_has_it() else cards

    def _ends_of_suits(self, cards: list[Card]) -> list[Card]:
        lowest = {self._kin[card.number]: card for card in reversed(cards)}
        highest = {self._kin[card.number]: card for card in cards}
        return [*lowest.values(), *highest.values()]


def playing(card: Card) -> str:
    return _PLAYS[card.number]


_PLAYS = [f"play {card.code}" for card in CARDS]


@lru_cache(1 << 15)
def _lowest_first(rules: tricks.Rules, cards: int) -> list[Card]:
    return [CARDS[n] for n in sorted(numbers_of(cards), key=rules._heights.__getitem__)]


@lru_cache(1 << 15)
def _heights_of(rules: tricks.Rules, cards: int) -> tuple[int, ...]:
    return tuple(sorted([rules._heights[number] for number in numbers_of(cards)]))


@cache
def _beating(rules: tricks.Rules, best: int) -> int:
    """The mask of the cards that would take a trick from this one."""
    return sum(
        1 << n for n, height in enumerate(rules._heights) if height and rules._winner([best, n])
    )
