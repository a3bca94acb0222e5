"""100 tables of four on 127.0.0.1, each moving once a second: how long until all four see it."""

import asyncio
import json
import random
import tempfile
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from serving import FULLDECK, megabytes, served
from timing import require
from websockets.asyncio.client import ClientConnection, connect

from fulldeck import fair

TABLES, SECONDS = 100, 40


async def seen(socket: ClientConnection, mark: str) -> str:
    while mark not in (text := str(await socket.recv())):
        require('"refused"' not in text, text)
    return text


async def move(socket: ClientConnection, act: str, shuffle: int = 1, **details: object) -> Any:
    key = fair.new_salt()[:16]
    await socket.send(json.dumps({"id": key, "act": act, "shuffle": shuffle} | details))
    return json.loads(await seen(socket, key))


async def dealt_table(port: int) -> list[tuple[ClientConnection, list[str]]]:
    tokens = [fair.new_salt() for _ in range(4)]
    body = json.dumps({"token": tokens[0], "name": "0", "setup": {"cards": 13}}).encode()
    made = Request(f"http://127.0.0.1:{port}/tables", body, {"Content-Type": "application/json"})
    key = json.load(build_opener(ProxyHandler({})).open(made))["id"]
    address = f"ws://127.0.0.1:{port}/t/{key}/socket"
    sockets = [await connect(address, proxy=None, max_queue=None) for _ in tokens]
    for seat, (socket, token) in enumerate(zip(sockets, tokens, strict=True)):
        await socket.send(json.dumps({"token": token}))
        await move(socket, "join", name=str(seat))
    await move(sockets[0], "start", shuffle=0)
    salts = [fair.new_salt() for _ in sockets]
    for act, texts in (("pledge", map(fair.pledge, salts)), ("salt", salts)):
        for socket, text in zip(sockets, texts, strict=True):
            await move(socket, act, hex=text)
    piles = [(await move(socket, "sort"))["deal"]["piles"] for socket in sockets]
    return [(sockets[seat], own[f"hand {seat + 1}"]) for seat, own in enumerate(piles)]


async def play(seats: list[tuple[ClientConnection, list[str]]]) -> list[float]:
    waits, first = [], perf_counter() + random.random()
    for turn in range(SECONDS):
        await asyncio.sleep(first + turn - perf_counter())
        socket, hand = seats[turn % 4]
        card, start = hand.pop(), perf_counter()
        await socket.send(
            json.dumps({"id": str(turn), "act": "play", "shuffle": 1, "cards": [card]})
        )
        await asyncio.gather(*(seen(each, f'"{card}"],"discard"') for each, _ in seats))
        waits.append(perf_counter() - start)
    return waits


async def main(port: int, process: int) -> None:
    tables = [await dealt_table(port) for _ in range(TABLES)]
    waits = [wait for table in await asyncio.gather(*map(play, tables)) for wait in table]
    cuts = [1000 * cut for cut in quantiles(waits, n=100)]
    print(f"{len(waits):,} moves: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms")
    print(f"peak memory: {megabytes(process):.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, served(*FULLDECK, Path(folder, "data")) as server:
        asyncio.run(main(*server))
