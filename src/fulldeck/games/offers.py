"""What the rules may offer a seat, what the seat is shown of that, and the move that it makes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from math import comb
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, RulebookError, quoted
from fulldeck.games._cards.masks import CODES, as_hand, mask_of
from fulldeck.games._cards.pile import STOCK, Pile
from fulldeck.games._words.moves import Reading, Shape, shape_of, text_of_choice
from fulldeck.hand import Cards, CardSet, Hand

_MOST_LISTED = 50_000
_NO_CARDS, _ONE_CARD = range(1), range(1, 2)


class Move:
    """A move, taken apart. `str` gives its text."""

    __slots__ = ("_numbers", "amount", "choice", "seat", "text", "word")

    def __init__(self, seat: int, word: str, reading: Reading, choices: Sequence[Any]) -> None:
        self.seat, self.word = seat, word
        self.text, self._numbers, self.amount = reading.text, reading.cards, reading.amount
        self.choice: Any = None if reading.choice is None else choices[reading.choice]

    @property
    def cards(self) -> Hand:
        return as_hand(self._numbers)

    @property
    def card(self) -> Card:
        """The card, in a move of one card."""
        if len(self._numbers) != 1:
            raise ArgumentError(
                f"the move {self.text!r} has {len(self._numbers)} cards, and not one"
            )
        return CARDS[self._numbers[0]]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move of seat {self.seat}: {self.text}>"


class Only:
    """A move's cards come from this set. Any other is refused with the `rule`."""

    __slots__ = ("_mask", "rule")
    _gives_way = False

    def __init__(self, cards: CardSet, rule: str) -> None:
        self._mask, self.rule = mask_of(cards), rule


class Must(Only):
    """A player who holds a card of this set must play one. One who holds none is free."""

    __slots__ = ()
    _gives_way = True


class Offer:
    """One kind of move: a word, then any cards, then any choice or amount.

    `cards` is how many, as a number or a range, or else a list of the groups that are allowed,
    or a function that gives that list. They come from the seat's hand, or from `source`, and the
    referee moves them `to` a pile. With no such pile they are shown. `rules` apply in order.
    `refuse` is given each move that has passed them, and returns the rule that it breaks, or None.
    If it is text, every move is refused with that.

    The rest is for front ends. `says` is the verb in the match's story, and `label` the words on
    the move's button. Pressing the pile `pressed_on` makes the move. `shortcuts` gives names to
    some of the amounts. A `passive` move is the one that a stand-in makes for an absent player.
    """

    __slots__ = (
        *("_groups", "_sizes", "_shape", "_fixed"),
        *("amounts", "choices", "refuse", "rules", "source", "to", "word"),
        *("label", "passive", "pressed_on", "says", "shortcuts"),
    )

    def __init__(
        self,
        word: str,
        *,
        cards: int | range | Iterable[Cards] | Callable[[], Iterable[Cards]] = 0,
        to: Pile | None = None,
        source: Pile | None = None,
        choices: Iterable[Any] = (),
        amounts: range | None = None,
        rules: Sequence[Only] = (),
        refuse: Callable[[Move], str | None] | str | None = None,
        says: str | None = None,
        label: str | None = None,
        pressed_on: Pile | None = None,
        shortcuts: Mapping[str, int] | None = None,
        passive: bool = False,
    ) -> None:
        self.word, self.to, self.source = word, to, source
        self.choices = _listed(choices, "choices", "range(14) or ['high', 'low']")
        self.rules = checked_rules(rules, "rules") if rules else ()
        self.amounts, self.refuse = amounts, refuse
        self.says, self.label, self.shortcuts, self.passive = says, label, shortcuts, passive
        self.pressed_on = source if pressed_on is None else pressed_on

        self._sizes = range(0)
        self._groups: Callable[[], Iterable[Cards]] | None = None
        if isinstance(cards, range):
            self._sizes = cards if cards.step > 0 else cards[::-1]
        elif callable(cards):
            self._groups = cards
        elif hasattr(cards, "__iter__") and not isinstance(cards, str):
            self._groups = list(cards).copy
        else:
            count = checked_count(cards, "an offer's number of cards")
            self._sizes = range(count, count + 1)
        endings = tuple(map(text_of_choice, self.choices)) if self.choices else ()
        self._shape = shape_of(word, self._sizes != _NO_CARDS, endings, amounts is not None)
        self._fixed: list[OfferView] | None = None  # its views, if they are the same at any turn
        self._check()

    def _check(self) -> None:
        for pile in (self.to, self.source):
            if pile is not None and (type(pile) is not Pile or pile._index == STOCK):
                raise ArgumentError(
                    f"an offer's cards move between piles other than the stock, not {quoted(pile)}"
                )
        if self.pressed_on is not None and type(self.pressed_on) is not Pile:
            raise ArgumentError(f"pressed_on is a pile, not {quoted(self.pressed_on)}")
        if self.amounts is not None and (self.choices or type(self.amounts) is not range):
            raise ArgumentError("amounts is a range, such as range(2, 101), and takes no choices")
        if not (self.refuse is None or isinstance(self.refuse, str) or callable(self.refuse)):
            raise ArgumentError(f"refuse is a function of a move, not {quoted(self.refuse)}")
        if self.passive and (self._shape.has_cards or self.choices or self.amounts is not None):
            raise ArgumentError("a passive move is just a word")
        for words in (self.says, self.label):
            if words is not None and not isinstance(words, str):
                raise ArgumentError(f"says and label are text, not {quoted(words)}")
        for rule in self.rules:
            if rule._gives_way and (self._groups or max(self._sizes, default=0) > 1):
                raise ArgumentError("a Must is for a move of one card or none; use refuse instead")


