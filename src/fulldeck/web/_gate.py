"""What every request passes through: the limit on its size, CORS, and security headers."""

import asyncio

from fastapi import Response
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fulldeck.web._replies import STOPPING, refusal

LARGEST_BODY = 4_000_000
_LONGEST_ADDRESS = 10_000
_TOO_LARGE = f"A request has at most {LARGEST_BODY:,} bytes, and an address {_LONGEST_ADDRESS:,}."

_OPEN_TO_ANY_ORIGIN = ("/api/", "/static/img/", "/openapi.json")
_ANY_ORIGIN = [(b"access-control-allow-origin", b"*")]
_PREFLIGHT = {
    "access-control-allow-methods": "DELETE, GET, OPTIONS, PATCH, POST, PUT",
    "access-control-allow-headers": "accept, authorization, content-type, user-agent, "
    "x-csrftoken, x-requested-with",
    "access-control-max-age": "86400",
}
_OUR_PAGES_ONLY = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


class Gate:
    """Not Starlette's CORS middleware, which is silent to a request that has no Origin."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers, received, has_replied = Headers(scope=scope), 0, False
        is_open = scope["path"].startswith(_OPEN_TO_ANY_ORIGIN)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied = True
                added = _ANY_ORIGIN if is_open else _OUR_PAGES_ONLY
                message["headers"] = [
                    *message["headers"],
                    *(header for header in added if header[0] not in dict(message["headers"])),
                    (b"x-content-type-options", b"nosniff"),
                ]
            await send(message)

        app = self._app
        is_preflight = scope["method"] == "OPTIONS" and "access-control-request-method" in headers
        address = len(scope["path"]) + len(scope["query_string"])
        if int(headers.get("content-length", 0)) > LARGEST_BODY or address > _LONGEST_ADDRESS:
            app = refusal(413, _TOO_LARGE)
        elif is_open and is_preflight:
            app = Response(headers=_PREFLIGHT)
        try:
            await app(scope, receive_within_limit, send_with_headers)
        except asyncio.CancelledError:  # Uvicorn is stopping, and would make this a 500
            if not has_replied:
                await refusal(503, STOPPING)(scope, receive, send_with_headers)
