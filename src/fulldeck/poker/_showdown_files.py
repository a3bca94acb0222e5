"""A file with one showdown on each line."""

import re

from fulldeck._base.storage.files import FilePath, name_of, read_text
from fulldeck._ranking.games import MOST_RANKED, find_game
from fulldeck.errors import ArgumentError, FileError, FulldeckError
from fulldeck.hand import Cards, CardSet, Hand
from fulldeck.poker._showdown import Showdown, showdown

_BOARD_PART = re.compile(r"\s*board\b\s*:?", re.IGNORECASE)


def read_showdowns(
    path: FilePath, board: Cards = (), *, game: str | None = None, wild: CardSet | None = None
) -> dict[int, Showdown]:
    """Judge lines such as `Ah 2d | Kh Kd | board: 3c 4d 5h`. The keys are the lines' numbers."""
    find_game(game)
    usual_board, judged = Hand(board), {}
    for number, line in enumerate(read_text(path, errors="replace").split("\n"), 1):
        if content := line.partition("#")[0].strip(" \t\ufeff\xa0\x1a"):
            try:
                judged[number] = showdown(*_read_line(content, usual_board), game=game, wild=wild)
            except FulldeckError as error:
                raise FileError(f"{name_of(path)}, line {number}: {error}") from None
    if not judged:
        raise FileError(f"{name_of(path)} holds no showdown")
    return judged


def _read_line(line: str, usual_board: Hand) -> tuple[list[Hand], Hand]:
    hands, boards = [], []
    for part in line.split("|"):
        if label := _BOARD_PART.match(part):
            boards.append(Hand(part[label.end() :]))
        else:
            hands.append(Hand(part))
    if len(hands) == 1 and len(hands[0]) > MOST_RANKED:
        raise ArgumentError(
            f"{len(hands[0])} cards are too many for one hand; separate hands with |"
        )
    if len(hands) == 1 and not boards and _has_groups(line):
        raise ArgumentError("this may be one hand or several; separate hands with |")
    if len(boards) > 1:
        raise ArgumentError("a showdown has only one board")
    return hands, boards[0] if boards else usual_board


def _has_groups(line: str) -> bool:
    """Such as "Ah Kd, Qc Qs", where a hand with commas would have one between all its cards."""
    sizes = [size for part in re.split("[,;\t]", line) if (size := len(Hand(part)))]
    return 1 < len(sizes) < sum(sizes)
