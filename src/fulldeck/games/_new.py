"""Starting a match."""

from collections.abc import Sequence
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck._base.seeds.stream import seed_text
from fulldeck.errors import ArgumentError, FulldeckError
from fulldeck.games._catalogue import AnyGame, find_rulebook
from fulldeck.games._faults import blamed_on
from fulldeck.games._match import Match
from fulldeck.games._round import Round, first_standing
from fulldeck.games._rulebook import Rulebook
from fulldeck.games._setup import MOST_HANDS, checked_decks, checked_names
from fulldeck.hand import Cards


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
    rulebook = with_options(game, players, options)
    last_hand = MOST_HANDS
    if hands is not None:
        last_hand = checked_count(hands, "the number of hands", least=1, most=MOST_HANDS)
    names = checked_names(names, rulebook.players)
    first = Round(rulebook, names, first_standing(rulebook), is_last=last_hand == 1)
    return Match(first, seed_text(seed), checked_decks(decks, rulebook), last_hand)._go_on()


def with_options(
    game: AnyGame | Rulebook, players: int | None, options: dict[str, Any]
) -> Rulebook:
    if isinstance(game, Rulebook):
        if options or players not in (None, game.players):
            raise ArgumentError("this rulebook has its players and options already")
        return game
    kind = find_rulebook(game)
    try:
        return kind(players, **options)
    except FulldeckError:
        raise
    except Exception as error:
        raise blamed_on(kind, error) from error
