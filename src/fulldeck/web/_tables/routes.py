"""The table's pages, and the ways in: making a table, its socket, and its finished hands."""

import asyncio
import mimetypes
from importlib.resources import files
from io import BytesIO

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from fulldeck import fair
from fulldeck.web._reach import Reach
from fulldeck.web._replies import RefusedError, reply
from fulldeck.web._tables.connections.hub import Hub
from fulldeck.web._tables.messages import HandsWanted, NewTable, Picture, StepWanted
from fulldeck.web._tables.migration import read_room
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.hands import as_told, replayed, seat_in
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room import door
from fulldeck.web._tables.room.stored import Person, Room, StoredHand, key_of
from fulldeck.web._tables.telling.state import step_told

_PAGES = files("fulldeck.web._tables") / "pages"
# Windows takes these from its registry, where any program may have made a script `text/plain`.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_THIS_MACHINE = ("127.0.0.1", "::1", "localhost")
_NO_TABLE = "There is no such table."


def add(app_router: APIRouter, hub: Hub, reach: Reach) -> None:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    router, tables, offered = (
        APIRouter(include_in_schema=False),
        hub.tables,
        hub.catalogue.offered(),
    )

    @router.get("/")
    async def front_page() -> Response:
        return FileResponse(str(_PAGES / "front.html"))

    @router.get("/choices")
    async def choices(request: Request) -> Response:
        hosts = request.client and request.client.host, request.url.hostname
        is_own = all(host in _THIS_MACHINE for host in hosts)  # the command names private paths
        return reply({"games": offered} | (reach if is_own else Reach([], None))._asdict())

    @router.post("/tables")
    async def make_table(new: NewTable) -> Response:
        with guarded(new.setup.game):
            room = Room(setup=new.setup, level=hub.catalogue.usual_level)
            table = HostedTable(room, hub.catalogue, lambda _: None)
            host = door.join(room, key_of(new.token), new.name, (), wants_seat=True)
            table.seat_at_once()
            if new.start:
                table.here = [host.id]
                table.start_match()
        return reply({"id": tables.add(table.room.model_dump_json())})

    @router.get("/t/{key}")
    async def table_page(key: str) -> Response:
        return FileResponse(str(_PAGES / "table.html"), 200 if tables.get(key) else 404)

    @router.get("/t/{key}/")
    async def table_page_with_slash(key: str) -> Response:
        return RedirectResponse(f"../{key}") if tables.get(key) else await table_page(key)

    def member(key: str, token: str) -> Person:
        stored = tables.get(key)
        person = read_room(stored).person_with(key_of(token)) if stored else None
        if person is None:
            raise RefusedError(404, "You have not joined that table.")
        return person

    @router.post("/t/{key}/step")
    async def earlier_step(key: str, asker: StepWanted) -> Response:
        person = member(key, asker.token)
        if (text := tables.played_hand(key, asker.match, asker.hand)) is None:
            raise RefusedError(404, "The table no longer has that hand.")
        hand = StoredHand.model_validate_json(text)
        with guarded(hand.setup.game):
            return reply(step_told(hand, seat_in(hand, person), asker.moves, hub.catalogue))

    @router.post("/t/{key}/hands")
    async def finished_hands(key: str, asker: HandsWanted) -> Response:
        person = member(key, asker.token)
        told = []
        for text in reversed(tables.hands(key)):
            hand = StoredHand.model_validate_json(text)
            if hand.number < asker.first:
                break
            with guarded(hand.setup.game):
                told.append(as_told(hand, replayed(hand, hub.catalogue), seat_in(hand, person)))
            await asyncio.sleep(0)  # so that a long evening holds up no table
        return reply({"hands": told[::-1]})

    @router.get("/t/{key}/qr.svg")
    async def table_code(key: str, request: Request) -> Response:
        link = f"{request.base_url}t/{key}"
        if tables.get(key) is None or len(link) > 400:
            raise RefusedError(404, _NO_TABLE)
        return _qr_code(link)

    @router.post("/qr")
    async def any_code(picture: Picture) -> Response:
        return await asyncio.to_thread(_qr_code, picture.text)

    @router.get("/checker")
    async def checker() -> Response:
        # The page's own policy allows its one inline script, and no connection.
        policy = {"content-security-policy": "frame-ancestors 'none'"}
        return HTMLResponse(fair.checker_page(), headers=policy)

    @router.get("/checker.html")
    async def checker_to_keep() -> Response:
        return HTMLResponse(fair.checker_page(), headers={"content-disposition": "attachment"})

    app_router.include_router(router)
    app_router.add_api_websocket_route("/t/{key}/socket", hub.attend)
    shared = [("fulldeck.fair", "_pages")]  # the offline checker's scripts check the table too
    app_router.mount("/pages", StaticFiles(directory=str(_PAGES), packages=[*shared]))


def missing_page() -> Response:
    return HTMLResponse((_PAGES / "missing.html").read_bytes(), 404)


def _qr_code(text: str) -> Response:
    picture = BytesIO()
    segno.make_qr(text).save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")
