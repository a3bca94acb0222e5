"""A hand that gives a seat's very view: a guess, replayed under the rules to be sure of it."""

from contextlib import suppress
from random import Random

from fulldeck.errors import ArgumentError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._cards.events import seen_by
from fulldeck.games._guessing.counting import DeadEndError, Guess, Record, can_count, counted
from fulldeck.games._guessing.routing import routed
from fulldeck.games._referee.referee import Referee
from fulldeck.games._words.story import sentences
from fulldeck.games.view import View

# The first guess fits, unless the rules depend on hidden cards in ways that are not noted.
_PLAIN_GUESSES = 20
_MOST_EVENTS_REPLAYED = 400_000
_EXCHANGES_WITHOUT_GAIN = 150


class NoGuessError(RulebookError):
    """The rules are too hard to guess under. The game can still be played."""


def guessed_hand(view: View, chance: Random, effort: int = _MOST_EVENTS_REPLAYED) -> Referee:
    """Counting is uniform, so it goes first wherever it applies."""
    trials = _Trials(view, max(2 * _PLAIN_GUESSES, effort // (len(view._events) + 50)))
    is_countable, attempt = can_count(view._events), -1
    while trials.left > 0 and trials.found is None:
        attempt += 1
        try:
            if not is_countable or (attempt >= _PLAIN_GUESSES and attempt % 2):
                trials.reach_of(routed(view._events, chance))
                continue
            reach = trials.reach_of(guess := counted(view._events, chance))
        except DeadEndError:
            trials.left -= 1
            continue
        if attempt % (2 * _PLAIN_GUESSES) == _PLAIN_GUESSES:
            _mend(guess, reach, trials, chance)
    if trials.found is None:
        raise NoGuessError(f"{view.rulebook.name}: {trials.cause()}")
    return trials.found


def _mend(guess: Guess, reach: int, trials: "_Trials", chance: Random) -> None:
    """Keep each exchange of two unseen cards that agrees with the view no less far."""
    patience = _EXCHANGES_WITHOUT_GAIN if len(guess.blanks) > 1 else 0
    while patience and trials.found is None:
        patience, pair = patience - 1, chance.sample(guess.blanks, 2)
        if guess.exchange(*pair):
            new_reach = trials.reach_of(guess)
            if new_reach < reach:
                guess.exchange(*pair)
            elif new_reach > reach:
                reach, patience = new_reach, _EXCHANGES_WITHOUT_GAIN


class _Trials:
    def __init__(self, view: View, most: int) -> None:
        self._view, self.left = view, most
        self.found: Referee | None = None
        self._nearest: tuple[int, Referee] | None = None

    def reach_of(self, guess: Guess | Record) -> int:
        """Play a guess under the rules, and return how many events agree with the view's."""
        view = self._view
        self.left -= 1
        hand = Referee(view.rulebook, view.names, view._standing, view._is_last)
        with suppress(DeadEndError, IllegalMoveError, ArgumentError):
            hand.replay(*(guess.record() if isinstance(guess, Guess) else guess))
            if view._is_like(View(hand, view.seat)):
                self.found = hand
                return len(view._events)
        told = seen_by(hand.tracker.log, view._viewer)
        agreeing = [one == other for one, other in zip(told, view._events, strict=False)]
        reach = [*agreeing, False].index(False)
        if self._nearest is None or reach > self._nearest[0]:
            self._nearest = reach, hand
        return reach

    def cause(self) -> str:
        view = self._view
        if self._nearest is None:
            return f"no history of the hidden cards was found for the view of seat {view.seat}"
        reach, hand = self._nearest
        if reach == len(view._events):
            return _what_differs(view, hand.view(view.seat))
        told = list(sentences(view._events[: reach + 1], view.names, view.seat))
        return (
            f"no guess at the hidden cards gives the view of seat {view.seat}, as far as "
            f"{told[-1] if told else 'the deal'!r}. There the rules act on hidden cards, or tell "
            "of them, without the referee's knowledge: use Must, Holds, state.show, state.find, "
            "state.find_sets or state.holds"
        )


def _what_differs(view: View, guess: View) -> str:
    """The two have had the same story."""
    for facts, guessed in zip(
        [view.facts, *view.seat_facts], [guess.facts, *guess.seat_facts], strict=True
    ):
        for name in facts | guessed:
            if repr(facts.get(name)) != repr(guessed.get(name)):
                return (
                    f"the fact {quoted(name)} depends on hidden cards, and everyone sees facts; "
                    "describe(view) can tell one seat of its own cards"
                )
    return (
        f"whose turn it is, or what seat {view.seat} is offered, depends on cards that it has not "
        "seen; use Must, Holds, state.find or state.holds, so that everyone learns the reason"
    )
