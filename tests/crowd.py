"""A seeded crowd at one table of a real server, which is killed now and then.

For a longer run than the tests make: python tests/crowd.py STEPS SEED
"""

import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from players import QUICK, Player, cards_in, play_out, seated, shuffle, until
from servers import running

from fulldeck import games
from fulldeck.web._store import MOST_HANDS_KEPT

IMPATIENT = (
    f"{QUICK}\nfrom fulldeck.web._tables.connections import pacing\npacing._TO_ANSWER_A_SHUFFLE = 1"
)
CASH = {"cash": True, "stacks": 6}  # so few that players often buy in
SETUPS = [
    *({"game": name} for name in ("hearts", "euchre", "gin-rummy", "crazy-eights", "free-play")),
    {"game": "holdem", "options": {"stacks": 6}},
    *({"game": name, "players": 3, "options": CASH} for name in ("holdem", "stud", "five-card")),
]
ACTS = [
    *("sit", "sit", "watch", "sit out", "back", "leave", "join", "join", "arrive", "drop"),
    *("device", "new browser", "choose", "deal again", "remove"),
]
MOST_PEOPLE = 12


def evening(data, steps, seed, steps_between_kills=150, setups=SETUPS):
    chance, key, everyone, done = random.Random(seed), None, [], Counter()
    for _ in range(0, steps, steps_between_kills):
        with running(data, before=IMPATIENT) as server:
            if key is None:
                key, everyone = seated(server, chance.choice(setups), names=list("abcde"))
            else:
                before = max(player.state["version"] for player in everyone)
                assert all(
                    player.connect(server, key).state["version"] >= before for player in everyone
                )
            for _ in range(steps_between_kills):
                act = chance.choice(ACTS) if chance.random() < 0.15 else "play"
                step(server, key, everyone, chance, act, setups, done)
                check([player.catch_up().state for player in everyone])
        for player in everyone:
            player.socket.close()
    with running(data, before=IMPATIENT) as server:
        can_go_on([player.connect(server, key) for player in everyone], chance)
        check_record(server, key, everyone[0], done)
    return done


def step(server, key, everyone, chance, act, setups, done):
    player = chance.choice(everyone)
    host = next((each for each in everyone if each.state["you"] == each.state["host"]), player)
    number = (host.state["hand"] or {"number": 0})["number"]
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
    elif act == "arrive" and len(everyone) < MOST_PEOPLE:
        everyone.append(Player(f"late {len(everyone)}").connect(server, key))
        come_in(everyone[-1], host)
    elif act == "new browser" and player is not host and player.person:
        person, player.token = player.state["you"], f"{chance.getrandbits(256):064x}"
        player.socket.close()
        until(
            player.connect(server, key), lambda s: person in [p["id"] for p in s["door"]["missed"]]
        )
        come_in(player, host, person)
    elif act in ("join", "arrive", "new browser"):
        come_in(player, host)
    elif act == "choose":
        host.ask(act, setup=chance.choice(setups))
    elif act in ("deal again", "remove"):
        host.ask(act, hand=number, person=player.state["you"])
    else:
        player.ask(act, name=player.name)
    done[act] += 1


def come_in(player, host, person=None):
    if person or player.ask("join", name=player.name):
        code = player.do("knock", person=person).state["door"]["knock"]["code"]
        host.ask("answer", code=code, yes=True)


def check_record(server, key, player, done):
    """The ledger is what the hands add up to, and `verify` agrees."""
    hands = server.post(f"/t/{key}/hands", json={"token": player.token}).json()["hands"]
    nets = Counter()
    for hand in (hand for hand in hands if hand["ledger"] and hand["won"]):
        for place, account in enumerate(hand["ledger"]):
            assert hands[-1]["number"] > MOST_HANDS_KEPT or account["net"] == nets[place]
            nets[place] += 0 if account["seat"] is None else hand["won"][account["seat"]]
        done["buy-ins"] += hand["points"] != hand["won"]
    saved = {"format": "fulldeck-evening", "version": 2, "table": key, "hands": hands}
    games.verify({"saved": json.dumps(saved | {"own": [], "given_up": [], "alarm": None})})


def check(states):
    for state in states:
        assert sum(account["net"] for account in state["ledger"]) == 0
        hand = state["hand"]
        if hand is None:
            continue
        shown = {
            code
            for place, pile in enumerate(hand["piles"])
            if pile["face_up"] or place - 1 == hand["seat"]
            for code in cards_in(hand, place)
        }
        if state["game"]["score_name"] == "Chips" and not state["game"]["is_cash"]:
            assert sum(hand["scores"]) == 6 * state["game"]["players"]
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
    if not everyone[0].state["people"]:
        next(each for each in everyone if not each.ask("join", name=each.name))
    host = next(each for each in everyone if each.catch_up().state["you"] == each.state["host"])
    for player in everyone:
        come_in(player, host)
        player.do("sit").do("back")
    if host.state["is_started"]:
        play_out(everyone, chance)
    host.do("choose", setup={"game": "euchre"}).do("start")
    shuffle(everyone)
    play_out(everyone, chance)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(evening(Path(folder, "data"), int(sys.argv[1]), int(sys.argv[2])))
