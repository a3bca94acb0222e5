"""What a table deals, and in which streets."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from fulldeck import Card, packs, poker

PRESETS = {
    "hearts": {"cards": 13},
    "spades": {"cards": 13},
    "euchre": {"cards": 5, "pack": "euchre", "turn_up": True},
    "rummy": {"cards": 7, "turn_up": True},
}
PACKS = ("standard", "short-deck", "piquet", "euchre", "pinochle")

_STUD_STREETS = ("fourth street", "fifth street", "sixth street", "seventh street")


class Street(NamedTuple):
    name: str
    stop: int  # the position after its last card


class Setup(BaseModel):
    """A poker `game`, or else so many `cards` each of any pack."""

    model_config = ConfigDict(extra="forbid", strict=True)

    title: str = Field("Cards", max_length=30, pattern="^[A-Za-z' -]+$")
    game: str | None = Field(None, max_length=30)
    pack: str = Field("standard", max_length=400)
    decks: int = Field(1, ge=1, le=4)
    jokers: int = Field(0, ge=0, le=4)
    cards: int = Field(5, ge=1, le=30)
    turn_up: bool = False  # the next card starts the discard pile

    @property
    def rules(self) -> poker.Game | None:
        return None if self.game is None else poker.find_game(self.game)

    def whole_pack(self) -> tuple[Card, ...]:
        return (
            self.rules.pack
            if self.rules
            else packs.of(self.pack, decks=self.decks, jokers=self.jokers)
        )

    def plan(self, players: int) -> list[str]:
        if self.rules:
            return self.rules.plan(players, burn=True)
        return [f"hand {seat + 1}" for seat in range(players)] * self.cards + [
            "discard"
        ] * self.turn_up

    def streets(self, players: int) -> list[Street]:
        plan, rules = self.plan(players), self.rules
        if rules and rules.board_size:
            flop, turn, river = (at for at, pile in enumerate(plan) if pile == "burn")
            first = flop + (1 + rules.exposed if rules.exposed else 0)
            names, stops = (
                ("the cards", "the flop", "the turn", "the river"),
                (first, turn, river, len(plan)),
            )
            return list(map(Street, names, stops))
        if rules and rules.face_up:
            stops_in_stud = range((rules.face_up[0] + 1) * players, len(plan) + 1, players)
            return list(map(Street, ("the cards", *_STUD_STREETS), stops_in_stud))
        return [Street("the cards", len(plan))]
