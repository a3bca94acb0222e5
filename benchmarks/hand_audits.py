"""How often an audit of hands fails a fair dealer, and how many deals catch an unfair one.

It prints the two tables in docs/audits-of-hands.md, and takes about half an hour. The deals go
straight to the audit's counters, since reading them as text would take most of the time.
"""

import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import accumulate, islice, product

import numpy as np

from fulldeck import packs
from fulldeck.fair._audit.hands.checks import run_checks
from fulldeck.fair._audit.hands.fair_deal import FairDeal
from fulldeck.fair._audit.hands.tally import HandTally

Dealer = Callable[[np.random.Generator, int, int], Iterator[np.ndarray]]

SHAPES = [(1, 2), (6, 2), (4, 13)]
AUDITS = {50: 4000, 200: 4000, 1000: 4000, 10_000: 1000, 100_000: 400}
STEPS = [step * 10**power for power in range(1, 5) for step in (5, 10, 20)]
RUNS = 50
BLOCK = 50  # deals; every number of deals above is a multiple of it
POINTS = np.array([max(0, (card.rank - 2) % 13 - 8) for card in packs.STANDARD])


def dealt(decks: np.ndarray, hands: int, cards: int) -> np.ndarray:
    """One card at a time round the table."""
    return decks[:, : hands * cards].reshape(-1, cards, hands).transpose(0, 2, 1)


def new_packs(count: int) -> np.ndarray:
    return np.tile(np.arange(52, dtype=np.uint8), (count, 1))


def fair(generator: np.random.Generator, hands: int, cards: int) -> Iterator[np.ndarray]:
    while True:
        yield from dealt(generator.permuted(new_packs(1000), axis=1), hands, cards).reshape(
            -1, BLOCK, hands, cards
        )


def any_position(generator: np.random.Generator, hands: int, cards: int) -> Iterator[np.ndarray]:
    while True:
        decks, rows = new_packs(1000), np.arange(1000)
        for place in range(52):
            other = generator.integers(52, size=1000)
            decks[rows, place], decks[rows, other] = decks[rows, other], decks[rows, place]
        yield from dealt(decks, hands, cards).reshape(-1, BLOCK, hands, cards)


def gathered_tricks(deck: list[int], chance: random.Random) -> list[int]:
    """Four players lead in turn, and follow suit when they can."""
    hands, tricks = [chance.sample(deck[seat::4], 13) for seat in range(4)], []
    for lead in range(13):
        suit = hands[lead % 4][0] // 13
        for hand in hands[lead % 4 :] + hands[: lead % 4]:
            tricks.append(next((card for card in hand if card // 13 == suit), hand[0]))
            hand.remove(tricks[-1])
    return tricks


def three_riffles(generator: np.random.Generator, hands: int, cards: int) -> Iterator[np.ndarray]:
    chance, deck = random.Random(int(generator.integers(2**32))), generator.permutation(52).tolist()
    while True:
        decks = []
        # Three riffles are one with eight packets (Bayer and Diaconis).
        for order in generator.integers(8, size=(BLOCK, 52)).argsort(kind="stable").argsort():
            deck = np.take(gathered_tricks(deck, chance), order).tolist()
            decks.append(deck)
        yield dealt(np.array(decks, np.uint8), hands, cards)


def small_seed(generator: np.random.Generator, hands: int, cards: int) -> Iterator[np.ndarray]:
    every_deal = dealt(generator.permuted(new_packs(2**16), axis=1), hands, cards)
    while True:
        yield every_deal[generator.integers(2**16, size=BLOCK)]


def favoured_seat(generator: np.random.Generator, hands: int, cards: int) -> Iterator[np.ndarray]:
    """One time in five it deals twice, and keeps the deal that gives seat 1 more points."""
    deals = fair(generator, hands, cards)
    for one, other in zip(deals, deals, strict=True):
        is_better = POINTS[other[:, 0]].sum(axis=1) > POINTS[one[:, 0]].sum(axis=1)
        yield np.where((is_better & (generator.random(BLOCK) < 0.2))[:, None, None], other, one)


@cache
def fair_deal(hands: int, cards: int) -> FairDeal:
    return FairDeal(packs.STANDARD, (cards,) * hands)


class Audit:
    def __init__(self, dealer: Dealer, shape: tuple[int, int], seed: tuple[int, ...]) -> None:
        self._blocks = dealer(np.random.default_rng([*shape, *seed]), *shape)
        self._tally = HandTally(fair_deal(*shape))

    def fails_at(self, deals: int) -> bool:
        while left := min(1000, deals - self._tally.deals):
            self._tally.add(b"".join(next(self._blocks).tobytes() for _ in range(left // BLOCK)))
        return not all(check.passed for check in run_checks(self._tally))


def false_alarms(case: tuple[int, tuple[int, int]]) -> str:
    deals, shape = case
    alarms = sum(Audit(fair, shape, (deals, run)).fails_at(deals) for run in range(AUDITS[deals]))
    return f"{alarms / AUDITS[deals]:.2%}"


def deals_to_catch(case: tuple[Dealer, tuple[int, int]]) -> str:
    audits = [Audit(*case, (run,)) for run in range(RUNS)]
    for deals in STEPS:
        misses = (not audit.fails_at(deals) for audit in audits)
        if all(missed <= RUNS // 10 for missed in accumulate(misses)):
            return f"{deals:,}"
    return f"over {STEPS[-1]:,}"


if __name__ == "__main__":
    faults = [any_position, three_riffles, small_seed, favoured_seat]
    with ProcessPoolExecutor() as pool:
        for work, rows in ((deals_to_catch, faults), (false_alarms, list(AUDITS))):
            found = pool.map(work, product(rows, SHAPES))
            for row in rows:
                print(getattr(row, "__name__", row), *islice(found, len(SHAPES)), flush=True)
