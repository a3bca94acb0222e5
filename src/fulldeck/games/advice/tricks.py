"""What a player sees in a trick, and sound play with a partner."""

from collections.abc import Iterator

from fulldeck import Card, Rank, Suit, packs, tricks
from fulldeck.games import View

TRUMP = 100  # added to the height of a trump


class Order:
    """The suit that each card plays in, and its height, by its number."""

    def __init__(self, trump: Suit | None = None, *, bowers: bool = False) -> None:
        rules = tricks.Rules(trump, bowers=bowers)
        self.suits = [rules.suit_of(card) for card in packs.STANDARD]
        self.heights = [14 if card.rank is Rank.ACE else int(card.rank) for card in packs.STANDARD]
        for card in packs.STANDARD:
            if self.suits[card.number] is trump:
                bower = (bowers and card.rank is Rank.JACK) * (4 + (card.suit is trump))
                self.heights[card.number] += TRUMP + bower

    def height(self, card: Card) -> int:
        return self.heights[card.number]

    def suit(self, card: Card) -> Suit:
        return self.suits[card.number]

    def is_trump(self, card: Card) -> bool:
        return self.heights[card.number] > TRUMP

    def beats(self, card: Card, best: Card) -> bool:
        height = self.heights[card.number]
        can_win = height > TRUMP or self.suits[card.number] is self.suits[best.number]
        return can_win and height > self.heights[best.number]


class Trick:
    def __init__(self, view: View, order: Order, players: int = 4) -> None:
        self.view, self.order = view, order
        self.cards = sorted(view.playable, key=order.height)  # the lowest first
        self.is_last = len(view.trick) == players - 1
        self.winner: int | None = None
        self.best: Card | None = None
        for seat, card in view.trick:
            if self.best is None or order.beats(card, self.best):
                self.winner, self.best = seat, card
        self.winning = [c for c in self.cards if self.best and order.beats(c, self.best)]
        self.losing = [card for card in self.cards if card not in self.winning]

    def others(self, card: Card) -> list[int]:
        """The heights of the cards of its suit that others may hold."""
        suits, heights = self.order.suits, self.order.heights
        suit = suits[card.number]
        return [heights[c.number] for c in self.view.outstanding if suits[c.number] is suit]

    def is_master(self, card: Card) -> bool:
        return max(self.others(card), default=0) < self.order.height(card)

    def length(self, card: Card) -> int:
        suits = self.order.suits
        return [suits[each.number] for each in self.view.hand].count(suits[card.number])

    def partner_has_it(self) -> bool:
        is_winning = self.winner == (self.view.seat + 2) % 4
        return is_winning and self.best is not None and (self.is_last or self.is_master(self.best))

    def cheapest(self) -> Card:
        """The card that is least missed: a low one, from a short suit if there is a choice."""
        if self.order.suit(self.cards[0]) is self.order.suit(self.cards[-1]):
            return self.cards[0]
        return min(self.cards, key=lambda card: self.order.height(card) + self.length(card))

    def to_win(self) -> Card:
        """Second hand low, third hand high, and never over a partner who has the trick."""
        if not self.winning or self.partner_has_it():
            return self.cheapest()
        is_ruff = self.order.suit(self.winning[0]) is not self.order.suit(self.view.trick[0][1])
        if self.is_last or is_ruff:
            return self.winning[0]
        if self.is_master(self.winning[-1]):
            return next(card for card in self.winning if self.is_master(card))
        return self.winning[-1] if len(self.view.trick) == 2 else self.cards[0]

    def then_the_rest(self, first: Card, sane: list[Card] | None = None) -> Iterator[str]:
        """This card, and then one of each other run of cards that are as good as each other."""
        yield f"play {first.code}"
        seen, trick = set(), [self.order.height(card) for _, card in self.view.trick]
        for card in [first, *(self.cards if sane is None else sane)]:
            below = sum(height < self.order.height(card) for height in self.others(card) + trick)
            kind = self.order.suit(card), below, card.code in ("Qs", "Jd")
            if kind not in seen and card is not first:
                yield f"play {card.code}"
            seen.add(kind)

    def sparing_partner(self) -> list[Card]:
        """The cards, less any trump that would be wasted on a partner's trick."""
        if not self.view.trick or not self.partner_has_it():
            return self.cards
        led = self.order.suit(self.view.trick[0][1])
        return [c for c in self.cards if self.order.suit(c) is led or not self.order.is_trump(c)]
