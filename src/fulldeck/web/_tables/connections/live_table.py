"""One table while anyone is connected: each change is stored, and then told to everyone.

Nothing is awaited between making a change and storing it, so changes never interleave.
"""

import sqlite3
from asyncio import Event
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from pydantic_core import to_json

from fulldeck import FulldeckError, IllegalMoveError, RulebookError
from fulldeck.web._log import log, report_data_failure
from fulldeck.web._store import StoredTables
from fulldeck.web._tables.connections.browsers import Browser, Connections
from fulldeck.web._tables.messages import Request
from fulldeck.web._tables.migration import read_room
from fulldeck.web._tables.play import acts, scorebook
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room import door
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._tables.room.stored import Person, StoredHand
from fulldeck.web._tables.telling.state import (
    common_state,
    members_state,
    own_state,
    strangers_state,
)
from fulldeck.web._tables.telling.views import Detail

HOST_AWAY_SECONDS = 20
_REMEMBERED_REQUESTS = 20
_WHAT_TO_DO = "The host can deal again, or change the game"
_NEWS_OF_LESS_DETAIL = {
    Detail.CARDS: "The game could not describe this hand, so only its cards are shown",
    Detail.NONE: f"The game's rules went wrong, so this hand cannot be shown. {_WHAT_TO_DO}",
}


