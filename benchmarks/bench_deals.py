"""Deals to order from a cold start, beside endplay's dealer and Debian's `dealer`.

Both peers shuffle until a deal fits. endplay also reads our PBN, and judges the deals in it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from endplay.evaluate import hcp, is_balanced
from endplay.parsers import pbn as their_pbn
from endplay.types import Board, Vul
from timing import best_times, report, require

from fulldeck import Hand, pbn

FULLDECK = str(Path(sys.executable).with_name("fulldeck"))
DEALER = shutil.which("dealer", path=f"{os.environ['PATH']}:/usr/games")
BALANCED = "shape(north, any 4333 + any 4432 + any 5332)"
LESSON = ["north: 15-17 points, balanced", "south: 8+ points, 5+ hearts or 5+ spades"]
THEIR_LESSON = (
    f"hcp(north) >= 15 && hcp(north) <= 17 && {BALANCED} && hcp(south) >= 8 "
    "&& (hearts(south) >= 5 || spades(south) >= 5)"
)
RARE = ["north: 25-27 points, balanced", "south: 8-10 points, 7 spades"]
THEIR_RARE = (
    f"hcp(north) >= 25 && hcp(north) <= 27 && {BALANCED} && hcp(south) >= 8 "
    "&& hcp(south) <= 10 && spades(south) == 7"
)
OURS = """if True:
    from itertools import islice
    from time import perf_counter
    from fulldeck import odds
    north = odds.points(25, 27) & odds.shape("balanced")
    south = odds.points(8, 10) & odds.exactly(7, "spades")
    deals = odds.deals({"north": north, "east": None, "south": south, "west": None}, cards=13)
    next(deals)
    start = perf_counter()
    print(sum(1 for _ in islice(deals, 20_000)) / (perf_counter() - start))
"""
ENDPLAY = """if True:
    import sys, warnings
    from time import perf_counter
    from endplay.dealer import generate_deals
    warnings.simplefilter("ignore")
    start = perf_counter()
    list(generate_deals(sys.argv[1], produce=32, max_attempts=int(sys.argv[2])))
    print(perf_counter() - start)
"""


def run(*command: object, typed: str | None = None) -> str:
    words = list(map(str, command))
    return subprocess.run(words, input=typed, capture_output=True, text=True, check=True).stdout


def deal(wishes: list[str], *more: object) -> str:
    wheres = [word for wish in wishes for word in ("--where", wish)]
    return run(FULLDECK, "deal", "--hands", 4, "--cards", 13, *wheres, *more)


def dealer(condition: str, produce: int, generate: int = 10**9) -> int:
    script = f"generate {generate}\nproduce {produce}\ncondition {condition}\naction printpbn\n"
    return run(DEALER, typed=script).count("[Deal ")


def chance(wishes: list[str]) -> float:
    return float(json.loads(deal(wishes, "--json"))["chance"]["probability"])


def check_with_endplay(folder: Path) -> None:
    deal(LESSON, "--count", 320, "--pbn", folder / "ours.pbn")
    boards = their_pbn.loads((folder / "ours.pbn").read_text())
    for number, board in enumerate(boards, 1):
        north, south = board.deal.north, board.deal.south
        fits = is_balanced(north) and 15 <= hcp(north) <= 17 and hcp(south) >= 8
        require(fits and max(len(south.hearts), len(south.spades)) >= 5, "the hands")
        require((board.board_num, board.vul) == (number, Vul.from_board(number)), "vulnerability")
        require(board.dealer == (number - 1) % 4, "the dealer")
    theirs = [Board(board.deal, board_num=board.board_num) for board in boards]
    (folder / "theirs.pbn").write_text(their_pbn.dumps(theirs))
    ours = pbn.read(folder / "ours.pbn")
    require(len(ours) == 320 and pbn.read(folder / "theirs.pbn") == ours, "endplay's PBN")
    require(ours[1]["west"] == Hand(boards[1].deal.west.to_pbn()), "the seats")
    print("endplay reads our 320 boards as they were asked for, and we read its copy of them")


def lesson() -> None:
    ours, theirs = best_times(
        lambda: deal(LESSON, "--count", 32),
        lambda: run(sys.executable, "-c", ENDPLAY, THEIR_LESSON, 10**6),
        rounds=3,
    )
    report("32 deals for a lesson, whole process", ours, "endplay", theirs)
    if DEALER:
        report("the same", ours, "dealer", *best_times(lambda: dealer(THEIR_LESSON, 32)))
        expected = 2_000_000 * chance(LESSON)
        found = dealer(THEIR_LESSON, 10**6, generate=2_000_000)
        require(abs(found - expected) < 5 * expected**0.5, "the chance")


def rare() -> None:
    (first,) = best_times(lambda: deal(RARE), rounds=3)
    rate = max(float(run(sys.executable, "-c", OURS)) for _ in range(3))
    print(
        f"two rare hands: the first after {first:.2f} s, whole process; then {rate:,.0f} a second"
    )
    # One such deal would take endplay minutes, so its tries are timed and scaled by the chance.
    tries = 20_000 / float(run(sys.executable, "-c", ENDPLAY, THEIR_RARE, 20_000))
    report("each further deal", 1 / rate, "endplay (estimated)", 1 / tries / chance(RARE))
    if DEALER:
        (seconds,) = best_times(lambda: require(dealer(THEIR_RARE, 20) == 20, "dealer"), rounds=1)
        report("each further deal", 1 / rate, "dealer", seconds / 20)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check_with_endplay(Path(name))
    lesson()
    rare()
