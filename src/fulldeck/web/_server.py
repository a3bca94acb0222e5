"""The process: its socket, its data file, and Uvicorn."""

import gc
import ipaddress
import socket
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import platformdirs
import uvicorn

from fulldeck import ArgumentError
from fulldeck.errors import quoted
from fulldeck.web._app import make_app
from fulldeck.web._store import Store

_ALLOCATIONS_BETWEEN_COLLECTIONS = 1000
_LONGEST_MESSAGE = 16_000
# A thread that works on a question hands the interpreter back this soon, so draws stay quick.
_SWITCH_SECONDS = 2e-4


def serve(host: str, port: int, data: str | None, announce: Callable[[str], object]) -> None:
    """Run until interrupted. `announce` gets the address, once it can be reached."""
    if data is None:
        data = str(platformdirs.user_data_path("fulldeck", ensure_exists=True) / "server.sqlite")
    with closing(_listen(host, port)) as listener, closing(Store(Path(data))) as store:
        address, port, *_ = listener.getsockname()
        app = make_app(store, is_local=ipaddress.ip_address(address).is_loopback)
        sys.setswitchinterval(_SWITCH_SECONDS)
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,  # an id in a path is all that guards a deck
            ws_max_size=_LONGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        config.load()
        # Many short collections that skip all that is loaded: a long one would stall every table.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        announce(f"http://{f'[{address}]' if ':' in address else address}:{port}/")
        uvicorn.Server(config).run(sockets=[listener])


def _listen(host: str, port: int) -> socket.socket:
    if not host:
        raise ArgumentError("the host is empty; for every address, write 0.0.0.0")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise ArgumentError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener
