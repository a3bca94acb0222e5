"""What the rules may offer a seat, what the seat is shown of that, and the move that it makes."""

from __future__ import annotations

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import accumulate, combinations
from math import comb
from typing import Any, TypeVar, cast

from fulldeck._base.checks import checked_count
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._cards.events import CARDS_GO_HERE
from fulldeck.games._cards.masks import CODES, as_hand, mask_of
from fulldeck.games._cards.pile import STOCK, Pile
from fulldeck.games._words.listing import Unlisted, nth_combination
from fulldeck.games._words.moves import Reading, Shape, read, shape_of, text_of_choice
from fulldeck.games._words.story import verb_for
from fulldeck.hand import Cards, CardSet, Hand

_Item = TypeVar("_Item")

_MOST_LISTED = 2_000
_BLANK = re.compile(r"\{(\w+)\}")
_NO_CARDS, _ONE_CARD = range(1), range(1, 2)


class Move:
    """A move, taken apart. `str` gives its text."""

    __slots__ = ("_numbers", "amount", "choice", "other", "seat", "text", "word")

    def __init__(self, seat: int, offer: Offer | OfferView, reading: Reading) -> None:
        self.seat, self.word = seat, offer.word
        self.text, self._numbers, self.amount = reading.text, reading.cards, reading.amount
        self.other: int | Any = offer.other  # the seat that it names, or None
        self.choice: Any = offer.choices[reading.choice or 0] if offer.choices else None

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


class Holds:
    """A move's choice is a set of cards, such as a rank, and the player must hold one of them."""

    __slots__ = ("rule",)

    def __init__(self, rule: str) -> None:
        self.rule = rule


