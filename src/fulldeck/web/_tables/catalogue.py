"""The games that this server's tables offer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from fulldeck import ArgumentError, games, poker
from fulldeck._base.users_code import SOURCES
from fulldeck.errors import quoted
from fulldeck.games._catalogue import recorded_rulebook
from fulldeck.games._new import with_options
from fulldeck.games._rulebook import help_of, player_counts, title_of
from fulldeck.games.rules import CASUAL_MODULES

MOST_SEATS = 10


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    game: str = Field(max_length=100)
    players: int | None = None
    options: dict[str, Any] = Field({}, max_length=100)


class Catalogue:
    def __init__(self, files: Sequence[str] = ()) -> None:
        names = (*games.GAMES, *CASUAL_MODULES)
        self._kinds = {name: recorded_rulebook(name, True, None) for name in names}
        self.sources: dict[str, tuple[Path, bytes]] = {}  # of users' games, as they were read
        for file in files:
            kind = games.find_rulebook(file)
            if kind.name in self._kinds or len(kind.name) > 40:
                raise ArgumentError(
                    f"{file!r} needs a short name of its own, and not {quoted(kind.name)}"
                )
            games.new(kind)  # so that a plain mistake shows now, and not at a table
            self._kinds[kind.name], self.sources[kind.name] = kind, SOURCES[kind.__module__]

    def kind(self, name: str) -> type[games.Rulebook]:
        if name not in self._kinds:
            raise ArgumentError(f"This server has no game called {quoted(name)}.")
        return self._kinds[name]

    def rulebook(self, setup: Setup) -> games.Rulebook:
        kind = self.kind(setup.game)
        if unknown := setup.options.keys() - kind._options().keys():
            raise ArgumentError(f"{title_of(kind)} has no option {quoted(min(unknown))}.")
        rulebook = with_options(kind, setup.players, setup.options)
        if rulebook.players > MOST_SEATS:
            raise ArgumentError(f"A table has at most {MOST_SEATS} seats.")
        return rulebook

    def offered(self) -> list[dict[str, Any]]:
        return [self._described(kind) for kind in self._kinds.values()]

    def _described(self, kind: type[games.Rulebook]) -> dict[str, Any]:
        counts = player_counts(kind)
        group = "Poker" if kind.name in poker.GAMES else "Card games"
        return {
            "name": kind.name,
            "title": title_of(kind),
            "group": "Your own"
            if kind.name in self.sources
            else "No rules"
            if kind._is_casual
            else group,
            "help": paragraphs_of(kind),
            "players": min(kind.players, MOST_SEATS),
            "fewest": counts[0],
            "most": min(counts[-1], MOST_SEATS),
            "is_casual": kind._is_casual,
            "options": [
                {
                    "name": name,
                    "label": name.replace("_", " ").capitalize(),
                    "default": option.default,
                    "words": option.words,
                }
                for name, option in kind._options().items()
                if name != "target" or not kind._is_casual
            ],
        }


def paragraphs_of(kind: type[games.Rulebook]) -> list[str]:
    text = help_of(kind).replace("`", "").replace("_", " ")
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
