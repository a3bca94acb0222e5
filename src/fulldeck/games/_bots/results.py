"""What a tournament found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

# Student's t for a 95% interval, by degrees of freedom, where the series below is too rough.
_SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
_FEWEST_TO_CALL = 10  # deals; fewer can all come out alike by chance


@dataclass(frozen=True)
class Fault:
    """A bot raised an error or made an illegal move. `record` is the match just before it."""

    cause: str
    deal: int
    seat: int
    record: str = field(repr=False)


@dataclass(frozen=True)
class BotResult:
    """A bot's `mean` points in a hand above the table's mean, so that higher is always better."""

    name: str
    mean: float
    error: float
    interval: tuple[float, float]
    faults: int
    first_fault: Fault | None


@dataclass(frozen=True)
class Results:
    """The bots in the order given. `leader` is the best one's place, if its lead is clear."""

    game: str
    deals: int
    seed: str = field(repr=False)
    bots: tuple[BotResult, ...]
    leader: int | None
    verdict: str

    def __str__(self) -> str:
        width = max(3, *(len(bot.name) for bot in self.bots))
        lines = [
            f"{self.deals:,} deals of {self.game}. Points in a hand, against the table's mean:"
        ]
        lines.append(f"{'Bot':<{width}}  {'Mean':>8}  {'95% interval':>20}  Faults")
        for bot in sorted(self.bots, key=lambda bot: -bot.mean):
            interval = "{:+.2f} to {:+.2f}".format(*bot.interval)
            lines.append(f"{bot.name:<{width}}  {bot.mean:>+8.2f}  {interval:>20}  {bot.faults:>6}")
        lines.append(self.verdict)
        lines += [
            f"First fault of {b.name}: {b.first_fault.cause}" for b in self.bots if b.first_fault
        ]
        return "\n".join(lines)


def results_of(
    game: str,
    seed: str,
    names: list[str],
    by_deal: Sequence[list[float]],
    faults: Sequence[list[list[Fault]]],
) -> Results:
    names = [
        f"{name} ({at + 1})" if names.count(name) > 1 else name for at, name in enumerate(names)
    ]
    bots = []
    for place, name in enumerate(names):
        own = [fault for deal in faults for fault in deal[place]]
        estimate = _estimate([deal[place] for deal in by_deal])
        bots.append(BotResult(name, *estimate, len(own), own[0] if own else None))
    first, second, *_ = sorted(range(len(bots)), key=lambda place: -bots[place].mean)
    lead, _, (least, _) = _estimate([deal[first] - deal[second] for deal in by_deal])
    ahead = f"{names[first]} leads {names[second]} by {lead:.2f} a hand"
    is_clear = least > 0 and len(by_deal) >= _FEWEST_TO_CALL
    if len(by_deal) < _FEWEST_TO_CALL:
        verdict = f"{ahead}, but {len(by_deal)} deals are too few to call it."
    else:
        verdict = f"{ahead}, which is {'more than luck' if is_clear else 'too small to call'}."
    verdict += " Faults were played at random." * bool(bots[first].faults + bots[second].faults)
    return Results(game, len(by_deal), seed, tuple(bots), first if is_clear else None, verdict)


def _estimate(values: list[float]) -> tuple[float, float, tuple[float, float]]:
    mean, error, freedom = fmean(values), stdev(values) / sqrt(len(values)), len(values) - 1
    reach = error * _SMALL_T.get(
        freedom, 1.96 + 2.372 / freedom + 2.82 / freedom**2 + 2.6 / freedom**3
    )
    return mean, error, (mean - reach, mean + reach)
