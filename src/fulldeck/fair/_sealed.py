"""Version 2, which seals each card. docs/proof-formats.md specifies it."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from hashlib import shake_256
from itertools import islice
from typing import Any, ClassVar, TypeVar

from fulldeck import packs
from fulldeck._base.checks import checked_count
from fulldeck._base.seeds import methods
from fulldeck._base.seeds.stream import Stream
from fulldeck.card import CARDS, Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, VerificationError, quoted
from fulldeck.fair._texts import (
    SECRET_BYTES,
    check_hex,
    check_text,
    checked_sources,
    encoded,
    in_source_order,
    written_pack,
)
from fulldeck.hand import Cards, Hand

STOCK = "stock"  # the cards past the plan

# These keep the largest receipt within the size of a document.
_MOST_CARDS = 10_000
_LONGEST_PILE, _LONGEST_SOURCE, _LONGEST_SALT = 40, 200, 1_000
_SHORTEST_PLEDGED = 32

_BY_CODE = {card.code: card for card in CARDS}
_Item = TypeVar("_Item")


def new_salt() -> str:
    """256 random bits. Keep it to yourself until you have the commitment, and use it once."""
    return secrets.token_hex(SECRET_BYTES)


def pledge(salt: str) -> str:
    """A hash that binds you to a salt without showing it."""
    check_text(salt, "a salt", _LONGEST_SALT)
    if len(salt) < _SHORTEST_PLEDGED:
        raise ArgumentError(
            f"a salt of under {_SHORTEST_PLEDGED} characters could be guessed from its pledge; "
            "make one with `fulldeck salt` or fair.new_salt()"
        )
    return _hash("pledge", salt)


@dataclass(frozen=True)
class SealedTerms:
    """The pack, the pile for each card from the top, who gives the salts, and their pledges."""

    pack: tuple[Card, ...]
    game: str | None
    plan: tuple[str, ...]
    sources: tuple[str, ...]
    pledges: dict[str, str]

    version: ClassVar[int] = 2

    @classmethod
    def checked(
        cls,
        pack: Cards,
        game: str | None,
        plan: Iterable[str],
        sources: Iterable[str],
        pledges: Mapping[str, str],
    ) -> SealedTerms:
        cards, names = packs.of(pack), checked_sources(sources)
        checked_count(len(cards), "the number of cards in a sealed deal", most=_MOST_CARDS)
        if game is not None:
            _check_name(game, "a game's name", _LONGEST_PILE)
        for name in names:
            _check_name(name, "a source's name", _LONGEST_SOURCE)
        if not isinstance(pledges, Mapping):
            raise ArgumentError(f"pledges go by source, as salts do, not {quoted(pledges)}")
        for name, pledged in pledges.items():
            if name not in names:
                raise ArgumentError(f"{quoted(name)} gives a pledge, but is not among the sources")
            check_hex(pledged, f"the pledge from {quoted(name)}")
        in_order = {name: pledges[name] for name in names if name in pledges}
        return cls(cards, game, _checked_plan(plan, len(cards)), names, in_order)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> SealedTerms:
        rest = (fields[name] for name in ("game", "plan", "sources", "pledges"))
        return cls.checked(written_pack(fields["pack"]), *rest)

    def checked_salts(self, salts: Mapping[str, str]) -> dict[str, str]:
        checked = in_source_order(self.sources, salts)
        for name, salt in checked.items():
            check_text(salt, f"the salt from {quoted(name)}", _LONGEST_SALT)
            if name in self.pledges and _hash("pledge", salt) != self.pledges[name]:
                raise ArgumentError(f"the salt from {quoted(name)} does not match its pledge")
        return checked

    def commitment(self, secret: str) -> dict[str, Any]:
        clear = {"pack": Hand(self.pack).code, "game": self.game, "plan": list(self.plan)}
        digest = self._digest([_seal(*each) for each in self._sealed(secret)])
        return clear | {"sources": list(self.sources), "pledges": self.pledges, "hash": digest}

    def deck(self, secret: str, salts: Mapping[str, str]) -> Deck:
        checked = self.checked_salts(salts)
        return self.whole_deck(self.revealed(secret, checked, None)["opened"], checked)

    def whole_deck(self, opened: list[dict[str, Any]], salts: dict[str, str]) -> Deck:
        """Its later shuffles depend on every nonce, so no player can foresee them during play."""
        seed = _hash("deck", *salts.values(), *(each["nonce"] for each in opened))
        deck = Deck(self.pack, seed=seed, shuffled=False)
        deck.put_back(deck.take([_BY_CODE[each["card"]] for each in opened]))
        return deck

    def revealed(
        self, secret: str, salts: dict[str, str], show: Iterable[str | int] | None
    ) -> dict[str, Any]:
        """What a receipt adds to the commitment."""
        sealed = self._sealed(secret)
        seals = [_seal(*each) for each in sealed]
        dealt = _shuffled(sealed, _hash("deal", self._digest(seals), *salts.values()))
        opened = [
            {"position": at, "card": dealt[at][0].code, "nonce": dealt[at][1]}
            for at in self.positions(show)
        ]
        return {"salts": salts, "seals": seals, "opened": opened}

    def positions(self, show: Iterable[str | int] | None) -> Sequence[int]:
        if show is None:
            return range(len(self.pack))
        piles: dict[str, list[int]] = {}
        for position, name in enumerate(self.plan):
            piles.setdefault(name, []).append(position)
        piles[STOCK] = list(range(len(self.plan), len(self.pack)))
        found = set()
        is_one = isinstance(show, str) or not isinstance(show, Iterable)
        for each in [show] if is_one else show:
            if not isinstance(each, str):
                found.add(checked_count(each, "a position", most=len(self.pack) - 1))
            elif each in piles:
                found.update(piles[each])
            else:
                raise ArgumentError(f"there is no pile {quoted(each)} among {quoted(list(piles))}")
        return sorted(found)

    def opened_by(self, receipt: Mapping[str, Any], salts: dict[str, str]) -> dict[int, Card]:
        """The cards that a receipt proves, by position."""
        seals, cards = receipt["seals"], dict[int, Card]()
        for seal in seals:
            check_hex(seal, "a seal")
        if not len(seals) == len(set(seals)) == len(self.pack):
            raise VerificationError("each card of the pack must have one seal, and no two the same")
        if self._digest(seals) != receipt["hash"]:
            raise VerificationError("the seals and the terms do not give the committed hash")
        dealt, last = _shuffled(seals, _hash("deal", receipt["hash"], *salts.values())), -1
        for each in receipt["opened"]:
            if not isinstance(each, dict) or each.keys() != {"position", "card", "nonce"}:
                raise ArgumentError(
                    f"an opened card has a position, a card and a nonce, unlike {quoted(each)}"
                )
            last = checked_count(
                each["position"], "the next position", least=last + 1, most=len(seals) - 1
            )
            check_hex(each["nonce"], "a nonce")
            card = _BY_CODE.get(str(each["card"]))
            if card is None or _seal(card, each["nonce"]) != dealt[last]:
                raise VerificationError(
                    f"{quoted(each['card'])} is not the card sealed at position {last}"
                )
            cards[last] = card
        for card in Counter(cards.values()) - Counter(self.pack):
            raise VerificationError(f"the {card} is opened more often than the pack holds it")
        return cards

    def _sealed(self, secret: str) -> list[tuple[Card, str]]:
        """The pack in its secret order, each card with its nonce."""
        order = _shuffled(self.pack, _hash("order", secret))
        return [(card, _hash("nonce", secret, str(place))) for place, card in enumerate(order)]

    def _digest(self, seals: list[str]) -> str:
        sources = [text for name in self.sources for text in (name, self.pledges.get(name, ""))]
        plan = str(len(self.plan)), *self.plan
        terms = Hand(self.pack).code, self.game or "", *plan, str(len(self.sources)), *sources
        return _hash("commitment", *terms, *seals)


def _checked_plan(plan: Iterable[str], cards: int) -> tuple[str, ...]:
    if isinstance(plan, str | Set) or not isinstance(plan, Iterable):
        raise ArgumentError(
            f"a plan is a list with a pile's name for each card, not {quoted(plan)}"
        )
    piles = tuple(islice(plan, cards + 1))
    if len(piles) > cards:
        raise ArgumentError(f"the plan deals more cards than the {cards:,} in the pack")
    for name in piles:
        _check_name(name, "a pile's name", _LONGEST_PILE)
        if name == STOCK or not name.strip("0123456789-"):
            raise ArgumentError(
                f"{quoted(name)} cannot name a pile: it means the stock, or positions"
            )
    return piles


def _check_name(name: str, what: str, longest: int) -> None:
    check_text(name, what, longest)
    if not name:
        raise ArgumentError(f"{what} cannot be empty")


def hidden_seed(secret: str, receipt: dict[str, Any]) -> str:
    """What a hand's hidden shuffles are made from, given the dealer's secret behind its deal.

    Nobody else can work it out before the end, and the dealer was bound to it before any salt.
    """
    check_hex(secret, "a secret")
    nonces = {_hash("nonce", secret, str(place)) for place in range(len(receipt["seals"]))}
    if not receipt["opened"] or receipt["opened"][0]["nonce"] not in nonces:
        raise VerificationError("the secret is not the one that sealed the cards")
    return _hash("hidden", secret, *(receipt["salts"][name] for name in receipt["sources"]))


def _seal(card: Card, nonce: str) -> str:
    return _hash("seal", card.code, nonce)


def _shuffled(items: Iterable[_Item], seed: str) -> list[_Item]:
    order = list(items)
    methods.uniform(order, Stream(seed, 0))
    return order


def _hash(use: str, *parts: str) -> str:
    return shake_256(encoded(f"fulldeck {use} 2", *parts)).hexdigest(SECRET_BYTES)
