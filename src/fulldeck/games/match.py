"""A game being played, hand after hand."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from fulldeck._base.checks import checked_count
from fulldeck._base.seeds import methods
from fulldeck._base.seeds.stream import Stream, seed_text
from fulldeck.errors import ArgumentError, FileError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._cards.events import seen_by
from fulldeck.games._cards.pile import EVERYONE
from fulldeck.games._guessing.imagining import guessed_hand
from fulldeck.games._referee.catalogue import AnyGame, set_up
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.setup import MOST_HANDS, checked_decks, checked_names
from fulldeck.games._words.story import sentences
from fulldeck.games.offers import Move
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import ScoreLine
from fulldeck.games.view import View
from fulldeck.hand import Cards

if TYPE_CHECKING:
    from fulldeck._base.storage.files import FilePath

MOST_MATCH_MOVES = 500_000  # with MOST_HANDS, it keeps a record within the size of a document


class Match:
    """A game in play. Make one with `games.new` or `games.from_json`.

    A match knows every card, so give a player or a bot only its `view`.
    """

    def __init__(
        self, first: Referee, seed: str, decks: Sequence[Sequence[int]], last_hand: int
    ) -> None:
        self._seed, self._decks, self.last_hand = seed, decks, last_hand
        self._past: list[Referee] = []
        self._referee = first
        self._shuffles_before = self._moves_before = 0  # in the past hands

    @property
    def turn(self) -> int | None:
        """The seat to move, or the first of them if several may. None when the match is over."""
        waiting = self._referee.waiting
        return waiting[0] if waiting else None

    def moves(self, seat: int | None = None) -> Sequence[str]:
        """The legal moves of a seat, which is the one whose turn it is unless given."""
        hand = self._referee
        if seat is None:
            return hand.legal(hand.waiting[0]) if hand.waiting else []
        return hand.legal(self._checked_seat(seat))

    def play(self, move: str | Move, seat: int | None = None) -> None:
        """Make a move. An illegal one raises `IllegalMoveError`, and changes nothing."""
        hand = self._referee
        if not hand.waiting:
            raise IllegalMoveError("The match is over")
        if not isinstance(move, str):
            if not isinstance(move, Move):
                raise IllegalMoveError(f"A move is text such as 'play As', not {quoted(move)}")
            seat, move = move.seat if seat is None else seat, move.text
        made = len(hand.moves)
        hand.play(hand.waiting[0] if seat is None else self._checked_seat(seat), move)
        if not hand.waiting:
            try:
                self._go_on()
            except RulebookError:
                self._go_back(hand, made)
                raise

    def view(self, seat: int | None) -> View:
        """All that a seat may know of the hand in play. None is an onlooker."""
        seat = None if seat is None else self._checked_seat(seat)
        return self._referee.view(seat)

    def story(self, seat: int | None = None, *, from_hand: int = 1) -> list[str]:
        """What has happened in every hand so far, as a seat or an onlooker was told it."""
        viewer = 1 << (self.players if seat is None else self._checked_seat(seat))
        earlier = self.hand_number - checked_count(from_hand, "from_hand", most=self.hand_number)
        hands = (*self._past[max(0, len(self._past) - earlier) :], self._referee)
        logs = (seen_by(hand.tracker.log, viewer) for hand in hands)
        return [told for events in logs for told in sentences(events, self.names, seat)]

    @property
    def waiting(self) -> tuple[int, ...]:
        """Every seat that may move now."""
        return self._referee.waiting

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat. Partners have the same score."""
        return self._referee.state.scores

    @property
    def sheet(self) -> list[tuple[int, ...]]:
        """The points of each finished hand, by seat."""
        return [hand.points for hand in (*self._past, self._referee) if hand.points is not None]

    @property
    def score_lines(self) -> list[list[ScoreLine]]:
        """Beside the sheet: how each finished hand's points came about."""
        hands = (hand for hand in (*self._past, self._referee) if hand.points is not None)
        return [hand.state._score_lines[:] for hand in hands]

    @property
    def is_over(self) -> bool:
        return self._referee.winners is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. There are none until the match is over."""
        return self._referee.winners or ()

    @property
    def rulebook(self) -> Rulebook:
        return self._referee.rulebook

    @property
    def players(self) -> int:
        return self._referee.rulebook.players

    @property
    def names(self) -> Sequence[str]:
        return self._referee.names

    @property
    def hand_number(self) -> int:
        """Of the hand in play, from 1."""
        return self._referee.standing.hand_number

    @property
    def seed(self) -> str:
        """The text that deals this match again. Whoever knows it knows every card."""
        return self._seed

    def undo(self) -> int:
        """Take back the last move, and return the seat that made it."""
        for hand in (self._referee, *reversed(self._past)):
            if hand.moves:
                self._go_back(hand, len(hand.moves) - 1)
                return hand.moves[-1][0]
        raise ArgumentError("no move has been made, so there is none to take back")

    def copy(self) -> Match:
        """A twin with the same future. It knows every card: a bot needs `view.imagine`."""
        twin, hand = object.__new__(Match), self._referee
        vars(twin).update(vars(self), _past=self._past.copy())
        twin._referee = hand.restarted().replay(hand.shuffles, hand.moves)
        return twin

    def to_json(self) -> str:
        """The whole match as text, hidden cards and seed included."""
        from fulldeck.games._records import (
            match_file,  # so that a match in memory loads no file machinery
        )

        return match_file.dumps(
            [*self._past, self._referee], self._seed, self._decks, self.last_hand
        )

    def to_phh(self, seat: int | None = None) -> str:
        """The last hand of poker that was finished, or else the first, as a Poker Hand History.

        It has every card that was dealt to a hand, or with a `seat`, only those that it has seen.
        """
        from fulldeck.games._records.phh import hand_history

        hand = self._past[-1] if self._past and not self.is_over else self._referee
        return hand_history(hand, EVERYONE if seat is None else 1 << self._checked_seat(seat))

    def save(self, path: FilePath) -> None:
        """Write the whole match to a file that only its owner can read, all at once."""
        from fulldeck._base.storage.files import replace_file

        replace_file(path, f"{self.to_json()}\n".encode())

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, _: object) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return from_json, (self.to_json(), type(self.rulebook))

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"hand {self.hand_number}, seat {self.turn} to move"
        return f"<Match of {self.rulebook.name}: {stage}>"

    def _go_on(self) -> Match:
        """Shuffle, and start hands, until the rules need a move or the match is over."""
        while not self._referee.waiting and self._referee.winners is None:
            hand = self._referee
            if not hand.to_shuffle:
                self._start_next_hand()
            elif not hand.shuffles and len(self._past) < len(self._decks):
                hand.shuffled(self._decks[len(self._past)])
            else:
                order = list(hand.to_shuffle)
                count = self._shuffles_before + len(hand.shuffles)
                methods.uniform(order, Stream(self._seed, count))
                hand.shuffled(order)
        return self

    def _start_next_hand(self) -> None:
        hand, standing = self._referee, self._referee.next_standing
        if standing is None:
            raise ArgumentError("the match is over" if hand.points else "the hand is not over")
        self._past.append(hand)
        self._shuffles_before += len(hand.shuffles)
        self._moves_before += len(hand.moves)
        is_last = standing.hand_number >= self.last_hand or self._moves_before >= MOST_MATCH_MOVES
        self._referee = Referee(hand.rulebook, hand.names, standing, is_last)

    def _go_back(self, hand: Referee, moves: int) -> None:
        """Return to an earlier hand, or this one, as it stood after so many moves."""
        while self._referee is not hand:
            self._referee = self._past.pop()
            self._shuffles_before -= len(self._referee.shuffles)
            self._moves_before -= len(self._referee.moves)
        self._referee = hand.restarted().replay(hand.shuffles, hand.moves[:moves])

    def _checked_seat(self, seat: int) -> int:
        return checked_count(seat, "a seat", most=self.players - 1)


def new(
    game: AnyGame | Rulebook,
    players: int | None = None,
    *,
    seed: int | str | None = None,
    decks: Sequence[Cards] = (),
    hands: int | None = None,
    names: Sequence[str] | None = None,
    **options: Any,
) -> Match:
    """Start a match of a game's name, a rulebook, or a Python file that has one.

    `decks` are stacked packs, top card first, for the first hands. The match stops after `hands`.

    >>> match = new("hearts", seed=1, passing=False)
    >>> match.turn, match.moves()
    (0, ['play 2c'])
    """
    rulebook = set_up(game, players, **options)
    last_hand = MOST_HANDS
    if hands is not None:
        last_hand = checked_count(hands, "the number of hands", least=1, most=MOST_HANDS)
    names = checked_names(names, rulebook.players)
    first = Referee(rulebook, names, is_last=last_hand == 1)
    return Match(first, seed_text(seed), checked_decks(decks, rulebook), last_hand)._go_on()


def imagine(view: View, seed: int | str | None) -> Match:
    text = seed_text(seed)
    last_hand = view.hand_number if view._is_last else MOST_HANDS
    return Match(guessed_hand(view, Random(text)), text, (), last_hand)._go_on()


def from_json(text: str, rulebook: AnyGame | None = None) -> Match:
    """The match in text from `to_json`, which goes on exactly as it would have.

    A record names its game, and never loads code. For a game from a file, give its `rulebook`.
    """
    from fulldeck.games._records import match_file

    record = match_file.loads(text, rulebook)
    match = Match(record.first, record.seed, record.decks, record.last_hand)
    for number, (shuffles, moves) in enumerate(record.hands):
        with match_file.faults_named(match.hand_number + bool(number)):
            if number:
                match._start_next_hand()
            match_file.replay(match._referee, shuffles, moves)
    return match._go_on()


def load(path: FilePath, rulebook: AnyGame | None = None) -> Match:
    """The match in a file that `save` wrote."""
    from fulldeck._base.storage.files import name_of, read_text

    text = read_text(path)
    try:
        return from_json(text, rulebook)
    except FileError as error:
        raise FileError(f"{name_of(path)}: {error}") from None
