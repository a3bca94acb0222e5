"""Which hands, and which next cards, make the first seat's equity what it is."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any, TypeVar

from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import CARDS, Card
from fulldeck.errors import PokerError
from fulldeck.hand import Cards
from fulldeck.poker._equity import solve
from fulldeck.poker._equity.question import CANNOT_COEXIST, Player, read_question
from fulldeck.poker._equity.result import Case
from fulldeck.poker._equity.totals import SHARES

_Key = TypeVar("_Key")


def equity_by_hand(
    players: Iterable[Player],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> dict[tuple[Card, ...], Case]:
    """The first seat's exact equity with each pair of cards that it can hold. Needs `sim`.

    >>> found = equity_by_hand(["AA", "AhKh"], board="2h 7h 9c")
    >>> found[Card("Ac"), Card("As")].chance
    0.3333333333333333
    """
    question, runner = read_question(players, board, dead, game), Runner(workers, progress=progress)
    if not question.game.is_like_holdem:
        raise PokerError(f"equity by hand is for two-card hands, not {question.game.name}")
    solve.load_kernels(question)
    from fulldeck.poker._equity.compiled import Classes

    method, done = Classes(question), 0
    solve.check_cost(method.seconds)
    table: Any = 0
    for steps, found in runner.map(method.run_by_hand, method.jobs()):
        table, done = table + found, done + steps
        runner.report(done, method.steps)
    firsts, seconds = (table[..., 1] > 0).nonzero()
    hands = ((CARDS[a], CARDS[b]) for a, b in zip(firsts.tolist(), seconds.tolist(), strict=True))
    return _cases(dict(zip(hands, table[firsts, seconds].tolist(), strict=True)))


def equity_by_card(
    players: Iterable[Player],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> dict[Card, Case]:
    """The first seat's exact equity after each card that can come next on the board.

    >>> equity_by_card(["AhKh", "QsQd"], board="2h 7h 9c 3d")[Card("4h")].equity
    1.0
    """
    question = read_question(players, board, dead, game)
    runner = Runner(workers, progress=progress)
    if not question.to_come:
        raise PokerError("equity by card needs a board with a card still to come")
    later = {card: question.with_card(card) for card in question.pool}
    later = {card: each for card, each in later.items() if all(each.ranges.values())}
    is_plain = solve.plain_pays(next(iter(later.values()), question), times=len(later))
    if not is_plain:
        solve.load_kernels(question)
    found = {}
    for done, (card, each) in enumerate(later.items(), 1):
        method = solve.plain_method(each) if is_plain else solve.compiled_method(each)
        solve.check_cost(method.seconds * len(later))
        shares = solve.exact_totals(method, Runner(workers))[SHARES]
        found[CARDS[card]] = shares[0], sum(shares)
        runner.report(done, len(later))
    return _cases(found)


def _cases(shares: Mapping[_Key, Sequence[float]]) -> dict[_Key, Case]:
    """From the first seat's shares of the pots in each case, and everybody's."""
    total = fsum(pots for _, pots in shares.values())
    if total <= 0:
        raise PokerError(CANNOT_COEXIST)
    return {
        key: Case(min(max(own / pots, 0.0), 1.0), pots / total)
        for key, (own, pots) in shares.items()
        if pots > 0
    }
