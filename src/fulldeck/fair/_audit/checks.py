"""The nine checks: what each found, in words, and what usually causes a failure."""

from collections.abc import Sequence
from math import ceil, factorial
from typing import NamedTuple

import numpy as np

from fulldeck.fair._audit import significance
from fulldeck.fair._audit.findings import THRESHOLD, Check, judged
from fulldeck.fair._audit.report import FEWEST_DECKS
from fulldeck.fair._audit.tally import Evidence, Tally
from fulldeck.fair._logs.fields import Item, named


class _Measure(NamedTuple):
    check: str
    counted: str
    cause_if_low: str
    cause_if_high: str


_TOO_LITTLE_MIXING = "too little mixing, or sorting with a random comparison"
_REVERSAL = "a shuffle that tends to reverse the pack, as an odd number of overhand shuffles does"
_FIXED_SWAPS = "a fixed or nearly fixed number of swaps, as in Sattolo's off-by-one"
_MEASURES = {
    "in place": _Measure(
        "cards left in place",
        "cards stay in place",
        "an off-by-one that never lets a card stay (Sattolo's algorithm), or a cut alone",
        "too few random swaps, or a loop that skips part of the pack",
    ),
    "neighbours": _Measure(
        "neighbours that stay together",
        "cards still follow their old neighbour",
        "a rule that parts neighbours on purpose, or perfect faros",
        "cuts, overhand shuffles or too few riffles, which all move cards in packets",
    ),
    "rising": _Measure(
        "rising sequences",
        "rising sequences",
        "too few riffles (each can at most double the count), or too little mixing of any kind",
        _REVERSAL,
    ),
    "descents": _Measure("descents", "descents", _TOO_LITTLE_MIXING, _REVERSAL),
    "inversions": _Measure("inversions", "pairs are out of order", _TOO_LITTLE_MIXING, _REVERSAL),
    "odd": _Measure("parity", "", _FIXED_SWAPS, _FIXED_SWAPS),
}
_POSITIONS = "card against position"
_REPEATS = "repeated decks"
_DEPENDENCE = "dependence on the deck before"


def run_checks(evidence: Evidence, start: Sequence[Item]) -> tuple[Check, ...]:
    return (
        _positions(evidence.decks, start),
        *(_measure(evidence.decks, name) for name in _MEASURES),
        _repeats(evidence),
        _dependence(evidence.steps),
    )


def checks_left_out() -> tuple[Check, ...]:
    names = [_POSITIONS, *(measure.check for measure in _MEASURES.values()), _REPEATS, _DEPENDENCE]
    return tuple(_left_out(name, FEWEST_DECKS) for name in names)


def _left_out(name: str, needed: int) -> Check:
    return Check(name, None, f"too little data: it needs at least {needed:,} decks")


def _positions(tally: Tally, start: Sequence[Item]) -> Check:
    p_value = _p_of_positions(tally)
    if p_value is None:
        each_deck = np.bincount(tally.groups).min() ** 2 / tally.cards
        return _left_out(_POSITIONS, ceil(significance.FEWEST_IN_A_CELL / each_deck - 1e-9))
    card, position, comparison = _worst_cell(tally)
    near = "" if len(tally.positions) == tally.cards else " and those near it"
    return judged(
        _POSITIONS,
        p_value,
        f"the most uneven is {named(start[card])}{near} at position {position + 1}: {comparison}",
        "swapping each card with any position and not only with those still unshuffled, "
        "sorting with a random comparison, or too little mixing",
    )


def _p_of_positions(tally: Tally) -> float | None:
    return significance.p_of_table(tally.positions, tally.expected_positions, tally.cards)


def _worst_cell(tally: Tally) -> tuple[int, int, str]:
    expected = tally.expected_positions
    gaps = np.abs(tally.positions - expected) / np.sqrt(expected)
    cell = np.unravel_index(gaps.argmax(), gaps.shape)
    card, position = np.searchsorted(tally.groups, cell).tolist()
    comparison = f"{tally.positions[cell]:,} times, against {expected[cell]:,.0f} expected"
    return card, position, comparison


def _measure(tally: Tally, name: str) -> Check:
    measure, null = _MEASURES[name], tally.nulls[name]
    found = significance.average(tally, name)
    cause = measure.cause_if_low if found.seen < found.expected else measure.cause_if_high
    if found.p_of_mean >= THRESHOLD:
        cause = "a few kinds of order that keep recurring, or a mix of good and bad shuffles"
    drawn = significance.distribution(
        null.values, tally.histograms[name], tally.decks * null.chances
    )
    return judged(measure.check, found.p_value, _worded(name, found), cause, drawn)


def _worded(name: str, found: significance.Average) -> str:
    if name == "odd":
        return f"{found.seen:.1%} of the orders are odd, against 50% expected"
    counted = _MEASURES[name].counted
    finding = f"on average {found.seen:,.2f} {counted}, against {found.expected:,.2f} expected"
    if found.p_value < THRESHOLD <= found.p_of_mean:
        finding += "; the average is close, but the spread around it is wrong"
    return finding


def _repeats(evidence: Evidence) -> Check:
    decks = evidence.decks.decks
    chance = 1 / factorial(min(evidence.decks.cards, 21))  # 21! is past any fingerprint
    pairs, expected, p_value = significance.repeats(evidence.fingerprints.copies(), chance)
    due = "none" if expected < 0.005 else f"{expected:,.2f}"
    finding = f"{pairs:,} pairs of decks are the same, against {due} expected"
    if p_value < THRESHOLD:
        finding += f", as if there were only {round(decks * (decks - 1) / 2 / pairs):,} orders"
    cause = "a seed with too few bits, seeding again from the clock, or strongly favoured orders"
    if p_value < THRESHOLD and evidence.unshuffled > decks / 4:
        share = "half" if abs(2 * evidence.unshuffled - decks) <= 1 else f"{evidence.unshuffled:,}"
        finding = f"{share} of the rows are unshuffled: they are in the starting order"
        cause = "a log that also records the pack before each shuffle, or a shuffle that is skipped"
    return judged(_REPEATS, p_value, finding, cause)


def _dependence(steps: Tally) -> Check:
    averages = {name: significance.average(steps, name) for name in steps.nulls}
    findings = [(found.p_value, _worded(name, found)) for name, found in averages.items()]
    if (p_value := _p_of_positions(steps)) is not None:
        before, after, comparison = _worst_cell(steps)
        findings.append((p_value, f"place {before + 1} goes to place {after + 1}: {comparison}"))
    p_value, finding = min(findings)
    return judged(
        _DEPENDENCE,
        min(1, p_value * len(findings)),
        f"from one deck to the next, {finding}",
        "shuffling the last deck too lightly, related seeds, or a bias that all the decks share",
    )
