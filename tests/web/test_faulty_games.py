"""Whatever a user's game does, its table is told, and the other tables play on."""

import random
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from players import QUICK, Player, dealt, play_out, seated
from servers import running

GAME = """
import itertools, os, random, sys
from typing import Literal
from fulldeck import games

def fail(how):
    if how == "raise": raise ValueError("the secret is As")
    if how == "exit": sys.exit(3)
    if how == "die": os._exit(3)
    if how != "junk": print("stuck", flush=True)
    while how == "loop": random.choice("ab")
    if how == "c": sum(itertools.count())
    while how == "catch":
        try: fail("loop")
        except BaseException: pass
    return "\\ud800"

class Faulty(games.Rulebook):
    players, cards_each = 2, 3
    where: Literal["", "person", "bot", "advise", "arrange", "describe", "fact", "prepare"] = ""
    how: Literal["raise", "exit", "die", "loop", "catch", "c", "junk"] = "raise"

    def at(self, where):
        return fail(self.how) if where == self.where else ""
    def prepare(self):
        self.at("prepare")
    def play_hand(self, state):
        state.facts["Fact"] = self.at("fact")
        pile = state.pile("heap", "spread", face_up=True)
        for seat in (0, 1, 0, 1):
            yield from state.ask(seat, games.Offer("play", cards=1, to=pile))
            self.at(["person", "bot"][seat])
    def advise(self, view):
        self.at("advise")
        return view.moves
    def arrange(self, view):
        return [] if self.at("arrange") else [view.hand]
    def describe(self, view):
        return self.at("describe")
"""
SHORT = "guard._SECONDS_TO_RETURN, workers._SECONDS_TO_THINK = 0.5, 3"


def line_of(text):
    return next(at for at, line in enumerate(GAME.split("\n"), 1) if text in line)


@contextmanager
def serving(folder, settings="", **options):
    (file := folder / "faulty.py").write_text(GAME)
    before = f"""{QUICK}
import signal, sys, fulldeck.web._tables.play.guard as guard, fulldeck.web._workers as workers
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.argv += ["--game", {str(file)!r}]
{settings}"""
    with running(folder / "data", before=before, **options) as server:
        file.write_text("edited (")  # before any worker has started
        yield server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("faulty"), SHORT) as client:
        yield client


def faulty(where="", how="raise"):
    return {"game": "faulty", "options": {"where": where, "how": how}}


def host_of(server, setup):
    return dealt(server, setup, names=["ann"])[1][0]


def news(player, words):
    return [line for line in player.state["log"] if words in line["text"]]


def wait_for_news(player, words):
    while not news(player, words):
        player.receive()


def test_bots_use_the_source_that_was_read_at_the_start(server):
    ann = host_of(server, faulty())
    assert ann.do("hint").answer.startswith("play")
    play_out([ann], random.Random(1))
    assert not news(ann, "could not")


@pytest.mark.parametrize("how", ["raise", "exit", "loop"])
@pytest.mark.parametrize("where", ["person", "bot"])
def test_rules_that_fail_are_told_once_and_the_host_can_change_the_game(server, where, how):
    ann = host_of(server, faulty(where, how))
    refusal = ann.move(f"play {ann.hand[0]}")
    assert refusal is None if where == "bot" else refusal.startswith("faulty.py, line")
    wait_for_news(ann, "rules went wrong")
    assert len(ann.catch_up().state["hand"]["moves"]) == (where == "bot")
    assert (len(news(ann, "rules went wrong")), news(ann, "secret")) == (1, [])
    assert ann.do("choose", setup={"game": "hearts"}).state["game"]["title"] == "Hearts"


@pytest.mark.parametrize("how", ["raise", "exit", "die"])
def test_advice_that_fails_refuses_a_hint_and_bots_play_on(server, how):
    ann = host_of(server, faulty("advise", how))
    assert ann.ask("hint").startswith("There is no hint: ")
    play_out([ann], random.Random(1))
    assert len(news(ann, "at random")) == 1


