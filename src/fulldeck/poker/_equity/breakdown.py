"""Which hands, and which next cards, make the first seat's equity what it is."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import Any, TypeVar

from fulldeck._bulk.runner import Progress, Runner
from fulldeck.card import CARDS, Card
from fulldeck.errors import PokerError
from fulldeck.hand import Cards
from fulldeck.poker._equity import solve
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._equity.question import CANNOT_COEXIST, Player, read_question
from fulldeck.poker._equity.result import Case
from fulldeck.poker._equity.totals import SHARES

_Key = TypeVar("_Key")

_ADVICE = "a breakdown is exact, so give fewer players, narrower ranges or more of the board"


def equity_by_hand(
    players: Iterable[Player],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
    max_seconds: float | None = None,
) -> dict[tuple[Card, ...], Case]:
    """The first seat's exact equity with each pair of cards that it can hold. Needs `sim`.

    >>> found = equity_by_hand(["AA", "AhKh"], board="2h 7h 9c")
    >>> found[Card("Ac"), Card("As")].chance
    0.3333333333333333
    """
    budget, runner = Budget.of(max_seconds), Runner(workers, progress=progress)
    question = read_question(players, board, dead, game, budget)
    if not question.game.is_like_holdem:
        raise PokerError(f"equity by hand is for two-card hands, not {question.game.name}")
    solve.load_kernels(question)
    from fulldeck.poker._equity.compiled import Classes

    method, done = Classes(question), 0
    budget.spend(method.seconds, _ADVICE)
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
    max_seconds: float | None = None,
) -> dict[Card, Case]:
    """The first seat's exact equity after each card that can come next on the board.

    >>> equity_by_card(["AhKh", "QsQd"], board="2h 7h 9c 3d")[Card("4h")].equity
    1.0
    """
    budget, runner = Budget.of(max_seconds), Runner(workers, progress=progress)
    question = read_question(players, board, dead, game, budget)
    if not question.to_come:
        raise PokerError("equity by card needs a board with a card still to come")
    # The size of one card's question, were it to block no hand.
    pool = question.pool
    typical = question._replace(board=[*question.board, pool[0]])
    method_for = solve.plain_or_compiled(typical, times=len(pool))
    budget.spend(method_for(typical).seconds * len(pool), _ADVICE)
    found = {}
    for done, card in enumerate(pool, 1):
        later = question.with_card(card)
        if all(later.ranges.values()):
            shares = solve.exact_totals(method_for(later), Runner(workers))[SHARES]
            found[CARDS[card]] = shares[0], sum(shares)
        runner.report(done, len(pool))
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
