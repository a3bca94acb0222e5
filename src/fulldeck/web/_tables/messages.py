"""What a browser may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from fulldeck.web._tables.setup import Setup

Hex = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Hello(BaseModel):
    """The first message on a connection."""

    token: Hex


class NewTable(Hello):
    name: str = Field(max_length=200)
    setup: Setup


class Move(BaseModel):
    """It names no actor: that is always the seat whose token opened the connection."""

    model_config = ConfigDict(extra="forbid", strict=True)

    id: str = Field(min_length=1, max_length=32)
    act: Literal[
        "join", "pledge", "salt", "start", "skip", "street", "showdown", "remove", "host",
        "sort", "draw", "play", "discard", "show", "pass", "take", "trick", "undo", "fold",
    ]  # fmt: skip
    shuffle: int = 0  # the latest that the sender knew of, so that a late move is not made
    street: int = 0
    name: str = Field("", max_length=200)
    hex: Hex = "0" * 64
    seat: int | None = None
    cards: list[Annotated[str, Field(max_length=2)]] = Field([], max_length=250)
    order: Literal["suit", "rank"] = "suit"