def test_advice_that_loops_has_a_deadline_and_holds_up_no_other_game(server):
    bob = host_of(server, {"game": "hearts"}).do("hint")
    ann = host_of(server, faulty("advise", "loop"))
    assert ann.move(f"play {ann.hand[0]}") is None
    assert bob.do("hint").answer.startswith("pass")
    play_out([ann], random.Random(1))
    assert len(news(ann, "at random")) == 1


@pytest.mark.parametrize(
    ("where", "how"),
    [
        *[("describe", how) for how in ("raise", "exit", "loop", "junk")],
        *[("arrange", "raise"), ("arrange", "junk"), ("fact", "junk")],
    ],
)
def test_a_hand_that_cannot_be_described_is_played_plainly(server, where, how):
    ann = host_of(server, faulty(where, how))
    assert len(ann.hand) == 3
    play_out([ann], random.Random(1))
    assert len(news(ann, "only its cards are shown")) == 1


@pytest.mark.parametrize("how", ["exit", "loop"])
def test_a_table_whose_game_cannot_be_set_up_is_refused(server, how):
    new = {"token": "0" * 64, "name": "ann", "setup": faulty("prepare", how)}
    reply = server.post("/tables", json=new)
    assert (reply.status_code, "faulty.py, line" in reply.json()["error"]) == (400, True)


def test_choosing_a_game_that_cannot_be_set_up_leaves_the_match_going(server):
    ann = host_of(server, faulty())
    assert "faulty.py, line" in ann.ask("choose", setup=faulty("prepare"))
    ann.do("sit out")
    while not ann.state["hand"]["end"]:
        ann.receive()
    assert not news(ann, "went wrong")


def test_a_hand_that_the_rules_cannot_play_again_goes_back_to_the_lobby(tmp_path):
    with serving(tmp_path) as server:
        key, (ann, _) = dealt(server, faulty(), names=["ann", "bob"])
        assert ann.move(f"play {ann.hand[0]}") is None
    edited = GAME.replace('["person", "bot"][seat]', '""')
    other_rules = f"open({str(tmp_path / 'faulty.py')!r}, 'w').write({edited!r})"
    with serving(tmp_path, other_rules) as server:
        assert news(ann.connect(server, key), "the match cannot go on")
        ann.do("choose", setup={"game": "hearts"})


@pytest.mark.parametrize(
    ("how", "stops", "status"),
    [
        ("loop", [signal.SIGINT], 130),
        ("loop", [signal.SIGTERM], -15),
        ("catch", [signal.SIGINT, signal.SIGINT], 130),
        ("c", [], -signal.SIGVTALRM),
    ],
)
def test_a_server_that_is_stuck_stops_and_names_the_line(tmp_path, how, stops, status):
    settings = "guard._SECONDS_TO_RETURN, guard._SECONDS_TO_LOOK_STUCK = 100, 0"
    if not stops:
        settings += "; guard._CPU_SECONDS_TO_GIVE_UP = 0.5"
    with serving(tmp_path, settings, stderr=subprocess.PIPE) as server:
        ann = host_of(server, faulty("person", how))
        ann.post("move", at=ann.view["at"], text=f"play {ann.hand[0]}")
        server.process.stdout.readline()
        for stop in stops:
            time.sleep(0.2)  # for it to get from its `print` to its loop
            server.process.send_signal(stop)
        assert server.process.wait(30) == status
        line = line_of("sum(" if how == "c" else "random.choice")
        assert f"faulty.py, line {line}" in server.process.stderr.read().decode().replace('"', "")


def test_tables_that_nobody_sat_at_make_room_even_after_a_restart(tmp_path):
    def make():
        return server.post("/tables", json={"token": ann.token, "name": "ann", "setup": hearts})

    ann, hearts = Player("ann"), {"game": "hearts"}
    before = "import fulldeck.web._store as store; store.MOST['tables'] = 3"
    with running(tmp_path / "data", before=before) as server:
        keys = [make().json()["id"]]
        ann.connect(server, keys[0])
        keys += [make().json()["id"] for _ in range(3)]
    with running(tmp_path / "data", before=before) as server:
        seated(server, hearts)
        assert [server.get(f"/t/{key}").status_code for key in keys] == [200, 404, 404, 200]
        seated(server, hearts)
        assert make().status_code == 429
