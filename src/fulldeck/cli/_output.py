"""Printing: coloured and drawn on a terminal, plain everywhere else."""

import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

import click

from fulldeck import Card, Hand, Suit, poker
from fulldeck._text import in_columns, printable

_COLOURS: dict[Suit, dict[str, Any]] = {
    Suit.HEARTS: {"fg": "red"},
    Suit.CLUBS: {"fg": "green"},
    Suit.DIAMONDS: {"fg": "blue"},
    Suit.SPADES: {"bold": True},
}
_RED_AND_BLACK = _COLOURS | {
    Suit.DIAMONDS: _COLOURS[Suit.HEARTS],
    Suit.CLUBS: _COLOURS[Suit.SPADES],
}
_DRAWN_WIDTH = 7
_MOST_DRAWN = 54
_BAR_WIDTH = 30
_SHADES = (203, 209, 215, 222, 229, 193, 156, 114, 77)  # of a terminal's 256 colours
_VIRTUAL_TERMINAL_MODE = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING


def is_fancy(stream: TextIO | None) -> bool:
    """Whether colour, pictures and progress bars belong on this stream."""
    plain_wanted = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    return stream is not None and stream.isatty() and not plain_wanted and _obeys_escapes(stream)


def say(text: str = "", *, end: str = "\n", red_and_black: bool = False) -> None:
    """Print text, never wrapped or trimmed, with its cards coloured on a terminal."""
    if not text.isascii() and not _can_show("♥♣♦♠"):
        text = text.translate({ord(suit.symbol): suit.code for suit in Suit})
    if not is_fancy(sys.stdout):
        print(text, end=end)
        return
    for suit, colour in (_RED_AND_BLACK if red_and_black else _COLOURS).items():
        card = rf"\w+ of {suit.label}|\b(?:10|[2-9TJQKA])(?:{suit.code}\b|{suit.symbol})"
        text = re.sub(card, click.style(r"\g<0>", **colour), text)
    click.echo(text + end, nl=False)


def say_hand(label: str, hand: Hand) -> None:
    say(f"{label}: {hand}")
    draw_cards(hand)


def say_hands(hands: Iterable[Hand]) -> None:
    for seat, hand in enumerate(hands, 1):
        say_hand(f"Hand {seat}", hand)


def say_piles(piles: Mapping[str, Hand]) -> None:
    for name, cards in piles.items():
        # Others are quoted, so that a dealer's name for a pile cannot pass for one of ours.
        is_ours = re.fullmatch("hand [0-9]+|burn|board|stock", name)
        say_hand(name.capitalize() if is_ours else f"Pile {name!r}", cards)


def verdict(result: poker.Showdown, names: Sequence[object] = ()) -> str:
    """Who wins and why. Hands count from 1, unless they have `names`."""

    def who(seats: tuple[int, ...], alone: str, together: str) -> str:
        *others, last = (str(names[seat] if names else seat + 1) for seat in seats)
        return (
            f"Hands {', '.join(others)} and {last} {together}" if others else f"Hand {last} {alone}"
        )

    if result.low_winners and result.low_winners != result.high_winners:
        high = who(result.high_winners, "takes the high", "split the high")
        return (
            f"{high}. {who(result.low_winners, 'takes the low', 'split the low')}. {result.reason}."
        )
    return f"{who(result.winners, 'wins', 'split')}. {result.reason}."


def draw_cards(cards: Sequence[Card]) -> None:
    """Draw cards side by side, on a terminal only."""
    if not is_fancy(sys.stdout) or len(cards) > _MOST_DRAWN:
        return
    import shutil  # slow to load, and only a terminal needs it

    in_a_row = max(1, shutil.get_terminal_size().columns // _DRAWN_WIDTH)
    for start in range(0, len(cards), in_a_row):
        row = cards[start : start + in_a_row]
        styles = [_COLOURS[card.suit] if card.suit else {"fg": "magenta"} for card in row]
        for pieces in zip(*map(_picture, row), strict=True):
            click.echo("".join(click.style(p, **s) for p, s in zip(pieces, styles, strict=True)))


def say_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """Print columns, each aligned by its `<` or `>` in `align`."""
    for line in in_columns(rows, align):
        say(line)


def bar(share: float) -> str:
    """A bar for a value from 0 to 1."""
    return ("█" if is_fancy(sys.stdout) and _can_show("█") else "#") * round(share * _BAR_WIDTH)


def shaded(text: str, share: float) -> str:
    """On a terminal, on a background from red for 0 to green for 1."""
    if not is_fancy(sys.stdout):
        return text
    return click.style(text, fg=16, bg=_SHADES[round(share * (len(_SHADES) - 1))])


def say_json(value: object) -> None:
    import json

    print(json.dumps(value, allow_nan=False))


def warn(message: str) -> None:
    """Print one line on standard error, after all that came before it on standard output."""
    flush()
    if sys.stderr is not None:
        print(f"fulldeck: {printable(message)}", file=sys.stderr)


def flush() -> None:
    if sys.stdout is not None:  # None when the program starts with its output closed
        sys.stdout.flush()


def _obeys_escapes(terminal: TextIO) -> bool:
    """Windows' classic console prints escape codes as text, until it is asked to obey them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno()))
        return bool(
            console.GetConsoleMode(handle, ctypes.byref(mode))
            and console.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_MODE)
        )
    return True


def _picture(card: Card) -> list[str]:
    fancy = _can_show("╭♠")
    top, side, bottom = ("╭────╮", "│", "╰────╯") if fancy else ("+----+", "|", "+----+")
    index = card.code[0].replace("T", "10")
    mark = card.suit.symbol if card.suit and fancy else card.code[1]
    if card.is_joker:
        index, mark = "JKR", "red" if card.is_red else "blk"
    return [f"{top} ", f"{side}{index:<4}{side} ", f"{side}{mark:^4}{side} ", f"{bottom} "]


def _can_show(text: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    return text.encode(encoding, "replace").decode(encoding) == text
