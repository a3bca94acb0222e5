"""The table's check against changed messages, and honest evenings. Takes some minutes.

Give the number of changes to try, and then the number of evenings.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

TESTS = Path(__file__).parent.parent / "tests"
sys.path += [str(TESTS), str(TESTS / "browser")]

from mutations import mutate, record  # noqa: E402
from test_honest_evenings import play_evenings  # noqa: E402


def try_changes(folder: Path, count: int) -> None:
    record(folder)
    tally, missed = mutate(folder, 2, count)
    print(f"{count:,} changes: {dict(tally)}; missed: {missed}")


def try_evenings(folder: Path, count: int) -> None:
    evenings = play_evenings(folder, range(1, count + 1), 200)
    hands = [gaps for evening in evenings for gaps in evening["gaps"]]
    alarms = [alarm["cause"] for evening in evenings for alarm in evening["alarms"]]
    print(f"{hands.count([])} of {len(hands)} honest hands got the tick; alarms: {alarms}")
    doubts = [doubt for evening in evenings for page in evening["doubts"] for doubt in page]
    for reason, times in Counter([gaps[0] for gaps in hands if gaps] + doubts).most_common():
        print(f"{times:5} {reason}")


if __name__ == "__main__":
    counts = map(int, sys.argv[1:] or (10_000, 20))
    for trial, count in zip((try_changes, try_evenings), counts, strict=True):
        with TemporaryDirectory() as name:
            if count:
                trial(Path(name), count)
