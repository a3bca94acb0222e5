"""The dealer's side of a provable deal."""

from __future__ import annotations

import dataclasses
import re
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fulldeck import packs
from fulldeck._base.plans import piles_of
from fulldeck._base.storage import files
from fulldeck._base.storage.files import FilePath, name_of
from fulldeck._ranking.games import find_game
from fulldeck._ranking.rankings import HAND_SIZE
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, FileError, FulldeckError
from fulldeck.fair._formats import COMMITMENT, NEWEST, RECEIPT, SECRET, version_of
from fulldeck.fair._sealed import SealedTerms
from fulldeck.fair._terms import Terms
from fulldeck.fair._texts import SECRET_BYTES, check_hex
from fulldeck.hand import Cards, Hand


class Secret:
    """A dealer's secret for one deal. Make one with `Secret.new` or `Secret.load`.

    >>> secret = Secret.new(sources=["seat 1"])
    >>> published = secret.commitment
    >>> deck = secret.deck({"seat 1": "chosen after seeing the commitment"})

    Once it has a file, the first deal records its salts there, and other salts are refused.
    """

    def __init__(self, terms: Terms | SealedTerms, secret: str) -> None:
        self._terms = terms
        self._secret = secret
        self._salts: dict[str, str] | None = None
        self._path: Path | None = None

    @classmethod
    def new(
        cls,
        sources: Iterable[str],
        *,
        pack: Cards | None = None,
        hands: int | None = None,
        cards: int | None = None,
        game: str | None = None,
        plan: Iterable[str] | None = None,
        pledges: Mapping[str, str] | None = None,
        label: str | None = None,
    ) -> Secret:
        """A fresh secret, for a deal of `cards` (5) to each of `hands` (4), salted by `sources`.

        A poker `game` adds its burns and board. A `plan` names a pile for each card from the top.
        With either, or with `pledges`, the deal is sealed (version 2), and otherwise version 1.
        With a `plan`, a `label` puts the name of any game in the commitment.
        """
        if game is not None and (pack is not None or plan is not None):
            raise ArgumentError("a game has its own pack and plan")
        if plan is not None and (hands, cards) != (None, None):
            raise ArgumentError("a plan takes the place of hands and cards")
        if label is not None and plan is None:
            raise ArgumentError("a label names the game of a plan, so it needs a plan")
        hands, pack = 4 if hands is None else hands, packs.STANDARD if pack is None else pack
        terms: Terms | SealedTerms
        if game is not None:
            rules = find_game(game)
            plan = rules.plan(hands, cards, burn=True)
            terms = SealedTerms.checked(rules.pack, rules.name, plan, sources, pledges or {})
        elif plan is not None:
            terms = SealedTerms.checked(pack, label, plan, sources, pledges or {})
        else:
            terms = Terms.checked(pack, hands, HAND_SIZE if cards is None else cards, sources)
            if pledges is not None:
                terms = SealedTerms.checked(terms.pack, None, terms.plan, terms.sources, pledges)
        return cls(terms, secrets.token_hex(SECRET_BYTES))

    @classmethod
    def load(cls, path: FilePath) -> Secret:
        """The secret in a file that `save` wrote."""
        if path == files.STANDARD_INPUT:
            raise FileError("a secret must be in a file, where its deal can be recorded")
        loaded = cls._read(files.read_text(path), name_of(path))
        loaded._path = Path(path).absolute()
        return loaded

    @classmethod
    def from_json(cls, text: str) -> Secret:
        """The secret in text from `to_json`. It has no file, so you must keep it to one deal."""
        return cls._read(text, "the text")

    def to_json(self) -> str:
        """What `save` writes, for a dealer that keeps its secrets in a database."""
        return self._file_content(self._salts).decode()

    def save(self, path: FilePath) -> None:
        """Write a new file that only its owner can read. An existing file is never replaced.

        A deal is recorded in the secret's first file. Any other is only a copy.
        """
        files.create_private_file(path, self._file_content(self._salts))
        self._path = self._path or Path(path).absolute()

    @property
    def commitment(self) -> str:
        """One line of JSON to publish before any salt is given."""
        return COMMITMENT[self.version].dumps(self._terms.commitment(self._secret), indent=None)

    @property
    def sources(self) -> tuple[str, ...]:
        return self._terms.sources

    @property
    def hands(self) -> int:
        return sum(re.fullmatch("hand [0-9]+", name) is not None for name in set(self.plan))

    @property
    def cards(self) -> int:
        return self.plan.count("hand 1")

    @property
    def plan(self) -> tuple[str, ...]:
        """The pile for each card from the top, such as "hand 1" or "board"."""
        return self._terms.plan

    @property
    def version(self) -> int:
        return self._terms.version

    def deck(self, salts: Mapping[str, str]) -> Deck:
        """The shuffled deck, given one salt from each source."""
        return self._terms.deck(self._secret, self._fix_salts(salts))

    def piles(self, salts: Mapping[str, str]) -> dict[str, Hand]:
        """The deck, dealt by the plan."""
        return piles_of(self.plan, enumerate(self.deck(salts)), Hand)

    def receipt(
        self, salts: Mapping[str, str] | None = None, *, show: Iterable[str | int] | None = None
    ) -> str:
        """JSON that proves the piles, or positions from 0, in `show`; or else every card.

        Without `salts`, it is for the deal that was made.
        """
        salts = self._salts if salts is None else salts
        if salts is None:
            raise ArgumentError("nothing has been dealt from this secret, so it has no receipt yet")
        terms = self._terms
        revealed = terms.revealed(self._secret, terms.checked_salts(salts), show)
        self._fix_salts(salts)
        return RECEIPT[terms.version].dumps(terms.commitment(self._secret) | revealed)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_terms": dataclasses.astuple(self._terms)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        terms = state["_terms"]  # the first pickles hold the object itself
        if isinstance(terms, tuple):
            kind = Terms if len(terms) == len(dataclasses.fields(Terms)) else SealedTerms
            terms = kind(*terms)
        vars(self).update(state, _terms=terms)

    def __repr__(self) -> str:
        if self.hands:
            return f"<Secret for {self.hands} hands of {self.cards}>"
        return f"<Secret for {len(self.plan)} planned cards>"

    @classmethod
    def _read(cls, text: str, source: str) -> Secret:
        fields = SECRET[NEWEST].loads(text, source)
        try:
            check_hex(fields["secret"], "a secret")
            kind = SealedTerms if version_of(fields) == SealedTerms.version else Terms
            loaded = cls(kind.from_fields(fields), fields["secret"])
            if fields["salts"] is not None:
                loaded._salts = loaded._terms.checked_salts(fields["salts"])
        except FulldeckError as error:
            raise FileError(f"{source}: {error}") from None
        if loaded._terms.commitment(loaded._secret)["hash"] != fields["hash"]:
            raise FileError(f"{source} was altered: its terms and secret do not give its hash")
        return loaded

    def _fix_salts(self, salts: Mapping[str, str]) -> dict[str, str]:
        checked = self._terms.checked_salts(salts)
        if self._path is not None and checked != self._salts:
            self._record(self._path, checked)
        self._salts = checked
        return checked

    def _record(self, path: Path, salts: dict[str, str]) -> None:
        with files.one_process_at_a_time(path, "deal"):
            stored = Secret.load(path)  # another process may have dealt from it since
            if stored._secret != self._secret:
                raise FileError(f"{name_of(path)} now holds a different secret")
            if stored._salts is None:
                files.replace_file(path, self._file_content(salts))
        if stored._salts not in (None, salts):
            raise ArgumentError(
                f"{name_of(path)} was already dealt from with other salts; "
                "commit to a new secret for a new deal"
            )

    def _file_content(self, salts: dict[str, str] | None) -> bytes:
        fields = self._terms.commitment(self._secret) | {"secret": self._secret, "salts": salts}
        return f"{SECRET[self.version].dumps(fields)}\n".encode()
