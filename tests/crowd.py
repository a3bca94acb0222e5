"""A seeded crowd at one table of a real server, which is killed now and then.

For a longer run than the tests make: python tests/crowd.py STEPS SEED
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from players import QUICK, cards_in, play_out, seated, shuffle
from servers import running

IMPATIENT = (
    f"{QUICK}\nfrom fulldeck.web._tables.connections import pacing\npacing._TO_ANSWER_A_SHUFFLE = 1"
)
GAMES = [
    "hearts",
    "euchre",
    "gin-rummy",
    "crazy-eights",
    "holdem",
    "stud",
    "five-card",
    "free-play",
]
ACTS = [
    "sit",
    "watch",
    "sit out",
    "back",
    "leave",
    "join",
    "join",
    "drop",
    "device",
    "choose",
    "deal again",
    "remove",
]


def evening(data, steps, seed, steps_between_kills=150):
    chance, key, everyone, done = random.Random(seed), None, [], Counter()
    for _ in range(0, steps, steps_between_kills):
        with running(data, before=IMPATIENT) as server:
            if key is None:
                key, everyone = seated(server, {"game": "euchre"}, names=list("abcde"))
            else:
                before = max(player.state["version"] for player in everyone)
                assert all(
                    player.connect(server, key).state["version"] >= before for player in everyone
                )
            for _ in range(steps_between_kills):
                step(server, key, everyone, chance, done)
                check([player.catch_up().state for player in everyone])
        for player in everyone:
            player.socket.close()
    with running(data, before=IMPATIENT) as server:
        can_go_on([player.connect(server, key) for player in everyone], chance)
    return done


def step(server, key, everyone, chance, done):
    player = chance.choice(everyone)
    host = next((each for each in everyone if each.state["you"] == each.state["host"]), player)
    number = (host.state["hand"] or {"number": 0})["number"]
    act = chance.choice(ACTS) if chance.random() < 0.12 else "play"
    if act == "play":
        for each in everyone:
            each.answer_shuffle()
            if each.view and each.view["buttons"] and each.move(each.any_move(chance)) is None:
                done["moves"] += 1
            elif each.view and each.state["hand"]["end"]:
                each.ask("ready", hand=each.state["hand"]["number"])
        host.ask("start", hand=number)
    elif act in ("drop", "device"):
        player.socket.close()
        player.device = f"{chance.getrandbits(64):016x}" if act == "device" else player.device
        player.connect(server, key)
    elif act == "choose":
        host.ask(act, setup={"game": chance.choice(GAMES)})
    elif act in ("deal again", "remove"):
        host.ask(act, hand=number, person=player.state["you"])
    else:
        player.ask(act, name=player.name)
    done[act] += 1


def check(states):
    for state in states:
        hand = state["hand"]
        if hand is None:
            continue
        shown = {
            code
            for place, pile in enumerate(hand["piles"])
            if pile["face_up"] or place - 1 == hand["seat"]
            for code in cards_in(hand, place)
        }
        if state["game"]["score_name"] == "Chips":
            assert sum(hand["scores"]) == 200 * state["game"]["players"]
        assert hand["seat"] is None or state["seats"][hand["seat"]]["person"] == state["you"]
        for other in states:  # only a card that was passed or turned up is known in another's hand
            if other["hand"] and other["version"] == state["version"] and other is not state:
                held = {code for group in other["view"]["groups"] for code in group}
                drawn = (
                    {
                        code
                        for t in hand["transfers"]
                        if t["source"] == 0
                        and t["target"] != hand["seat"] + 1
                        and hand["piles"][t["target"]]["kind"] == "hand"
                        for code in t["cards"]
                    }
                    if hand["seat"] is not None
                    else set()
                )
                assert not held & shown
                assert drawn <= {None}


def can_go_on(everyone, chance):
    """The table is not stuck: its hand can be finished, and so can one of a new match."""
    for player in everyone:
        player.do("join", name=player.name).do("sit").do("back")
    host = next(each for each in everyone if each.catch_up().state["you"] == each.state["host"])
    if host.state["is_started"]:
        play_out(everyone, chance)
    host.do("choose", setup={"game": "euchre"}).do("start")
    shuffle(everyone)
    play_out(everyone, chance)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(evening(Path(folder, "data"), int(sys.argv[1]), int(sys.argv[2])))
