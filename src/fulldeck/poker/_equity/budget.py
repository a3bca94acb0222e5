"""Counting estimated work against a limit.

Costs are rough seconds on one core of a small server. They are constants, and never read from a
clock, so that the same question always gets the same kind of answer.
"""

from dataclasses import dataclass

from fulldeck._base.checks import checked_seconds
from fulldeck.errors import ArgumentError

MOST_SECONDS = 1e7


@dataclass
class Budget:
    limit: float
    spent: float = 0.0

    @classmethod
    def of(cls, max_seconds: float | None, otherwise: float = MOST_SECONDS) -> "Budget":
        if max_seconds is None:
            return cls(otherwise)
        return cls(min(checked_seconds(max_seconds), MOST_SECONDS))

    def allows(self, seconds: float) -> bool:
        return self.spent + seconds <= self.limit

    def spend(self, seconds: float, advice: str = "") -> None:
        """Call this before the work, so that too much of it is refused and never started."""
        if not self.allows(seconds):
            raise ArgumentError(
                f"this would take about {self.spent + seconds:.2g} seconds of one core, and the "
                f"limit is {self.limit:g}; {advice or 'give fewer players or simpler ranges'}"
            )
        self.spent += seconds
