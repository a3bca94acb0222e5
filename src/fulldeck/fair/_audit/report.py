"""The result of an audit."""

import textwrap
from dataclasses import dataclass, field
from typing import ClassVar

from fulldeck._base.extras import require
from fulldeck._base.storage.files import FilePath
from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.fair._audit.findings import THRESHOLD, Check
from fulldeck.fair._audit.findings import Distribution as Distribution  # where pickles look
from fulldeck.fair._logs.hands import sizes_in_words

FEWEST_DECKS = 50

CAVEAT = (
    "Passing does not show that a shuffle is safe: a predictable generator can pass every "
    "statistical test, and a small bias can hide in a small sample."
)


@dataclass(frozen=True)
class Report:
    """The checks on `decks` orders of `cards` cards. Print it for the findings in words.

    In an audit of hands, `decks` counts the deals, `hands` gives the size of each hand,
    and `positions` has a row for each different card of `pack` and a column for each seat.
    """

    decks: int
    cards: int
    start: str
    checks: tuple[Check, ...]
    positions: tuple[tuple[int, ...], ...] = field(default=(), repr=False)  # [card][position]
    hands: tuple[int, ...] = ()
    pack: tuple[Card, ...] = field(default=(), repr=False)
    could_miss: str | None = None  # how large a bias this many hands could hide, in words

    threshold: ClassVar[float] = THRESHOLD  # a check fails with a p-value below this
    caveat: ClassVar[str] = CAVEAT

    @property
    def passed(self) -> bool | None:
        """True or False, or None if there were too few decks for any verdict."""
        results = [check.passed for check in self.checks if check.passed is not None]
        return all(results) if results else None

    @property
    def verdict(self) -> str:
        made = [check for check in self.checks if check.passed is not None]
        if not made:
            needs = f"an audit needs {FEWEST_DECKS}, and has {self.decks}"
            return f"NO VERDICT: too few {self._unit}s; {needs}."
        if failures := sum(not check.passed for check in made):
            return f"FAIL: {failures} of {len(made)} checks found a fault in this shuffle."
        left_out = len(self.checks) - len(made)
        note = f" {left_out} more had too little data." if left_out else ""
        return f"PASS: none of {len(made)} checks found a bias.{note}"

    def plot(self, path: FilePath) -> None:
        """Draw the position table and the distributions, as PNG, SVG or PDF. Needs `plot`."""
        require("plot", "a plot")
        from fulldeck.fair._audit.plot import write_plot

        if not self.positions:
            raise ArgumentError(f"there is nothing to plot. {self.verdict}")
        write_plot(path, f"{self._subject}. {self.verdict}", self.positions, self.checks, self.pack)

    @staticmethod
    def check_plot(path: FilePath) -> None:
        """Raise if `plot` would fail, or would replace a file that is not an earlier plot."""
        require("plot", "a plot")
        from fulldeck.fair._audit.plot import picture_format, refuse_unless_replaceable

        picture_format(path)
        refuse_unless_replaceable(path)

    def __bool__(self) -> bool:
        # So that `assert fair.audit(shuffle)` can fail.
        return self.passed is True

    def __str__(self) -> str:
        start = f"Pack of {self.cards:,}" if self.hands else "Starting order"
        lines = [f"{self._subject}. {start}: {self.start}.", ""]
        for check in self.checks:
            lines += _lines_for(check)
        lines += ["", self.verdict]
        if self.passed and self.could_miss:
            lines += [*textwrap.wrap(self.could_miss, 80), ""]
        return "\n".join(lines if self.passed is None else lines + textwrap.wrap(CAVEAT, 80))

    @property
    def _unit(self) -> str:
        return "deal" if self.pack else "deck"

    @property
    def _subject(self) -> str:
        each = sizes_in_words(self.hands) if self.hands else f"{self.cards:,} cards"
        unit = self._unit if self.decks == 1 else f"{self._unit}s"
        return f"{self.decks:,} {unit} of {each}"


def _lines_for(check: Check) -> list[str]:
    label = {True: "pass", False: "FAIL", None: "skip"}[check.passed]
    chance = ""
    if check.p_value is not None:
        chance = " (p < 1e-12)" if check.p_value < 1e-12 else f" (p = {check.p_value:.2g})"
    details = [check.finding] + ([f"usual cause: {check.cause}"] if check.cause else [])
    wrapped = [f"      {line}" for detail in details for line in textwrap.wrap(detail, 74)]
    return [f"{label}  {check.name}{chance}", *wrapped]