class Offer:
    """One kind of move: a word, then any cards, any one of `seats`, and any choice or amount.

    `cards` is how many, as a number or a range, or else a list of the groups that are allowed,
    or a function that gives that list. They come from the seat's hand, or from `source`, and the
    referee moves them `to` a pile. With no such pile they are shown. `rules` apply in order.
    A `source` may be several piles, whose top cards are offered. Between columns, a card takes the
    cards on it along.

    `refuse` is given each move that has passed them, and returns the rule that it breaks, or None.
    If it is text, every move is refused with that. Moves that are not `listed` are accepted, but
    never shown. Bots leave alone a move that is not `for_bots`, such as resigning.

    The rest is for front ends. `says` is the verb in the match's story, and `label` the words on
    the move's button. Pressing the pile `pressed_on` makes the move. `shortcuts` gives names to
    some of the amounts. A `passive` move is the one that a stand-in makes for an absent player.
    """

    __slots__ = (
        *("_groups", "_sizes", "_shape", "_fixed", "_holds", "_sources"),
        *("amounts", "choices", "other", "refuse", "rules", "seats", "source", "to", "word"),
        *("for_bots", "label", "passive", "pressed_on", "says", "shortcuts"),
    )

    def __init__(
        self,
        word: str,
        *,
        cards: int | range | Iterable[Cards] | Callable[[], Iterable[Cards]] = 0,
        to: Pile | None = None,
        source: Pile | Sequence[Pile] | None = None,
        seats: Iterable[int] | None = None,
        choices: Iterable[Any] = (),
        amounts: range | None = None,
        rules: Sequence[Only | Holds] = (),
        refuse: Callable[[Move], str | None] | str | None = None,
        says: str | None = None,
        label: str | None = None,
        pressed_on: Pile | None = None,
        shortcuts: Mapping[str, int] | None = None,
        passive: bool = False,
        listed: bool = True,
        for_bots: bool = True,
    ) -> None:
        self.word, self.to, self.for_bots = word, to, for_bots
        self.source: Pile | None = None
        self._sources: Sequence[Pile] = ()  # if there are several, or one is a column
        if isinstance(source, list | tuple):
            self._sources = source
        elif type(source) is Pile and source.kind == "column":
            self._sources = [source]
        else:
            self.source = cast("Pile | None", source)
        self.choices = _listed(choices, "choices", "range(14) or ['high', 'low']")
        self.seats = None if seats is None else _listed(seats, "seats", "[1, 2]")
        self.other: int | None = None  # the referee makes a copy of the offer for each of `seats`
        self.rules: tuple[Only, ...] = ()
        self._holds: Holds | None = None
        if rules:
            given = _listed(rules, "rules", "[Must('hearts', 'Play a heart')]")
            self._holds = next((rule for rule in given if isinstance(rule, Holds)), None)
            self.rules = checked_rules([rule for rule in given if rule is not self._holds], "rules")
        self.amounts, self.refuse = amounts, refuse
        self.says, self.label, self.shortcuts, self.passive = says, label, shortcuts, passive
        self.pressed_on = self.source if pressed_on is None else pressed_on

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
        # Its views, if they are the same at any turn.
        self._fixed: list[OfferView] | None = None if listed else []
        self._check()

    def _naming(self, other: int, name: str) -> Offer:
        """The offer of the moves that name one of its seats."""
        offer = copy(self)
        endings = tuple([f"{other} {ending}" for ending in self._shape.choices]) or (str(other),)
        offer.other, offer._shape = other, self._shape._replace(choices=endings)
        offer.label = (self.label or f"{self.word.capitalize()} {{seat}}").replace("{seat}", name)
        return offer

    def _deed(self, reading: Reading, names: Sequence[str]) -> str | None:
        """What the story says after the player's name, or None for just the move."""
        says = self.says
        if says == "" or (says is None and self.other is None):
            return says
        if says is None or not _BLANK.search(says):
            rest = "{choice}" if self.other is None else "{seat} {choice}"
            says = f"{says or verb_for(self.word)} {{cards}} {rest}"
        seat, ending = "", reading.ending
        if self.other is not None:
            seat, ending = names[self.other], ending.partition(" ")[2]
        blanks = {"cards": CARDS_GO_HERE, "seat": seat, "choice": ending, "amount": ending}
        return _BLANK.sub(lambda blank: blanks[blank[1]], says)

    def _check(self) -> None:
        for pile in (self.to, self.source, *self._sources):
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
        if self.says and "{" in self.says:
            for blank in set(_BLANK.findall(self.says)) - {"cards", "seat", "choice", "amount"}:
                raise ArgumentError(
                    f"says fills in {{cards}}, {{seat}}, {{choice}} and {{amount}}, not {{{blank}}}"
                )
        if self._sources and (self._sizes != _ONE_CARD or self.to is None):
            raise ArgumentError(
                "a move from a column, or from several piles, takes one card `to` one"
            )
        if self.seats is not None and self.amounts is not None:
            raise ArgumentError("an offer takes seats or amounts, and not both")
        if self._holds and not self.choices:
            raise ArgumentError("Holds is for a move with choices, such as choices=RANKS")
        for rule in self.rules:
            if not (rule._gives_way or self._shape.has_cards):
                raise ArgumentError(
                    f"an Only limits a move's cards, and {self.word!r} has none; "
                    "use Holds for a choice, or Must to forbid the move to a player who can play"
                )
            if rule._gives_way and (self._groups or max(self._sizes, default=0) > 1):
                raise ArgumentError("a Must is for a move of one card or none; use refuse instead")


