"""Proofs, audits and mixing."""

import re
from collections import Counter
from dataclasses import asdict

from fulldeck import Hand, VerificationError, fair, poker
from fulldeck._answers.cards import Answer, codes
from fulldeck._answers.showdowns import showdown
from fulldeck._base.plans import piles_of


def proven(proof: fair.Proof) -> Answer:
    seats, result = showdown_in(proof)
    return {
        "verified": True,
        "version": proof.version,
        "complete": proof.complete,
        "salts": proof.salts,
        "unchecked": proof.unchecked,
        "pledged": proof.pledged,
        "game": proof.game,
        "pack": codes(proof.pack),
        "order": codes(proof.opened.values()) if proof.complete else None,
        "opened": {str(position): card.code for position, card in proof.opened.items()},
        "showdown": result and {"piles": [f"hand {seat}" for seat in seats]} | showdown(result),
    } | piles(proof.piles)


def piles(dealt: dict[str, Hand]) -> Answer:
    hands = [codes(cards) for name, cards in dealt.items() if re.fullmatch("hand [0-9]+", name)]
    return {"hands": hands, "piles": {name: codes(cards) for name, cards in dealt.items()}}


def whole_piles(proof: fair.Proof) -> dict[str, Hand]:
    sizes = Counter(proof.plan)
    return {name: cards for name, cards in proof.piles.items() if len(cards) == sizes[name]}


def showdown_in(proof: fair.Proof) -> tuple[list[int], poker.Showdown | None]:
    """The hands that are wholly open, and who wins among them if the board is open too."""
    whole = whole_piles(proof) if proof.game else {}
    hands = {
        int(name.split()[1]): cards for name, cards in whole.items() if name.startswith("hand ")
    }
    if len(hands) < 2 or ("board" in proof.plan and "board" not in whole):
        return [], None
    return list(hands), poker.showdown(hands.values(), whole.get("board"), game=proof.game)


def committed_deal(secret: fair.Secret, salts: dict[str, str], show: list[str | int]) -> Answer:
    """The piles that are asked for, or else all. No seed: it would give away the other cards."""
    if show:
        proof = fair.check(secret.receipt(salts, show=show), secret.commitment)
        dealt, size = proof.piles, len(proof.pack)
        if past := [card for at, card in proof.opened.items() if at >= len(proof.plan)]:
            dealt["stock"] = Hand(past)
    else:
        deck = secret.deck(salts)
        dealt, size = piles_of(secret.plan, enumerate(deck), Hand), len(deck)
    return {"seed": None, "left": size - len(secret.plan)} | piles(dealt)


def salt(text: str) -> Answer:
    return {"salt": text, "pledge": fair.pledge(text)}


def disproved(error: VerificationError) -> Answer:
    return {"verified": False, "reason": str(error)}


def mixing(cards: int, distances: dict[int, float]) -> Answer:
    rows = [{"riffles": count, "distance": far} for count, far in distances.items()]
    return {"cards": cards, "distances": rows}


def audit(report: fair.Report) -> Answer:
    checks = [
        asdict(check)
        | {
            "passed": check.passed,
            "distribution": check.distribution and check.distribution._asdict(),
        }
        for check in report.checks
    ]
    return {
        "passed": report.passed,
        "verdict": report.verdict,
        "caveat": report.caveat,
        "decks": report.decks,
        "cards": report.cards,
        "start": report.start,
        "threshold": report.threshold,
        "checks": checks,
        "positions": report.positions,
        "hands": report.hands,
        "pack": codes(report.pack),
        "could_miss": report.could_miss,
    }
