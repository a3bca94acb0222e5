"""The games and the bots that this server's tables offer."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from fulldeck import ArgumentError, FulldeckError, games, poker
from fulldeck._opponents.own_bot import OwnBot
from fulldeck._users_code.loading import SOURCES
from fulldeck.errors import quoted
from fulldeck.games.rules.free_play import FreePlay
from fulldeck.games.rules.poker.real_chips import DealtPoker

MOST_SEATS = 10
_SIZES_KEPT = 2_000
OWN_BOT = "own"  # the level of the bot that `--bots` names, whichever that is today


class Setup(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    game: str = Field(max_length=100)
    players: int | None = None
    options: dict[str, Any] = Field({}, max_length=100)


class Catalogue:
    def __init__(self, files: Sequence[str] = (), bots: str = "strong") -> None:
        self.usual_level = bots if bots in games.BOT_LEVELS else OWN_BOT
        self.own_bot: OwnBot | None = None
        self._sizes: dict[str, list[int]] = {}  # by setup, since every change asks
        kinds: tuple[type[games.Rulebook], ...]
        kinds = (*map(games.find_rulebook, games.GAMES), FreePlay, DealtPoker)
        self._kinds = {kind.name: kind for kind in kinds}
        self.sources: dict[str, tuple[Path, bytes]] = {}  # of users' games, as they were read
        for file in files:
            kind = games.find_rulebook(file)
            if kind.name in self.sources or len(kind.name) > 40:  # a built-in game gives way
                raise ArgumentError(
                    f"{file!r} needs a short name of its own, and not {quoted(kind.name)}"
                )
            games.new(kind)  # so that a plain mistake shows now, and not at a table
            self._kinds[kind.name], self.sources[kind.name] = kind, SOURCES[kind.__module__]

    def levels(self) -> dict[str, str]:
        """Each with its name for players."""
        own = {OWN_BOT: self.own_bot.name} if self.own_bot else {}
        return {level: level.capitalize() for level in games.BOT_LEVELS} | own

    def kind(self, name: str) -> type[games.Rulebook]:
        if name not in self._kinds:
            raise ArgumentError(f"This server has no game called {quoted(name)}.")
        return self._kinds[name]

    def rulebook(self, setup: Setup) -> games.Rulebook:
        kind = self.kind(setup.game)
        if unknown := setup.options.keys() - games.about(kind).options.keys():
            raise ArgumentError(f"{games.about(kind).title} has no option {quoted(min(unknown))}.")
        rulebook = games.set_up(kind, setup.players, **setup.options)
        if rulebook.players > MOST_SEATS:
            raise ArgumentError(f"A table has at most {MOST_SEATS} seats.")
        return rulebook

    def seats_for(self, setup: Setup, people: int) -> int:
        """As many as the setup has, or for more people, as many as its game and options allow."""
        key = setup.model_dump_json()
        if key not in self._sizes:
            if len(self._sizes) >= _SIZES_KEPT:
                self._sizes.clear()
            chosen = self.rulebook(setup).players
            larger = range(chosen + 1, MOST_SEATS + 1)
            self._sizes[key] = [chosen, *takewhile(partial(self._can_seat, setup), larger)]
        sizes = self._sizes[key]
        return min(max(people, sizes[0]), sizes[-1])

    def _can_seat(self, setup: Setup, players: int) -> bool:
        try:
            self.rulebook(setup.model_copy(update={"players": players}))
        except FulldeckError:
            return False
        return True

    def offered(self) -> list[dict[str, Any]]:
        described = map(self._described, self._kinds.values())
        return sorted(described, key=lambda game: game["most"] == 1)  # those have buttons too

    def _group_of(self, kind: type[games.Rulebook]) -> str:
        if kind.name in self.sources:
            return "Your own"
        if kind.is_casual:
            return "No rules"
        if games.about(kind).players[-1] == 1:
            return "Solitaire"
        return "Poker" if kind.name in poker.GAMES else "Card games"

    def _described(self, kind: type[games.Rulebook]) -> dict[str, Any]:
        counts = games.about(kind).players
        return {
            "name": kind.name,
            "title": games.about(kind).title,
            "group": self._group_of(kind),
            "help": paragraphs_of(kind),
            "players": min(kind.players, MOST_SEATS),
            "fewest": counts[0],
            "most": min(counts[-1], MOST_SEATS),
            "is_casual": kind.is_casual,
            "options": [
                {
                    "name": name,
                    "label": option.wording.label,
                    "help": option.wording.help,
                    "default": _first_offered(option),
                    "words": option.words,
                    "names": {str(value): text for value, text in option.wording.names.items()},
                    "is_by_seat": option.takes_several and isinstance(option.default, int),
                }
                for name, option in _house_rules(kind).items()
            ],
        }


def rules_in_force(rulebook: games.Rulebook) -> list[str]:
    return [
        f"{option.wording.label}: {_in_words(rulebook.options[name], option.wording)}"
        for name, option in _house_rules(type(rulebook)).items()
    ]


def _house_rules(kind: type[games.Rulebook]) -> dict[str, games.Option]:
    about = games.about(kind)
    has_no_target = kind.is_casual or (about.players[-1] == 1 and not kind.target)
    return {n: each for n, each in about.options.items() if not (n == "target" and has_no_target)}


def _first_offered(option: games.Option) -> object:
    return option.default if option.wording.at_table is None else option.wording.at_table


def _in_words(value: object, wording: games.HouseRule) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return wording.names.get(value, str(value))


def paragraphs_of(kind: type[games.Rulebook]) -> list[str]:
    text = games.about(kind).help.replace("`", "").replace("_", " ")
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
