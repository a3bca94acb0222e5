"""A seat's view of any game, as text and as a picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from fulldeck._base.ranks_and_suits import Rank, Suit
from fulldeck._text import in_columns, printable
from fulldeck.card import Card
from fulldeck.games._words.layout import laid_out

if TYPE_CHECKING:
    from fulldeck.games.view import PileView, View

_LONGEST_STACK = 12  # that is spelt out beside a score


def lines(view: View) -> Iterator[str]:
    is_bare = view.players == 1 and any(pile.place for pile in view.piles)
    if not is_bare or view.facts or view.hand_number > 1:
        yield printable(_heading(view))
    if not is_bare or view.seat_facts[0] or view.scores[0]:
        yield from seats(view)
    yield from laid_out(view)
    piles = sorted(view.piles, key=lambda pile: not pile.face_up)
    shared = [
        _pile(p) for p in piles if p.owner is None and p.kind != "trick" and p.size and not p.place
    ]
    if shared:
        yield printable("   ".join(shared))
    if view.trick:
        plays = (f"{view.names[seat]} {in_symbols([card])}" for seat, card in view.trick)
        yield printable(f"Trick: {', '.join(plays)}")
    for pile in view.piles:
        if pile.kind == "hand" and pile.owner not in (None, view.seat) and pile.shown:
            line = "  |  ".join(map(in_symbols, view.arranged(pile.shown)))
            yield printable(f"{view.names[pile.owner or 0]} shows: {line}")
    if view.hand:
        line = "  |  ".join(map(in_symbols, view.arranged(view.hand)))
        if note := view.rulebook.describe(view):
            line += f"   ({note})"
        yield printable(f"Your hand: {line}")


def seats(view: View) -> Iterator[str]:
    """A table, with each seat's score, facts and open cards."""
    rows: list[dict[str, Any]] = [
        {view.rulebook.score_name: score} | facts
        for score, facts in zip(view.scores, view.seat_facts, strict=True)
    ]
    sizes = [pile.size for pile in view.piles if pile.name == "hand"]
    if len(set(sizes) - {0}) > 1 and not view.trick and not view.is_over:
        for row, size in zip(rows, sizes, strict=True):
            row["Cards"] = size
    for pile in view.piles:
        if pile.owner is not None and pile.face_up and pile.size and not pile.place:
            row, name = rows[pile.owner], pile.name.capitalize()
            is_heap = pile.kind == "stack" and pile.size > _LONGEST_STACK
            cards = f"{pile.size} cards" if is_heap else in_symbols(pile.cards)
            row[name] = "  |  ".join(filter(None, [row.get(name), cards]))
    columns = list(dict.fromkeys(name for row in rows for name in row))
    table = [["", *columns]]
    for seat, row in enumerate(rows):
        table.append([f"  {_seat(view, seat)}", *(_shown(row.get(name)) for name in columns)])
    return in_columns([list(map(printable, row)) for row in table], "<" + ">" * len(columns))


def picture(view: View) -> str:
    """Each pile that holds cards, with backs for those that the seat has not seen."""
    from fulldeck._base import pictures

    rows = []
    for pile in view.piles:
        if pile.size:
            whose = "" if pile.owner is None else f"{_seat(view, pile.owner)}: "
            backs: list[int | None] = [None] * (pile.size - len(pile.cards))
            rows.append((whose + pile.name, backs + [card.number for card in pile.cards]))
    return pictures.on_felt(rows, footer=" · ".join(_heading(view).split("   ")))


def in_symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.code if card.is_joker else card.symbol for card in cards)


def _heading(view: View) -> str:
    facts = [f"{name}: {_shown(value) or 'none'}" for name, value in view.facts.items()]
    return "   ".join([f"Hand {view.hand_number}", *facts])


def _seat(view: View, seat: int) -> str:
    roles = {"you": [view.seat], "partner": view.partners, "dealer": [view.dealer]}
    marks = [role for role, holders in roles.items() if seat in holders and view.players > 1]
    return f"{view.names[seat]} ({', '.join(marks)})" if marks else view.names[seat]


def _pile(pile: PileView) -> str:
    if pile.face_up:
        shown = in_symbols(pile.cards[-1:] if pile.kind == "stack" else pile.cards)
    else:
        shown = "1 card" if pile.size == 1 else f"{pile.size} cards"
    return f"{pile.name.capitalize()}: {shown}"


def _shown(fact: object) -> str:
    if isinstance(fact, Suit | Rank):
        return fact.label.lower()
    if isinstance(fact, Card):
        return in_symbols([fact])
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return "" if fact is None else str(fact)
