"""A hand that an earlier release dealt is one that the page did not witness, and no more."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from oracles import ROOT
from servers import running
from simulation import node_command


@pytest.mark.parametrize("sample", ["server-1", "server-1-in-play", "server-2"])
def test_a_stored_hand_is_partly_checked_and_raises_no_alarm(tmp_path, sample):
    data = shutil.copy(ROOT / "tests" / "samples" / f"{sample}.sqlite", tmp_path)
    with closing(sqlite3.connect(data)) as database, database:
        database.execute("UPDATE tables SET changed = ?", (time.time(),))
        keys = [key for (key,) in database.execute("SELECT id FROM tables")]
    with running(data) as server:
        command = node_command(tmp_path / "pages", "stored-tables.js", str(server.base_url), *keys)
        assert set(json.loads(subprocess.check_output(command))) == {"partly"}
