"""The data file. Only the event loop uses it, so requests cannot interleave.

A write is in the operating system's hands before it returns, so it outlives a killed server.
Other programs may read the file meanwhile, which is how it is backed up.
"""

import asyncio
import os
import secrets
import sqlite3
import string
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import filelock

from fulldeck import FileError
from fulldeck.web._log import log, report_data_failure
from fulldeck.web._replies import RefusedError

VERSION = 2
IDLE_SECONDS = 14 * 24 * 3600
MOST = {"decks": 200_000, "tables": 10_000}
MOST_HANDS_KEPT = 500  # at each table

_APPLICATION_ID = int.from_bytes(b"deck")
_OWNER_IN_HEADER = slice(68, 72)
_NEVER_CHANGED = """
    SELECT id FROM tables
    WHERE json_valid(state)
        AND json_extract(state, '$.schema_version') > 1
        AND json_extract(state, '$.version') = 0
    ORDER BY changed
"""
_ID_LENGTH = 12
_ID_LETTERS = string.ascii_lowercase + string.digits
_SWEPT_AT_ONCE, _SECONDS_BETWEEN_BATCHES, _SECONDS_BETWEEN_SWEEPS = 50, 0.005, 60
_WAIT_FOR_READERS_MS = 5000
_WITHOUT_LOG = slice(18, 20), b"\1\1"  # in the header of a file that is not in WAL mode
_TO_VERSION_2 = """
    BEGIN IMMEDIATE;
    CREATE TABLE hands (id TEXT, number INTEGER, state TEXT NOT NULL, PRIMARY KEY (id, number));
    CREATE TRIGGER hands_go AFTER DELETE ON tables BEGIN DELETE FROM hands WHERE id = old.id; END;
    PRAGMA user_version = 2;
    COMMIT;
"""


class StoredTexts:
    """Texts by id. One that has not changed for 14 days is gone."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._database, self._name = database, name  # our own name, never a user's
        self._count: int = database.execute(f"SELECT count(*) FROM {name}").fetchone()[0]

    def get(self, key: str) -> str | None:
        query = f"SELECT state FROM {self._name} WHERE id = ? AND changed > ?"
        row = self._database.execute(query, (key, time.time() - IDLE_SECONDS)).fetchone()
        return None if row is None else str(row[0])

    def put(self, key: str, state: str) -> None:
        query = f"UPDATE {self._name} SET state = ?, changed = ? WHERE id = ?"
        self._database.execute(query, (state, time.time(), key))

    def add(self, state: str) -> str:
        if self._count >= MOST[self._name] and not self._make_room():
            limit = f"{MOST[self._name]:,} {self._name}"
            raise RefusedError(429, f"This server holds {limit}, which is its limit.")
        key = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        query = f"INSERT INTO {self._name} VALUES (?, ?, ?)"
        self._database.execute(query, (key, state, time.time()))
        self._count += 1
        return key

    def sweep(self, most: int) -> int:
        """Delete up to so many that have expired, and say how many went."""
        expired = f"SELECT rowid FROM {self._name} WHERE changed <= ? LIMIT ?"
        query = f"DELETE FROM {self._name} WHERE rowid IN ({expired})"
        gone = self._database.execute(query, (time.time() - IDLE_SECONDS, most)).rowcount
        self._count -= gone
        return gone

    def _make_room(self) -> bool:
        return bool(self.sweep(1))


class StoredTables(StoredTexts):
    """A table also has its finished hands, which go when it does."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        super().__init__(database, name)
        rows = database.execute(_NEVER_CHANGED)
        self._unused = dict.fromkeys(row[0] for row in rows)  # the oldest first

    def add(self, state: str) -> str:
        key = super().add(state)
        self._unused[key] = None
        return key

    def put(self, key: str, state: str) -> None:
        self._unused.pop(key, None)
        super().put(key, state)

    def put_with_hand(self, key: str, state: str, number: int, hand: str) -> None:
        run = self._database.execute
        with self._database:  # all or nothing
            run("BEGIN IMMEDIATE")
            self.put(key, state)
            run("INSERT OR REPLACE INTO hands VALUES (?, ?, ?)", (key, number, hand))
            run("DELETE FROM hands WHERE id = ? AND number <= ?", (key, number - MOST_HANDS_KEPT))

    def hands(self, key: str) -> list[str]:
        query = "SELECT state FROM hands WHERE id = ? ORDER BY number"
        return [row[0] for row in self._database.execute(query, (key,))]

    def played_hand(self, key: str, match: int, number_in_match: int) -> str | None:
        query = """
            SELECT state FROM hands WHERE id = ?
                AND json_extract(state, '$.match') = ?
                AND json_extract(state, '$.start.hand_number') = ?
                AND NOT json_extract(state, '$.is_stopped')
        """
        row = self._database.execute(query, (key, match, number_in_match)).fetchone()
        return None if row is None else str(row[0])

    def _make_room(self) -> bool:
        """Failing one that has expired, the oldest table that nobody sat at goes."""
        gone = self.sweep(1)
        while self._unused and not gone:
            key = next(iter(self._unused))
            gone = self._database.execute("DELETE FROM tables WHERE id = ?", (key,)).rowcount
            self._count -= gone
            del self._unused[key]
        return bool(gone)


