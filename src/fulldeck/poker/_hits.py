"""How a range meets a hold'em board."""

from collections.abc import Iterator
from math import fsum

from fulldeck._ranking.games import FLOP_SIZE, HOLDEM, check_board_size
from fulldeck._ranking.hand_rank import rank
from fulldeck._ranking.rankings import ACE_HIGH, HAND_SIZE, HIGH, Category
from fulldeck.errors import PokerError
from fulldeck.hand import Cards, Hand
from fulldeck.poker._range import Hands, Range

_STRAIGHT_OR_BETTER = [str(each).lower() for each in HIGH.categories[:-6:-1]]
_PAIRS = ["top pair", "middle pair", "weak pair"]
_WEAKER = ["set", "trips", "two pair", "overpair", *_PAIRS, "ace high", "no pair", "the board"]
DRAWS = ("flush draw", "open-ended straight draw", "gutshot", "backdoor flush draw", "overcards")


def hits(hands: Hands, board: Cards, *, dead: Cards = ()) -> dict[str, float]:
    """The share of a range that makes each hand, summing to 1, and then that has each draw.

    >>> found = hits("AA,AKs", "Kh 7h 2c")
    >>> found["overpair"], found["top pair"], found["flush draw"]
    (0.6666666666666666, 0.3333333333333333, 0.0)
    """
    shared = Hand(board)
    check_board_size(HOLDEM, len(shared), least=FLOP_SIZE)
    live = Range(hands, dead=shared + dead, game=HOLDEM.name)
    if not live:
        raise PokerError("the range has no hand left that avoids the board and the dead cards")
    found: dict[str, list[float]] = {name: [] for name in (*_STRAIGHT_OR_BETTER, *_WEAKER, *DRAWS)}
    for cards, weight in live.items():
        made = _made(Hand(cards), shared)
        for name in (made, *(_draws(Hand(cards), shared, made) if len(shared) < HAND_SIZE else ())):
            found[name].append(weight)
    total = fsum(live.values())
    return {name: fsum(weights) / total for name, weights in found.items()}


def _made(hole: Hand, board: Hand) -> str:
    best = rank(hole, board)
    if (name := str(best.category).lower()) in _STRAIGHT_OR_BETTER:
        is_quads = best.category is Category.FOUR_OF_A_KIND
        is_shared = (
            board.count(best.cards[0].rank) == 4
            if is_quads
            else len(board) == HAND_SIZE and best == rank(board)
        )
        return "the board" if is_shared else name
    own, shown = _values(hole), _values(board)
    paired = [value for value in own if value in shown]
    if own[0] == own[1] and paired:
        return "set"
    if any(shown.count(value) > 1 for value in paired):
        return "trips"
    if len(paired) == 2:
        return "two pair"
    if not paired and own[0] != own[1]:
        return "ace high" if ACE_HIGH in own else "no pair"
    value = (paired or own)[0]
    return "overpair" if value > max(shown) else _PAIRS[min(2, sum(v > value for v in set(shown)))]


def _draws(hole: Hand, board: Hand, made: str) -> Iterator[str]:
    longest = max((hole + board).count(card.suit) for card in hole)
    if longest == 4 and made not in _STRAIGHT_OR_BETTER[:-1]:
        yield "flush draw"
    if longest == 3 and len(board) == FLOP_SIZE and made not in _STRAIGHT_OR_BETTER[:-1]:
        yield "backdoor flush draw"
    own, shown = _values(hole), _values(board)
    outs = sum(_straight({*own, *shown, v}) > _straight({*shown, v}) for v in HIGH.values)
    if outs and made not in _STRAIGHT_OR_BETTER:
        yield "gutshot" if outs == 1 else "open-ended straight draw"
    if made in ("ace high", "no pair") and min(own) > max(shown):
        yield "overcards"


def _straight(values: set[int]) -> int:
    """The top of the best straight, or 0."""
    held = values | {1} if ACE_HIGH in values else values
    return max((top for top in held if held.issuperset(range(top - 4, top))), default=0)


def _values(cards: Hand) -> list[int]:
    return list(map(HIGH.value, cards))
