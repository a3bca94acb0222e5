"""The share of deals that each bot wins at Klondike and FreeCell, and its slowest move."""

import sys
from math import sqrt
from time import process_time

from fulldeck import games

DEALS = 300
TRIALS = ["klondike:easy", "freecell:strong", "klondike:strong", "freecell:easy"]


def measure(game: str, level: str) -> None:
    bot, wins, slowest, longest = games.bot(level, seed=1), 0, 0.0, 0
    for deal in range(DEALS):
        match, moves = games.new(game, seed=deal), 0
        while not match.is_over:
            view, start = match.view(0), process_time()
            move = bot(view)
            slowest = max(slowest, process_time() - start)
            match.play(move)
            moves += 1
        wins += bool(match.winners)
        longest = max(longest, moves)
    share = wins / DEALS
    error = sqrt(share * (1 - share) / DEALS)
    print(
        f"{game}, {level}: won {wins} of {DEALS}, {share:.1%} ± {2 * error:.1%}; "
        f"slowest move {slowest:.2f} s; longest game {longest} moves",
        flush=True,
    )


if __name__ == "__main__":
    for trial in sys.argv[1:] or TRIALS:
        measure(*trial.split(":"))
