"""The routes under /api/v1/. Each question's fields are the library's argument names."""

import json
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, TypeAlias

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from fulldeck import ArgumentError, Hand, VerificationError, fair, odds, packs, poker
from fulldeck._answers import chances, equity, fairness, showdowns
from fulldeck._answers.cards import Answer
from fulldeck.errors import quoted
from fulldeck.web._replies import REFUSALS, RefusedError
from fulldeck.web._request import json_object, query_of
from fulldeck.web._workers import Workers

_MOST_EQUITY_SECONDS, _MOST_ODDS_SECONDS = 10, 2
_MOST_LISTED = 20_000

_Text: TypeAlias = Annotated[str, Field(max_length=100_000)]
_Cards: TypeAlias = (
    _Text | Annotated[list[Annotated[str, Field(max_length=30)]], Field(max_length=1000)]
)
_Money: TypeAlias = int | _Text | float  # the library says why a float will not do
_SHORT = Field(max_length=100)


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    def answer(self) -> Answer:
        raise NotImplementedError

    def answer_as_json(self) -> str:
        return json.dumps(self.answer())


class Showdown(Question):
    """Who wins, and why."""

    hands: Annotated[list[_Cards], _SHORT] = Field(examples=[["Ah Kd 2c 3c 4d", "Qc Qs 7h 8h 9d"]])
    board: _Cards | None = None
    game: _Text | None = None
    wild: _Cards | None = None

    def answer(self) -> Answer:
        return showdowns.showdown(poker.showdown(**dict(self)))


class Settle(Question):
    """Who is paid what. A folded hand is null."""

    hands: Annotated[list[_Cards | None], _SHORT] = Field(examples=[["Ah Kd", None]])
    stakes: Annotated[list[_Money], _SHORT] = Field(examples=[[20, 10]])
    board: _Cards | None = None
    game: _Text | None = None
    chip: _Money = 1
    dead_money: _Money = 0
    wild: _Cards | None = None

    def answer(self) -> Answer:
        return showdowns.settlement(poker.settle(**dict(self)))


class Equity(Question):
    """How often each hand or range wins."""

    players: Annotated[list[_Cards], _SHORT] = Field(examples=[["AhKh", "QsQd"]])
    board: _Cards | None = None
    dead: _Cards | None = None
    game: _Text | None = None
    exact: bool | None = None
    samples: int | None = None
    error: float | None = None
    seed: int | _Text | None = None
    by: Literal["hand", "card"] | None = None

    def answer(self) -> Answer:
        if any(map(equity.is_blank, self.players)):
            raise ArgumentError("a player is empty; write random for an unknown hand")
        if self.by and (self.exact is False or (self.samples, self.error) != (None, None)):
            raise ArgumentError("by is exact, so it takes no samples, error or exact: false")
        how = dict(self)
        how |= {"board": Hand(self.board or ()), "dead": Hand(self.dead or ())}
        answer = equity.equity(**how, workers=1, max_seconds=_MOST_EQUITY_SECONDS)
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

    conditions: Annotated[list[_Text], _SHORT] = Field(examples=[["at least 1 aces"]])
    draw: int = Field(examples=[5])
    deck: _Cards = "standard"
    decks: int = 1
    jokers: int = 0
    seen: _Cards = ""
    given: Annotated[list[_Text], _SHORT] = []

    def answer(self) -> Answer:
        pack = packs.of(self.deck, decks=self.decks, jokers=self.jokers)
        wanted, given = (map(odds.condition, each) for each in (self.conditions, self.given))
        chance = odds.chance(
            *wanted,
            draw=self.draw,
            deck=pack,
            seen=self.seen,
            given=given,
            max_seconds=_MOST_ODDS_SECONDS,
        )
        return chances.chance(chance)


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


def add(router: APIRouter, workers: Workers) -> None:
    for kind in Question.__subclasses__():
        name, handle = kind.__name__.lower(), _handler(kind, workers)
        router.add_api_route(
            f"/api/v1/{name}",
            handle,
            methods=["POST"],
            name=name,
            description=kind.__doc__,
            responses=REFUSALS,
        )


def _handler(kind: type[Question], workers: Workers) -> Callable[..., Awaitable[Response]]:
    async def handle(question: Question, request: Request) -> Response:
        for name, _ in query_of(request):
            raise RefusedError(400, f"Put {quoted(name)} in the JSON body, not in the address.")
        json_object(await request.body())  # FastAPI keeps only the last of a repeated field
        try:
            answer = await workers.run(question.answer_as_json, request)
        except RecursionError:
            raise RefusedError(400, "The JSON is nested too deeply.") from None
        return Response(answer, media_type="application/json")

    handle.__annotations__["question"] = kind  # FastAPI reads and describes the body by this
    return handle