class LiveTable:
    def __init__(self, key: str, stored: str, tables: StoredTables, catalogue: Catalogue) -> None:
        self._key, self._stored, self._tables, self._catalogue = key, stored, tables, catalogue
        self.connections, self.has_changed = Connections(), Event()
        self.table = self._as_stored()
        self.hand_without_advice: int | None = None
        self.hand_with_bots_fault: int | None = None
        self._halted_at: object = None
        self._details: dict[int, Detail] = {}  # by the hand's number
        self._since: dict[str, tuple[object, float]] = {}

    def arrive(self, browser: Browser) -> None:
        room = self.table.room
        self.connections.admit(room, browser)
        self.inform()
        if not room.version:  # a table that has never changed may be deleted to make room
            self.change(lambda: None)
        room = self.table.room
        if (person := room.person_with(browser.key)) and door.is_awaited(room, person):
            self.change(partial(door.welcome_back, room, person))

    def depart(self, browser: Browser) -> None:
        self.connections.browsers.remove(browser)
        self.inform()

    def answer(self, browser: Browser, request: Request) -> str | None:
        """Do what is asked, or else give the refusal."""
        room = self.table.room
        person = room.person_with(browser.key)
        if person is None and request.act == "knock":
            return self.change(
                partial(door.knock, room, browser.key, request.person, self.table.here)
            )
        if person is None and request.act != "join":
            return "You have not joined this table."
        if browser.is_closing:  # the device that has the seat now would take it for a forgery
            return "This page has left the table."
        if person is not None and request.id in person.done:
            return None

        def work() -> None:
            table = self.table
            asker = person or door.join(
                room, browser.key, request.name, table.here, wants_seat=not request.watch
            )
            if len(room.people) == 1:
                room.host = asker.id
            acts.act(acts.Asked(table, room, asker, request, browser.device, self.is_host_gone()))
            asker.done = [*asker.done, request.id][-_REMEMBERED_REQUESTS:]

        return self.change(work, is_this_game=request.act not in ("check", "choose"))

    def change(self, work: Callable[[], object], *, is_this_game: bool = True) -> str | None:
        """Make a change and store it. If either fails, go back to what was stored, and say why."""
        try:
            with guarded(self.table.rulebook.name):
                work()
                self.table.save()
        except sqlite3.Error as error:
            self._go_back()
            return report_data_failure(error)
        except RulebookError as error:
            self._go_back()
            if is_this_game:
                self.halt(error)
            else:
                log.error("%s", error)
            return str(error)
        except FulldeckError as error:
            if self.table.room.model_dump_json() != self._stored:
                self._go_back()
            return str(error)
        return None

    def halt(self, fault: RulebookError) -> None:
        """Nothing happens by itself until a person has got the table past this point."""
        if not self.is_halted:
            self._halted_at = self._stage()
            self.report(fault, f"The game's rules went wrong. {_WHAT_TO_DO}")

    @property
    def is_halted(self) -> bool:
        return self._halted_at == self._stage()

    def report(self, fault: FulldeckError, news: str) -> None:
        """Only the server's log gets the fault itself, which may name hidden cards."""
        log.error("a table of %s: %s", self.table.rulebook.name, fault)
        self.change(lambda: self.table.room.tell(news))

    def inform(self) -> None:
        table, room = self.table, self.table.room
        self.connections.note_seen(list(table.here))
        table.here = self.connections.people_here(room)
        self.has_changed.set()
        common, detail = common_state(table), self._details.get(room.hands_made, Detail.ALL)
        try:
            states = {p.key: self._state_of(p, detail) for p in room.people if p.id in table.here}
        except FulldeckError as fault:
            if detail is Detail.NONE:
                raise
            self._details = {room.hands_made: (less := Detail(detail - 1))}
            self.report(fault, _NEWS_OF_LESS_DETAIL[less])  # which informs everyone
            return
        for_members = common | members_state(table)
        for browser in self.connections.open():
            if browser.key in states:
                browser.show(for_members | states[browser.key])
            else:
                browser.show(common | strangers_state(table, browser.key))

    def is_host_gone(self) -> bool:
        host = self.table.room.host
        away = monotonic() - self.connections.last_seen(host)
        return host not in self.table.here and away >= HOST_AWAY_SECONDS

    def seconds_in(self, kind: str, stage: object) -> float:
        """How long something has been at this stage."""
        if self._since.get(kind, (None,))[0] != stage:
            self._since[kind] = stage, monotonic()
        return monotonic() - self._since[kind][1]

    def seconds_waited(self) -> float:
        """Since the last move or shuffle."""
        room, played = self.table.room, self.table.referee
        awaited = map(room.sitter, played.waiting if played else ())
        are_bots = [person is None or bool(person.stand_in) for person in awaited]
        return self.seconds_in("turn", (self._stage(), room.clock, are_bots))

    def seconds_left(self) -> float | None:
        table = self.table
        if not table.room.clock or not table.is_in_play or table.rulebook.is_casual:
            return None
        return round(max(0, table.room.clock - self.seconds_waited()), 1)

    def _stage(self) -> tuple[int, ...]:
        hand = self.table.room.hand
        return (hand.number, len(hand.moves), len(hand.receipts)) if hand else ()

    def _state_of(self, person: Person, detail: Detail) -> dict[str, Any]:
        game = self.table.rulebook.name
        with guarded(game):
            state = own_state(self.table, person, self.seconds_left(), detail)
            if game in self._catalogue.sources:
                to_json(state)  # so that it fails here, and not as it is sent
        return state | {"can_take_over": self.is_host_gone()}

    def _go_back(self) -> None:
        self.table = self._as_stored()
        self.inform()

    def _as_stored(self) -> HostedTable:
        room = read_room(self._stored)
        try:
            with guarded(room.setup.game):
                return HostedTable(room, self._catalogue, self._store)
        except (RulebookError, IllegalMoveError) as fault:  # the file keeps it until a change
            log.error("a hand of %s cannot be played again: %s", room.setup.game, fault)
        room.hand, room.shuffle = None, None
        scorebook.close_match(room, None)
        room.tell("The game's rules went wrong, so the match cannot go on")
        with guarded(room.setup.game):
            return HostedTable(room, self._catalogue, self._store)

    def _store(self, ended: StoredHand | None) -> None:
        text = self.table.room.model_dump_json()
        if ended is None:
            self._tables.put(self._key, text)
        else:
            self._tables.put_with_hand(self._key, text, ended.number, ended.model_dump_json())
        self._stored = text
        self.inform()