@dataclass(slots=True)
class OfferView:
    """What a seat may do with one word. Any of its cards go with any choice or amount.

    A move takes as many of the `cards` as one of the `sizes`. If there are `groups`, it takes one
    of those. `other` is the seat that it names, if any. `source`, `target` and `pressed_on` are
    places in `view.piles`, and a `source` of None is the seat's own hand.
    """

    word: str
    sizes: Sequence[int]
    other: int | None
    choices: tuple[Any, ...] = field(compare=False)  # a rulebook's own objects may not compare
    amounts: range | None
    source: int | None
    target: int | None
    pressed_on: int | None
    label: str | None
    is_passive: bool
    is_for_bots: bool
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
        """How its moves may end: with any seat, and then each choice."""
        return self._shape.choices

    @property
    def shortcuts(self) -> dict[str, int]:
        """Names for some of the amounts."""
        named = (self._shortcuts or {}).items()
        return {name: amount for name, amount in named if amount in (self.amounts or ())}

    def picks(self) -> list[Hand]:
        """Each way to choose its cards."""
        return list(map(as_hand, self._picks()))

    @property
    def count(self) -> int:
        """How many moves it has. Of amounts, only the least and the most are counted."""
        if self._readings is not None:
            return len(self._readings)
        return self._count_of_picks() * len(self._ends())

    def _texts(self) -> list[str]:
        if self._groups is not None or self._shape.choices or self.amounts is not None:
            return [reading.text for reading in self._listed()]
        if self.sizes == _ONE_CARD:  # the usual case
            texts = _one_card_moves(self.word)
            return [texts[number] for number in dict.fromkeys(self._numbers)]
        if self._readings is not None:
            return [reading.text for reading in self._readings]
        codes, word = [CODES[number] for number in self._numbers], (self.word,)
        picks = (dict.fromkeys(combinations(codes, size)) for size in self.sizes)
        return [" ".join(word + cards) for each in picks for cards in each]

    def _listed(self) -> list[Reading]:
        if self._readings is None:
            reading, ends = self._shape.reading, self._ends()
            self._readings = [reading(cards, *end) for cards in self._picks() for end in ends]
        return self._readings

    def _at(self, index: int) -> Reading:
        """One of its moves, without listing the rest."""
        if self._readings is not None:
            return self._readings[index]
        ends = self._ends()
        pick, end = divmod(index, len(ends))
        if self._groups is not None:
            return self._shape.reading(self._groups[pick], *ends[end])
        for size in self.sizes:
            if pick < (ways := comb(len(self._numbers), size)):
                break
            pick -= ways
        return self._shape.reading(nth_combination(self._numbers, size, pick), *ends[end])

    def _allows(self, text: str) -> bool:
        reading = read(text, self._shape)
        if not isinstance(reading, Reading) or reading.text != text:
            return False
        if self._groups is not None or self._readings is not None or not self._numbers:
            return reading in self._listed()
        is_held = not Counter(reading.cards) - Counter(self._numbers)
        has_end = (reading.choice, reading.amount) in self._ends()
        return is_held and has_end and len(reading.cards) in self.sizes

    def _ends(self) -> list[tuple[int | None, int]]:
        """The place of each choice, or else the least and the most amount."""
        if self.amounts is not None:
            return [(None, n) for n in dict.fromkeys((self.amounts[0], self.amounts[-1]))]
        return [(at, 0) for at in range(len(self.endings))] if self.endings else [(None, 0)]

    def _count_of_picks(self) -> int:
        if self._groups is not None:
            return len(self._groups)
        return sum([comb(len(self._numbers), size) for size in self.sizes])

    def _picks(self) -> Iterator[tuple[int, ...]]:
        if self._groups is not None:
            yield from self._groups
        else:
            for size in self.sizes:
                yield from dict.fromkeys(combinations(self._numbers, size))


def moves_of(offers: Sequence[OfferView]) -> Sequence[str]:
    """The text of each move that these allow: a list, unless there are very many."""
    moves: list[str] = []
    for offer in offers:
        if offer.sizes[-1] > 1 and offer._groups is None and offer.count > _MOST_LISTED:
            return _unlisted(offers, lambda _, reading: reading.text)
        moves += offer._texts()
    return moves if len(offers) == 1 else list(dict.fromkeys(moves))


def taken_apart(seat: int, offers: Sequence[OfferView]) -> Sequence[Move]:
    """The same moves, as `Move`s."""
    if not isinstance(moves_of(offers), list):
        return _unlisted(offers, partial(Move, seat))
    moves: dict[str, Move] = {}
    for offer in offers:
        for reading in offer._listed():
            moves.setdefault(reading.text, Move(seat, offer, reading))
    return list(moves.values())


def _unlisted(
    offers: Sequence[OfferView], made: Callable[[OfferView, Reading], _Item]
) -> Unlisted[_Item]:
    starts = [0, *accumulate(offer.count for offer in offers)]

    def item(index: int) -> _Item:
        at = bisect(starts, index) - 1
        return made(offers[at], offers[at]._at(index - starts[at]))

    return Unlisted(starts[-1], item, lambda move: any(o._allows(str(move)) for o in offers))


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