@dataclass(slots=True)
class OfferView:
    """What a seat may do with one word. Any of its cards go with any choice or amount.

    A move takes as many of the `cards` as one of the `sizes`. If there are `groups`, it takes one
    of those. `source`, `target` and `pressed_on` are places in `view.piles`, and a `source` of None
    is the seat's own hand.
    """

    word: str
    sizes: Sequence[int]
    choices: tuple[Any, ...] = field(compare=False)  # a rulebook's own objects may not compare
    amounts: range | None
    source: int | None
    target: int | None
    pressed_on: int | None
    label: str | None
    is_passive: bool
    _shortcuts: Mapping[str, int] | None = field(repr=False)
    _shape: Shape = field(repr=False)
    _numbers: Sequence[int] = field(repr=False)
    _groups: Sequence[tuple[int, ...]] | None = field(repr=False)
    _readings: list[Reading] | None = field(default=None, repr=False, compare=False)

    @property
    def cards(self) -> Hand:
        """The cards that it may take, in pack order."""
        return as_hand(self._numbers)

    @property
    def groups(self) -> list[Hand] | None:
        return None if self._groups is None else list(map(as_hand, self._groups))

    @property
    def endings(self) -> tuple[str, ...]:
        """Each of the choices, as it is written in a move."""
        return self._shape.choices

    @property
    def shortcuts(self) -> dict[str, int]:
        """Names for some of the amounts."""
        named = (self._shortcuts or {}).items()
        return {name: amount for name, amount in named if amount in (self.amounts or ())}

    def picks(self) -> list[Hand]:
        """Each way to choose its cards."""
        return list(map(as_hand, self._picks()))

    def _texts(self) -> list[str]:
        is_one_card = self._groups is None and self.sizes == _ONE_CARD
        if is_one_card and not self.choices and self.amounts is None:  # the usual case
            texts = _one_card_moves(self.word)
            return [texts[number] for number in dict.fromkeys(self._numbers)]
        return [reading.text for reading in self._listed()]

    def _listed(self) -> list[Reading]:
        """Each move. Of amounts, only the least and the most."""
        if self._readings is None:
            reading = self._shape.reading
            endings: list[tuple[int | None, int]]
            if self.amounts is None:
                endings = (
                    [(at, 0) for at in range(len(self.choices))] if self.choices else [(None, 0)]
                )
            else:
                endings = [(None, n) for n in dict.fromkeys((self.amounts[0], self.amounts[-1]))]
            self._readings = [reading(cards, *end) for cards in self._picks() for end in endings]
        return self._readings

    def _picks(self) -> Iterator[tuple[int, ...]]:
        if self._groups is not None:
            yield from self._groups
            return
        if self._numbers and sum(comb(len(self._numbers), n) for n in self.sizes) > _MOST_LISTED:
            raise RulebookError(
                f"{self.word!r} has over {_MOST_LISTED:,} ways to choose its cards; "
                "give cards=[...], a list of the groups that are allowed"
            )
        for size in self.sizes:
            yield from dict.fromkeys(combinations(self._numbers, size))


def moves_of(offers: Sequence[OfferView]) -> list[str]:
    """The text of each move that these allow, once."""
    moves: list[str] = []
    for offer in offers:
        moves += offer._texts()
    return moves if len(offers) == 1 else list(dict.fromkeys(moves))


@cache
def _one_card_moves(word: str) -> list[str]:
    return [f"{word} {code}" for code in CODES]


def checked_rules(rules: Sequence[Only], what: str) -> tuple[Only, ...]:
    checked = _listed(rules, what, "[Must('hearts', 'Play a heart')]")
    for rule in checked:
        if not isinstance(rule, Only):
            raise ArgumentError(f"a rule is a Must or an Only, not {quoted(rule)}")
    return checked


def _listed(values: Iterable[Any], what: str, example: str) -> tuple[Any, ...]:
    if type(values) is tuple:
        return values
    try:
        iterator = iter(values)
    except TypeError:
        shown = "one rule alone" if isinstance(values, Only) else quoted(values)
        raise ArgumentError(f"{what} takes a list, such as {example}, and not {shown}") from None
    return tuple(iterator)
