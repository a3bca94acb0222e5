"""What a seat may be offered, and the move that it makes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck._base.ranks_and_suits import SUITS
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._masks import CODES, EVERY_CARD, SYMBOLS, as_hand, mask_of, numbers_of
from fulldeck.games._move_text import Reading, Shape, text_of_choice
from fulldeck.games._piles import STOCK, Pile
from fulldeck.hand import Cards, CardSet, Hand, to_cards

_MOST_LISTED = 50_000
_SUIT_MASKS = (*map(mask_of, SUITS), mask_of([Card("Xr"), Card("Xb")]))
_NO_MOVES: dict[str, int] = {}


class Move:
    """A move, taken apart. `str` gives its text."""

    __slots__ = ("_numbers", "amount", "choice", "seat", "text", "word")

    def __init__(
        self, seat: int, word: str, text: str, numbers: Sequence[int], choice: Any, amount: int
    ) -> None:
        self.seat, self.word, self.text, self._numbers = seat, word, text, numbers
        self.choice, self.amount = choice, amount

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
    `says` is the verb in the match's story, and `label` the words on the move's button.
    """

    __slots__ = (
        *("_groups", "_sizes", "_shape", "_is_one_card", "_quick"),
        *("amounts", "choices", "label", "refuse", "rules", "says", "source", "to", "word"),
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
        refuse: Callable[[Move], str | None] | None = None,
        says: str | None = None,
        label: str | None = None,
    ) -> None:
        self.word, self.to, self.source, self.says = word, to, source, says
        self.amounts, self.refuse, self.label = amounts, refuse, label
        self.choices = listed(choices, "choices", "range(14) or ['high', 'low']")
        self.rules: tuple[Only, ...] = listed(rules, "rules", "[Must('hearts', 'Play a heart')]")
        self._sizes: Sequence[int] = ()
        self._groups: Callable[[], Iterable[Cards]] | None = None
        if isinstance(cards, range):
            self._sizes = cards
        elif callable(cards):
            self._groups = cards
        elif isinstance(cards, Iterable) and not isinstance(cards, str):
            self._groups = list(cards).copy
        else:
            self._sizes = (checked_count(cards, "an offer's number of cards"),)
        has_cards = self._sizes != (0,)
        endings = tuple(map(text_of_choice, self.choices)) if self.choices else ()
        self._shape = _shape(word, has_cards, endings, amounts is not None)
        is_plain = not (self.choices or amounts is not None or refuse)
        self._is_one_card = self._sizes == (1,) and is_plain
        self._check()
        # The moves that `Round` can make the quick way, each with its card's number.
        is_quick = self._is_one_card and source is None and to is not None and to.face_up
        self._quick = _one_card_moves(word) if is_quick else _NO_MOVES

    def _check(self) -> None:
        for pile in (self.to, self.source):
            if pile is not None and (type(pile) is not Pile or pile._index == STOCK):
                raise ArgumentError(
                    f"an offer's cards move between piles other than the stock, not {quoted(pile)}"
                )
        if self.amounts is not None and (self.choices or type(self.amounts) is not range):
            raise ArgumentError("amounts is a range, such as range(2, 101), and takes no choices")
        if self.refuse is not None and not callable(self.refuse):
            raise ArgumentError(f"refuse is a function of a move, not {quoted(self.refuse)}")
        for words in (self.says, self.label):
            if words is not None and not isinstance(words, str):
                raise ArgumentError(f"says and label are text, not {quoted(words)}")
        for rule in self.rules:
            if not isinstance(rule, Only):
                raise ArgumentError(f"a rule is a Must or an Only, not {quoted(rule)}")
            if rule._gives_way and (self._groups or max(self._sizes, default=0) > 1):
                raise ArgumentError("a Must is for a move of one card or none; use refuse instead")

    def _allowed(self, pile: Pile) -> int:
        allowed = pile._mask
        for rule in self.rules:
            if allowed & rule._mask or not rule._gives_way:
                allowed &= rule._mask
        return allowed

    def _legal(self, seat: int, pile: Pile) -> list[str]:
        """The text of each legal move. Of amounts, only the least and the most."""
        allowed = self._allowed(pile)
        if self._is_one_card:  # the usual case, and so the one that must be quick
            moves: list[str] = []
            for suit in _SUIT_MASKS:
                if allowed & suit:
                    moves += _one_card_texts(self.word, allowed & suit)
            return moves
        has_no_cards = not (self._shape.has_cards or self.rules)
        if has_no_cards and not (self.refuse or self._shape.has_amount):
            return list(_word_texts(self._shape))
        endings: Sequence[tuple[int | None, int]] = [(None, 0)]
        if self.amounts is not None:
            endings = [(None, n) for n in sorted({*self.amounts[:1], *self.amounts[-1:]})]
        elif self.choices:
            endings = [(choice, 0) for choice in range(len(self.choices))]
        if self.refuse is None and endings == [(None, 0)]:
            groups = self._candidates(pile, allowed, CODES)
            return [" ".join((self.word, *codes)) for codes in groups]
        groups = [()] if has_no_cards else self._candidates(pile, allowed, range(len(CODES)))
        readings = [self._shape.reading(cards, *ending) for cards in groups for ending in endings]
        return [
            reading.text
            for reading in readings
            if self.refuse is None
            or not self.refuse(move_of(seat, self.word, self.choices, reading))
        ]

    def _candidates(self, pile: Pile, allowed: int, names: Sequence[Any]) -> list[tuple[Any, ...]]:
        """The groups of cards to try, with each card as `names` has it by its number."""
        groups = self._listed_groups()
        if groups == [] or (not allowed and self._sizes == (1,)):
            return []
        numbers = sorted([n for p in pile._positions if allowed >> (n := pile._numbers[p]) & 1])
        if groups is not None:
            fitting = (g for g in groups if all(g.count(n) <= numbers.count(n) for n in g))
            return [tuple([names[number] for number in group]) for group in fitting]
        held = [names[number] for number in numbers]
        may_be_none = not any(rule._gives_way and allowed & rule._mask for rule in self.rules)
        if sum(comb(len(held), size) for size in self._sizes) > _MOST_LISTED:
            raise ArgumentError(
                f"{self.word!r} has over {_MOST_LISTED:,} ways to choose its cards; "
                "give cards=[...], a list of the groups that are allowed"
            )
        sizes = [size for size in self._sizes if size or may_be_none]
        return [cards for size in sizes for cards in dict.fromkeys(combinations(held, size))]

    def _listed_groups(self) -> list[tuple[int, ...]] | None:
        if self._groups is None:
            return None
        groups = self._groups()
        return (
            sorted({tuple(sorted(c.number for c in to_cards(g))) for g in groups}) if groups else []
        )

    def _judge(self, reading: Reading, pile: Pile) -> str | int:
        """The rule that a move breaks; or else the cards that it shows the pile to lack."""
        cards, held, named = reading.cards, pile._mask, reading.mask
        if named & ~held or (len(cards) > 1 and self._has_too_few(cards, pile)):
            missing = SYMBOLS[(numbers_of(named & ~held) or [max(cards, key=cards.count)])[0]]
            where = "your hand" if self.source is None else f"the {pile.name}"
            return f"There is no {'other ' * (not named & ~held)}{missing} in {where}"
        if self._groups is None and len(cards) not in self._sizes:
            least, most = self._sizes[0], self._sizes[-1]
            many = str(least) if least == most else f"{least} to {most}"
            return f"You must {self.word} {many} card{'s' * (most != 1)}, and not {len(cards)}"
        if self.amounts is not None and reading.amount not in self.amounts:
            return self._wrong_amount(self.amounts)
        return self._under_rules(named, held)

    def _under_rules(self, named: int, held: int) -> str | int:
        allowed, lacking = EVERY_CARD, 0
        for rule in self.rules:
            wanted = allowed & rule._mask
            if named and named & wanted == named:
                allowed = wanted
            elif rule._gives_way and not held & wanted:
                lacking |= wanted
            elif named or rule._gives_way:
                return rule.rule
        return lacking

    def _has_too_few(self, cards: tuple[int, ...], pile: Pile) -> bool:
        held = [pile._numbers[position] for position in pile._positions]
        return any(cards.count(number) > held.count(number) for number in cards)

    def _wrong_amount(self, amounts: range) -> str:
        if len(amounts) < 2:
            return (
                f"You can {self.word} only {amounts[0]}" if amounts else f"You cannot {self.word}"
            )
        steps = f", in steps of {amounts.step}" * (amounts.step != 1)
        return f"You can {self.word} from {amounts[0]} to {amounts[-1]}{steps}"

    def _refusal(self, move: Move, reading: Reading) -> str | None:
        """The game's own objection, which is heard last."""
        if self.refuse is not None and (rule := self.refuse(move)):
            return rule
        if self._groups is not None and reading.cards not in (self._listed_groups() or ()):
            return (
                f"You cannot {self.word} {'that card' if len(move.cards) == 1 else 'those cards'}"
            )
        return None


