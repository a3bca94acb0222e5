"""The next cards that would help a player."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from fulldeck._ranking.games import FLOP_SIZE, Game, check_cards, find_game
from fulldeck._ranking.wild import refuse_wild
from fulldeck.errors import PokerError
from fulldeck.hand import Cards, CardSet, Hand, to_cards
from fulldeck.poker._showdown import seats_of, showdown


class Outs(NamedTuple):
    """Whether a player has or shares the best hand now, and the next cards that would help."""

    leads: bool
    win: Hand  # these give the lead alone to a player who does not have it alone
    tie: Hand  # these give a share of it to a player who has none


def outs(
    hands: Iterable[Cards],
    board: Cards = (),
    *,
    dead: Cards = (),
    game: str | None = None,
    wild: CardSet | None = None,
) -> list[Outs]:
    """Each player's outs on a flop or a turn; with no board, those for their own next card.

    >>> outs(["Ah Ad", "Qs Qd"], board="2h 7h 9c")[1].win
    Hand('Qh Qc')
    """
    refuse_wild(wild, "outs")
    rules = find_game(game)
    held, shared = [Hand(hand) for hand in seats_of(hands)], Hand(board)
    if problem := why_no_outs(rules, list(map(len, held)), len(shared)):
        raise PokerError(problem)
    seen = [*chain(*held), *shared, *to_cards(dead)]
    check_cards(rules, seen)

    def winners(hands: list[Hand], board: Hand) -> list[int]:
        whole = [
            at for at, hand in enumerate(hands) if board or len(hand) >= rules.ranking.hand_size
        ]
        return [whole[at] for at in showdown([hands[at] for at in whole], board, game=game).winners]

    leaders = winners(held, shared)
    found = [Outs(seat in leaders, Hand(), Hand()) for seat in range(len(held))]
    for card in (card for card in rules.pack if card not in seen):
        after = winners(held, shared + card) if shared else []
        for seat, hand in enumerate(held):
            if not shared:
                if len(hand) >= rules.hole_sizes[0]:
                    continue
                after = winners([*held[:seat], hand + card, *held[seat + 1 :]], shared)
            if after == [seat] != leaders:
                found[seat].win.add(card)
            elif seat in after and seat not in leaders:
                found[seat].tie.add(card)
    return found


def why_no_outs(game: Game, sizes: list[int], board: int) -> str | None:
    if game.board_size or board:
        is_open = FLOP_SIZE <= board < game.board_size
        return None if is_open else f"outs need a flop or a turn, not a board of {board} cards"
    lacking = sum(max(0, game.ranking.hand_size - size) for size in sizes)
    if lacking > 1 or len(sizes) < 2 or min(sizes) >= game.hole_sizes[0]:
        return (
            f"in {game.name}, outs need two or more hands and a card to come; only one hand "
            f"may have fewer than {game.ranking.hand_size} cards, and by one card"
        )
    return None
