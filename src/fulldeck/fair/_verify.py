"""The player's side of a provable deal."""

from collections.abc import Mapping
from os.path import commonprefix
from typing import NamedTuple

from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, CardError, VerificationError, quoted
from fulldeck.fair._terms import COMMITMENT, RECEIPT, Terms, check_salt_texts, check_secret


class ProvenDeal(NamedTuple):
    terms: Terms
    salts: dict[str, str]
    deck: Deck


def verify(receipt: str, commitment: str, *, salts: Mapping[str, str] | None = None) -> Deck:
    """The deck that was dealt, if `receipt` keeps the `commitment` that was published.

    Pass the `salts` that you know: the dealer could have swapped any that you do not.
    """
    return proven_deal(receipt, commitment, {} if salts is None else salts).deck


def proven_deal(receipt: str, commitment: str, known_salts: Mapping[str, str]) -> ProvenDeal:
    check_salt_texts(known_salts)
    promised = COMMITMENT.loads(commitment, "the commitment")
    revealed = RECEIPT.loads(receipt, "the receipt")
    for field, value in promised.items():
        if revealed[field] != value:
            raise VerificationError(
                f"the receipt and the commitment disagree on {field!r}: "
                f"{_difference(revealed[field], value)}"
            )
    try:
        check_secret(revealed["secret"])
        terms = Terms.from_fields(promised)
        salts = terms.checked_salts(revealed["salts"])
    except (ArgumentError, CardError) as error:
        raise VerificationError(f"the receipt describes no valid deal: {error}") from None
    if terms.commitment(revealed["secret"])["hash"] != promised["hash"]:
        raise VerificationError("the secret and the terms do not give the committed hash")
    for name, salt in known_salts.items():
        if name not in salts:
            raise VerificationError(
                f"the deal used no salt from {quoted(name)}, only from {quoted(list(salts))}"
            )
        if salts[name] != salt:
            raise VerificationError(
                f"the receipt's salt from {quoted(name)} is not the one given: "
                f"{_difference(salts[name], salt)}"
            )
    deck = terms.deck(revealed["secret"], salts)
    if deck[:].code != revealed["order"]:
        raise VerificationError("the receipt's order is not what its secret and salts give")
    return ProvenDeal(terms, salts, deck)


def _difference(*values: object) -> str:
    """The values from just before where they part, in ASCII so that look-alikes differ."""
    texts = list(map(ascii, values))
    start = max(0, len(commonprefix(texts)) - 20)  # noqa: RUF071 (these are not paths)
    return " against ".join("..." * (start > 0) + text[start : start + 60] for text in texts)
