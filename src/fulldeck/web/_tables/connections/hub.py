"""The tables that have anyone connected, and each connection's conversation."""

import asyncio
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from fulldeck import FulldeckError
from fulldeck.web._log import log
from fulldeck.web._replies import first_fault
from fulldeck.web._store import StoredTables
from fulldeck.web._tables.connections.browsers import GONE, Browser
from fulldeck.web._tables.connections.live_table import LiveTable
from fulldeck.web._tables.connections.pacing import keep_going
from fulldeck.web._tables.messages import Hello, Request
from fulldeck.web._tables.play.thinking import bots_move
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._workers import Workers

_HELLO_SECONDS = 10
_BAD_HELLO = 1008


class Hub:
    def __init__(self, tables: StoredTables, catalogue: Catalogue, workers: Workers) -> None:
        self.tables, self.catalogue, self._workers = tables, catalogue, workers
        self._live_tables: dict[str, tuple[LiveTable, asyncio.Task[None]]] = {}

    async def attend(self, socket: WebSocket, key: str) -> None:
        try:
            await socket.accept()
            hello = Hello.model_validate_json(await asyncio.wait_for(_text(socket), _HELLO_SECONDS))
            if (live := self._open(key)) is None:
                await socket.close(GONE)
            else:
                await self._serve(key, live, Browser(socket, hello))
        except (ValidationError, TimeoutError):
            await socket.close(_BAD_HELLO)
        except WebSocketDisconnect:
            pass

    def _open(self, key: str) -> LiveTable | None:
        if key not in self._live_tables and (stored := self.tables.get(key)) is not None:
            try:
                live = LiveTable(key, stored, self.tables, self.catalogue)
            except FulldeckError as error:  # it is kept, for when its game is served again
                log.error("a table cannot be opened: %s", error)
                return None
            self._live_tables[key] = live, asyncio.create_task(keep_going(live, self._workers))
        return self._live_tables[key][0] if key in self._live_tables else None

    async def _serve(self, key: str, live: LiveTable, browser: Browser) -> None:
        sending = asyncio.create_task(browser.keep_sending())
        hinting: set[asyncio.Task[None]] = set()
        try:
            live.arrive(browser)
            while text := await _text(browser.socket):
                if not browser.is_closing:
                    self._reply(live, browser, text, hinting)
                await asyncio.sleep(0)  # a browser that floods us takes its turn like the rest
        finally:
            for task in (sending, *hinting):
                task.cancel()
            live.depart(browser)
            if not live.connections.browsers:
                self._live_tables.pop(key)[1].cancel()

    def _reply(
        self, live: LiveTable, browser: Browser, text: str, hinting: set[asyncio.Task[None]]
    ) -> None:
        try:
            request = Request.model_validate_json(text)
        except ValidationError as error:
            browser.send(_outcome(None, first_fault(error.errors())))
            return
        if request.act != "hint":
            refusal = None if request.act == "ping" else live.answer(browser, request)
            browser.send(_outcome(request.id, refusal))
        elif hinting:
            browser.send(_outcome(request.id, "A hint is on its way."))
        else:  # apart, since a page whose pings go unanswered gives up its connection
            hinting.add(task := asyncio.create_task(self._hint(live, browser, request)))
            task.add_done_callback(hinting.discard)

    async def _hint(self, live: LiveTable, browser: Browser, request: Request) -> None:
        table = live.table
        seat = table.room.seat_of(table.room.person_with(browser.key))
        is_turn = table.is_in_play and table.referee is not None and seat in table.referee.waiting
        if seat is None or not is_turn or table.rulebook.is_casual:
            browser.send(_outcome(request.id, "There is no hint now."))
            return
        try:
            move = await bots_move(table, seat, self._workers, "strong", is_hint=True)
        except FulldeckError as error:
            log.error("a table of %s: %s", table.rulebook.name, error)
            browser.send(_outcome(request.id, f"There is no hint: {error}"))
        else:
            browser.send(_outcome(request.id, None) | {"answer": move})


def _outcome(request: str | None, refusal: str | None) -> dict[str, Any]:
    if refusal is None:
        return {"type": "done", "id": request}
    return {"type": "refused", "id": request, "error": refusal}


async def _text(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or " ")
