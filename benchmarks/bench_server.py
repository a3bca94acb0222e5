"""Draws over HTTP on 127.0.0.1, beside an empty FastAPI route on the same Uvicorn."""

import asyncio
import itertools
import json
import random
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import perf_counter

from serving import FULLDECK, megabytes, served
from timing import best_times, report, require

from fulldeck.web._decks.deck import ApiDeck
from fulldeck.web._store import Store

CONNECTIONS, REQUESTS = 8, 1000
EMPTY = """if True:
    import json, fastapi, uvicorn
    from fulldeck.web._listener import listen
    app, listener = fastapi.FastAPI(), listen("127.0.0.1", 0)
    @app.get("/")
    async def empty():
        return {}
    print(json.dumps({"address": f"http://127.0.0.1:{listener.getsockname()[1]}/"}), flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])
"""


async def ask(port: int, requests: list[str], expected: bytes) -> float:
    """Make the requests in turn, and return the longest wait."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    longest = 0.0
    for request in requests:
        start = perf_counter()
        writer.write(request.encode())
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        require(expected in body, body.decode())
        longest = max(longest, perf_counter() - start)
    writer.close()
    return longest


def gets(path: Callable[[], str], count: int) -> list[str]:
    return [f"GET {path()} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" for _ in range(count)]


def load(port: int, path: Callable[[], str], expected: bytes) -> Callable[[], None]:
    async def all_at_once() -> None:
        each = REQUESTS // CONNECTIONS
        await asyncio.gather(*(ask(port, gets(path, each), expected) for _ in range(CONNECTIONS)))

    return lambda: asyncio.run(all_at_once())


def stocked(path: Path, decks: int) -> Callable[[], str]:
    """Store the decks, and give a maker of draws: each deck in turn, so that none runs out."""
    state = ApiDeck.new(None, 1, False, shuffled=True, seed=None).table.to_json()
    with closing(Store(path)) as store:
        keys = [store.decks.add(state) for _ in range(decks)]
    random.shuffle(keys)
    turns = itertools.cycle(keys)
    return lambda: f"/api/deck/{next(turns)}/draw/"


async def draws_beside_a_question(port: int, draw: Callable[[], str]) -> float:
    conditions = ["at least 250 hearts", "at least 250 spades"]
    body = json.dumps({"conditions": conditions, "draw": 1000, "decks": 100})
    head = f"POST /api/v1/odds HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n"
    head += "Content-Type: application/json"
    questions = [ask(port, [f"{head}\r\n\r\n{body}"], b"fraction") for _ in range(2)]
    return (await asyncio.gather(ask(port, gets(draw, 100), b'"code"'), *questions))[0]


def main(folder: Path) -> None:
    few, many = stocked(folder / "few", 100), stocked(folder / "many", 100_000)
    with (
        served("-c", EMPTY) as (empty, _),
        served(*FULLDECK, folder / "few") as (small, _),
        served(*FULLDECK, folder / "many") as (large, process),
    ):
        works = (
            load(empty, lambda: "/", b"{}"),
            load(small, few, b'"code"'),
            load(large, many, b'"code"'),
        )
        peer, with_few, with_many = (each / REQUESTS for each in best_times(*works, rounds=5))
        report("a draw, with 100 decks stored", with_few, "an empty route", peer)
        report("a draw, with 100,000 decks stored", with_many, "with 100", with_few)
        print(f"peak memory: {megabytes(process):.0f} MB")
        longest = asyncio.run(draws_beside_a_question(large, many))
        print(f"the slowest of 100 draws beside two heavy questions: {1000 * longest:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
