"""Tables of four on 127.0.0.1, each moving once a second: how long until all four see a move."""

import asyncio
import gc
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
from websockets.asyncio.client import connect

from fulldeck import fair

TABLES, SECONDS, TABLES_OF_BOTS = 100, 30, 20


def patched(value: Any, patch: Any) -> Any:
    if "in" not in patch:
        return patch["set"] if "set" in patch else value + patch["add"]
    for key, inner in patch["in"].items():
        key = int(key) if isinstance(value, list) else key
        value[key] = patched(value[key], inner)
    return value


class Player:
    def __init__(self) -> None:
        self.token, self.state = fair.new_salt(), Any

    async def sit(self, port: int, key: str, name: str) -> None:
        address = f"ws://127.0.0.1:{port}/t/{key}/socket"
        self.socket = await connect(address, proxy=None, max_queue=None)
        await self.socket.send(json.dumps({"token": self.token, "device": self.token[:16]}))
        await self.ask("join", name=name)

    async def receive(self) -> str:
        message = json.loads(await self.socket.recv())
        require(message["type"] != "refused", message.get("error"))
        if message["type"] == "change":
            self.state = patched(self.state, message["patch"])
        return message["type"]

    async def ask(self, act: str, **details: object) -> None:
        await self.socket.send(json.dumps({"id": fair.new_salt()[:16], "act": act} | details))
        while await self.receive() != "done":
            pass

    async def see_move(self, number: int) -> None:
        while len(self.state["hand"]["moves"]) <= number:
            await self.receive()


async def dealt_table(port: int, people: int) -> list[Player]:
    players = [Player() for _ in range(people)]
    body = json.dumps(
        {"token": players[0].token, "name": "0", "setup": {"game": "spades"}}
    ).encode()
    made = Request(f"http://127.0.0.1:{port}/tables", body, {"Content-Type": "application/json"})
    key = json.load(build_opener(ProxyHandler({})).open(made))["id"]
    for seat, player in enumerate(players):
        await player.sit(port, key, str(seat))
    await players[0].ask("start")
    salts = [fair.new_salt() for _ in players]
    for act, texts in (("pledge", map(fair.pledge, salts)), ("salt", salts)):
        for player, text in zip(players, texts, strict=True):
            await player.ask(act, shuffle=1, hex=text)
    for player in players:
        await player.ask("ping")
    return players


async def play(players: list[Player]) -> list[float]:
    waits, first = [], perf_counter() + random.random()
    for turn in range(SECONDS):
        await asyncio.sleep(first + turn - perf_counter())
        mover = players[players[0].state["view"]["waiting"][0]]
        button, start = mover.state["view"]["buttons"][0], perf_counter()
        rest = button["cards"]["among"][0] if button["cards"] else button["ending"]
        await mover.ask("move", at=mover.state["view"]["at"], text=f"{button['word']} {rest}")
        for player in players:
            await player.see_move(turn)
        waits.append(perf_counter() - start)
    return waits


async def measure(port: int, tables: int, tables_of_bots: int) -> None:
    playing = [await dealt_table(port, 4) for _ in range(tables)]
    watching = [(await dealt_table(port, 1))[0] for _ in range(tables_of_bots)]
    for player in watching:
        await player.ask("sit out")
    waits = [wait for table in await asyncio.gather(*map(play, playing)) for wait in table]
    for player in watching:
        await player.ask("ping")
    by_bots = sum(len(player.state["hand"]["moves"]) for player in watching)
    cuts = [1000 * cut for cut in quantiles(waits, n=100)]
    print(f"{tables} tables, and {by_bots} moves at {tables_of_bots} tables of bots: ", end="")
    print(f"{len(waits):,} moves, median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms")


if __name__ == "__main__":
    gc.disable()  # one process stands for 400 browsers, which would never all pause together
    for crowd in ((TABLES, 0), (TABLES_OF_BOTS, TABLES_OF_BOTS)):
        with (
            tempfile.TemporaryDirectory() as folder,
            served(*FULLDECK, Path(folder, "data")) as (port, process),
        ):
            asyncio.run(measure(port, *crowd))
            print(f"peak memory: {megabytes(process):.0f} MB")
