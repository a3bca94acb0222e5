"""The process: its socket, its data file, Uvicorn, and an orderly stop."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from types import FrameType

import platformdirs
import uvicorn

from fulldeck._opponents.own_bot import own_bot_in
from fulldeck.web._app import make_app
from fulldeck.web._listener import RelisteningServer, listen
from fulldeck.web._reach import address_of, reach_of
from fulldeck.web._store import Store
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.room.catalogue import Catalogue
from fulldeck.web._workers import Workers

_COLLECTION_THRESHOLDS = 200, 1, 2000  # the young generations often, and the whole heap seldom
_LONGEST_MESSAGE = 16_000
_PING_SECONDS = 5  # so that a table soon knows who has dropped


def serve(
    host: str,
    port: int,
    data: str | None,
    announce: Callable[[str], object],
    *,
    games: Sequence[str] = (),
    bots: str = "strong",
) -> None:
    """Run until interrupted. `announce` gets the address, once it can be reached.

    `games` are Python files with rulebooks, for the tables to offer beside the built-in ones.
    `bots` is the level that a new table starts with, or your own bot as "file.py:function".
    """
    catalogue = Catalogue(games, bots)
    if games:
        guarded.use_timers()
    if data is None:
        data = str(platformdirs.user_data_path("fulldeck", ensure_exists=True) / "server.sqlite")
    with (
        own_bot_in(bots) as catalogue.own_bot,
        _stops_held_back() as stops,
        closing(listen(host, port)) as listener,
        closing(Store(Path(data))) as store,
    ):
        address, port, *_ = listener.getsockname()
        workers, reach = Workers(), reach_of(address, port, data, games, bots)
        config = uvicorn.Config(
            make_app(store, workers, catalogue, reach),
            loop="asyncio",  # uvloop would go round the listener's limit
            log_level="warning",
            access_log=False,  # an id in a path is all that guards a deck
            ws_max_size=_LONGEST_MESSAGE,
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=2 * _PING_SECONDS,
            timeout_graceful_shutdown=2,
        )
        config.load()
        # Many short collections that skip all that is loaded: a long one would stall every table.
        gc.freeze()
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        announce([*reach.addresses, address_of(address, port)][0])
        _Server(config, store, workers, stops).run(sockets=[listener])


class _Server(RelisteningServer):
    def __init__(
        self, config: uvicorn.Config, store: Store, workers: Workers, stops: list[int]
    ) -> None:
        super().__init__(config)
        self._store, self._workers, self._stops = store, workers, stops

    async def main_loop(self) -> None:
        sweeping = asyncio.create_task(self._store.keep_swept())
        await super().main_loop()
        sweeping.cancel()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or bool(self._stops)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        guarded.on_stop(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._workers.stop()
        await super().shutdown(sockets)


@contextmanager
def _stops_held_back() -> Iterator[list[int]]:
    """Collect the signals that would end the process, and let the first do so afterwards."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signals.append(signal.SIGHUP)
    stops: list[int] = []
    before = {each: signal.signal(each, lambda stop, _: stops.append(stop)) for each in signals}
    try:
        yield stops
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if stops:
        signal.raise_signal(stops[0])
