"""The data file. Only the event loop uses it, so requests cannot interleave.

A write is in the operating system's hands before it returns, so it outlives a killed server.
"""

import os
import secrets
import sqlite3
import string
import time
from pathlib import Path

from fulldeck import FileError
from fulldeck.web._replies import RefusedError

VERSION = 1
IDLE_SECONDS = 14 * 24 * 3600
MOST = {"decks": 200_000, "tables": 10_000}

_APPLICATION_ID = int.from_bytes(b"deck")
_ID_LENGTH = 12


class Shelf:
    """Texts by id. One that has not changed for 14 days is gone."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._database, self._name = database, name  # our own name, never a user's
        self._count: int = database.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
        self.sweep()

    def get(self, key: str) -> str | None:
        query = f"SELECT state FROM {self._name} WHERE id = ? AND changed > ?"
        row = self._database.execute(query, (key, time.time() - IDLE_SECONDS)).fetchone()
        return None if row is None else str(row[0])

    def put(self, key: str, state: str) -> None:
        query = f"UPDATE {self._name} SET state = ?, changed = ? WHERE id = ?"
        self._database.execute(query, (state, time.time(), key))

    def add(self, state: str) -> str:
        self.sweep()
        if self._count >= MOST[self._name]:
            limit = f"{MOST[self._name]:,} {self._name}"
            raise RefusedError(429, f"This server holds {limit}, which is its limit.")
        key = "".join(
            secrets.choice(string.ascii_lowercase + string.digits) for _ in range(_ID_LENGTH)
        )
        self._database.execute(
            f"INSERT INTO {self._name} VALUES (?, ?, ?)", (key, state, time.time())
        )
        self._count += 1
        return key

    def sweep(self) -> None:
        query = f"DELETE FROM {self._name} WHERE changed <= ?"
        self._count -= self._database.execute(query, (time.time() - IDLE_SECONDS,)).rowcount


class Store:
    def __init__(self, path: Path) -> None:
        name = repr(str(path))
        try:
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            self._database = sqlite3.connect(path.absolute(), timeout=0, isolation_level=None)
            self._claim(name)
            path.chmod(0o600)  # a copied file may be open to others, and it holds seeds
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA synchronous = NORMAL")
            self.decks, self.tables = (Shelf(self._database, kind) for kind in MOST)
        except OSError as error:
            raise FileError(f"cannot open {name}: {error.strerror}") from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise FileError(f"another server is using {name}; give another --data") from None
            raise FileError(f"{name} is damaged, or cannot be used: {error}") from None

    def close(self) -> None:
        self._database.close()

    def _claim(self, name: str) -> None:
        """Lock the file for as long as we run, and check it or set it up."""
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        run("BEGIN EXCLUSIVE")
        if not run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            for kind in MOST:
                run(
                    f"CREATE TABLE {kind} "
                    "(id TEXT PRIMARY KEY, state TEXT NOT NULL, changed REAL NOT NULL)"
                )
                run(f"CREATE INDEX {kind}_by_age ON {kind} (changed)")
            run(f"PRAGMA application_id = {_APPLICATION_ID}")
            run(f"PRAGMA user_version = {VERSION}")
        run("COMMIT")
        owner, version, health = (
            run(f"PRAGMA {each}").fetchone()[0]
            for each in ("application_id", "user_version", "quick_check")
        )
        if owner != _APPLICATION_ID:
            raise FileError(f"{name} is another program's database")
        if version > VERSION:
            raise FileError(
                f"{name} is from a newer fulldeck: its version is {version}, "
                f"and this release reads up to {VERSION}"
            )
        if health != "ok":
            raise FileError(f"{name} is damaged: SQLite's own check fails on it")