class Store:
    def __init__(self, path: Path) -> None:
        name = repr(str(path))
        in_use = FileError(f"another server is using {name}; give another --data")
        try:
            with ExitStack() as opened:
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
                path = path.resolve()
                _check_is_ours(path, name)
                _lock(path, opened)
                _check_log_belongs(path, name)
                self._database = sqlite3.connect(path, timeout=0, isolation_level=None)
                opened.callback(self._database.close)
                self._check_or_set_up(name)
                for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
                    with suppress(FileNotFoundError):
                        file.chmod(0o600)  # a copied file may be open to others, and it holds seeds
                self._database.execute("PRAGMA journal_mode = WAL")
                self._database.execute("PRAGMA synchronous = NORMAL")
                self.decks = StoredTexts(self._database, "decks")
                self.tables = StoredTables(self._database, "tables")
                self._opened = opened.pop_all()
        except filelock.Timeout:
            raise in_use from None
        except OSError as error:
            raise FileError(f"cannot open {name}: {error.strerror}") from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise in_use from None
            raise FileError(f"{name} is damaged, or cannot be used: {error}") from None

    async def keep_swept(self) -> None:
        """Delete what has expired, in batches so small that no request waits for them."""
        while True:
            try:
                while sum(texts.sweep(_SWEPT_AT_ONCE) for texts in (self.decks, self.tables)):
                    await asyncio.sleep(_SECONDS_BETWEEN_BATCHES)
            except sqlite3.Error as error:
                report_data_failure(error)
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)

    def close(self) -> None:
        """Leave one whole file. SQLite would not, if another program had it open."""
        with self._opened:
            try:
                self._database.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
                failed = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            except sqlite3.Error:
                failed = True
            if failed:
                log.error("the last changes are still in the -wal file; keep it with the data file")

    def _check_or_set_up(self, name: str) -> None:
        run = self._database.execute
        run("BEGIN IMMEDIATE")
        if not run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            for kind in MOST:
                run(
                    f"CREATE TABLE {kind} "
                    "(id TEXT PRIMARY KEY, state TEXT NOT NULL, changed REAL NOT NULL)"
                )
                run(f"CREATE INDEX {kind}_by_age ON {kind} (changed)")
            run(f"PRAGMA application_id = {_APPLICATION_ID}")
            run("PRAGMA user_version = 1")
        run("COMMIT")
        version, health = (
            run(f"PRAGMA {each}").fetchone()[0] for each in ("user_version", "quick_check")
        )
        if version > VERSION:
            raise FileError(
                f"{name} is from a newer fulldeck: its version is {version}, "
                f"and this release reads up to {VERSION}"
            )
        if health != "ok":
            raise FileError(f"{name} is damaged: SQLite's own check fails on it")
        if version == 1:  # each table is brought up to date when it is next read
            self._database.executescript(_TO_VERSION_2)


def _check_is_ours(path: Path, name: str) -> None:
    """Without SQLite, which may write to a file that it only opens."""
    if not path.is_file():
        raise FileError(f"{name} is not a file")
    with path.open("rb") as file:
        header = file.read(_OWNER_IN_HEADER.stop)
    if header and not header.startswith(b"SQLite format 3"):
        raise FileError(f"{name} is damaged, or is not a database")
    if header and int.from_bytes(header[_OWNER_IN_HEADER]) != _APPLICATION_ID:
        raise FileError(f"{name} is another program's database")


def _lock(path: Path, opened: ExitStack) -> None:
    """Keep other servers out. SQLite's own lock would keep a backup out too."""
    lock = Path(f"{path}.lock")
    if lock.exists() and lock.stat().st_size:  # ours is empty, and locking would empty this one
        raise FileError(f"{str(lock)!r} is another program's file; give another --data")
    opened.enter_context(filelock.FileLock(lock, timeout=0, mode=0o600))
    if sys.platform != "win32":  # where filelock removes it
        opened.callback(lock.unlink, missing_ok=True)


def _check_log_belongs(path: Path, name: str) -> None:
    """SQLite would write an old log's pages over a backup that was put beside it."""
    changes, (place, mark) = Path(f"{path}-wal"), _WITHOUT_LOG
    if changes.exists() and changes.stat().st_size:
        with path.open("rb") as file:
            if file.read(place.stop)[place] == mark:
                raise FileError(
                    f"{name} is a backup, and {changes.name!r} is left from the file "
                    "that it replaced; delete that, and start again"
                )
