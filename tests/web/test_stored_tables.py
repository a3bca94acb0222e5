import json
import random
import shutil
import sqlite3
import time
from contextlib import closing

import crowd
import pytest
from oracles import ROOT
from players import QUICK, Player, dealt, play_out, shuffle
from servers import running

from fulldeck import Table, games

SAMPLES = ROOT / "tests" / "samples"


def fresh_copy(name, folder):
    data = shutil.copy(SAMPLES / name, folder)
    with closing(sqlite3.connect(data)) as database, database:
        database.execute("UPDATE tables SET changed = ?", (time.time(),))
        return data, {
            key: json.loads(state)
            for key, state in database.execute("SELECT id, state FROM tables")
        }


def back_at(server, key, *letters):
    players = [Player(letter) for letter in letters]
    for player in players:
        player.token = player.name * 64
    return [player.connect(server, key) for player in players]


@pytest.mark.parametrize("sample", ["server-1.sqlite", "server-1-in-play.sqlite"])
def test_tables_of_schema_1_open_in_mid_hand_and_play_on(tmp_path, sample):
    data, stored = fresh_copy(sample, tmp_path)
    with running(data, before=QUICK) as server:
        for key, old in stored.items():
            piles = Table.from_json(old["deal"]["table"]).piles
            players = back_at(server, key, *"abc"[: len(old["seats"])])
            for seat, player in enumerate(players):
                assert player.person["name"] == old["seats"][seat]["name"]
                assert sorted(player.hand) == sorted(piles[f"hand {seat + 1}"].code.split())
            for pile in players[0].state["hand"]["piles"]:
                if pile["face_up"]:
                    name = pile["name"] + ("" if pile["owner"] is None else f" {pile['owner'] + 1}")
                    assert players[0].pile(pile["name"], pile["owner"]) == piles[name].code.split()
            play_out(players, random.Random(1))
            players[0].do("deal again", hand=1)
            shuffle(players)
            assert players[0].state["hand"]["game"]["source"] == "fulldeck"
            assert players[0].hand


def test_a_table_of_schema_2_opens_in_mid_hand_with_its_evening(tmp_path):
    data, stored = fresh_copy("server-2.sqlite", tmp_path)
    ((key, room),) = stored.items()
    with running(data, before=QUICK) as server:
        players = back_at(server, key, "a", "b")
        dealt_first = [each["card"] for each in room["hand"]["receipts"][0]["opened"]]
        assert set(players[1].hand) == set(dealt_first[0:20:4])
        play_out(players, random.Random(1))
        kept = server.post(f"/t/{key}/hands", json={"token": "a" * 64}).json()["hands"]
        assert [hand["end"] for hand in kept] == ["played"] * 2


def test_a_cash_game_of_schema_2_gets_a_ledger_and_opens_a_seat(tmp_path):
    data, stored = fresh_copy("server-2-cash.sqlite", tmp_path)
    (key,) = stored
    with running(data, before=QUICK) as server:
        players = back_at(server, key, "a", "b")
        assert [len(player.hand) for player in players] == [2, 2]
        nets = [(each["name"], each["bought"], each["net"]) for each in players[0].state["ledger"]]
        assert nets == [("a", 20, -8), ("b", 40, -20), ("Bot 3", 20, 28)]
        play_out(players, random.Random(1))
        players.append(Player("c").connect(server, key).do("join", name="c"))
        has_ended = players[0].state["hand"]["winners"]
        players[0].do("start" if has_ended else "deal again", hand=7)
        shuffle(players)
        assert players[2].catch_up().state["ledger"][3]["net"] == 0
        play_out(players, random.Random(1))
        hands = server.post(f"/t/{key}/hands", json={"token": "a" * 64}).json()["hands"]
    saved = {"format": "fulldeck-evening", "version": 2, "table": key, "hands": hands}
    text = json.dumps(saved | {"own": [], "given_up": [], "alarm": None})
    assert games.verify({"saved": text}).hands == {"holdem": 8}


def test_a_table_of_schema_3_opens_in_mid_hand_with_its_ledger(tmp_path):
    data, stored = fresh_copy("server-3.sqlite", tmp_path)
    ((key, room),) = stored.items()
    with running(data, before=QUICK) as server:
        players = back_at(server, key, "a", "b")
        nets = [account[-1] for account in room["hand"]["ledger"]["accounts"]]
        assert [account["net"] for account in players[0].state["ledger"]] == nets
        play_out(players, random.Random(1))


def test_a_kill_in_mid_thought_loses_nothing(tmp_path):
    with running(tmp_path / "data") as server:
        key, (ann,) = dealt(server, {"game": "spades"}, names=["ann"])
        assert ann.move("bid 4") is None
    held = ann.hand
    with running(tmp_path / "data", before=QUICK) as server:
        assert (ann.connect(server, key).hand, ann.state["hand"]["moves"][0]["text"]) == (
            held,
            "bid 4",
        )
        play_out([ann], random.Random(1))


def test_a_crowd(tmp_path):
    done = crowd.evening(tmp_path / "data", steps=120, seed=1, steps_between_kills=70)
    assert done["moves"] > 20


def test_a_crowd_at_cash_games(tmp_path):
    done = crowd.evening(tmp_path / "data", steps=120, seed=2, setups=crowd.SETUPS[-3:])
    assert min(done["buy-ins"], done["arrive"], done["leave"]) > 0
