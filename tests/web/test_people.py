"""People come, go and fall silent, and the table goes on."""

import random
import shlex
import sys

import pytest
from players import QUICK, Player, dealt, play_out, seated, shuffle, until
from servers import running
from websockets.exceptions import ConnectionClosed

from fulldeck.web._reach import reach_of

HURRIED = f"""{QUICK}
from fulldeck.web._tables.play import acts
from fulldeck.web._tables.connections import live_table
from fulldeck.web._tables.connections import pacing
acts._CLOCK_SECONDS = range(1, 601)
live_table.HOST_AWAY_SECONDS = pacing.HOST_AWAY_SECONDS = 0.5
"""
TWO = ["ann", "bob"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("people") / "data", before=HURRIED) as client:
        yield client


def close_code(player):
    with pytest.raises(ConnectionClosed) as closed:
        until(player, lambda _: False)
    return closed.value.rcvd.code


def test_a_late_arrival_takes_a_bots_place_at_the_next_hand(server):
    key, (ann,) = dealt(server, {"game": "euchre"}, names=["ann"])
    bob = Player("bob").connect(server, key).do("join", name="bob")
    assert (bob.seat, bob.hand, bob.state["hand"]["seat"]) == (None, [], None)
    play_out([ann], random.Random(1))
    until(ann.do("ready", hand=1), lambda state: state["shuffle"])
    shuffle([ann, bob])
    assert (bob.seat, len(bob.hand) >= 5) == (1, True)


def test_the_host_changes_the_game_and_the_partners_and_keeps_the_people(server):
    _, (ann, bob, cy) = dealt(server, {"game": "hearts"})
    ann.do("choose", setup={"game": "spades"}).do("swap", seats=[1, 2])
    assert [seat["name"] for seat in cy.catch_up().state["seats"]] == [
        "ann",
        "cy",
        "bob",
        "Gull-bot",
    ]
    assert cy.state["log"][-1]["text"] == "ann chose Spades"
    ann.do("choose", setup={"game": "gin-rummy"}).do("start")
    shuffle([ann, bob, cy])
    assert [len(player.hand) for player in (ann, cy, bob)] == [10, 10, 0]


@pytest.mark.parametrize("how", ["sit out", "leave", "watch", "remove", "stand in", "clock"])
def test_an_absent_player_does_not_stall_the_game(server, how):
    _, (ann, bob) = dealt(server, {"game": "spades"}, names=TWO)
    assert ann.move("bid 3") is None
    if how in ("remove", "stand in"):
        ann.do(how, person=2)
    else:
        ann.do(how, seconds=1) if how == "clock" else bob.do(how)
    state = until(ann, lambda state: len(state["hand"]["moves"]) > 1)
    assert state["hand"]["moves"][1]["by"] == "bot"
    assert any("bob" in line["text"] for line in state["log"][2:])
    assert bool(bob.catch_up().view and bob.hand) == (how not in ("leave", "watch", "remove"))


def test_a_stand_in_folds_and_goes_when_its_player_returns(server):
    key, (ann, bob) = dealt(server, {"game": "holdem", "players": 2}, names=TWO)
    bob.socket.close()
    ann.do("stand in", person=2)
    assert until(ann, lambda state: state["hand"]["end"])["hand"]["moves"][0]["text"] == "fold"
    assert not bob.connect(server, key).catch_up().person["has_stand_in"]


def test_anyone_may_take_over_from_a_host_who_is_away(server):
    _, (ann, bob) = seated(server, {"game": "hearts"}, names=TWO)
    assert "away" in bob.ask("take over")
    ann.socket.close()
    until(bob, lambda state: state["can_take_over"])
    assert bob.do("take over").state["host"] == 2


def test_a_seat_is_on_one_device_at_a_time(server):
    key, (ann,) = dealt(server, {"game": "spades"}, names=["ann"])
    phone = Player("ann")
    phone.token = ann.token
    assert (phone.connect(server, key).hand, close_code(ann)) == (ann.hand, 4409)


def test_onlookers_cannot_lock_a_player_out(server):
    key, (_, bob) = dealt(server, {"game": "spades"}, names=TWO)
    bob.socket.close()
    crowd = [Player("x").connect(server, key) for _ in range(41)]
    assert (close_code(crowd[0]), crowd[1].state["hand"], crowd[1].state["log"]) == (4429, None, [])
    assert len(bob.connect(server, key).hand) == 13
    for each in crowd:
        each.socket.close()


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", None),
        ("\U0001fae9", None),  # newer than this Python's Unicode
        ("👨\u200d👩\u200d👧 " * 3, None),
        ("\u200d", "can be seen"),
        ("\u3164", "can be seen"),
        ("\u200fa\u202eb", None),
        ("\u202eZoë\u200e", "that name"),
        ("x" * 21, "1 to 20"),
        ("ZOE\u0308", "that name"),
        ("\uff3ao\u200dë", "that name"),
        *[(name, "a bot's") for name in ("Bot 2", "Ann (B\u200dOT)", "Owl-bot", "owlbot", "Owl")],
        *[(name, None) for name in ("Talbot", "Crowe")],
    ],
    ids=ascii,
)
def test_names(server, name, refusal):
    key, _ = seated(server, {"game": "hearts"}, names=["Zoë"])
    said = Player(name).connect(server, key).ask("join", name=name)
    assert said is None if refusal is None else refusal in said


def test_the_address_and_the_advised_command(server, monkeypatch):
    command = shlex.split(server.get("/choices").json()["command"])
    assert command[:6] == [sys.executable, "-m", "fulldeck", "serve", "--host", "0.0.0.0"]
    assert server.get("/choices", headers={"host": "cards.example"}).json()["command"] is None

    import ifaddr

    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr("fulldeck.web._reach._default_routes_address", lambda _: None)
    assert reach_of("0.0.0.0", 80, "data", []).addresses == [
        "http://192.168.1.20:80/",
        "http://10.8.0.2:80/",
    ]
