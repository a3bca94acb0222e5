"""A seat's moves, numbered for the terminal."""

import shutil
from itertools import groupby

from fulldeck import games
from fulldeck._text import printable
from fulldeck.cli._output import say

_MOST_LISTED = 30  # moves of one word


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
    return " ".join(
        filter(
            None,
            [
                move.word,
                *(card.code if card.is_joker else card.symbol for card in move.cards),
                *ending,
            ],
        )
    )


def _by_word(view: games.View) -> list[list[games.Move]]:
    return [list(moves) for _, moves in groupby(view.legal, lambda move: move.word)]
