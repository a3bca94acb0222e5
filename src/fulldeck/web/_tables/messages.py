"""What a browser may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from fulldeck.web._tables.room.catalogue import Setup
from fulldeck.web._tables.room.stored import Pace

Hex = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Token(BaseModel):
    token: Hex


class Hello(Token):
    """The first message on a connection."""

    device: str = Field(pattern="^[0-9a-f]{16}$")
    resume: bool = False  # the page is coming back by itself, and so takes no seat from a device


class HandsWanted(Token):
    first: int = 0  # the number of the earliest


class StepWanted(Token):
    match: int = Field(ge=1, le=10**9)
    hand: int = Field(ge=1, le=10**9)  # its number in that match
    moves: int = Field(ge=0)


class NewTable(Token):
    name: str = Field(max_length=200)
    setup: Setup
    start: bool = False


class Picture(BaseModel):
    text: str = Field(min_length=1, max_length=1000, pattern="^[ -~]+$")


class Request(BaseModel):
    """It names no actor: that is always the person whose token opened the connection."""

    model_config = ConfigDict(extra="forbid", strict=True)

    id: str = Field(min_length=1, max_length=32)
    act: Literal[
        "ping", "join", "move", "hint", "pledge", "salt", "ready", "sit", "watch", "sit out",
        "back", "leave", "take over", "distrust", "say", "pad", "choose", "swap", "start",
        "deal again", "remove", "stand in", "make host", "clock", "level", "pace", "undo",
        "rename", "knock", "answer", "check", "cover",
    ]  # fmt: skip
    # These three name the state that the request was made in, so that a late one is refused.
    at: str = Field("", max_length=32)
    hand: int = 0
    shuffle: int = 0
    name: str = Field("", max_length=200)
    watch: bool = False
    text: str = Field("", max_length=1000)
    hex: Hex = "0" * 64
    person: int | None = None
    setup: Setup | None = None
    seats: tuple[int, int] = (0, 0)
    seconds: int = 0
    level: str = Field("", max_length=32)
    pace: Pace = "normal"
    code: int = 0
    yes: bool = False
    keep: int = Field(0, ge=0)
