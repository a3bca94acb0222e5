"""Dealt hands, from a file or a program, as the numbers of their cards."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from fulldeck._base.notation import PUNCTUATION, dotted_hand, parse_numbers
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, CardError, quoted
from fulldeck.fair._logs.fields import fields_of, named, read_field
from fulldeck.fair._logs.orders import BadOrderError

_MOST_HANDS = _LONGEST_HAND = 60
_DOTTED = re.compile(rf"[^\s{re.escape(PUNCTUATION)}]+")
_CODES = {card.code: card.number for card in CARDS}
_MOST_CACHED = 5000


class OtherSizeError(BadOrderError):
    """A deal whose hands are not of the sizes of the first deal's."""

    def __init__(self, sizes: Sequence[int], first: Sequence[int]) -> None:
        super().__init__(
            f"it has {sizes_in_words(sizes)}, but the first has {sizes_in_words(first)}"
        )
        self.cards = sum(sizes)


def is_cards(text: str) -> bool:
    try:
        return bool(_written(text))
    except CardError:
        return False


def parts_of(deal: object) -> list[Any]:
    """The hands of a deal, unread. A plain list of single cards is one hand."""
    if isinstance(deal, str):
        return _DOTTED.findall(deal) if "." in deal and "|" not in deal else deal.split("|")
    if not isinstance(deal, Iterable):
        raise ArgumentError(f"{quoted(deal)} is not a list of hands")
    parts = fields_of(deal.values() if isinstance(deal, Mapping) else deal)
    return [parts] if all(map(_is_one_card, parts)) else parts


def has_several_hands(deal: object) -> bool:
    """As against a run of single cards, even one with a hole in it."""
    parts = [part.strip() if isinstance(part, str) else part for part in parts_of(deal)]
    return len(parts) > 1 and all(len(read_field(part)) != 1 for part in parts)


def kept_as_it_is(deal: object) -> object:
    """A program may use one list again for its next deal, or give a generator that runs out."""
    return deal if isinstance(deal, str | Mapping) else fields_of(deal)


def _is_one_card(part: object) -> bool:
    if isinstance(part, str):
        return _names_one_card(part)
    if isinstance(part, tuple) and len(part) == 2:  # it may be a rank and a suit
        return len(read_field(part)) == 1
    return not isinstance(part, Iterable)


class DealReader:
    """Reads deals, which must all have hands of the same sizes, and only cards of the pack.

    `numbers` are what a program calls the pack's cards, if that is not their own `number`.
    With `only`, a deal of any other number of cards is read as empty.
    """

    def __init__(
        self, pack: Sequence[Card], numbers: Sequence[int] = (), only: int | None = None
    ) -> None:
        self._only = only
        self.sizes: tuple[int, ...] = ()
        self._pack = bytes(card.number for card in pack)
        self._copies = Counter(self._pack)
        self._known: dict[object, int] = {card: card.number for card in CARDS}
        self._known |= (
            zip(numbers, self._pack, strict=True) if numbers else enumerate(range(len(CARDS)))
        )

    def cards(self, deal: object) -> bytes:
        """The first hand's cards, then the second's, and so on."""
        hands = list(map(_written if type(deal) is str else self._hand, parts_of(deal)))
        cards, sizes = b"".join(hands), tuple(map(len, hands))
        if self._only not in (None, len(cards)):
            return b""
        if strangers := cards.translate(None, self._pack):
            raise ArgumentError(f"{named(CARDS[strangers[0]])} is not in the pack; name the pack")
        if sizes != self.sizes:
            if 0 in sizes:
                raise BadOrderError(f"hand {sizes.index(0) + 1} has no cards")
            if self.sizes:
                raise OtherSizeError(sizes, self.sizes)
            if len(sizes) > _MOST_HANDS or max(sizes) > _LONGEST_HAND:
                raise ArgumentError(
                    f"one deal has at most {_MOST_HANDS} hands of {_LONGEST_HAND} cards, and this "
                    f"has {len(sizes):,} of up to {max(sizes):,}; is it many deals?"
                )
            if isinstance(deal, str) and may_be_several_hands(deal):
                raise ArgumentError(
                    f"{quoted(deal)} may be one hand or several; put | between hands, "
                    "and remove any column that is not a player's own cards"
                )
            self.sizes = sizes
        if len(set(cards)) < len(cards) and (extra := Counter(cards) - self._copies):
            raise BadOrderError(f"{named(CARDS[min(extra)])} is repeated")
        return cards

    def _hand(self, hand: Any) -> bytes:
        if isinstance(hand, str):
            return _written(hand)
        cards = hand if type(hand) is list else fields_of(hand)
        try:
            return bytes(map(self._known.__getitem__, cards))
        except (KeyError, TypeError):
            return b"".join(map(self._card, cards))

    def _card(self, card: object) -> bytes:
        if isinstance(card, str):
            return _written(card)
        if (items := read_field(card)) and all(item in self._known for item in items):
            return bytes(self._known[item] for item in items)
        raise CardError(f"{quoted(card)} is not a card, or the number of one")


def may_be_several_hands(line: str) -> bool:
    """A comma may part the cards of a hand, so it cannot also part hands."""
    sizes = [len(_written(cell)) for cell in re.split("[,;\t]", line) if is_cards(cell)]
    return len(parts_of(line)) == 1 and len(sizes) > 1 and max(sizes) > 1


def sizes_in_words(sizes: Sequence[int]) -> str:
    """Such as `6 hands of 2 cards`."""
    hands = "1 hand" if len(sizes) == 1 else f"{len(sizes)} hands"
    if len(set(sizes)) > 1:
        return f"{hands} of {' + '.join(map(str, sizes))} cards"
    return f"{hands} of 1 card" if sizes[0] == 1 else f"{hands} of {sizes[0]} cards"


@lru_cache(_MOST_CACHED)
def _written(hand: str) -> bytes:
    if "." in hand:
        return bytes(dotted_hand(hand.strip()) or parse_numbers(hand))
    try:  # the usual case, and much the quickest
        return bytes(map(_CODES.__getitem__, hand.split()))
    except KeyError:
        return bytes(parse_numbers(hand))


@lru_cache(_MOST_CACHED)
def _names_one_card(text: str) -> bool:
    return len(read_field(text)) == 1
