"""Proofs, audits and mixing."""

from dataclasses import asdict

from fulldeck import VerificationError, fair
from fulldeck._answers.cards import Answer, codes


def proven(proof: fair.Proof) -> Answer:
    return {
        "verified": True,
        "salts": proof.salts,
        "unchecked": proof.unchecked,
        "pack": codes(proof.pack),
        "order": codes(proof.order),
        "hands": list(map(codes, proof.piles.values())),
    }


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
    }
