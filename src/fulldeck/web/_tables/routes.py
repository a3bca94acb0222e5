"""The table's pages, and the two ways in: making a table, and its socket."""

from importlib.resources import files
from io import BytesIO

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from fulldeck import ArgumentError, fair, poker
from fulldeck.web._replies import RefusedError, reply
from fulldeck.web._store import StoredTexts
from fulldeck.web._tables.hub import Hub
from fulldeck.web._tables.messages import NewTable
from fulldeck.web._tables.room import Room
from fulldeck.web._tables.setup import PACKS, PRESETS

_PAGES = files("fulldeck.web._tables") / "pages"
_MOST_CARDS = 250


def add(app_router: APIRouter, tables: StoredTexts, *, is_local: bool) -> None:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def front_page() -> Response:
        return FileResponse(str(_PAGES / "front.html"))

    @router.get("/choices")
    async def choices() -> Response:
        return reply(
            {"games": poker.GAMES, "presets": PRESETS, "packs": PACKS, "is_local": is_local}
        )

    @router.post("/tables")
    async def make_table(new: NewTable) -> Response:
        size = len(new.setup.whole_pack())
        if not len(new.setup.plan(2)) <= size <= _MOST_CARDS:
            raise ArgumentError(
                f"The pack must deal two hands, and have at most {_MOST_CARDS} cards."
            )
        room = Room(setup=new.setup)
        room.join(new.token, new.name)
        return reply({"id": tables.add(room.model_dump_json())})

    @router.get("/t/{key}")
    async def table_page(key: str) -> Response:
        return FileResponse(str(_PAGES / "table.html"), 200 if tables.get(key) else 404)

    @router.get("/t/{key}/qr.svg")
    async def qr_code(key: str, request: Request) -> Response:
        link, picture = f"{request.base_url}t/{key}", BytesIO()
        if tables.get(key) is None or len(link) > 400:
            raise RefusedError(404, "There is no such table.")
        segno.make_qr(link).save(picture, kind="svg", scale=6, light="#fff")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @router.get("/checker.html")
    async def checker() -> Response:
        return HTMLResponse(fair.checker_page(), headers={"content-disposition": "attachment"})

    app_router.include_router(router)
    app_router.add_api_websocket_route("/t/{key}/socket", Hub(tables).attend)
    shared = [("fulldeck.fair", "_pages")]  # the offline checker's scripts check the table too
    app_router.mount("/pages", StaticFiles(directory=str(_PAGES), packages=[*shared]))
