"""What the check of an evening leaves open, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from fulldeck.errors import quoted
from fulldeck.games._evenings.file import CAUSES, Evening, Fields

_MOST_LISTED = 10


def warnings_of(evening: Evening) -> Iterator[str]:
    """What an honest table can cause, but so can a server that cheats."""
    unexplained = [each for each in evening.given_up if each["cause"] is None]
    if count := evening.undealt + len(unexplained):
        numbers = sorted({each["hand"] for each in unexplained if each["hash"]})
        where = f", in {_numbered(numbers)}" if numbers else ""
        salts = f"{count:,} of the player's salts"
        yield f"{salts} led to no finished hand{where}. A server can avoid a deal that way."
    by_cause: dict[str, set[int]] = {}
    for each in evening.given_up:
        if cause := each["cause"]:
            words = f"{quoted(cause['name'])} {CAUSES[cause['why']]}"
            by_cause.setdefault(words, set()).add(each["hand"])
    for words, hands in by_cause.items():
        yield f"The server says that {words} in {_numbered(sorted(hands))}."
    in_file = [hand["number"] for hand in evening.hands]
    gaps = [(one + 1, other - 1) for one, other in pairwise(in_file) if other > one + 1]
    if gaps:
        spans = [str(a) if a == b else f"{a} to {b}" for a, b in gaps[:_MOST_LISTED]]
        more = ", and more" * (len(gaps) > _MOST_LISTED)
        yield f"The file skips these hand numbers: {', '.join(spans)}{more}."
    if stopped := [hand for hand in evening.hands if hand["end"] == "stopped"]:
        yield f"Play was stopped early in {_listed(stopped)}."
    stood_in = [
        hand
        for hand in evening.hands
        if any((move["seat"], move["by"]) == (hand["seat"], "bot") for move in hand["moves"])
    ]
    if stood_in:
        yield f"A bot moved for the player in {_listed(stood_in)}."


def unchecked_in(evening: Evening) -> Iterator[str]:
    hands = [hand for hand in evening.hands if hand["end"]]
    salted = {(own["hand"], given["hash"]) for own in evening.own for given in own["shuffles"]}
    unsalted = [
        h for h in hands if any((h["number"], s["hash"]) not in salted for s in h["shuffles"])
    ]
    if unsalted:
        yield f"that the player helped to shuffle {_listed(unsalted)}. The file lacks those salts."
    known = {(own["hand"], own["seat"]) for own in evening.own if own["moves"] is not None}
    seated = [hand for hand in hands if hand["seat"] is not None]
    if unknown := [hand for hand in seated if (hand["number"], hand["seat"]) not in known]:
        yield f"that the player made the moves in their name in {_listed(unknown)}."
    sealed = [h for h in hands if any(len(s["opened"]) < len(s["seals"]) for s in h["shuffles"])]
    if sealed:
        yield f"the cards that stayed sealed in {_listed(sealed)}, or that they complete the pack."
    if hands[0]["start"]["hand_number"] > 1:
        yield f"the scores before {_listed(hands[:1])}. The file begins in the middle of a match."
    first_cash = [hand for hand in hands if hand.get("ledger")][:1]
    is_whole = hands[0]["match"] == hands[0]["start"]["hand_number"] == 1
    if first_cash and (not is_whole or any(each["net"] for each in first_cash[0]["ledger"])):
        yield f"the ledger before {_listed(first_cash)}, which is the first that the file has."
    if len(hands) < len(evening.hands):
        yield f"the play of {_listed(evening.hands[-1:])}, which is unfinished."


def unchecked_between(evenings: Sequence[Evening]) -> Iterator[str]:
    seats: dict[int, set[int | None]] = {}
    hands = {hand["number"]: hand for each in evenings for hand in each.hands if hand["end"]}
    for evening in evenings:
        for hand in evening.hands:
            seats.setdefault(hand["number"], set()).add(hand["seat"])
    if alone := [hand for number, hand in sorted(hands.items()) if len(seats[number]) == 1]:
        yield f"that others were shown the same game in {_listed(alone)}. Give their files too."
    yield "whether the server, which sees every card, told a bot or a player."


def _listed(hands: Sequence[Fields]) -> str:
    return _numbered([hand["number"] for hand in hands])


def _numbered(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    if len(numbers) > _MOST_LISTED:
        return f"{len(numbers):,} hands between {others[0]} and {last}"
    return f"hands {', '.join(others)} and {last}" if others else f"hand {last}"
