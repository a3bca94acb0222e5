"""The API's paths, and the steps that every call goes through."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fulldeck.web._decks.calls import Call, Fields
from fulldeck.web._replies import REFUSALS, RefusedError, reply
from fulldeck.web._request import body_of, query_of
from fulldeck.web._store import StoredTexts

_NEW, _PILE = "cards deck_count jokers_enabled seed", "deck/{deck_id}/pile/{pile}"
# Under /api/: each path, its call, and its parameters. The first that fits is taken.
_ROUTES = [
    ("deck/new/draw/", Call.new_draw, f"count {_NEW}"),
    ("deck/{deck_id}/draw/", Call.draw, "count"),
    ("deck/new/", Call.new, _NEW),
    ("deck/new/shuffle/", Call.new_shuffled, f"{_NEW} remaining"),
    ("deck/{deck_id}/", Call.info, ""),
    ("deck/{deck_id}/shuffle/", Call.shuffle, "cards jokers_enabled remaining"),
    ("deck/{deck_id}/return/", Call.put_back, "cards"),
    (f"{_PILE}/add/", Call.pile_add, "cards"),
    (f"{_PILE}/list/", Call.pile_list, ""),
    (f"{_PILE}/shuffle/", Call.pile_shuffle, ""),
    (f"{_PILE}/draw/", Call.pile_draw, "cards count"),
    (f"{_PILE}/draw/{{place}}/", Call.pile_draw, "cards count"),
    (f"{_PILE}/return/", Call.pile_put_back, "cards"),
]
_OLD_ROUTES = {
    "new/": Call.new,
    "shuffle/": Call.new_shuffled,
    "shuffle/{deck_id}/": Call.shuffle,
    "draw/{deck_id}/": Call.draw,
}
_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
_TYPES = {
    "count": "integer",
    "deck_count": "integer",
    "jokers_enabled": "boolean",
    "remaining": "boolean",
}
_NAME = re.compile("[-a-zA-Z0-9_]+")
_PATHS = re.compile(
    "|".join(
        re.sub(r"{\w+}", _NAME.pattern, f"/api/{path}")
        for path in [*(path for path, *_ in _ROUTES), *_OLD_ROUTES]
    )
)


def add(router: APIRouter, decks: StoredTexts) -> None:
    for path, action in [*(route[:2] for route in _ROUTES), *_OLD_ROUTES.items()]:
        router.add_route(f"/api/{path}", _handler(action, decks), _METHODS)
    for path, action, parameters in _ROUTES:  # these only describe the routes above
        router.add_api_route(
            f"/api/{path}",
            _handler(action, decks),
            name=action.__name__,
            description=action.__doc__,
            responses=REFUSALS,
            openapi_extra={"parameters": _openapi_parameters(path, parameters)},
        )


def redirect(request: Request) -> Response | None:
    """For a path that only lacks its last slash."""
    path, query = request.scope["path"] + "/", request.scope["query_string"].decode("latin-1")
    if _PATHS.fullmatch(path):
        headers = request.headers
        has_body = headers.get("content-length", "0") != "0" or "transfer-encoding" in headers
        status = 307 if has_body else 301  # a client that follows a 301 drops the body
        return RedirectResponse(f"{path}?{query}" if query else path, status)
    return None


def _handler(
    action: Callable[[Call], Fields], decks: StoredTexts
) -> Callable[[Request], Awaitable[Response]]:
    taken = next(parameters.split() for _, each, parameters in _ROUTES if each is action)

    async def handle(request: Request) -> Response:
        if not all(map(_NAME.fullmatch, request.path_params.values())):
            raise RefusedError(404, "An id or a pile's name has only letters, digits, - and _.")
        given = query_of(request) + await body_of(request)
        # Nothing is awaited from here on, so no request comes between the read and the write.
        key = request.path_params.get("deck_id")
        state = None if key is None else decks.get(key)
        if key is not None and state is None:
            raise RefusedError(404, "Deck ID does not exist.")
        call = Call(given, taken, request.path_params, str(request.base_url), state)
        fields = action(call)
        if key is None:
            key = decks.add(call.deck.table.to_json())
        elif action not in (Call.info, Call.pile_list):
            decks.put(key, call.deck.table.to_json())
        return reply({"success": True, "deck_id": key} | fields)

    return handle


def _openapi_parameters(path: str, parameters: str) -> list[dict[str, Any]]:
    name = {"type": "string", "pattern": f"^{_NAME.pattern}$"}
    in_path: dict[str, Any] = {"in": "path", "required": True, "schema": name}
    listed = [{"name": each} | in_path for each in re.findall(r"{(\w+)}", path)]
    for each in parameters.split():
        listed.append({"name": each, "in": "query", "schema": {"type": _TYPES.get(each, "string")}})
    return listed