def listed(values: Iterable[Any], what: str, example: str) -> tuple[Any, ...]:
    if type(values) is tuple:
        return values
    if not isinstance(values, Iterable):
        shown = "one rule alone" if isinstance(values, Only) else quoted(values)
        raise ArgumentError(f"{what} takes a list, such as {example}, and not {shown}")
    return tuple(values)


def move_of(seat: int, word: str, choices: Sequence[Any], reading: Reading) -> Move:
    choice = None if reading.choice is None else choices[reading.choice]
    return Move(seat, word, reading.text, reading.cards, choice, reading.amount)


@lru_cache(1024)
def _shape(word: str, has_cards: bool, choices: tuple[str, ...], has_amount: bool) -> Shape:
    if not isinstance(word, str) or not re.fullmatch("[a-z]+(?:[ -][a-z]+)*", word):
        raise ArgumentError(f"a move is named in lower-case words, like 'play', not {quoted(word)}")
    return Shape(word, has_cards, choices, has_amount)


@lru_cache(1024)
def _word_texts(shape: Shape) -> tuple[str, ...]:
    return tuple(f"{shape.word} {choice}" for choice in shape.choices) or (shape.word,)


@cache
def _one_card_moves(word: str) -> dict[str, int]:
    return {f"{word} {code}": number for number, code in enumerate(CODES)}


@cache  # a table that fills as it is used, with at most 8,192 entries for each suit
def _one_card_texts(word: str, of_one_suit: int) -> tuple[str, ...]:
    return tuple([f"{word} {CODES[number]}" for number in numbers_of(of_one_suit)])
