"""How the rules would have a hand shown. None of it changes the game."""

from typing import Any, NamedTuple

from fulldeck.errors import ArgumentError
from fulldeck.games._cards.pile import EVERYONE
from fulldeck.games._cards.tracker import Tracker
from fulldeck.hand import Cards, to_cards


class Pause(NamedTuple):
    events: int  # how many had happened
    facts: dict[str, Any]
    seat_facts: list[dict[str, Any]]


class Stage:
    """`state.stage`, which the browser table reads."""

    def __init__(
        self, tracker: Tracker, facts: dict[str, Any], seat_facts: list[dict[str, Any]]
    ) -> None:
        self._tracker, self._facts, self._seat_facts = tracker, facts, seat_facts
        self._pauses: list[Pause] = []
        self._marks: dict[str, str] = {}
        self._has_result = False

    def pause(self) -> None:
        """Let players see the table as it is now, before the rules go on."""
        seat_facts = [dict(each) for each in self._seat_facts]
        self._pauses.append(Pause(len(self._tracker.log), dict(self._facts), seat_facts))

    def mark(self, cards: Cards, label: str = "") -> None:
        """Light up cards that everyone has seen, with any few words such as "laid off"."""
        known = zip(self._tracker.numbers, self._tracker.seen, strict=True)
        public = {number for number, viewers in known if viewers == EVERYONE}
        for card in to_cards(cards):
            if card.number not in public:
                raise ArgumentError("only a card that everyone has seen can be marked")
            self._marks[card.code] = str(label)

    def show_result(self) -> None:
        """The hand is decided, though moves remain, such as a buy-in."""
        self._has_result = True
