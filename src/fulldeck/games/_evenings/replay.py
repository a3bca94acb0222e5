"""Playing one hand of an evening again under the real rules, to compare it with what was told."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from fulldeck import fair
from fulldeck.errors import ArgumentError, IllegalMoveError, VerificationError, quoted
from fulldeck.games._cards.masks import CODES
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games._evenings.cards import unproved_cards, with_stand_ins
from fulldeck.games._evenings.file import EveningError, Fields, earliest
from fulldeck.games._referee.referee import Referee

_HIDDEN = "??"


def replay(hand: Fields, played: Referee, proofs: list[fair.Proof]) -> None:
    """Play a finished hand on `played`, and raise an EveningError where they first part."""
    if played.rulebook.opens_cards and not all(proof.complete for proof in proofs):
        raise EveningError("it ended without opening every card")
    faults = list(unproved_cards(hand, proofs))
    if hand.get("secret") is not None:
        try:
            played.shuffle_in_secret(hand["secret"], hand["shuffles"][0])
        except (ArgumentError, VerificationError) as error:
            raise EveningError(str(error)) from None
    try:
        _play(hand, played, proofs)
    except EveningError as fault:
        faults.append(fault)
    record = played.told_to(hand["seat"], is_ended=True).fields
    faults += _other_moves(hand, record)
    if faults:
        raise earliest(faults)
    _check_ending(hand, record)


def _play(hand: Fields, played: Referee, proofs: list[fair.Proof]) -> None:
    moved = {each["after"]: each["positions"] for each in hand["transfers"] if each["is_move"]}
    # Left alone, the referee would sort stand-ins into another order than the real cards'.
    # And in version 1, which has no `won`, a run of cards did not keep its order.
    is_order_given = "won" not in hand or not all(proof.complete for proof in proofs)

    def orders() -> Iterator[list[int]]:
        for order in map(with_stand_ins, proofs):
            if sorted(order) != sorted(played.to_shuffle):
                cause = "a reshuffle is not of the cards that went back into the stock"
                raise EveningError(cause, len(played.moves))
            yield order

    def moves() -> Iterator[tuple[int, str, list[int]]]:
        for place, move in enumerate(hand["moves"]):
            positions = moved.get(place, [])
            text = _spelt_out(move["text"], positions, played.tracker)
            yield move["seat"], text, positions if is_order_given else []

    try:
        played.replay(orders(), moves())
    except IllegalMoveError as error:
        move = hand["moves"][len(played.moves)]
        who = dict(enumerate(played.names)).get(move["seat"], "nobody")
        cause = f"{quoted(move['text'])}, by {quoted(who)}, breaks the rules: {error}"
        raise EveningError(cause, len(played.moves) + 1) from None
    if len(played.shuffles) < len(proofs):
        raise EveningError("it has a shuffle that the rules did not ask for")


def _spelt_out(text: str, positions: list[Any], tracker: Tracker) -> str:
    """A hidden move names the cards, or their stand-ins, at the positions that it moved."""
    if _HIDDEN in text:
        is_placed = all(position in range(len(tracker.numbers)) for position in positions)
        if not is_placed or text.count(_HIDDEN) != len(positions):
            raise IllegalMoveError("The file does not say which cards it moved")
        for position in positions:
            text = text.replace(_HIDDEN, CODES[tracker.numbers[position]], 1)
    return text


def _other_moves(hand: Fields, record: Fields) -> Iterator[EveningError]:
    for number, (told, made) in enumerate(zip(hand["moves"], record["moves"], strict=False), 1):
        for name in ("text", "word"):
            if name in told and told[name] != made[name]:
                cause = f"it is {quoted(told[name])}, where the rules give {quoted(made[name])}"
                yield EveningError(cause, number)
    for pair in zip_longest(hand["transfers"], record["transfers"]):
        if pair[0] != pair[1] and not _is_same_fold(*pair, record):
            after = min(-1 if each["after"] is None else each["after"] for each in pair if each)
            if after < 0:
                yield EveningError("the cards were not dealt as the shuffle and the rules say", 0)
            else:
                yield EveningError("cards moved otherwise than the rules move them", after + 1)
            return


def _is_same_fold(told: Fields | None, made: Fields | None, record: Fields) -> bool:
    """A sealed record keeps back the order in which cards came to a hand, and so leave it."""
    if not told or not made or made["target"] is None or record["terms"]["opens"]:
        return False
    source, target = record["piles"][made["source"]], record["piles"][made["target"]]
    if source["kind"] != "hand" or target["face_up"]:
        return False
    one, other = (Counter(zip_longest(each["positions"], each["cards"])) for each in (told, made))
    return one == other and told | {name: made[name] for name in ("positions", "cards")} == made


def _check_ending(hand: Fields, record: Fields) -> None:
    if (hand["end"] == "played") != (record["points"] is not None):
        state = "not over" if record["points"] is None else "over"
        raise EveningError(f"it is said to be {hand['end']}, but by the rules it is {state}")
    for name in ("points", "scores", "winners"):
        if hand[name] != record[name]:
            told, due = (_by_name(each, name) for each in (hand, record))
            raise EveningError(f"the {name} are given as {told}, but the rules give {due}")
    if "won" in hand and hand["won"] != record["won"]:
        raise EveningError(f"what was won is not {quoted(record['won'])}, as the rules give")
    if hand["piles"] != record["piles"]:
        raise EveningError(f"the piles are not those of {hand['game']['name']}")


def _by_name(hand: Fields, field: str) -> str:
    values, names = hand[field], dict(enumerate(hand["names"]))
    if values is None:
        return "none"
    return quoted([names.get(seat, seat) for seat in values] if field == "winners" else values)
