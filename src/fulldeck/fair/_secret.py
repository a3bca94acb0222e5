"""The dealer's side of a provable deal."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import astuple
from pathlib import Path
from typing import Any

from fulldeck import packs
from fulldeck._storage import files
from fulldeck._storage.files import FilePath, name_of
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, FileError, FulldeckError
from fulldeck.fair._terms import COMMITMENT, RECEIPT, SECRET, SECRET_BYTES, Terms, check_secret
from fulldeck.hand import Cards


class Secret:
    """A dealer's secret for one deal. Make one with `Secret.new` or `Secret.load`.

    >>> secret = Secret.new(sources=["seat 1"])
    >>> published = secret.commitment
    >>> deck = secret.deck({"seat 1": "chosen after seeing the commitment"})

    Once it has a file, the first deal records its salts there, and other salts are refused.
    """

    def __init__(self, terms: Terms, secret: str) -> None:
        self._terms = terms
        self._secret = secret
        self._salts: dict[str, str] | None = None
        self._path: Path | None = None

    @classmethod
    def new(
        cls, sources: Iterable[str], *, pack: Cards = packs.STANDARD, hands: int = 4, cards: int = 5
    ) -> Secret:
        """A fresh secret, for a deal of `cards` to each of `hands`, salted by `sources`."""
        return cls(Terms.checked(pack, hands, cards, sources), secrets.token_hex(SECRET_BYTES))

    @classmethod
    def load(cls, path: FilePath) -> Secret:
        """The secret in a file that `save` wrote."""
        if path == files.STANDARD_INPUT:
            raise FileError("a secret must be in a file, where its deal can be recorded")
        fields = SECRET.loads(files.read_text(path), name_of(path))
        try:
            check_secret(fields["secret"])
            loaded = cls(Terms.from_fields(fields), fields["secret"])
            if fields["salts"] is not None:
                loaded._salts = loaded._terms.checked_salts(fields["salts"])
        except FulldeckError as error:
            raise FileError(f"{name_of(path)}: {error}") from None
        if loaded._terms.commitment(loaded._secret)["hash"] != fields["hash"]:
            raise FileError(
                f"{name_of(path)} was altered: its terms and secret do not give its hash"
            )
        loaded._path = Path(path).absolute()
        return loaded

    def save(self, path: FilePath) -> None:
        """Write a new file that only its owner can read. An existing file is never replaced.

        A deal is recorded in the secret's first file. Any other is only a copy.
        """
        files.create_private_file(path, self._file_content(self._salts))
        self._path = self._path or Path(path).absolute()

    @property
    def commitment(self) -> str:
        """One line of JSON to publish before any salt is chosen."""
        return COMMITMENT.dumps(self._terms.commitment(self._secret), indent=None)

    @property
    def sources(self) -> tuple[str, ...]:
        return self._terms.sources

    @property
    def hands(self) -> int:
        return self._terms.hands

    @property
    def cards(self) -> int:
        return self._terms.cards

    def deck(self, salts: Mapping[str, str]) -> Deck:
        """The shuffled deck, given one salt from each source."""
        checked = self._terms.checked_salts(salts)
        if self._path is not None and checked != self._salts:
            self._record(self._path, checked)
        self._salts = checked
        return self._terms.deck(self._secret, checked)

    def receipt(self, salts: Mapping[str, str] | None = None) -> str:
        """JSON to publish after play. It reveals the secret, and with it every card.

        Without `salts`, it is for the deal that was made.
        """
        salts = self._salts if salts is None else salts
        if salts is None:
            raise ArgumentError("nothing has been dealt from this secret, so it has no receipt yet")
        order = self.deck(salts)[:].code
        revealed = {
            "secret": self._secret,
            "salts": self._terms.checked_salts(salts),
            "order": order,
        }
        return RECEIPT.dumps(self._terms.commitment(self._secret) | revealed)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_terms": astuple(self._terms)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        terms = state["_terms"]  # the first pickles hold the object itself
        vars(self).update(state, _terms=terms if isinstance(terms, Terms) else Terms(*terms))

    def __repr__(self) -> str:
        return f"<Secret for {self.hands} hands of {self.cards}>"

    def _record(self, path: Path, salts: dict[str, str]) -> None:
        with files.decided_once(path, "deal"):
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
        return f"{SECRET.dumps(fields)}\n".encode()
