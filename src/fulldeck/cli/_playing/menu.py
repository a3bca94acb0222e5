"""A seat's offers as a numbered menu, and the move that a person means by what they type."""

import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from fulldeck import ArgumentError, Card, CardError, Hand, games
from fulldeck._opponents.names import BOT_MARK
from fulldeck._text import printable

_MOST_LISTED = 30  # moves of one offer


class _Entry(NamedTuple):
    word: str
    cards: Hand
    ending: str
    other: int | None  # the seat whose number starts the ending

    def __str__(self) -> str:
        return " ".join(f"{self.word} {self.cards.code} {self.ending}".split())

    def as_shown(self, names: Sequence[str]) -> str:
        cards = [card.code if card.is_joker else card.symbol for card in self.cards]
        ending = self.ending.split()
        if self.other is not None:
            ending[0] = names[self.other]
        return " ".join([self.word, *cards, *ending])


def menu_lines(view: games.View) -> Iterator[str]:
    for source in {offer.source for offer in view.offers if offer.source is not None}:
        if (owner := view.piles[source].owner) not in (None, view.seat):
            yield printable(f"  From {view.names[owner or 0]}'s {view.piles[source].name}:")
    line, width = "", shutil.get_terminal_size().columns
    for number, entry in _numbered(view).items():
        item = printable(f"  {number}) {entry.as_shown(view.names)}")
        if line and len(line + item) >= width:
            yield line
            line = ""
        line += item
    if line:
        yield line
    for offer in view.offers:
        if offer.count > _MOST_LISTED:
            yield printable(f"  Type a move such as: {_last(offer)}")
        elif _has_amounts_to_choose(offer):
            least, *_, most = _entries(offer)
            yield f"  Or type any of '{least}' to '{most}' ('most' for that one)"
        elif not offer.is_for_bots:
            yield printable(f"  {'Or type' if line else 'You can only type'}: {_last(offer)}")


def meant(typed: str, view: games.View) -> str:
    """A move in full, from its number, the start of its word, or all but its word."""
    numbered, bets = _numbered(view), [offer for offer in view.offers if offer.amounts]
    if typed in numbered:
        return str(numbered[typed])
    if typed.isdecimal():
        advice = f"type it in full, as in: {bets[0].word} {typed}" if bets else "type one in full"
        raise ArgumentError(f"No move has that number; {advice}")
    if bets and typed == "most":
        return str(_last(bets[-1]))
    typed = _with_seats_numbered(typed, view)
    start, _, rest = typed.partition(" ")
    fitting = [offer for offer in view.offers if _is_called(offer, start)]
    words = {offer.word.split()[0] for offer in fitting}
    if len(words) == 1:
        is_only_move = sum(offer.count for offer in fitting) == 1
        return str(_last(fitting[0])) if is_only_move and not rest else f"{words.pop()} {rest}"
    if not fitting and has_columns(view) and _is_cards(start):
        return _move_of_card(typed, view)
    longer = [offer for offer in view.offers if offer.cards or offer.endings]
    is_part = any(start in " ".join([o.word, *o.endings]).lower().split() for o in longer)
    if longer and not fitting and (is_part or _is_cards(typed) or _is_cards(start)):
        return f"{longer[0].word} {typed}"
    return typed


def in_names(move: str, view: games.View) -> str:
    """A move as the menu shows it, if it names a seat."""
    entries = (e for offer in view.offers if offer.other is not None for e in _entries(offer))
    return next((entry.as_shown(view.names) for entry in entries if str(entry) == move), move)


def lone_word(view: games.View) -> str | None:
    """The seat's move, if it has only one and that is just a word, such as go."""
    first, *others = view.offers
    is_choice = others or first.cards or first.endings or first.amounts
    return None if is_choice or not first.is_for_bots else first.word


def has_columns(view: games.View) -> bool:
    return any(pile.kind == "column" for pile in view.piles)


def _is_called(offer: games.OfferView, start: str) -> bool:
    word = offer.word.split()[0]
    return word.startswith(start) if offer.is_for_bots else word == start


