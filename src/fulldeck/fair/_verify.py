"""The player's side of a provable deal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import Any

from fulldeck._base.plans import piles_of
from fulldeck._base.storage.files import FilePath, read_text
from fulldeck._ranking.games import find_game
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, CardError, FulldeckError, VerificationError, quoted
from fulldeck.fair._formats import COMMITMENT, NEWEST, RECEIPT, version_of
from fulldeck.fair._sealed import SealedTerms
from fulldeck.fair._terms import Terms
from fulldeck.fair._texts import check_hex, check_salt_texts
from fulldeck.hand import Hand


@dataclass(frozen=True)
class Proof:
    """What a receipt proves."""

    version: int
    pack: tuple[Card, ...] = field(repr=False)
    game: str | None  # only if the pack and the plan are that game's
    plan: tuple[str, ...] = field(repr=False)
    opened: dict[int, Card] = field(repr=False)  # by position, from 0
    salts: dict[str, str]
    unchecked: tuple[str, ...]  # the sources whose salts you did not give
    pledged: tuple[str, ...]

    @property
    def piles(self) -> dict[str, Hand]:
        """The opened cards of each pile that has any."""
        return piles_of(self.plan, self.opened.items(), Hand)

    @property
    def complete(self) -> bool:
        """Whether every card was opened."""
        return len(self.opened) == len(self.pack)


def read(path: FilePath) -> str:
    """The text of a commitment or a receipt in a file, however an editor or a shell saved it."""
    return read_text(path)


def sources(commitment: str) -> tuple[str, ...]:
    """Who gives the salts."""
    return tuple(map(str, COMMITMENT[NEWEST].loads(commitment, "the commitment")["sources"]))


def check(receipt: str, commitment: str, *, salts: Mapping[str, str] | None = None) -> Proof:
    """What `receipt` proves, if it keeps the `commitment` that was published.

    Pass the `salts` that you know. Unless one is yours, the dealer could have made them all.
    """
    return _proven(receipt, commitment, salts)[0]


def verify(receipt: str, commitment: str, *, salts: Mapping[str, str] | None = None) -> Deck:
    """Like `check`, for a receipt that opens every card: the deck that was dealt."""
    _, deck = _proven(receipt, commitment, salts)
    if deck is None:
        raise ArgumentError("this receipt opens only some cards, so it has no deck; use fair.check")
    return deck


def _proven(
    receipt: str, commitment: str, salts: Mapping[str, str] | None
) -> tuple[Proof, Deck | None]:
    known = {} if salts is None else salts
    check_salt_texts(known)
    promised = COMMITMENT[NEWEST].loads(commitment, "the commitment")
    revealed = RECEIPT[NEWEST].loads(receipt, "the receipt")
    if version_of(promised) != version_of(revealed):
        raise VerificationError("the receipt and the commitment are of different versions")
    for name, value in promised.items():
        if revealed[name] != value:
            raise VerificationError(
                f"the receipt and the commitment disagree on {name!r}: "
                f"{_difference(revealed[name], value)}"
            )
    try:
        is_sealed = version_of(promised) == SealedTerms.version
        return (_check_sealed if is_sealed else _check_plain)(revealed, known)
    except (ArgumentError, CardError) as error:
        raise VerificationError(f"the receipt describes no valid deal: {error}") from None


def _check_plain(receipt: dict[str, Any], known: Mapping[str, str]) -> tuple[Proof, Deck | None]:
    check_hex(receipt["secret"], "a secret")
    terms = Terms.from_fields(receipt)
    salts = terms.checked_salts(receipt["salts"])
    if terms.commitment(receipt["secret"])["hash"] != receipt["hash"]:
        raise VerificationError("the secret and the terms do not give the committed hash")
    unchecked, deck = _unchecked(salts, known), terms.deck(receipt["secret"], salts)
    if deck[:].code != receipt["order"]:
        raise VerificationError("the receipt's order is not what its secret and salts give")
    opened = dict(enumerate(deck))
    return Proof(terms.version, terms.pack, None, terms.plan, opened, salts, unchecked, ()), deck


def _check_sealed(receipt: dict[str, Any], known: Mapping[str, str]) -> tuple[Proof, Deck | None]:
    terms = SealedTerms.from_fields(receipt)
    salts = terms.checked_salts(receipt["salts"])
    unchecked, opened = _unchecked(salts, known), terms.opened_by(receipt, salts)
    game, pledged = _game_if_planned(terms), tuple(terms.pledges)
    proof = Proof(terms.version, terms.pack, game, terms.plan, opened, salts, unchecked, pledged)
    return proof, terms.whole_deck(receipt["opened"], salts) if proof.complete else None


def _game_if_planned(terms: SealedTerms) -> str | None:
    with suppress(FulldeckError):
        rules, hands = find_game(terms.game or ""), len(set(terms.plan) - {"burn", "board"})
        plan = rules.plan(hands, terms.plan.count("hand 1"), burn=True)
        if (rules.pack, tuple(plan)) == (terms.pack, terms.plan):
            return rules.name
    return None


def _unchecked(salts: dict[str, str], known: Mapping[str, str]) -> tuple[str, ...]:
    for name, salt in known.items():
        if name not in salts:
            raise VerificationError(
                f"the deal used no salt from {quoted(name)}, only from {quoted(list(salts))}"
            )
        if salts[name] != salt:
            raise VerificationError(
                f"the receipt's salt from {quoted(name)} is not the one given: "
                f"{_difference(salts[name], salt)}"
            )
    return tuple(name for name in salts if name not in known)


def _difference(*values: object) -> str:
    """The values from just before where they part, in ASCII so that look-alikes differ."""
    texts = list(map(ascii, values))
    start = max(0, len(commonprefix(texts)) - 20)  # noqa: RUF071 (these are not paths)
    dots = "..." if start else ""
    return " against ".join(dots + text[start : start + 60] for text in texts)
