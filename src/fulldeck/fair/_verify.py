"""The player's side of a provable deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from os.path import commonprefix

from fulldeck._storage.files import FilePath, read_text
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, CardError, VerificationError, quoted
from fulldeck.fair._terms import COMMITMENT, RECEIPT, Terms, check_salt_texts, check_secret
from fulldeck.hand import Hand


@dataclass(frozen=True)
class Proof:
    """What a receipt proves."""

    pack: tuple[Card, ...]
    piles: dict[str, Hand]
    order: tuple[Card, ...]
    salts: dict[str, str]
    unchecked: tuple[str, ...]  # the sources whose salts the dealer could have swapped


def read(path: FilePath) -> str:
    """The text of a commitment or a receipt in a file, however an editor or a shell saved it."""
    return read_text(path)


def sources(commitment: str) -> tuple[str, ...]:
    """Who gives the salts."""
    return tuple(map(str, COMMITMENT.loads(commitment, "the commitment")["sources"]))


def check(receipt: str, commitment: str, *, salts: Mapping[str, str] | None = None) -> Proof:
    """What `receipt` proves, if it keeps the `commitment` that was published."""
    terms, used, deck = _proven_deal(receipt, commitment, {} if salts is None else salts)
    order, hands = tuple(deck), deck.deal(terms.hands, terms.cards)
    piles = {f"hand {seat}": hand for seat, hand in enumerate(hands, 1)}
    unchecked = tuple(name for name in used if name not in (salts or ()))
    return Proof(terms.pack, piles, order, used, unchecked)


def verify(receipt: str, commitment: str, *, salts: Mapping[str, str] | None = None) -> Deck:
    """The deck that was dealt, if `receipt` keeps the `commitment` that was published.

    Pass the `salts` that you know: the dealer could have swapped any that you do not.
    """
    return _proven_deal(receipt, commitment, {} if salts is None else salts)[2]


def _proven_deal(
    receipt: str, commitment: str, known_salts: Mapping[str, str]
) -> tuple[Terms, dict[str, str], Deck]:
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
    return terms, salts, deck


def _difference(*values: object) -> str:
    """The values from just before where they part, in ASCII so that look-alikes differ."""
    texts = list(map(ascii, values))
    start = max(0, len(commonprefix(texts)) - 20)  # noqa: RUF071 (these are not paths)
    return " against ".join("..." * (start > 0) + text[start : start + 60] for text in texts)