def _move_of_card(typed: str, view: games.View) -> str:
    """A card's first sensible move. If it has none, the referee will say why."""
    if not _is_cards(typed):  # it says where to go, too
        words = [offer.word for offer in view.offers if offer.cards and offer.endings]
        return f"{words[0]} {typed}" if words else typed
    cards = Hand(typed)
    takers = [offer for offer in view.offers if offer.is_for_bots and cards in offer.picks()]
    for offer in takers:
        if not _is_pointless(offer, cards[0], view):
            return str(_Entry(offer.word, cards, _endings(offer)[0], offer.other))
    if takers:
        raise ArgumentError(f"The {cards[0].symbol} is at the foot of a column already")
    return typed


def _is_pointless(offer: games.OfferView, card: Card, view: games.View) -> bool:
    """Whether it takes a whole column to an empty one."""
    if offer.source is None or offer.target is None:
        return False
    source, target = view.piles[offer.source], view.piles[offer.target]
    is_whole = len(source.cards) == source.size and card not in source.cards[1:]
    return source.kind == target.kind == "column" and is_whole and not target.size


def _with_seats_numbered(typed: str, view: games.View) -> str:
    for seat in sorted({o.other for o in view.offers if o.other is not None}, reverse=True):
        name = re.escape(view.names[seat].lower().removesuffix(BOT_MARK))
        typed = re.sub(rf"(?<!\S){name}({BOT_MARK})?(?!\S)", str(seat), typed)
    return typed


def _numbered(view: games.View) -> dict[str, _Entry]:
    """The moves that are few enough to list, by the number that chooses each."""
    usual = [offer for offer in view.offers if offer.is_for_bots]
    if len({offer.word for offer in usual}) == 1 and all(map(_is_of_numbers, usual)):
        # So that 3 is a bid of 3.
        return {entry.ending: entry for offer in usual for entry in _entries(offer)}
    others = [card for offer in view.offers if offer.source is not None for card in offer.cards]
    groups = [*view.arranged(view.hand), *view.arranged(Hand(others))]
    held = [card for group in groups for card in group]

    def as_held(entry: _Entry) -> tuple[int, list[int]]:
        return len(entry.cards), [held.index(card) for card in entry.cards if card in held]

    listed = []
    for _, offers in groupby(filter(_is_listed, view.offers), lambda offer: offer.word):
        listed += sorted((entry for offer in offers for entry in _entries(offer)), key=as_held)
    return {str(number): entry for number, entry in enumerate(listed, 1)}


def _is_listed(offer: games.OfferView) -> bool:
    # An amount is typed, so that a slip of one digit is never a bet of everything.
    # So is a move such as resigning.
    return offer.is_for_bots and offer.count <= _MOST_LISTED and not _has_amounts_to_choose(offer)


def _entries(offer: games.OfferView) -> list[_Entry]:
    return [
        _Entry(offer.word, cards, end, offer.other)
        for cards in offer.picks()
        for end in _endings(offer)
    ]


def _last(offer: games.OfferView) -> _Entry:
    spare = max(0, len(offer.cards) - offer.sizes[-1])
    cards = offer.groups[-1] if offer.groups else offer.cards[spare:]
    return _Entry(offer.word, cards, _endings(offer)[-1], offer.other)


def _endings(offer: games.OfferView) -> list[str]:
    """Of amounts, only the least and the most."""
    if offer.amounts:
        return [str(amount) for amount in sorted({offer.amounts[0], offer.amounts[-1]})]
    return list(offer.endings) or [""]


def _has_amounts_to_choose(offer: games.OfferView) -> bool:
    return bool(offer.amounts and offer.amounts[1:])


def _is_of_numbers(offer: games.OfferView) -> bool:
    return (
        not offer.cards
        and offer.other is None
        and {type(choice) for choice in offer.choices} == {int}
    )


def _is_cards(text: str) -> bool:
    try:
        return bool(Hand(text))
    except CardError:
        return False
