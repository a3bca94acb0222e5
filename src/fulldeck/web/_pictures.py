"""Our cards, at the paths of the Deck of Cards API."""

from functools import cache

from fastapi import APIRouter, Response

from fulldeck.web._decks.codes import BY_CODE, JOKERS, PICTURES
from fulldeck.web._replies import RefusedError

_PNG_WIDTH = 226  # that of the API's own pictures
_CARDS = BY_CODE | {name: card for card, name in PICTURES.items()} | {"back": JOKERS[0]}
_TYPES = {"svg": "image/svg+xml", "png": "image/png"}


def add(router: APIRouter) -> None:
    router.add_api_route(
        "/static/img/{name}.{kind}", picture, methods=["GET", "HEAD"], include_in_schema=False
    )


async def picture(name: str, kind: str) -> Response:
    if name not in _CARDS or kind not in _TYPES:
        raise RefusedError(404, "There is no such picture; try AS.png, 0H.svg or back.png.")
    headers = {"cache-control": "public, max-age=604800"}
    return Response(_drawn(name, kind), media_type=_TYPES[kind], headers=headers)


@cache
def _drawn(name: str, kind: str) -> bytes:
    card, face_down = _CARDS[name], name == "back"
    if kind == "svg":
        return card.svg(face_down=face_down).encode()
    return card.png(face_down=face_down, width=_PNG_WIDTH)
