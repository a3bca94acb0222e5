"""One table while anyone is connected: each change is stored, and then told to everyone.

Nothing is awaited between making a change and storing it, so changes never interleave.
"""

import sqlite3
from asyncio import Event
from collections.abc import Callable
from time import monotonic

from fulldeck import FulldeckError, RulebookError
from fulldeck.web._log import log, report_data_failure
from fulldeck.web._store import StoredTables
from fulldeck.web._tables import acts, seating
from fulldeck.web._tables.catalogue import Catalogue
from fulldeck.web._tables.connections import GONE, Browser, Connections
from fulldeck.web._tables.messages import Request
from fulldeck.web._tables.migration import read_room
from fulldeck.web._tables.room import StoredHand
from fulldeck.web._tables.state import common_state, own_state
from fulldeck.web._tables.table import Table

HOST_AWAY_SECONDS = 20
_REMEMBERED_REQUESTS = 20


class Evening:
    def __init__(self, key: str, stored: str, tables: StoredTables, catalogue: Catalogue) -> None:
        self._key, self._stored, self._tables, self._catalogue = key, stored, tables, catalogue
        self.connections, self.has_changed = Connections(), Event()
        self.table = Table(read_room(stored), catalogue, self._store)
        self._since: dict[str, tuple[object, float]] = {}

    def arrive(self, browser: Browser) -> None:
        room = self.table.room
        self.connections.admit(room, browser)
        self.inform()
        if (person := room.person_with(browser.key)) and person.stand_in == "imposed":

            def come_back() -> None:
                person.stand_in = None
                room.tell(f"{person.name} is back")

            self.change(come_back)

    def depart(self, browser: Browser) -> None:
        self.connections.browsers.remove(browser)
        self.inform()

    def answer(self, browser: Browser, request: Request) -> str | None:
        """Do what is asked, or else give the refusal."""
        person = self.table.room.person_with(browser.key)
        if person is None and request.act != "join":
            return "You have not joined this table."
        if person is not None and request.id in person.done:
            return None

        def work() -> None:
            table, room = self.table, self.table.room
            asker = person or seating.join(
                room, browser.key, request.name, table.here, wants_seat=not request.watch
            )
            if len(room.people) == 1:
                room.host = asker.id
            acts.act(acts.Asked(table, room, asker, request, browser.device, self.is_host_gone()))
            asker.done = [*asker.done, request.id][-_REMEMBERED_REQUESTS:]

        return self.change(work)

    def change(self, work: Callable[[], object]) -> str | None:
        """Make a change and store it. If either fails, go back to what was stored, and say why."""
        try:
            work()
            self.table.save()
        except (FulldeckError, sqlite3.Error) as error:
            if isinstance(error, RulebookError):
                log.error("%s", error)
            if (
                isinstance(error, sqlite3.Error)
                or self.table.room.model_dump_json() != self._stored
            ):
                self.table = Table(read_room(self._stored), self._catalogue, self._store)
                self.inform()
            return report_data_failure(error) if isinstance(error, sqlite3.Error) else str(error)
        return None

    def inform(self) -> None:
        table, room = self.table, self.table.room
        self.connections.note_seen(list(table.here))
        table.here = self.connections.people_here(room)
        self.has_changed.set()
        common, seconds_left = common_state(table), self.seconds_left()
        states = {}
        for browser in self.connections.open():
            person = room.person_with(browser.key)
            if person is not None and person.id not in states:
                try:
                    own = own_state(table, person, seconds_left)
                except Exception as error:  # in a rulebook's own ways of showing a hand
                    log.error("a table of %s cannot be shown: %r", table.rulebook.name, error)
                    browser.close(GONE)
                    continue
                states[person.id] = common | own | {"can_take_over": self.is_host_gone()}
            browser.show(common if person is None else states[person.id])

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
        room, hand = self.table.room, self.table.room.hand
        stage = hand and (hand.number, len(hand.moves), len(hand.receipts), room.clock)
        return self.seconds_in("turn", (stage, [person.stand_in for person in room.people]))

    def seconds_left(self) -> float | None:
        table = self.table
        if not table.room.clock or not table.is_in_play or table.rulebook._is_casual:
            return None
        return round(max(0, table.room.clock - self.seconds_waited()), 1)

    def _store(self, ended: StoredHand | None) -> None:
        text = self.table.room.model_dump_json()
        if ended is None:
            self._tables.put(self._key, text)
        else:
            self._tables.put_with_hand(self._key, text, ended.number, ended.model_dump_json())
        self._stored = text
        self.inform()
