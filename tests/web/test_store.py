"""What makes the server safe to leave running."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from oracles import ROOT, python
from players import seated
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
    for name, change in {"newer": "user_version = 3", "another": "application_id = 0"}.items():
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


def test_expired_decks_go_in_batches_and_not_in_a_request(tmp_path, monkeypatch):
    async def counts_during_a_sweep():
        sweeping, counts = asyncio.create_task(store.keep_swept()), [held()]
        while counts[-1] > 1:
            await asyncio.sleep(0)
            counts.append(held())
        sweeping.cancel()
        return sorted(set(counts))

    def held():
        return reader.execute("SELECT count(*) FROM decks").fetchone()[0]

    path, now = tmp_path / "data", time.time()
    with closing(_store.Store(path)) as store, closing(sqlite3.connect(path)) as reader:
        for _ in range(150):
            store.decks.add("old")
        monkeypatch.setattr(time, "time", lambda: now + 15 * 86400)
        store.decks.add("new")
        assert asyncio.run(counts_during_a_sweep()) == [1, 51, 101, 151]


def follow_the_docs(heading, folder):
    page = (ROOT / "docs" / "server.md").read_text("utf-8")
    steps = re.search(f"### {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["sh", "-ec", steps], cwd=folder, env=os.environ | {"PATH": path}, check=True)


def test_the_steps_to_back_up_and_restore_work(tmp_path, refusal):
    data = tmp_path / "server.sqlite"
    with running(data) as server:
        deck = f"/api/deck/{server.get('/api/deck/new/draw/?count=5').json()['deck_id']}/"
        follow_the_docs("Backing up", tmp_path)
        assert server.get(f"{deck}draw/").json()["remaining"] == 46
    assert (tmp_path / "backup.sqlite").stat().st_mode & 0o777 == 0o600
    shutil.copy(tmp_path / "backup.sqlite", data)  # beside the -wal file of a killed server
    assert "'server.sqlite-wal' is left" in refusal("serve", "--port", 0, "--data", data)
    follow_the_docs("Restoring", tmp_path)
    with running(data) as server:
        assert server.get(deck).json()["remaining"] == 47


def test_a_file_that_another_program_has_open_is_left_whole(tmp_path):
    store = _store.Store(tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data")) as reader:
        assert reader.execute("SELECT * FROM decks").fetchall() == []
        key = store.decks.add("a")
        store.close()
        shutil.copy(tmp_path / "data", tmp_path / "copy")
    with closing(_store.Store(tmp_path / "copy")) as copy:
        assert copy.decks.get(key) == "a"


def test_a_failed_write_is_logged_in_one_line(tmp_path):
    with running(tmp_path / "data", stderr=subprocess.PIPE) as server:
        _, (ann, *_) = seated(server, {"game": "free-play"})
        ann.catch_up()
        with closing(sqlite3.connect(tmp_path / "data")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "nothing changed" in ann.ask("say", text="hello")
            assert server.get("/api/deck/new/").status_code == 503
        server.process.terminate()
        logged = server.process.stderr.read().decode()
    assert logged == "cannot use the data file: database is locked\n" * 2


def test_version_1_still_opens(tmp_path):
    with running(shutil.copy(SAMPLE, tmp_path)) as server:
        pile = server.get("/api/deck/sampledeck01/pile/north/list/").json()
        assert (pile["remaining"], pile["piles"]["north"]["cards"][0]["code"]) == (50, "2S")


@pytest.mark.parametrize("kind", ["a byte", "text", "database", "empty database", "open database"])
def test_serve_leaves_someone_elses_file_and_its_neighbours_unchanged(tmp_path, kind):
    def contents():
        return {path.name: (path.read_bytes(), path.stat().st_mode) for path in tmp_path.iterdir()}

    scripts = {
        "database": "CREATE TABLE t (a)",
        "empty database": "PRAGMA user_version = 7",
        "open database": "PRAGMA journal_mode = WAL; CREATE TABLE t (a)",
    }
    file = tmp_path / "theirs"
    if kind in scripts:
        program = f"sqlite3.connect({str(file)!r}); db.executescript({scripts[kind]!r})"
        program = f"import os, sqlite3; db = {program}; os._exit(0)"
        subprocess.run([sys.executable, "-c", program], check=True)
    else:
        file.write_text("x" if kind == "a byte" else "my notes\n" * 100)
    (tmp_path / "theirs.lock").write_text("theirs too")
    before = contents()
    command = [sys.executable, "-m", "fulldeck", "serve", "--port=0", f"--data={file}"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (ended.returncode != 0, "database" in ended.stderr) == (True, True)
    assert "Traceback" not in ended.stderr
    assert contents() == before
