"""Testing a rulebook by playing it at random."""

from collections import Counter
from difflib import get_close_matches
from random import Random
from time import process_time
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck._users_code.blame import blamed_on
from fulldeck.errors import FileError, IllegalMoveError, RulebookError
from fulldeck.games._bots.search import advice, worth
from fulldeck.games._referee.catalogue import AnyGame, set_up
from fulldeck.games._referee.referee import MOST_MOVES, Referee
from fulldeck.games._referee.setup import MOST_HANDS
from fulldeck.games._referee.staging import seat_facts_shown
from fulldeck.games.match import Match, from_json, new
from fulldeck.games.rulebook import Rulebook, player_counts
from fulldeck.games.view import View

_MOST_ADVICE_TRIED = 4
_FEWEST_MOVES, _MOST_MATCHES = 100, 10  # for each match that was asked for
_TASTES, _MOVES_BY_TASTE = (1.0, 1.0, 0.1, 0.001), 300
_PLENTY_OF_MOVES, _HANDS_AFTER_PLENTY = 400, 1  # likewise
_SECONDS_OF_GUESSES = 3  # in a match; guesses by trial and error would take minutes
_VIEWS_IN_A_MATCH = 60  # about so many are guessed from, the early ones more often


def check(
    game: AnyGame | Rulebook,
    players: int | None = None,
    *,
    matches: int = 6,
    seed: int | str = 1,
    **options: Any,
) -> None:
    """Play whole matches at random, and raise `RulebookError` at the first thing that is wrong.

    No card is lost or doubled, there is always a legal move, each hand and match ends, the record
    replays, and a guess gives the same view. Without `players`, it takes each number in turn.
    Short matches are played more often, and the players' tastes vary, to reach rare lines. Once
    thousands of moves have been made, the other matches are cut to one hand.
    """
    first = set_up(game, players, **options)
    counts = [first.players]
    if players is None and game is not first and not options:
        counts += [count for count in player_counts(type(first)) if count != first.players]
    fewest, made = max(checked_count(matches, "matches", least=1), len(counts)), 0
    for number in range(_MOST_MATCHES * fewest):
        if number >= fewest and made >= _FEWEST_MOVES * matches:
            break
        count, own_seed = counts[number % len(counts)], f"{seed}-{number}"
        rulebook = first if count == first.players else set_up(game, count, **options)
        match = None
        try:
            hands = _HANDS_AFTER_PLENTY if made > _PLENTY_OF_MOVES * matches else None
            match = new(rulebook, seed=own_seed, hands=hands)
            made += _play_through(match, Random(own_seed), is_guessed=number < 2 * fewest)
            if hands is None and match._referee.is_last:
                raise RulebookError(
                    f"{rulebook.name}: the match did not end in "
                    f"{min(match.hand_number, MOST_HANDS):,} hands, with the scores at "
                    f"{match.scores}; see target and is_over"
                )
        except RulebookError as error:
            told = match.story()[-3:] if match else []
            story = f" It came after: {'. '.join(told)}." if told else ""
            raise RulebookError(
                f"{error} (at random, with {count} players and the seed {own_seed!r}).{story}"
                + _misspellings(type(rulebook))
            ) from error.__cause__


def _play_through(match: Match, chance: Random, *, is_guessed: bool) -> int:
    """Returns how many moves were made."""
    name, made, thrown_in = match.rulebook.name, 0, 0
    enough = process_time() + _SECONDS_OF_GUESSES if is_guessed else 0
    player = AimlessPlayer(chance)
    while not match.is_over:
        seat, hand = chance.choice(match.waiting), match._referee
        is_due = made < _VIEWS_IN_A_MATCH // 3 or chance.random() < _VIEWS_IN_A_MATCH / 4 / made
        if is_due and process_time() < enough:
            _check_view(match.view(chance.choice([seat, chance.randrange(match.players)])), made)
        move = player.move(hand, seat)
        try:
            match.play(move, seat)
        except IllegalMoveError as error:
            raise RulebookError(f"{name}: {move!r} is listed as legal, but: {error}") from None
        made += 1
        if hand.points is not None and not _is_whole(hand):
            raise RulebookError(f"{name}: a card was lost or doubled")
        thrown_in += len(hand.moves) >= MOST_MOVES
        if thrown_in > 2 + match.hand_number // 2:
            raise RulebookError(
                f"{name}: most hands did not end in {MOST_MOVES:,} moves; give them an end that "
                "aimless play reaches, such as a limit on reshuffles"
            )
    try:
        again = from_json(match.to_json(), type(match.rulebook))
    except FileError as error:
        raise RulebookError(f"{name}: {_NOT_REPEATED} ({error})") from None
    if (again.scores, again.story()) != (match.scores, match.story()):
        raise RulebookError(f"{name}: {_NOT_REPEATED}")
    return made


class AimlessPlayer:
    """Plays at random, but shuns some words in each hand, so that no way out hides the rest."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._hand: Referee | None = None
        self._tastes: dict[str, float] = {}

    def move(self, hand: Referee, seat: int) -> str:
        chance = self._chance
        if hand is not self._hand:
            self._hand, self._tastes = hand, {}
        if len(hand.moves) > _MOVES_BY_TASTE:  # what it shuns may be the only way to an end
            return hand.any_move(seat, chance)
        offers = hand.offers(seat)
        for offer in offers:
            self._tastes.setdefault(offer.word, chance.choice(_TASTES))
        (offer,) = chance.choices(offers, [self._tastes[offer.word] for offer in offers])
        return offer._at(chance.randrange(offer.count)).text


def _misspellings(kind: type[Rulebook]) -> str:
    known = [name for name in dir(Rulebook) if name not in vars(kind)]
    guesses = (
        (name, get_close_matches(name, known, 1, 0.88)) for name in vars(kind) if name[0] != "_"
    )
    return "".join(f" Is {name} meant to be {near[0]}?" for name, near in guesses if near)


def _is_whole(hand: Referee) -> bool:
    held = [card.number for pile in hand.tracker.piles for card in pile]
    return sorted(held) == sorted(card.number for card in hand.rulebook.pack)


_NOT_REPEATED = (
    "the same shuffles and moves gave another match; rules must not use chance of their own, "
    "or keep anything outside of state and local variables"
)


def _check_view(view: View, seed: int) -> None:
    rulebook = view.rulebook
    guess = view.imagine(seed)  # it compares the views itself
    try:
        held = [card for group in rulebook.arrange(view) for card in group]
        advised = advice(view, _MOST_ADVICE_TRIED) if view.moves else []
        rulebook.describe(view)
        seat_facts_shown(view)
        worth(guess._referee, view.seat)
        view.to_json()
    except Exception as error:
        raise blamed_on(rulebook, error) from error
    if Counter(held) != Counter(view.hand):
        raise RulebookError(f"{rulebook.name}: arrange must return the cards of the hand")
    for move in advised:
        try:
            guess.copy().play(move, view.seat)
        except IllegalMoveError as error:
            raise RulebookError(f"{rulebook.name}: advise gave {move!r}: {error}") from None
