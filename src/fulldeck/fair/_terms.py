"""What a dealer commits to, and the two hashes. docs/fair-deals.md specifies them."""

from __future__ import annotations

import hashlib
import hmac
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from fulldeck import packs
from fulldeck._counts import MAX_CARDS, checked_count
from fulldeck._storage.documents import Format
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Cards, Hand

SECRET_BYTES = 32
_MOST_SOURCES = 200
_LONGEST_TEXT = 10_000

_COMMITTED: dict[str, type] = {
    "pack": str,
    "hands": int,
    "cards": int,
    "sources": list,
    "hash": str,
}
COMMITMENT = Format("fulldeck-commitment", 1, _COMMITTED)
SECRET = Format("fulldeck-secret", 1, {**_COMMITTED, "secret": str, "salts": dict | None})
RECEIPT = Format("fulldeck-receipt", 1, {**_COMMITTED, "secret": str, "salts": dict, "order": str})


@dataclass(frozen=True)
class Terms:
    """The pack, how it will be dealt, and who gives the salts."""

    pack: tuple[Card, ...]
    hands: int
    cards: int
    sources: tuple[str, ...]

    @classmethod
    def checked(cls, pack: Cards, hands: int, cards: int, sources: Iterable[str]) -> Terms:
        terms = cls(
            packs.of(pack),
            checked_count(hands, "the number of hands", least=1, most=MAX_CARDS),
            checked_count(cards, "the number of cards", least=1, most=MAX_CARDS),
            _checked_sources(sources),
        )
        if terms.hands * terms.cards > len(terms.pack):
            raise ArgumentError(
                f"{hands} hands of {cards} cannot be dealt from a pack of {len(terms.pack)} cards"
            )
        return terms

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Terms:
        terms = cls.checked(fields["pack"], fields["hands"], fields["cards"], fields["sources"])
        if Hand(terms.pack).code != fields["pack"]:
            raise ArgumentError(
                "the pack must be card codes parted by single spaces, as in 'Ah Tc'"
            )
        return terms

    def commitment(self, secret: str) -> dict[str, Any]:
        """The terms in the clear, and a hash that binds them to the secret."""
        pack = Hand(self.pack).code
        parts = [secret, pack, str(self.hands), str(self.cards), *self.sources]
        digest = hashlib.sha256(_encoded("fulldeck commitment 1", *parts)).hexdigest()
        clear = {"pack": pack, "hands": self.hands, "cards": self.cards}
        return clear | {"sources": list(self.sources), "hash": digest}

    def checked_salts(self, salts: Mapping[str, str]) -> dict[str, str]:
        """One salt for each source, in the committed order."""
        check_salt_texts(salts)
        for name in salts:
            if name not in self.sources:
                raise ArgumentError(
                    f"{quoted(name)} is not among the sources, {quoted(list(self.sources))}"
                )
        for name in self.sources:
            if name not in salts:
                raise ArgumentError(f"the salt from {quoted(name)} is missing")
        return {name: salts[name] for name in self.sources}

    def deck(self, secret: str, salts: Mapping[str, str]) -> Deck:
        """The uniformly shuffled deck that the secret and the salts leave no choice about."""
        parts = [self.commitment(secret)["hash"], *self.checked_salts(salts).values()]
        seed = hmac.digest(secret.encode(), _encoded("fulldeck deal 1", *parts), "sha256")
        return Deck(self.pack, seed=seed.hex())


def check_secret(secret: str) -> None:
    if len(secret) != 2 * SECRET_BYTES or set(secret) - set("0123456789abcdef"):
        raise ArgumentError(f"a secret is {2 * SECRET_BYTES} lower-case hexadecimal digits")


def check_salt_texts(salts: object) -> None:
    if not isinstance(salts, Mapping):
        raise ArgumentError(f"salts go by source, as in {{'seat 1': 'text'}}, not {quoted(salts)}")
    for name, salt in salts.items():
        _check_text(salt, f"the salt from {quoted(name)}")


def _checked_sources(sources: Iterable[str]) -> tuple[str, ...]:
    if isinstance(sources, str) or not isinstance(sources, Iterable):
        raise ArgumentError(f"sources is a list of names such as ['seat 1'], not {quoted(sources)}")
    names = tuple(islice(sources, _MOST_SOURCES + 1))
    if not 1 <= len(names) <= _MOST_SOURCES:
        raise ArgumentError(
            f"a commitment names at least 1 salt source, and at most {_MOST_SOURCES}"
        )
    for name in names:
        _check_text(name, "a source's name")
        if not name.strip():
            raise ArgumentError("a source's name cannot be blank")
    ((commonest, times),) = Counter(names).most_common(1)
    if times > 1:
        raise ArgumentError(f"the source {quoted(commonest)} is named twice")
    return names


def _check_text(text: object, what: str) -> None:
    if not isinstance(text, str) or text.encode(errors="ignore").decode() != text:
        raise ArgumentError(f"{what} must be valid text, not {quoted(text)}")
    if len(text) > _LONGEST_TEXT:
        raise ArgumentError(f"{what} is too long: the limit is {_LONGEST_TEXT:,} characters")


def _encoded(*parts: str) -> bytes:
    """Each part's length and then its bytes, so that no two lists of parts encode alike."""
    return b"".join(len(data).to_bytes(8, "big") + data for data in map(str.encode, parts))
