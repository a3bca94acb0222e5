"""Replay another program's FreeCell solutions in our referee, which must accept every move.

It needs Freecell Solver: `apt-get install freecell-solver-bin`. Give a number of deals, or get 300.
"""

import re
import shutil
import subprocess
import sys

from fulldeck import IllegalMoveError, games

SOLVER = ["fc-solve", "--load-config", "lg", "--max-iters", "200000", "--display-moves"]
MOVE = re.compile(r"Move (a|\d+) cards? from (\w+) (\d+) to (\w+) (\w+)")


def solution(view: games.View) -> list[str]:
    """The solver's moves. There are none if it found no way to win."""
    board = "".join(
        f": {pile.cards.code.upper()}\n" for pile in view.piles if pile.kind == "column"
    )
    said = subprocess.run(SOLVER, input=board, text=True, capture_output=True, check=True).stdout
    return [line for line in said.splitlines() if line.startswith("Move ")]


def replay(match: games.Match, lines: list[str]) -> None:
    cells = {}  # by the solver's numbers, since our referee chooses the cell itself
    for line in lines:
        count, source, start, target, end = MOVE.fullmatch(line).groups()
        if source == "freecell":
            card = cells.pop(start)
        else:
            column = match.view(0).pile(f"column {int(start) + 1}")
            card = column[-1 if count == "a" else -int(count)]
        if target == "freecell":
            cells[end] = card
            match.play(f"free {card.code}")
        elif target == "stack":
            match.play(f"move {card.code} {int(end) + 1}")
        else:
            match.play(f"home {card.code}")


def main(deals: int) -> None:
    if not shutil.which(SOLVER[0]):
        sys.exit("Nothing was checked: fc-solve is not installed. Debian has freecell-solver-bin.")
    solved = moves = 0
    for deal in range(deals):
        match = games.new("freecell", seed=deal)
        lines = solution(match.view(0))
        if not lines:
            continue
        try:
            replay(match, lines)
        except IllegalMoveError as error:
            sys.exit(f"Deal {deal}: the referee refused a move of the solver's: {error}")
        if not match.winners:
            sys.exit(f"Deal {deal}: the solver's moves did not win")
        solved, moves = solved + 1, moves + len(lines)
    if not solved:
        sys.exit("Nothing was checked: the solver won no deal.")
    print(f"The solver won {solved} of {deals} deals. The referee accepted all {moves:,} moves.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
