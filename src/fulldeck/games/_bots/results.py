"""What a tournament found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, TypeAlias

Measure: TypeAlias = Literal["points", "wins"]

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
    """A bot's `mean` points in a hand above the table's mean, so that higher is always better.

    In a solitaire, `mean` is the share of the deals that it won.
    """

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
    measure: Measure = "points"

    def __str__(self) -> str:
        width = max(3, *(len(bot.name) for bot in self.bots))
        title, heading, style = "Points in a hand, against the table's mean", "Mean", "+.2f"
        if self.measure == "wins":
            title, heading, style = "The share that each bot won", "Won", ".1%"
        lines = [f"{self.deals:,} deals of {self.game}. {title}:"]
        lines.append(f"{'Bot':<{width}}  {heading:>8}  {'95% interval':>20}  Faults")
        for bot in sorted(self.bots, key=lambda bot: -bot.mean):
            mean, low, high = (format(number, style) for number in (bot.mean, *bot.interval))
            interval = f"{low} to {high}"
            lines.append(f"{bot.name:<{width}}  {mean:>8}  {interval:>20}  {bot.faults:>6}")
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
    measure: Measure,
) -> Results:
    names = [
        f"{name} ({at + 1})" if names.count(name) > 1 else name for at, name in enumerate(names)
    ]
    bots = []
    for place, name in enumerate(names):
        own = [fault for deal in faults for fault in deal[place]]
        mean, error, interval = _estimate([deal[place] for deal in by_deal])
        if measure == "wins":
            interval = _share_interval(mean, len(by_deal))
        bots.append(BotResult(name, mean, error, interval, len(own), own[0] if own else None))
    if len(bots) == 1:
        verdict = f"{names[0]} won {round(bots[0].mean * len(by_deal)):,} of them."
        return Results(game, len(by_deal), seed, tuple(bots), None, verdict, measure)
    first, second, *_ = sorted(range(len(bots)), key=lambda place: -bots[place].mean)
    lead, _, (least, _) = _estimate([deal[first] - deal[second] for deal in by_deal])
    gap = f"{lead:.1%} of the deals" if measure == "wins" else f"{lead:.2f} a hand"
    ahead = f"{names[first]} leads {names[second]} by {gap}"
    if not lead:
        ahead = f"{names[first]} and {names[second]} are level"
    is_clear = least > 0 and len(by_deal) >= _FEWEST_TO_CALL
    if len(by_deal) < _FEWEST_TO_CALL:
        verdict = f"{ahead}, but {len(by_deal)} deals are too few to call it."
    elif not lead:
        verdict = f"{ahead}."
    else:
        verdict = f"{ahead}, which is {'more than luck' if is_clear else 'too small to call'}."
    verdict += " Faults were played at random." * bool(bots[first].faults + bots[second].faults)
    leader = first if is_clear else None
    return Results(game, len(by_deal), seed, tuple(bots), leader, verdict, measure)


def _share_interval(share: float, deals: int) -> tuple[float, float]:
    """Wilson's 95% interval, which still has a width when no deal was won, or every one."""
    pull = 1.96**2 / deals
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _estimate(values: list[float]) -> tuple[float, float, tuple[float, float]]:
    mean, error, freedom = fmean(values), stdev(values) / sqrt(len(values)), len(values) - 1
    reach = error * _SMALL_T.get(
        freedom, 1.96 + 2.372 / freedom + 2.82 / freedom**2 + 2.6 / freedom**3
    )
    return mean, error, (mean - reach, mean + reach)
