"""Today's bots against those of an earlier commit, on the same deals played from both sides.

python benchmarks/earlier_bots.py hearts --deals 100
python benchmarks/earlier_bots.py euchre --deals 50 --whole-matches
"""

import re
import subprocess
import sys
import tarfile
from argparse import ArgumentParser, Namespace
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from loky import ProcessPoolExecutor

from fulldeck import games

RELEASE = "2256b42"
EARLIER = "fulldeck_earlier"
IMPORTED = re.compile(r"fulldeck(?=\.| import)|(?<=import )fulldeck")  # seeds hash the bare name


def unpack(commit: str, folder: Path) -> None:
    """That commit's package, under another name, so that both can be imported."""
    archive = subprocess.check_output(
        ["git", "archive", f"--prefix={EARLIER}/", f"{commit}:src/fulldeck"],
        cwd=Path(__file__).parents[1],
    )
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    for path in folder.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        path.write_text(IMPORTED.sub(EARLIER, text), encoding="utf-8")


def lead(asked: Namespace, folder: str, seed: str) -> float:
    """Today's lead over one deal or match, with its bots in the even seats and then the odd."""
    sys.path.append(folder)
    versions, leads = (games, import_module(f"{EARLIER}.games")), []
    hands = None if asked.whole_matches else 1
    for side in (0, 1):
        matches = [each.new(asked.game, asked.players, seed=seed, hands=hands) for each in versions]
        bots = [each.bot(asked.level, seed=seed) for each in versions]
        ours = matches[0]
        while (seat := ours.turn) is not None:
            whose = (seat + side) % 2
            move = bots[whose](matches[whose].view(seat))
            for match in matches:
                match.play(move, seat)
        assert ours.scores == matches[1].scores, "the two played different deals"
        sign = -1 if ours.rulebook.low_score_wins else 1
        results = [sign * score for score in ours.scores]
        if asked.whole_matches:
            results = [100 * (seat in ours.winners) for seat in range(ours.players)]
        leads.append(fmean(results[side::2]) - fmean(results[1 - side :: 2]))
    return fmean(leads)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--whole-matches", action="store_true")
    parser.add_argument("--level", default="strong")
    parser.add_argument("--commit", default=RELEASE)
    parser.add_argument("--seed", default="report")
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    unit = "points of the share won" if asked.whole_matches else "a hand"
    with TemporaryDirectory() as folder, ProcessPoolExecutor(asked.workers) as pool:
        unpack(asked.commit, Path(folder))
        seeds = [f"{asked.seed}-{number}" for number in range(asked.deals)]
        leads: list[float] = []
        for found in pool.map(partial(lead, asked, folder), seeds):
            leads.append(found)
            if len(leads) == asked.deals or len(leads) % max(10, asked.deals // 10) == 0:
                mean, error = fmean(leads), stdev(leads) / len(leads) ** 0.5
                print(
                    f"{asked.game}, {asked.level} against that of {asked.commit}: "
                    f"{mean:+.2f} ± {2 * error:.2f} {unit}, {len(leads):,} deals",
                    flush=True,
                )


if __name__ == "__main__":
    main()
