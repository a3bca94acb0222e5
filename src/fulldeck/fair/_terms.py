"""Version 1, whose receipt reveals the secret. docs/proof-formats.md specifies it."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from fulldeck import packs
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.plans import round_the_table
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError
from fulldeck.fair._texts import checked_sources, encoded, in_source_order, written_pack
from fulldeck.hand import Cards, Hand


@dataclass(frozen=True)
class Terms:
    """The pack, how it will be dealt, and who gives the salts."""

    pack: tuple[Card, ...]
    hands: int
    cards: int
    sources: tuple[str, ...]

    version: ClassVar[int] = 1

    @classmethod
    def checked(cls, pack: Cards, hands: int, cards: int, sources: Iterable[str]) -> Terms:
        terms = cls(
            packs.of(pack),
            checked_count(hands, "the number of hands", least=1, most=MAX_CARDS),
            checked_count(cards, "the number of cards", least=1, most=MAX_CARDS),
            checked_sources(sources),
        )
        if terms.hands * terms.cards > len(terms.pack):
            raise ArgumentError(
                f"{hands} hands of {cards} cannot be dealt from a pack of {len(terms.pack)} cards"
            )
        return terms

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Terms:
        pack = written_pack(fields["pack"])
        return cls.checked(pack, fields["hands"], fields["cards"], fields["sources"])

    @property
    def plan(self) -> tuple[str, ...]:
        return round_the_table(self.hands, self.cards)

    def checked_salts(self, salts: Mapping[str, str]) -> dict[str, str]:
        return in_source_order(self.sources, salts)

    def commitment(self, secret: str) -> dict[str, Any]:
        """The terms in the clear, and a hash that binds them to the secret."""
        pack = Hand(self.pack).code
        parts = [secret, pack, str(self.hands), str(self.cards), *self.sources]
        digest = hashlib.sha256(encoded("fulldeck commitment 1", *parts)).hexdigest()
        clear = {"pack": pack, "hands": self.hands, "cards": self.cards}
        return clear | {"sources": list(self.sources), "hash": digest}

    def deck(self, secret: str, salts: Mapping[str, str]) -> Deck:
        """The uniformly shuffled deck that the secret and the salts leave no choice about."""
        parts = [self.commitment(secret)["hash"], *self.checked_salts(salts).values()]
        seed = hmac.digest(secret.encode(), encoded("fulldeck deal 1", *parts), "sha256")
        return Deck(self.pack, seed=seed.hex())

    def revealed(self, secret: str, salts: dict[str, str], show: object) -> dict[str, Any]:
        """What a receipt adds to the commitment."""
        if show is not None:
            raise ArgumentError(
                "a version 1 receipt shows every card; to show fewer, commit to a game or a plan"
            )
        return {"secret": secret, "salts": salts, "order": self.deck(secret, salts)[:].code}
