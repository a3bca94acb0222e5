"""What one check found."""

from dataclasses import dataclass, field
from typing import NamedTuple

# Nine checks share half of the promised 1% of false alarms. The other half is a margin for the
# approximations in their p-values.
THRESHOLD = 0.005 / 9


class Distribution(NamedTuple):
    """How many decks had each value of a count, and how many a perfect shuffle would give."""

    values: tuple[float, ...]
    seen: tuple[int, ...]
    expected: tuple[float, ...]


@dataclass(frozen=True)
class Check:
    """One test. `p_value` is None if it had too little data; `cause` is None unless it failed."""

    name: str
    p_value: float | None
    finding: str
    cause: str | None = None
    distribution: Distribution | None = field(default=None, repr=False)

    @property
    def passed(self) -> bool | None:
        return None if self.p_value is None else self.p_value >= THRESHOLD
