"""Counting estimated work against a limit.

Costs are rough seconds on one core of a small server. They are constants, and never read from a
clock, so that the same question always gets the same kind of answer.
"""

from dataclasses import dataclass
from numbers import Real

from fulldeck.errors import ArgumentError, quoted

MOST_SECONDS = 1e7


@dataclass
class Budget:
    limit: float
    spent: float = 0.0

    @classmethod
    def of(cls, max_seconds: float | None, otherwise: float = MOST_SECONDS) -> "Budget":
        if max_seconds is None:
            return cls(otherwise)
        if not (isinstance(max_seconds, Real) and max_seconds > 0):
            raise ArgumentError(f"max_seconds is a number above 0, not {quoted(max_seconds)}")
        return cls(float(min(max_seconds, MOST_SECONDS)))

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
