"""Every shape of equity question, at its largest: each must answer soon, or be refused at once.

Times are the processor's, on one thread with the kernels warm. Name games to sweep only those.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, product
from time import process_time
from typing import NamedTuple

from fulldeck import Deck, FulldeckError, poker

ANSWER_SECONDS, REFUSAL_SECONDS, HANG_SECONDS = 6, 2, 15
MAX_SECONDS = 3
SLOWEST_SHOWN = 8

SHAPES: dict[str, Callable[..., object]] = {
    "usual": poker.equity,
    "exact": partial(poker.equity, exact=True, max_seconds=MAX_SECONDS),
    "samples": partial(poker.equity, samples=20_000, max_seconds=MAX_SECONDS),
    "error": partial(poker.equity, error=0.003, max_seconds=MAX_SECONDS),
    "by hand": partial(poker.equity_by_hand, max_seconds=MAX_SECONDS),
    "by card": partial(poker.equity_by_card, max_seconds=MAX_SECONDS),
}
CARDS = [rank + suit for rank in "AKQJT9876" for suit in "shdc"]
PAIR_RANGES = [
    "22+,A2+,K2+,Q2+,J2+,T2+,92+",
    "random,!AA",
    "TT+",
    "JJ+,AK,KQ,QJ",
    "A2+,K2+,Q2+",
    "random:0.000001,AA",
    "random:0.000001,TT+,AT+,KT+,QT+,JT",
    ",".join(f"{a}{b}:{1 / place:.6f}" for place, (a, b) in enumerate(combinations(CARDS, 2), 1)),
]
OMAHA_RANGES = [
    "xxxx",
    "xxxx!AAxx",
    "xxxxds",
    "Axxx,Kxxx,Qxxx",
    "22xx+",
    "AAxx,KKxx,QQxx,JJxx,TTxx",
    "5432+",
    "xxxx:0.000001,AAxx",
    ",".join(f"{a}{b}xx:{1 / place:.6f}" for place, (a, b) in enumerate(combinations(CARDS, 2), 1)),
    ",".join(map("".join, combinations(CARDS[:24], 4))),
]


class Timing(NamedTuple):
    seconds: float
    outcome: str
    question: str

    @property
    def is_late(self) -> bool:
        return self.seconds > (ANSWER_SECONDS if self.outcome == "answered" else REFUSAL_SECONDS)


def tables(game: poker.Game) -> Iterator[tuple[list[str], str]]:
    """Players and a board. Besides a full table, a few players test the largest exact answers."""
    deck = list(Deck(game.pack, seed=1))
    for hole in game.hole_sizes:
        most = min(10, (len(deck) - game.board_size) // hole)
        hands = ["".join(card.code for card in deck[seat * hole :][:hole]) for seat in range(most)]
        for shown in {0, min(4, game.board_size)}:
            board = "".join(card.code for card in deck[len(deck) - shown :])
            yield hands, board
            yield [*hands[1:], "random"], board
        yield [hand[:-2] for hand in hands], ""
        yield [hands[0]] + ["random"] * (most - 1), ""
    if game.board_size and game.hole_sizes[0] in (2, 4):
        most = min(10, (len(deck) - game.board_size) // game.hole_sizes[0])
        for text in PAIR_RANGES if game.is_like_holdem else OMAHA_RANGES:
            yield [text] * most, ""
        narrow = "TT+,AQ+" if game.is_like_holdem else "AAKK,QQJJds"
        for board in ("", "6h7h9c", "6h7h9cJdJs"):
            yield [narrow] * (3 if game.is_like_holdem else 2), board


def timed(shape: str, game: str, players: list[str], board: str) -> Timing:
    start, outcome = process_time(), "answered"
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        SHAPES[shape](players, board, game=game, workers=1)
    except FulldeckError as error:
        outcome = f"refused ({error!s:.60})"
    except TimeoutError:
        outcome = "stopped"
    signal.setitimer(signal.ITIMER_PROF, 0)
    question = (
        f"{game}, {shape}, {len(players)} players, {players[-1]:.30} on {board or 'no board'}"
    )
    return Timing(process_time() - start, outcome, question)


def stop(*_: object) -> None:
    raise TimeoutError


def main(games: list[str]) -> None:
    signal.signal(signal.SIGPROF, stop)
    poker.equity(["AA", "KK"], samples=1)
    poker.equity_by_hand(["AA", "KK"])
    timings = []
    for game in map(poker.find_game, games):
        poker.equity(["random", "random"], game=game.name, samples=1)
        for (players, board), shape in product(tables(game), SHAPES):
            timings.append(timed(shape, game.name, players, board))
    timings.sort(reverse=True)
    answers = [each for each in timings if each.outcome == "answered"]
    others = [each for each in timings if each.outcome != "answered"]
    late = [each for each in timings if each.is_late]
    for each in dict.fromkeys([*late, *answers[:SLOWEST_SHOWN], *others[:SLOWEST_SHOWN]]):
        print(f"{each.seconds:5.2f} s{' LATE' * each.is_late} {each.question}: {each.outcome}")
    print(f"{len(answers)} answered, {len(others)} refused, {len(late)} late")
    sys.exit(bool(late))


if __name__ == "__main__":
    main(sys.argv[1:] or list(poker.GAMES))
