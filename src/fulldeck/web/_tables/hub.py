"""The open connections, and how a move reaches everyone at its table."""

import asyncio
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from fulldeck import FulldeckError
from fulldeck.web._log import report_data_failure
from fulldeck.web._replies import first_fault
from fulldeck.web._store import StoredTexts
from fulldeck.web._tables import moves
from fulldeck.web._tables.messages import Hello, Move
from fulldeck.web._tables.room import Room
from fulldeck.web._tables.view import view

_MOST_AT_A_TABLE = 40
_HELLO_SECONDS = 10
_GONE, _FULL = 4404, 4429  # close codes that tell a page why


@dataclass(eq=False)
class _Browser:
    socket: WebSocket
    token: str
    news: str = ""  # only the latest view waits, so a slow browser holds up nobody
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    async def keep_informed(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the latter once it is closed
            while await self.has_news.wait():
                self.has_news.clear()
                await self.socket.send_text(self.news)


@dataclass
class _Company:
    browsers: list[_Browser] = field(default_factory=list)
    away_since: dict[int, float] = field(default_factory=dict)


class Hub:
    def __init__(self, tables: StoredTexts) -> None:
        self._tables = tables
        self._companies: dict[str, _Company] = {}

    async def attend(self, socket: WebSocket, key: str) -> None:
        try:
            await socket.accept()
            hello = Hello.model_validate_json(await asyncio.wait_for(_text(socket), _HELLO_SECONDS))
            at_table = len(self._companies.get(key, _Company()).browsers)
            if at_table >= _MOST_AT_A_TABLE:
                await socket.close(_FULL)
            else:
                await self._serve(_Browser(socket, hello.token), key)
        except (ValidationError, TimeoutError):
            await socket.close(1008)
        except WebSocketDisconnect:
            pass

    async def _serve(self, browser: _Browser, key: str) -> None:
        company = self._companies.setdefault(key, _Company())
        company.browsers.append(browser)
        informing = asyncio.create_task(browser.keep_informed())
        try:
            exists = self._inform(company, self._room(key))
            while exists:
                text = await _text(browser.socket)
                if (room := self._room(key)) is None:
                    break
                if refusal := self._move(company, key, room, browser.token, text):
                    await browser.socket.send_text(to_json({"type": "refused"} | refusal).decode())
                await asyncio.sleep(0)  # a browser that floods us takes its turn like the rest
            await browser.socket.close(_GONE)
        finally:
            informing.cancel()
            company.browsers.remove(browser)
            if company.browsers:
                self._inform(company, self._room(key))
            else:
                del self._companies[key]

    def _move(
        self, company: _Company, key: str, room: Room, token: str, text: str
    ) -> dict[str, object] | None:
        """Nothing is awaited between reading the room and storing it, so moves never interleave."""
        try:
            move = Move.model_validate_json(text)
        except ValidationError as error:
            return {"id": None, "error": first_fault(error.errors())}
        try:
            moves.make(room, token, move, self._away(company, room))
            self._tables.put(key, room.model_dump_json())
        except FulldeckError as error:
            return {"id": move.id, "error": str(error)}
        except sqlite3.Error as error:
            return {"id": move.id, "error": report_data_failure(error)}
        self._inform(company, room)
        return None

    def _room(self, key: str) -> Room | None:
        state = self._tables.get(key)
        return None if state is None else Room.model_validate_json(state)

    def _inform(self, company: _Company, room: Room | None) -> bool:
        if room is None:
            return False
        away = self._away(company, room)
        for browser in company.browsers:
            browser.news = to_json(view(room, room.seat_of(browser.token), away)).decode()
            browser.has_news.set()
        return True

    def _away(self, company: _Company, room: Room) -> dict[int, float]:
        here, now = [room.seat_of(browser.token) for browser in company.browsers], monotonic()
        absent = (seat.id for seat in room.seats if seat not in here)
        company.away_since = {seat: company.away_since.get(seat, now) for seat in absent}
        return {seat: now - since for seat, since in company.away_since.items()}


async def _text(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or "")
