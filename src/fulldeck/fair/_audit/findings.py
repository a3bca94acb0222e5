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


def judged(
    name: str, p_value: float, finding: str, cause: str, seen: Distribution | None = None
) -> Check:
    return Check(name, p_value, finding, cause if p_value < THRESHOLD else None, seen)


def lost_cards(where: str) -> Check:
    finding = f"the shuffle loses or repeats cards: {where}"
    cause = "a swap that overwrites a card, sampling with replacement, or an off-by-one"
    return Check("every card exactly once", 0.0, finding, cause)
