"""The routes under /api/v1/. Each question's fields are the library's argument names."""

import json
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeAlias

import anyio
from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from fulldeck import ArgumentError, Hand, VerificationError, fair, odds, packs, poker
from fulldeck._answers import chances, equity, fairness, showdowns
from fulldeck._answers.cards import Answer
from fulldeck.web._replies import REFUSALS, RefusedError, reply

_AT_ONCE, _MOST_WAITING = 2, 30
_MOST_SECONDS = 10
_MOST_LISTED = 20_000

_Text: TypeAlias = Annotated[str, Field(max_length=100_000)]
_Cards: TypeAlias = (
    _Text | Annotated[list[Annotated[str, Field(max_length=30)]], Field(max_length=1000)]
)
_Money: TypeAlias = int | _Text | float  # the library says why a float will not do
_FEW = Field(max_length=100)


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    def answer(self) -> Answer:
        raise NotImplementedError


class Showdown(Question):
    """Who wins, and why."""

    hands: Annotated[list[_Cards], _FEW] = Field(examples=[["Ah Kd 2c 3c 4d", "Qc Qs 7h 8h 9d"]])
    board: _Cards | None = None
    game: _Text | None = None
    wild: _Cards | None = None

    def answer(self) -> Answer:
        return showdowns.showdown(poker.showdown(**dict(self)))


class Settle(Question):
    """Who is paid what. A folded hand is null."""

    hands: Annotated[list[_Cards | None], _FEW] = Field(examples=[["Ah Kd", None]])
    stakes: Annotated[list[_Money], _FEW] = Field(examples=[[20, 10]])
    board: _Cards | None = None
    game: _Text | None = None
    chip: _Money = 1
    dead_money: _Money = 0
    wild: _Cards | None = None

    def answer(self) -> Answer:
        return showdowns.settlement(poker.settle(**dict(self)))


class Equity(Question):
    """How often each hand or range wins."""

    players: Annotated[list[_Cards], _FEW] = Field(examples=[["AhKh", "QsQd"]])
    board: _Cards | None = None
    dead: _Cards | None = None
    game: _Text | None = None
    exact: bool | None = None
    samples: int | None = None
    error: float | None = None
    seed: int | _Text | None = None

    def answer(self) -> Answer:
        players = [each if isinstance(each, str) else Hand(each).code for each in self.players]
        result = poker.equity(**dict(self), workers=1, max_seconds=_MOST_SECONDS)
        answer = equity.equity(
            result, players, Hand(self.board or ()), Hand(self.dead or ()), self.game
        )
        return answer | {"seed": None} if self.seed is None else answer


class Range(Question):
    """The hands in a range, and how they meet a board."""

    text: _Text = Field(examples=["QQ+,AKs"])
    dead: _Cards = ""
    board: _Cards = ""
    game: _Text | None = None

    def answer(self) -> Answer:
        hands = poker.Range(self.text, dead=Hand(self.dead) + self.board, game=self.game)
        if len(hands) > _MOST_LISTED:
            raise ArgumentError(
                f"this server lists up to {_MOST_LISTED:,} hands, not {len(hands):,}"
            )
        return equity.hand_range(hands, Hand(self.board), self.game)


class Odds(Question):
    """The exact chance that a draw meets all the conditions."""

    conditions: Annotated[list[_Text], _FEW] = Field(examples=[["at least 1 aces"]])
    draw: int = Field(examples=[5])
    deck: _Cards = "standard"
    decks: int = 1
    jokers: int = 0
    seen: _Cards = ""
    given: Annotated[list[_Text], _FEW] = []

    def answer(self) -> Answer:
        pack = packs.of(self.deck, decks=self.decks, jokers=self.jokers)
        wanted, given = (map(odds.condition, each) for each in (self.conditions, self.given))
        return chances.chance(
            odds.chance(*wanted, draw=self.draw, deck=pack, seen=self.seen, given=given)
        )


class Verify(Question):
    """Check a receipt. Each document is its text, or the object itself."""

    receipt: str | dict[str, Any]
    commitment: str | dict[str, Any]
    salts: dict[str, str] | None = None

    def answer(self) -> Answer:
        receipt, commitment = (
            each if isinstance(each, str) else json.dumps(each)
            for each in (self.receipt, self.commitment)
        )
        try:
            return fairness.proven(fair.check(receipt, commitment, salts=self.salts))
        except VerificationError as error:
            return fairness.disproved(error)


def add(router: APIRouter) -> None:
    threads = anyio.CapacityLimiter(_AT_ONCE)
    for kind in Question.__subclasses__():
        name, handle = kind.__name__.lower(), _handler(kind, threads)
        router.add_api_route(
            f"/api/v1/{name}",
            handle,
            methods=["POST"],
            name=name,
            description=kind.__doc__,
            responses=REFUSALS,
        )


def _handler(
    kind: type[Question], threads: anyio.CapacityLimiter
) -> Callable[..., Awaitable[Response]]:
    async def handle(question: Question) -> Response:
        if threads.statistics().tasks_waiting >= _MOST_WAITING:
            raise RefusedError(429, f"{_MOST_WAITING} questions are waiting, which is the limit.")
        return await anyio.to_thread.run_sync(lambda: reply(question.answer()), limiter=threads)

    handle.__annotations__["question"] = kind  # FastAPI reads and describes the body by this
    return handle
