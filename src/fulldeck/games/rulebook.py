"""The base of every game's rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias

from fulldeck import packs, sort_keys
from fulldeck._base.checks import checked_count
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FulldeckError, RulebookError, quoted
from fulldeck.games._cards.routes import Route, routes_of
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.options import Option, checked_option, options_of
from fulldeck.games.state import Standing, State, Steps
from fulldeck.hand import Hand

if TYPE_CHECKING:
    from fulldeck.games.view import View

MOST_PLAYERS = 23
_MOST_CARDS = 1_000

# Chips in the middle; chips before a seat; and what only the seat to move needs to know.
FactRole: TypeAlias = Literal["pot", "bet", "price"]

BY_SUIT = sort_keys.by(suits="c d s h", suit_first=True)  # the colours alternate

# These need no checking. They are found by identity, since a tuple of cards is slow to hash.
_KNOWN_PACKS = {
    id(pack): [card.number for card in pack]
    for pack in (packs.STANDARD, packs.SHORT_DECK, packs.PIQUET, packs.EUCHRE)
}

# The rulebooks that this process has met, by name: ours, and users' own.
BUILT_IN: dict[str, type[Rulebook]] = {}
DEFINED: dict[str, type[Rulebook]] = {}


class Rulebook:
    """What a game is. Subclass it, write `play_hand`, and give the rules in the docstring.

    An annotated attribute, such as `target: int = 5`, is an option that players may set.
    """

    name: ClassVar[str]  # made from the class's name, unless it is given
    version: ClassVar[int] = 1  # raise it when old records would play out differently

    players: int = 4
    fewest_players: int | None = None
    most_players: int | None = None
    teams: Sequence[Sequence[int]] = ()
    pack: Sequence[Card] = packs.STANDARD
    cards_each: int = 0
    routes: Sequence[Route | tuple[str, str]] | None = None
    low_score_wins: bool = False
    can_win_in_mid_hand: bool = False  # `is_over` is then asked after each `state.score`
    score_name: str = "Score"
    opens_cards: bool = True  # at a browser table, when a hand ends, so that all can be checked
    fact_roles: ClassVar[Mapping[str, FactRole]] = {}  # by a fact's name: how it is drawn
    has_pegboard: ClassVar[bool] = False  # the scores race to the target along one
    deals_on: ClassVar[bool] = False  # a table deals the next hand without being asked
    in_advance: ClassVar[str] = ""  # names a button that makes a seat's next passive move
    # For `fulldeck.learn`, which finds by random play all but the rarest of these.
    rare_words: ClassVar[Sequence[str]] = ()  # of moves, and their choices
    rare_piles: ClassVar[Sequence[str]] = ()
    is_casual: ClassVar[bool] = False  # it has no bots or scores, and each hand stands alone
    _knocks_out = False  # known only of built-in games
    _is_cash = False  # its scores are chips, with which players come and go
    target: int = 100

    def play_hand(self, state: State) -> Steps[Mapping[int, int] | None]:
        """Play one hand, which has been dealt, and return the points that each seat scores."""
        raise NotImplementedError(f"{type(self).__name__} needs a method play_hand(self, state)")

    def is_over(self, state: State) -> bool:
        """Asked after each hand, when `state.scores` has its points."""
        return 0 < self.target <= max(state.scores)

    def winners(self, state: State) -> Sequence[int]:
        """Asked once the match is over."""
        best = min(state.scores) if self.low_score_wins else max(state.scores)
        return [seat for seat, score in enumerate(state.scores) if score == best]

    def starting_scores(self) -> Sequence[int]:
        return [0] * self.players

    def prepare(self) -> None:
        """Called once the options are set: check them, or set `cards_each`, `teams` or `pack`."""

    def arrange(self, view: View) -> list[Hand]:
        """The seat's hand as a player would hold it, in one group or several."""
        return [Hand(sorted(view.hand, key=BY_SUIT))]

    def describe(self, view: View) -> str:
        """A few words on the seat's hand, which only that seat is shown."""
        return ""

    def describe_seat(self, view: View, seat: int) -> Mapping[str, Any]:
        """The facts that a browser table shows beside a seat."""
        return view.seat_facts[seat]

    def finish(self, view: View) -> str | None:
        """Once the seat is sure to win, its next move, which front ends then make for it."""
        return None

    def advise(self, view: View) -> Iterable[str]:
        """Rules of thumb for bots: the moves that are worth a look, the best first."""
        return ()

    def evaluate(self, view: View) -> float:
        """How good a position is for the seat. Given this, bots look only one turn ahead."""
        return 0

    def evaluate_standing(self, state: State, seat: int) -> float:
        """What the scores and notes are worth to a seat after a hand. Bots play for the most."""
        scores = state.scores
        lead = scores[seat] - (sum(scores) / len(scores) if scores[1:] else 0)
        return -lead if self.low_score_wins else lead

    def __init__(self, players: int | None = None, **options: Any) -> None:
        kind, known = type(self), self._options()
        for name in options.keys() - known.keys():
            raise ArgumentError(
                f"{self.name} has no option {quoted(name)}; it has {', '.join(known)}"
            )
        self.players = _checked_players(kind, players)
        for name, option in known.items():
            is_given = name in options
            value = checked_option(name, options[name], option) if is_given else option.default
            setattr(self, name, value)
        checked_count(self.target, "target", least=min(kind.target, 1))
        self.prepare()
        self._team_of = self._checked_setup()

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._options()}

    def __setattr__(self, name: str, value: object) -> None:
        if "_team_of" in self.__dict__:  # copies and guesses share the rulebook
            raise AttributeError(
                f"a rulebook cannot change in play, so self.{name} cannot be set; "
                "use a local variable, or state.notes for what must last between hands"
            )
        super().__setattr__(name, value)

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            cls.name = re.sub("(?<=[a-z0-9])(?=[A-Z])|_", "-", cls.__name__).strip("-").lower()
        (BUILT_IN if cls.__module__.startswith("fulldeck.") else DEFINED)[cls.name] = cls

    def __repr__(self) -> str:
        return f"<Rulebook: {self.name} for {self.players}>"

    @classmethod
    def _options(cls: Any) -> dict[str, Option]:
        return _options_of(cls)

    def _plan(self) -> Plan:
        return Plan(self.cards_each)

    def _check_start(self, start: Standing) -> None:
        """Refuse a stored start from which these rules cannot play."""

    def _play_strongly(self, view: View, chance: Random) -> str | None:
        """A strong bot's move, in a game where trying moves in guesses is no use."""
        return None

    def _checked_setup(self) -> tuple[int, ...]:
        """Check what the author set, and return each seat's team."""
        try:
            if id(self.pack) not in _KNOWN_PACKS:
                self.pack = packs.of(self.pack)
            checked_count(len(self.pack), "the number of cards in the pack", most=_MOST_CARDS)
            checked_count(self.cards_each, "cards_each", most=len(self.pack) // self.players)
            teams = self.teams or [[seat] for seat in range(self.players)]
            if sorted(seat for team in teams for seat in team) != list(range(self.players)):
                raise ArgumentError(f"teams must name each seat once, unlike {quoted(teams)}")
            self._routes = None if self.routes is None else routes_of(self.routes)
        except (FulldeckError, TypeError) as error:
            raise RulebookError(f"{self.name} for {self.players} players: {error}") from None
        self._pack_numbers = _KNOWN_PACKS.get(id(self.pack)) or [card.number for card in self.pack]
        first_of = {seat: min(team) for team in teams for seat in team}
        return tuple(first_of[seat] for seat in range(self.players))


def player_counts(kind: type[Rulebook]) -> range:
    if type(kind.players) is not int or not 1 <= kind.players <= MOST_PLAYERS:
        raise RulebookError(
            f"{kind.name}: players is the usual number, from 1 to {MOST_PLAYERS}, not "
            f"{quoted(kind.players)}; fewest_players and most_players give a range"
        )
    most = min(kind.most_players or kind.players, MOST_PLAYERS)
    return range(kind.fewest_players or kind.players, most + 1)


@cache
def _options_of(kind: Any) -> dict[str, Option]:
    return options_of(kind.__mro__[: kind.__mro__.index(Rulebook)], Rulebook.__annotations__)


def _checked_players(kind: type[Rulebook], players: int | None) -> int:
    counts = player_counts(kind)
    players = kind.players if players is None else checked_count(players, "the number of players")
    if players not in counts:
        many = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise ArgumentError(f"{kind.name} is for {many} players, not {quoted(players)}")
    return players
