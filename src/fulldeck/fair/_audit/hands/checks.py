"""The nine checks on hands: what each counts, in a player's words, and what makes it fail."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product

import numpy as np

from fulldeck._base.ranks_and_suits import RANKS, Rank
from fulldeck.fair._audit import significance
from fulldeck.fair._audit.findings import THRESHOLD, Check, Distribution, judged
from fulldeck.fair._audit.hands import nulls
from fulldeck.fair._audit.hands.counts import Count, Families
from fulldeck.fair._audit.hands.tally import HandTally
from fulldeck.fair._audit.report import FEWEST_DECKS
from fulldeck.fair._audit.tally import Array

_CARDS = "card against seat"
_HIGH = "high cards"
_TOGETHER = {"rank": "pairs", "suit": "suits", "next": "neighbours in a new pack"}
_PATTERNS = "suit patterns"
_BETWEEN = "dependence between hands"
_BEFORE = "dependence on the deal before"
_REPEATS = "repeated deals"

_HELD = {"rank": "a pair", "suit": "two cards of one suit", "next": "two neighbouring cards"}
_ONE_EACH = {
    "rank": "a card of the same rank",
    "suit": "a card of the same suit",
    "next": "one of two neighbouring cards",
    "high": "a high card",
}
_TOO_LITTLE = "too little shuffling of a new pack or of gathered tricks"
_SHOWN = "a log that holds only the hands that were played or shown"


def checks_left_out() -> tuple[Check, ...]:
    names = (_CARDS, _HIGH, *_TOGETHER.values(), _PATTERNS, _BETWEEN, _BEFORE, _REPEATS)
    finding = f"too little data: it needs at least {FEWEST_DECKS} deals"
    return tuple(Check(name, None, finding) for name in names)


def run_checks(tally: HandTally) -> tuple[Check, ...]:
    """Those that apply: one hand has no others to depend on, and a short one has no pattern."""
    checks = [
        families.check(name, cause, distribution)
        for name, families, cause, distribution in _counted_checks(tally)
        if families.counts
    ]
    return (*checks, _repeats(tally))


def could_miss(tally: HandTally) -> str:
    to_whom = "you" if len(tally.fair.sizes) == 1 else "one seat"
    biases = {
        "pairs": _together(tally, "rank"),
        f"high cards to {to_whom}": _high_cards(tally),
        f"one particular card to {to_whom}": _cards(tally),
    }
    listed = "; or ".join(
        f"{bias} up to {_percent(families.excess_caught())} too often"
        for bias, families in biases.items()
        if families.counts
    )
    return (
        f"With {tally.deals:,} deals, this audit could have missed a dealer that gives {listed}. "
        "It catches a larger bias at least nine times in ten. To halve these figures takes about "
        "four times as many deals. A bias in something that it does not count could be any size."
    )


def _counted_checks(tally: HandTally) -> Iterator[tuple[str, Families, str, Distribution | None]]:
    cause = "swapping each card with any position, too little shuffling, or a favoured seat"
    if absent := int((tally.seats.sum(axis=0) == 0).sum()):
        cause = f"the wrong pack, since {absent} of its cards never came up; or else {cause}"
    yield _CARDS, _cards(tally), cause, None
    cause = f"a dealer that favours a seat, or {_SHOWN}"
    yield _HIGH, _high_cards(tally), cause, _histogram(tally, "high")
    for likeness, name in _TOGETHER.items():
        cause = f"{_TOO_LITTLE}, or {_SHOWN}"
        yield name, _together(tally, likeness), cause, _histogram(tally, likeness)
    cause = f"{_TOO_LITTLE}, or deals that were picked for their shape"
    yield _PATTERNS, _patterns(tally), cause, _longest_suits(tally)
    cause = f"{_TOO_LITTLE}, a dealer that sets up clashes, or a bias that another check found"
    yield _BETWEEN, _between(tally), cause, None
    cause = "shuffling the last deal's cards too little, or a bias that all the deals share"
    yield _BEFORE, _before(tally), cause, _histogram(tally, "kept")


def _cards(tally: HandTally) -> Families:
    cells = [
        _of_seat(
            tally, seat, f"got the {card}", seen, nulls.landing(tally.fair.pack, (copies, size))
        )
        for seat, size in enumerate(tally.fair.sizes)
        for card, copies, seen in zip(
            tally.fair.kinds, tally.fair.copies.tolist(), tally.seats[seat], strict=True
        )
    ]
    # The cards that were not dealt count as one more seat.
    places = np.array([*tally.fair.sizes, tally.fair.pack - sum(tally.fair.sizes)])
    table = np.vstack([tally.seats, tally.deals * tally.fair.copies - tally.seats.sum(axis=0)])
    expected = np.outer(places, tally.fair.copies) * tally.deals / tally.fair.pack
    p_value = significance.p_of_table(table[places > 0], expected[places > 0], tally.fair.pack)
    return Families(cells, tables=[p_value])


def _high_cards(tally: HandTally) -> Families:
    def got(card: str, is_member: Array) -> list[Count]:
        cards, seen = int(tally.fair.copies @ is_member), tally.seats @ is_member
        return [
            _of_seat(
                tally, seat, f"got {card}", seen[seat], nulls.landing(tally.fair.pack, (cards, n))
            )
            for seat, n in enumerate(tally.fair.sizes)
        ]

    return Families(
        got("a high card (jack to ace)", tally.fair.groups["high"][:, 0].astype(int)),
        got("an ace", np.array([card.rank is Rank.ACE for card in tally.fair.kinds])),
    )


def _together(tally: HandTally, likeness: str) -> Families:
    fair, seen = tally.fair, tally.alike[likeness].diagonal()
    seats = [(seat, seat) for seat in range(len(fair.sizes))]

    def count(seat: int | None, held: str, seen: int, null: nulls.Moments) -> Count:
        who, hands = _who(tally, seat), f"{tally.deals * (len(seats) if seat is None else 1):,}"
        words = f"{who} held {held} {{times}} in {hands} hands"
        if max(fair.sizes) > 2:  # a hand may count many times
            whose = {"You": "your", "Someone": "the"}.get(who, f"{who.lower()}'s")
            words = f"There were {{number}} ways to pick {held} from one of {whose} {hands} hands"
        return Count(words, int(seen), tally.deals, null)

    held = _HELD[likeness]
    families = [[count(None, held, seen.sum(), fair.alike(likeness, seats))]]
    if len(seats) > 1:
        families.append([count(s, held, seen[s], fair.alike(likeness, [(s, s)])) for s, _ in seats])
    if likeness == "rank":
        by_rank = zip(RANKS, tally.pairs_by_rank, fair.pairs_by_rank(), strict=True)
        families.append([count(None, f"a pair of {r.plural}", n, null) for r, n, null in by_rank])
    return Families(*families)


def _patterns(tally: HandTally) -> Families:
    counts, tables = [], []
    for seat, chances in tally.fair.patterns().items():
        seen = np.array([tally.patterns[seat][pattern] for pattern in chances])
        expected = tally.deals * np.array(list(chances.values()), float)
        tables.append(significance.p_of_shape(seen, expected))
        for (pattern, chance), times in zip(chances.items(), seen, strict=True):
            event = f"held suits of {'-'.join(map(str, pattern))} cards"
            null = nulls.Moments.from_chances([(1, chance)])
            counts.append(_of_seat(tally, seat, event, times, null))
    return Families(counts, tables=tables)


def _between(tally: HandTally) -> Families:
    hands = len(tally.fair.sizes)
    any_two = list(combinations(range(hands), 2))
    circles = {"two seats": any_two}
    if hands > 3:  # with three, every two are side by side
        circles["two seats side by side"] = [*pairwise(range(hands)), (0, hands - 1)]

    def count(who: str, card: str, seen: int, null: nulls.Moments) -> Count:
        words = f"{who.capitalize()} each held {card} {{times}}"
        if max(tally.fair.sizes) > 2:
            words = f"There were {{number}} ways to pick {card} from each of {who}"
        return Count(f"{words} in {tally.deals:,} deals", int(seen), tally.deals, null)

    totals, by_seats = [], []
    for likeness, card in _ONE_EACH.items():
        seen = tally.alike[likeness]
        for who, joined in circles.items():
            total = sum(seen[seats] for seats in joined)
            totals.append(count(who, card, total, tally.fair.alike(likeness, joined)))
        for one, other in any_two if hands > 2 else ():
            null = tally.fair.alike(likeness, [(one, other)])
            by_seats.append(count(f"seats {one + 1} and {other + 1}", card, seen[one, other], null))
    if set(tally.fair.sizes) == {2}:
        null = nulls.two_with_pairs(tally.fair.pack, tally.fair.group_sizes("rank"), hands)
        totals.append(count("two seats", "a pair", tally.two_with_pairs, null))
    return Families(totals, by_seats)


def _before(tally: HandTally) -> Families:
    sizes, seats = tally.fair.sizes, range(len(tally.fair.sizes))

    def count(event: str, seen: int, null: nulls.Moments) -> Count:
        return Count(
            f"{event} {{times}} in {tally.deals:,} deals", int(seen), tally.deals - 1, null
        )

    null = nulls.landing(tally.fair.pack, *zip(sizes, sizes, strict=True))
    event = f"{'You' if len(sizes) == 1 else 'A seat'} got the same card twice running"
    stayed = count(event, tally.moves.trace(), null)
    hands = nulls.seat_figures(sizes, tuple((seat, seat) for seat in seats))
    null = nulls.meeting(tally.fair.pack, hands, hands)
    totals = [count("Two cards shared a hand twice running", tally.together_again, null)]
    if len(sizes) == 1:
        return Families([stayed], totals)
    null = nulls.landing(tally.fair.pack, (sum(sizes), sum(sizes)))
    totals.append(count("A card was dealt twice running", tally.moves.sum(), null))
    moves = [
        count(
            f"Seat {seat + 1} got a card from seat {last + 1}'s last hand",
            tally.moves[seat, last],
            nulls.landing(tally.fair.pack, (sizes[last], sizes[seat])),
        )
        for seat, last in product(seats, seats)
    ]
    return Families([stayed], totals, moves)


def _repeats(tally: HandTally) -> Check:
    chance = nulls.chance_of_a_repeat(tally.fair.copies.tolist(), tally.fair.sizes)
    pairs, expected, p_value = significance.repeats(tally.fingerprints.copies(), chance)
    about = "about" if tally.fair.pack == len(tally.fair.kinds) else "at most about"
    decimals = 2 if expected < 10 else 0
    due = "none" if expected < 0.005 else f"{about} {expected:,.{decimals}f}"
    found = {0: "no two were", 1: "one pair of deals was"}.get(
        pairs, f"{pairs:,} pairs of deals were"
    )
    finding = f"Among {tally.deals:,} deals, {found} the same; a fair deck gives {due}."
    if p_value < THRESHOLD and expected < 1:
        finding += " The first is that deal {1:,} repeats deal {0:,}.".format(
            *tally.fingerprints.first_repeat()
        )
    if p_value < THRESHOLD and pairs > max(2, 2 * expected):
        deals = round(tally.deals * (tally.deals - 1) / 2 / pairs)
        finding += f" It is as if the dealer had only {deals:,} to choose from."
    cause = "a seed with too few bits, a deal that was logged twice, or strongly favoured hands"
    return judged(_REPEATS, p_value, finding, cause)


def _histogram(tally: HandTally, name: str) -> Distribution | None:
    if (seen := tally.histograms.get(name)) is None:
        return None
    shares = tally.fair.hands_holding(name) / len(tally.fair.sizes)
    return significance.distribution(np.arange(len(seen)), seen, seen.sum() * shares)


def _longest_suits(tally: HandTally) -> Distribution | None:
    lengths = np.arange(max(tally.fair.sizes) + 1)
    seen, expected = np.zeros_like(lengths), np.zeros(len(lengths))
    for seat, chances in tally.fair.patterns().items():
        for pattern, chance in chances.items():
            seen[pattern[0]] += tally.patterns[seat][pattern]
            expected[pattern[0]] += tally.deals * float(chance)
    return significance.distribution(lengths, seen, expected) if seen.any() else None


def _of_seat(tally: HandTally, seat: int, event: str, seen: int, null: nulls.Moments) -> Count:
    words = f"{_who(tally, seat)} {event} {{times}} in {tally.deals:,} hands"
    return Count(words, int(seen), tally.deals, null)


def _who(tally: HandTally, seat: int | None) -> str:
    if len(tally.fair.sizes) == 1:
        return "You"
    return "Someone" if seat is None else f"Seat {seat + 1}"


def _percent(share: float) -> str:
    return f"{share:.1%}" if share < 0.1 else f"{share:,.0%}"
