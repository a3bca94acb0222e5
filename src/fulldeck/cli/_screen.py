"""A seat's view of any game, as text."""

import shutil
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from fulldeck import Card, Rank, Suit, games
from fulldeck.cli._output import printable, say, say_table

_MOST_LISTED = 30  # moves of one word


def say_view(view: games.View) -> None:
    say()
    facts = [f"{name}: {_shown(value)}" for name, value in view.facts.items()]
    say(printable("   ".join([f"Hand {view.hand_number}", *facts])))
    say_seats(view)
    piles = sorted(view.piles, key=lambda pile: not pile.face_up)
    shared = [_pile(pile) for pile in piles if pile.owner is None and pile.kind != "trick"]
    if any(shared):
        say("   ".join(filter(None, shared)))
    if view.trick:
        plays = (f"{view.names[seat]} {_cards([card])}" for seat, card in view.trick)
        say(printable(f"Trick: {', '.join(plays)}"))
    if view.hand:
        groups = "  |  ".join(_cards(group) for group in view.rulebook.arrange(view) if group)
        note = view.rulebook.describe(view)
        say(printable(f"Your hand: {groups}" + f"   ({note})" * bool(note)))


def say_seats(view: games.View) -> None:
    rows: list[dict[str, Any]] = [
        {view.rulebook.score_name: score} | facts
        for score, facts in zip(view.scores, view.seat_facts, strict=True)
    ]
    sizes = [pile.size for pile in view.piles if pile.name == "hand"]
    if len(set(sizes) - {0}) > 1 and not view.trick and not view.is_over:
        for row, size in zip(rows, sizes, strict=True):
            row["Cards"] = size
    for pile in view.piles:
        if pile.owner is not None and pile.face_up and pile.size:
            row, name = rows[pile.owner], pile.name.capitalize()
            row[name] = "  |  ".join(filter(None, [row.get(name), _cards(pile.cards)]))
    columns = list(dict.fromkeys(name for row in rows for name in row))
    table = [["", *columns]]
    for seat, row in enumerate(rows):
        marks = ["you"] * (seat == view.seat) + ["partner"] * (seat in view.partners)
        marks += ["dealer"] * (seat == view.dealer)
        name = view.names[seat] + f" ({', '.join(marks)})" * bool(marks)
        table.append([f"  {name}", *(_shown(row.get(column)) for column in columns)])
    say_table([list(map(printable, row)) for row in table], "<" + ">" * len(columns))


def numbered_moves(view: games.View) -> dict[str, str]:
    """The moves that are few enough to list, by the number that chooses each."""
    if all(type(move.choice) is int and move.word == view.legal[0].word for move in view.legal):
        return {str(move.choice): move.text for move in view.legal}  # so that 3 is a bid of 3
    held = [card for group in view.rulebook.arrange(view) for card in group]
    listed = []
    for moves in _by_word(view):
        # An amount is typed, so that a slip of one digit is never a bet of everything.
        if len(moves) <= _MOST_LISTED and moves[0].amount == moves[-1].amount:
            listed += sorted(
                moves, key=lambda m: (len(m.cards), [held.index(c) for c in m.cards if c in held])
            )
    return {str(number): move.text for number, move in enumerate(listed, 1)}


def say_moves(view: games.View) -> None:
    moves = {move.text: move for move in view.legal}
    line, width = "", shutil.get_terminal_size().columns
    for number, text in numbered_moves(view).items():
        item = printable(f"  {number}) {move_in_symbols(moves[text])}")
        if line and len(line + item) >= width:
            say(line)
            line = ""
        line += item
    if line:
        say(line)
    for first, *others in _by_word(view):
        if len(others) >= _MOST_LISTED:
            say(printable(f"  Type a move such as: {others[-1]}"))
        elif others and first.amount != others[-1].amount:
            say(f"  Or type any of '{first}' to '{others[-1]}' ('most' for that one)")


def move_in_symbols(move: games.Move) -> str:
    ending = move.text.split()[len(move.word.split()) + len(move.cards) :]
    return " ".join(filter(None, [move.word, _cards(move.cards), *ending]))


def _by_word(view: games.View) -> list[list[games.Move]]:
    return [list(moves) for _, moves in groupby(view.legal, lambda move: move.word)]


def _pile(pile: games.PileView) -> str:
    if not pile.size:
        return ""
    if not pile.face_up:
        return f"{pile.name.capitalize()}: {pile.size} card{'s' * (pile.size > 1)}"
    shown = pile.cards[-1:] if pile.kind == "stack" else pile.cards
    return f"{pile.name.capitalize()}: {_cards(shown)}"


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code if card.is_joker else card.symbol for card in cards)


def _shown(fact: object) -> str:
    if isinstance(fact, Suit | Rank):
        return fact.label.lower()
    if isinstance(fact, Card):
        return _cards([fact])
    return "" if fact is None else ("no", "yes")[fact] if isinstance(fact, bool) else str(fact)
