"""A hand that gives a seat's very view: a guess, replayed under the rules to be sure of it."""

from contextlib import suppress
from random import Random

from fulldeck.errors import ArgumentError, IllegalMoveError, RulebookError
from fulldeck.games._cards.events import seen_by
from fulldeck.games._guessing.guess import DeadEndError, Guess, guess_from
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
    tries, furthest = max(_PLAIN_GUESSES, effort // (len(view._events) + 50)), 0
    for attempt in range(tries):
        is_plain = attempt < _PLAIN_GUESSES
        if (tries := tries - 1) < 0:
            break
        try:
            guess = guess_from(
                view._events, chance, 0 if is_plain else chance.random() * (attempt % 2)
            )
        except DeadEndError:
            continue
        hand, reach = _replayed(view, guess)
        # Mend it: keep each exchange of two unseen cards that agrees with the view no less far.
        patience = (
            0
            if attempt % (2 * _PLAIN_GUESSES) != _PLAIN_GUESSES or len(guess.blanks) < 2
            else _EXCHANGES_WITHOUT_GAIN
        )
        while hand is None and patience:
            patience, pair = patience - 1, chance.sample(guess.blanks, 2)
            if guess.exchange(*pair):
                tries -= 1
                hand, new_reach = _replayed(view, guess)
                if new_reach < reach:
                    guess.exchange(*pair)
                elif new_reach > reach:
                    reach, patience = new_reach, _EXCHANGES_WITHOUT_GAIN
        if hand is not None:
            return hand
        furthest = max(furthest, reach)
    told = list(sentences(view._events[: furthest + 1], view.names, view.seat))
    raise NoGuessError(
        f"{view.rulebook.name}: no guess at the hidden cards gives the view of seat {view.seat}, "
        f"as far as {told[-1] if told else 'the deal'!r}. There the rules act on hidden cards, or "
        "tell of them, without the referee's knowledge: use Must, state.show, state.find or "
        "state.holds"
    )


def _replayed(view: View, guess: Guess) -> tuple[Referee | None, int]:
    """The hand if it gives the view, and how many events agree."""
    hand = Referee(view.rulebook, view.names, view._standing, view._is_last)
    with suppress(DeadEndError, IllegalMoveError, ArgumentError):
        if view._is_like(View(hand.replay(*guess.record()), view.seat)):
            return hand, len(view._events)
    told = seen_by(hand.tracker.log, view._viewer)
    pairs = enumerate(zip(told, view._events, strict=False))
    return None, next(
        (at for at, (one, other) in pairs if one != other), min(len(told), len(view._events))
    )
