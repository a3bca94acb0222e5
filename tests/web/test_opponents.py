"""The bots' level and pace, and a user's own bot at the table."""

import sqlite3
import subprocess
from contextlib import closing

from players import QUICK, dealt, seated
from servers import running

from fulldeck.web._tables.migration import read_room
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.room.catalogue import Catalogue

BOT = """print("loaded")
def choose(view):
    print("asked")
    while view.seat == 3: pass
    return "bid 99" if view.seat == 1 else "bid 13"
"""


def news(player, words):
    return [line["text"] for line in player.catch_up().state["log"] if words in line["text"]]


def test_only_the_host_sets_the_bots_and_never_to_a_file(server):
    _, (ann, bob) = seated(server, {"game": "hearts"}, names=["ann", "bob"])
    assert "Only the host" in bob.ask("level", level="easy")
    for level in ("own", "bot.py:choose"):
        assert "no such bots" in ann.ask("level", level=level)
    assert ann.ask("pace", pace="never")
    ann.do("level", level="random").do("pace", pace="fast")
    assert (bob.catch_up().state["level"], bob.state["pace"]) == ("random", "fast")


def test_a_users_bot_plays_what_it_can_and_its_table_opens_without_it(tmp_path):
    (file := tmp_path / "bot.py").write_text(BOT)
    before = f"""{QUICK}
import sys, fulldeck._opponents.own_bot as own_bot
own_bot._SECONDS_TO_MOVE = 0.5
sys.argv += ["--bots", {f"{file}:choose"!r}]"""
    with running(tmp_path / "data", before=before, stderr=subprocess.PIPE, text=True) as server:
        _, (ann,) = dealt(server, {"game": "spades"}, names=["ann"])
        assert ann.state["levels"][ann.state["level"]] == "bot.py:choose"
        assert ann.move("bid 3") is None
        while not ann.view["buttons"]:
            ann.receive()
        assert (ann.state["level"], ann.state["hand"]["moves"][2]["text"]) == ("easy", "bid 13")
        assert len(news(ann, "failed")) == len(news(ann, "stopped answering")) == 1
        ann.do("level", level="own").do("pace", pace="slow")
        server.process.kill()
        printed = server.process.stderr.read()
    assert "bot.py:choose returned 'bid 99', which is illegal" in printed
    assert "bot.py, line 4: still running" in printed
    assert (printed.count("loaded"), "Traceback" in printed) == (1, False)
    with closing(sqlite3.connect(tmp_path / "data")) as database:
        ((stored,),) = database.execute("SELECT state FROM tables")
    table = HostedTable(read_room(stored), Catalogue(), print)
    assert (table.is_in_play, table.level, table.room.pace) == (True, "strong", "slow")
