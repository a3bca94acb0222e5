"""What makes the server safe to leave running."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from oracles import ROOT, python
from servers import running

from fulldeck.web import _store
from fulldeck.web._replies import RefusedError

SAMPLE = ROOT / "tests" / "samples" / "server-1.sqlite"


def test_simultaneous_draws_and_a_kill_lose_and_double_nothing(tmp_path):
    with running(tmp_path / "data") as server:
        keys = [server.get("/api/deck/new/shuffle/").json()["deck_id"] for _ in range(4)]
        told = []

        def draw(key):
            with suppress(httpx.TransportError):
                for _ in range(26):
                    told.append(
                        (key, server.get(f"/api/deck/{key}/draw/").json()["cards"][0]["code"])
                    )
                    if len(told) > 120:
                        server.process.kill()

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(draw, keys * 2))
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    with running(tmp_path / "data") as server:
        for key in keys:
            told += [
                (key, card["code"])
                for card in server.get(f"/api/deck/{key}/draw/?count=52").json()["cards"]
            ]
            assert server.get(f"/api/deck/{key}/return/").json()["remaining"] == 52
    assert 208 - 8 <= len(told) == len(set(told))  # a draw in flight may be stored but not told


def test_what_stops_a_server_starting_is_said_in_one_line(tmp_path, monkeypatch, refusal):
    def serve(data, port=0):
        return refusal("serve", "--port", port, "--data", data)

    with running(tmp_path / "used") as server:
        assert "already in use" in serve("other", server.base_url.port)
        assert "another server" in serve("used")
    whole = SAMPLE.read_bytes()
    for name, content in {
        "text": b"hello" * 99,
        "cut": whole[:5000],
        "torn": whole[:4096] + bytes(len(whole) - 4096),
    }.items():
        (tmp_path / name).write_bytes(content)
        assert "damaged" in serve(name)
        assert (tmp_path / name).read_bytes() == content
    for name, change in {"newer": "user_version = 2", "another": "application_id = 0"}.items():
        with closing(sqlite3.connect(shutil.copy(SAMPLE, name))) as database:
            database.execute(f"PRAGMA {change}")
        assert name in serve(name).removeprefix(f"fulldeck: '{name}'")
    assert "No such file" in serve("missing/data")


def test_a_missing_extra_is_named():
    run = python(
        "-c",
        "import sys, fulldeck.cli; sys.modules['uvicorn'] = None; fulldeck.cli.main()",
        "serve",
    )
    assert (run.returncode, 'pip install ".[web]"' in run.stderr) == (2, True)


def test_idle_decks_expire_and_make_room(tmp_path, monkeypatch):
    monkeypatch.setitem(_store.MOST, "decks", 2)
    with closing(_store.Store(tmp_path / "data")) as store:
        idle, used, now = store.decks.add("a"), store.decks.add("b"), time.time()
        with pytest.raises(RefusedError, match="2 decks"):
            store.decks.add("c")
        monkeypatch.setattr(time, "time", lambda: now + 13.9 * 86400)
        store.decks.put(used, "b")
        assert store.decks.get(idle) == "a"
        monkeypatch.setattr(time, "time", lambda: now + 14.1 * 86400)
        assert (store.decks.get(idle), store.decks.get(used)) == (None, "b")
        assert store.decks.get(store.decks.add("c")) == "c"


def test_version_1_still_opens(tmp_path):
    with running(shutil.copy(SAMPLE, tmp_path)) as server:
        pile = server.get("/api/deck/sampledeck01/pile/north/list/").json()
        assert (pile["remaining"], pile["piles"]["north"]["cards"][0]["code"]) == (50, "2S")
