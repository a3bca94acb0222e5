"""The next cards that would help a player."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from fulldeck._ranking.games import FLOP_SIZE, check_cards, find_game
from fulldeck.errors import PokerError
from fulldeck.hand import Cards, Hand, to_cards
from fulldeck.poker._showdown import seats_of, showdown


class Outs(NamedTuple):
    """Whether a player has or shares the best hand now, and the next cards that would help."""

    leads: bool
    win: Hand  # these give the lead alone to a player who does not have it alone
    tie: Hand  # these give a share of it to a player who has none


def outs(
    hands: Iterable[Cards], board: Cards, *, dead: Cards = (), game: str | None = None
) -> list[Outs]:
    """Each player's outs on a flop or a turn.

    >>> outs(["Ah Ad", "Qs Qd"], board="2h 7h 9c")[1].win
    Hand('Qh Qc')
    """
    rules = find_game(game)
    held, shared = [Hand(hand) for hand in seats_of(hands)], Hand(board)
    if not FLOP_SIZE <= len(shared) < rules.board_size:
        raise PokerError(f"outs need a flop or a turn, not a board of {len(shared)} cards")
    seen = [*chain(*held), *shared, *to_cards(dead)]
    check_cards(rules, seen)
    leaders = showdown(held, shared, game=game).winners
    found = [Outs(seat in leaders, Hand(), Hand()) for seat in range(len(held))]
    for card in rules.pack:
        winners = () if card in seen else showdown(held, shared + card, game=game).winners
        for seat in winners:
            if len(winners) == 1 and winners != leaders:
                found[seat].win.add(card)
            elif seat not in leaders:
                found[seat].tie.add(card)
    return found
