"""The browsers that are connected to one table, and what each has been sent."""

import asyncio
from collections import deque
from contextlib import suppress
from time import monotonic
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from fulldeck.web._tables.messages import Hello
from fulldeck.web._tables.room.stored import Room, key_of
from fulldeck.web._tables.telling.patches import patch_between

GONE, MOVED, FULL, TOO_SLOW = 4404, 4409, 4429, 1013  # close codes that tell a page why
_MOST_UNSEATED, _MOST_TABS = 40, 5
_LONGEST_BACKLOG = 500


class Browser:
    """Messages wait in its own queue, so that a slow browser holds up nobody."""

    def __init__(self, socket: WebSocket, hello: Hello) -> None:
        self.socket, self.key, self.device = socket, key_of(hello.token), hello.device
        self.is_resuming = hello.resume
        self.is_closing = False
        self._state: dict[str, Any] | None = None
        self._queue: deque[str | int] = deque()
        self._has_more = asyncio.Event()

    def show(self, state: dict[str, Any]) -> None:
        if state != self._state:
            self.send({"type": "change", "patch": patch_between(self._state, state)})
            self._state = state

    def send(self, message: dict[str, Any]) -> None:
        if len(self._queue) > _LONGEST_BACKLOG:
            self.close(TOO_SLOW)
        elif not self.is_closing:
            self._queue.append(to_json(message).decode())
            self._has_more.set()

    def close(self, code: int) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._queue.append(code)
            self._has_more.set()

    async def keep_sending(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the latter once it is closed
            while await self._has_more.wait():
                self._has_more.clear()
                while self._queue:
                    if isinstance(item := self._queue.popleft(), int):
                        await self.socket.close(item)
                        return
                    await self.socket.send_text(item)


class Connections:
    def __init__(self) -> None:
        self.browsers: list[Browser] = []
        self._opened = monotonic()
        self._last_seen: dict[int, float] = {}

    def admit(self, room: Room, browser: Browser) -> None:
        """Seats come first, and a person is on one device at a time."""
        person = room.person_with(browser.key)
        own = [each for each in self.open() if each.key == browser.key]
        for other in own:
            if other.device != browser.device and browser.is_resuming:
                browser.close(MOVED)
            elif other.device != browser.device or (other is own[0] and len(own) >= _MOST_TABS):
                other.close(MOVED)
        unseated = [b for b in self.open() if room.seat_of(room.person_with(b.key)) is None]
        is_expected = person is not None and (person.id in room.seats or person.id == room.host)
        if not is_expected and len(unseated) >= _MOST_UNSEATED:
            strangers = [each for each in unseated if room.person_with(each.key) is None]
            (strangers[0] if strangers else browser).close(FULL)
        self.browsers.append(browser)

    def open(self) -> list[Browser]:
        return [browser for browser in self.browsers if not browser.is_closing]

    def people_here(self, room: Room) -> set[int]:
        keys = {browser.key for browser in self.open()}
        return {person.id for person in room.people if person.key in keys}

    def note_seen(self, people: set[int] | list[int]) -> None:
        self._last_seen |= dict.fromkeys(people, monotonic())

    def last_seen(self, person: int) -> float:
        return self._last_seen.get(person, self._opened)
