"""The listening socket, and the limit on connections."""

import asyncio
import json
import socket
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

from fulldeck import ArgumentError
from fulldeck.errors import quoted
from fulldeck.web._log import log

MOST_CONNECTIONS = 2000

_SPARE_FILES = 100  # for the data file, the workers, and connections that are being refused
_MOST_LINGERING, _LINGER_SECONDS = 32, 1


class Listener(socket.socket):
    """Uvicorn's own limit counts requests, so idle connections would use up every open file."""

    def __init__(self, listening: socket.socket, most: int) -> None:
        super().__init__(fileno=listening.detach())
        self._most = most
        self._admitted: list[socket.socket] = []
        self._lingering: deque[socket.socket] = deque()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if len(self._admitted) >= self._most:
            self._admitted = [each for each in self._admitted if each.fileno() != -1]
        if len(self._admitted) >= self._most:
            self._refuse(connection)
            raise BlockingIOError  # which tells asyncio that nobody came
        self._admitted.append(connection)
        return connection, address

    def _refuse(self, connection: socket.socket) -> None:
        error = f"This server has {self._most:,} connections, which is its limit."
        body = json.dumps({"success": False, "error": error})
        head = (
            "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\naccess-control-allow-origin: *\r\nconnection: close"
        )
        with suppress(OSError):
            connection.setblocking(False)
            connection.send(f"{head}\r\n\r\n{body}".encode())
            connection.shutdown(socket.SHUT_WR)
        # Closing now would reset the connection, and the caller might never read the reply.
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, connection.close)
        self._lingering.append(connection)
        if len(self._lingering) > _MOST_LINGERING:
            self._lingering.popleft().close()


class RelisteningServer(uvicorn.Server):
    """Windows' event loop closes its listener after any failed accept, such as an early reset."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._host, self._port, *_ = self.servers[0].sockets[0].getsockname()

    async def on_tick(self, counter: int) -> bool:
        if self.servers[0].sockets[0].fileno() == -1:
            try:
                await self._listen_again()
            except ArgumentError as error:
                log.error(f"the system closed the server's port, so it stops: {error}")
                self.servers.clear()
                return True
        return await super().on_tick(counter)

    async def _listen_again(self) -> None:
        config = self.config
        protocol: Callable[..., asyncio.Protocol] = config.http_protocol_class
        self.servers[0] = await asyncio.get_running_loop().create_server(
            lambda: protocol(
                config=config, server_state=self.server_state, app_state=self.lifespan.state
            ),
            sock=listen(self._host, self._port),
            backlog=config.backlog,
        )


def listen(host: str, port: int) -> Listener:
    if not host:
        raise ArgumentError("the host is empty; for every address, write 0.0.0.0")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise ArgumentError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    # Connections inherit both. The second frees the places of devices that have vanished.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listening.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return Listener(listening, _raise_file_limit())


def _raise_file_limit() -> int:
    """Raise the limit on open files, and say how many connections fit."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = 2 * MOST_CONNECTIONS + _SPARE_FILES  # each connection may be reading a page's file
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    most = min(MOST_CONNECTIONS, max(files - _SPARE_FILES, 1))
    if most < MOST_CONNECTIONS:
        log.warning(f"the system allows {files:,} open files, so the limit is {most:,} connections")
    return most
