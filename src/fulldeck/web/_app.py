"""The routes, and the one place where errors become replies."""

import sqlite3

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from fulldeck import FulldeckError, __version__
from fulldeck.web import _pictures, _questions
from fulldeck.web._decks import routes as deck_routes
from fulldeck.web._gate import Gate
from fulldeck.web._log import report_data_failure
from fulldeck.web._reach import Reach
from fulldeck.web._replies import RefusedError, first_fault, refusal
from fulldeck.web._store import Store
from fulldeck.web._tables import routes as table_routes
from fulldeck.web._tables.connections.hub import Hub
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._workers import Workers


def make_app(store: Store, workers: Workers, games: Catalogue, reach: Reach) -> FastAPI:
    # FastAPI's pages of documentation are left out, since they load from another host.
    app = FastAPI(
        title="fulldeck", version=__version__, docs_url=None, redoc_url=None, redirect_slashes=False
    )
    app.add_middleware(Gate)
    deck_routes.add(app.router, store.decks)
    _questions.add(app.router, workers)
    _pictures.add(app.router)
    table_routes.add(app.router, Hub(store.tables, games, workers), reach)
    for kind in (
        RefusedError,
        FulldeckError,
        HTTPException,
        RequestValidationError,
        ClientDisconnect,
        sqlite3.Error,
    ):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            return refusal(error.status, str(error))
        case RequestValidationError():
            return refusal(422, first_fault(error.errors()))
        case HTTPException(status_code=404) if _wants_a_page(request):
            return table_routes.missing_page()
        case HTTPException():
            response = deck_routes.redirect(request) or refusal(error.status_code, error.detail)
            response.headers.update(error.headers or {})
            return response
        case sqlite3.Error():
            return refusal(503, report_data_failure(error))
    return refusal(400, str(error))


def _wants_a_page(request: Request) -> bool:
    is_api = f"{request.scope['path']}/".startswith("/api/")
    return not is_api and "text/html" in request.headers.get("accept", "")
