"""Equity beside OMPEval: one thread against one thread, kernels warm."""

from collections.abc import Iterable
from functools import partial
from statistics import geometric_mean

from pokerfast import equity as ompeval
from timing import best_times, report, require
from xiapl.card import Card as TheirCard
from xiapl.range import Range as TheirRange
from xiapl.simulation import SimulationOptions, calculate_range_equity
from xiapl.utils import cards_to_mask

from fulldeck import Card, Hand, poker

# Each question is its players, its board and its dead cards.
REFERENCE = [
    ("AhKh QsQd", "", ""),
    ("AhKh QsQd 7c8c", "", ""),
    ("QQ+,AKs 22+,ATs+", "", ""),
    ("AhKh random", "", ""),
    ("random random", "2c7dJh", ""),
    ("22+,A2s+,KTs+,ATo+ 22+,A2+,K2s+,K9o+,Q8s+,J8s+", "", ""),
    ("QQ+,AKs 22+,ATs+ AQo+,KQs", "2c7dJh", ""),
]
# Of the same kinds, but with fewer symmetries, more players and other boards.
OTHERS = [
    ("Jd9c 5h5s", "", "Kd2s"),
    ("AsKd QhJh 9c9d 7s6s Tc4d 2h2c", "", ""),
    ("AA KK", "", ""),
    ("Td9c 77+,AJs+,AQo+", "", ""),
    ("99+,AQs+,Ah5h 55+,KTs+,Qc9c", "", "3d"),
    ("KK+ AK QQ,JJ", "", ""),
    ("8s7s random", "9s6d2s", ""),
    ("22+,A2+,K9+ 55+,A8s+,QTs+,T9s", "Th9h4h", ""),
    ("TT+,AK 66+,AJs+ KQ,QJs JJ+,AQs", "Qd8d3c2s", ""),
]
WIDE = ["22+,A2s+,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+", "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,A2o+,K8o+,Q9o+,J9o+"]


def exact(question: tuple[str, str, str]) -> float:
    players, board, dead = question[0].split(), question[1], question[2]
    poker.equity(["AA", "KK"], samples=1)  # loads the kernels
    ours = partial(poker.equity, players, board, dead=dead, exact=True, workers=1)
    theirs = partial(ompeval.equity, players, board, dead, threads=1)
    expected: list[float] = []
    (once,) = best_times(lambda: expected.extend(theirs()), rounds=1)
    gaps = [abs(seat.equity - share) for seat, share in zip(ours().players, expected, strict=True)]
    require(max(gaps) < 1e-9, question[0])
    if once > 1:
        mine, peer = best_times(ours, rounds=3)[0], once
    else:
        mine, peer = best_times(ours, theirs, rounds=min(200, 3 + int(0.5 / once)))
    return report(
        " ".join(filter(None, [question[0], board and f"on {board}"])), mine, "OMPEval", peer
    )


def sampled(opponents: int) -> None:
    players = ["AhKh"] + ["random"] * opponents
    found: list[float] = []
    poker.equity(players, samples=10)
    mine, peer = best_times(
        lambda: found.append(poker.equity(players, error=1e-4, workers=1).players[0].equity),
        lambda: found.append(ompeval.equity(players, exact=False, stdev=1e-4, threads=1)[0]),
        rounds=3,
    )
    require(max(found) - min(found) < 8e-4, "sampled equity")
    report(f"AhKh against {opponents} random, to 1e-4", mine, "OMPEval", peer)


def by_hand(players: list[str], board: str) -> None:
    ours = partial(poker.equity_by_hand, players, board, workers=1)
    if not board:
        single = partial(poker.equity, players, exact=True, workers=1)
        mean = sum(case.equity * case.chance for case in ours().values())
        require(abs(mean - single().players[0].equity) < 1e-12, "the mean by hand")
        mine, peer = best_times(ours, single)
        report("equity by hand before the flop", mine, "our single answer", peer)
        return

    def mask(cards: Iterable[Card]) -> int:
        return cards_to_mask([TheirCard.from_string(card.code) for card in cards])

    options = SimulationOptions.exact()
    options.threads = 1
    ranges = map(TheirRange.from_string, players)
    theirs = partial(calculate_range_equity, *ranges, mask(Hand(board)), options)
    expected = {entry.combo_mask: entry.equity for entry in theirs().hero}
    found = {mask(hand): case.equity for hand, case in ours().items()}
    require(found.keys() == expected.keys(), "the hands")
    require(max(abs(found[hand] - expected[hand]) for hand in found) < 1e-9, "each hand's equity")
    mine, peer = best_times(ours, theirs)
    report(f"equity by hand on {board}", mine, "xiapl", peer)


if __name__ == "__main__":
    for name, questions in (("reference", REFERENCE), ("other", OTHERS)):
        print(f"geometric mean, {name} questions: {geometric_mean(map(exact, questions)):.1f}x\n")
    sampled(1)
    sampled(5)
    for flop in ("2c7dJh", "Th9h4s", ""):
        by_hand(WIDE, flop)
