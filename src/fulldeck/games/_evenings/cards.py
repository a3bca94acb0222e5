"""The cards of one hand of an evening: its receipts, and what the player's own page remembered."""

import json
from collections import Counter
from collections.abc import Iterator

from fulldeck import fair
from fulldeck.errors import VerificationError, quoted
from fulldeck.games._cards.masks import CODES
from fulldeck.games._evenings.file import EveningError, Fields
from fulldeck.games._referee.referee import Referee

_REVEALED = ("salts", "seals", "opened")


def proofs_of(hand: Fields, start: Referee) -> list[fair.Proof]:
    """What each receipt proves, if its terms are those of the hand that `start` will deal."""
    rulebook, proofs = start.rulebook, []
    seats = [f"seat {seat + 1}" for seat in range(rulebook.players)]
    for place, receipt in enumerate(hand["shuffles"]):
        which = f"reshuffle {place}" if place else "the deal"
        terms = {name: value for name, value in receipt.items() if name not in _REVEALED}
        commitment = json.dumps(terms | {"format": "fulldeck-commitment"})
        try:
            proofs.append(fair.check(json.dumps(receipt), commitment))
        except VerificationError as error:
            raise EveningError(f"the receipt of {which} fails: {error}") from None
        if receipt["game"] != rulebook.name:
            raise EveningError(f"{which} was sealed for {quoted(receipt['game'])}, another game")
        for source in receipt["sources"]:
            if source not in seats:
                raise EveningError(f"{which} has a salt from {quoted(source)}, which is no seat")
            if source not in receipt["pledges"]:
                raise EveningError(f"{source} gave no pledge for {which}")
    if not proofs:
        raise EveningError("it has no shuffle")
    if proofs[0].pack != tuple(rulebook.pack):
        raise EveningError(f"the pack is not that of {rulebook.name}")
    if _in_order(hand["terms"]) != _in_order(start.terms):
        raise EveningError(f"the terms are not those of {rulebook.name}")
    if list(proofs[0].plan) != start.plan or any(proof.plan for proof in proofs[1:]):
        raise EveningError(f"the order of dealing is not that of {rulebook.name}")
    return proofs


def _in_order(terms: Fields) -> Fields:
    routes = terms["routes"] and sorted(json.dumps(r, sort_keys=True) for r in terms["routes"])
    return terms | {"routes": routes}


def with_stand_ins(proof: fair.Proof) -> list[int]:
    """The shuffle's order. The rest of the pack stands in for the cards that are still sealed."""
    spare = (Counter(proof.pack) - Counter(proof.opened.values())).elements()
    cards = (
        proof.opened[at] if at in proof.opened else next(spare) for at in range(len(proof.pack))
    )
    return [card.number for card in cards]


def unproved_cards(hand: Fields, proofs: list[fair.Proof]) -> Iterator[EveningError]:
    """A card that the player saw must be opened, or a stand-in could pass for it."""
    opened = [proof.opened.get(at) for proof in proofs for at in range(len(proof.pack))]
    codes = {at: CODES[card.number] for at, card in enumerate(opened) if card is not None}
    for transfer in hand["transfers"]:
        move = 0 if transfer["after"] is None else transfer["after"] + 1
        for card, position in zip(transfer["cards"], transfer["positions"], strict=False):
            if card is not None and codes.get(position) != card:
                yield EveningError(f"no receipt shows that the card dealt was {quoted(card)}", move)


def check_own(hand: Fields, own: Fields) -> None:
    source, receipts = f"seat {own['seat'] + 1}", {each["hash"]: each for each in hand["shuffles"]}
    for given in own["shuffles"]:
        receipt = receipts.get(given["hash"])
        if receipt is None:
            raise EveningError("a shuffle is not the one that the player gave a salt for", 0)
        if receipt["salts"].get(source) != given["salt"]:
            raise EveningError("a shuffle did not use the player's salt", 0)
    if own["moves"] is None:
        return
    sent = map(_words, own["moves"])  # some may have been refused
    for number, move in enumerate(hand["moves"], 1):
        if move["seat"] == own["seat"] and move["by"] != "bot" and _words(move["text"]) not in sent:
            cause = (
                f"{quoted(move['text'])} is in the player's name, but their page did not send it"
            )
            raise EveningError(cause, number)


def _words(text: str) -> list[str]:
    """The referee writes a move's cards in pack order, and a page need not."""
    return sorted(text.lower().split())
