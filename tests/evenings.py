"""Evenings played at a real server, saved as each player's page saves them.

Run this file to make samples/evening-2.json again.
"""

import json
import random
import tempfile
from pathlib import Path

from players import QUICK, Player, seated
from servers import running


class Evening:
    """It remembers what each player sent, apart from what the server says that they sent."""

    def __init__(self, server, setup, names=("Ann", "Bob"), seed=1):
        self.server, self.chance = server, random.Random(seed)
        self.key, self.players = seated(server, setup, names)
        self.host, self.own = self.players[0], {player: {} for player in self.players}

    def add(self, name):
        player = Player(name).connect(self.server, self.key).do("join", name=name)
        self.players.append(player)
        self.own[player] = {}
        return player

    def start(self, setup=None):
        if setup:
            self.host.do("choose", setup=setup)
        self.host.do("start", hand=(self.host.catch_up().state["hand"] or {}).get("number", 0))
        return self.shuffle()

    def next_hand(self):
        number = self.host.catch_up().state["hand"]["number"]
        for player in self.players:
            player.ask("ready", hand=number)
        while self.host.state["hand"] and self.host.state["hand"]["number"] == number:
            if self.host.state["shuffle"]:
                break
            self.host.receive()
        return self.shuffle()

    def deal_again(self):
        self.host.do("deal again", hand=self.host.catch_up().state["hand"]["number"])
        return self.shuffle()

    def shuffle(self):
        while self.host.catch_up().state["shuffle"]:
            for player in self.players:
                due = player.catch_up().state["shuffle"]
                if due and due["commitment"] and player.seat in due["waiting"]:
                    seen = json.loads(due["commitment"])["hash"]
                    given = {"salt": player.salts[due["number"]], "hash": seen}
                    self._own(player, due["hand"])["shuffles"].append(given)
                    player.answer_shuffle()
                elif due and not due["commitment"]:
                    player.answer_shuffle()
        return self

    def move(self, player, text):
        self._own(player, player.catch_up().state["hand"]["number"])["moves"].append(text)
        refusal = player.move(text)
        self.shuffle()
        return refusal

    def play(self, most=10_000, prefer=()):
        """Move at random, but with a preferred word if one is offered."""
        while most and not self.host.catch_up().state["hand"]["end"]:
            able = [each for each in self.players if each.catch_up().view["buttons"]]
            if not able:  # a bot is thinking
                self.shuffle()
                continue
            player = self.chance.choice(able)
            liked = [each for each in player.view["buttons"] if each["word"] in prefer]
            text = liked[0]["word"] if liked else player.any_move(self.chance)
            self.move(player, text)
            most -= 1
        return self

    def files(self):
        return [self._file(player) for player in self.players]

    def _own(self, player, hand):
        empty = {"hand": hand, "seat": player.seat, "shuffles": [], "moves": []}
        return self.own[player].setdefault(hand, empty)

    def _file(self, player):
        told = self.server.post(f"/t/{self.key}/hands", json={"token": player.token})
        hands = told.json()["hands"]
        own = [self.own[player][h["number"]] for h in hands if h["number"] in self.own[player]]
        start = {"format": "fulldeck-evening", "version": 2, "table": self.key, "hands": hands}
        return start | {"own": own, "given_up": [], "alarm": None}


def mixed_evening(server):
    """Hands 1 to 4 are hold'em, of which 3 is stopped. Then five-card, euchre and free play."""
    evening = Evening(server, {"game": "holdem", "players": 2})
    evening.start().play(prefer=("check", "call")).next_hand().play(prefer=("fold",))
    evening.next_hand().play(1, prefer=("call",)).deal_again().play(prefer=("check", "call"))
    cash = {"game": "five-card", "players": 2, "options": {"cash": True}}
    evening.start(cash).play(2, prefer=("check", "call"))
    for _ in evening.players:
        player = next(each for each in evening.players if each.catch_up().view["buttons"])
        evening.move(player, " ".join(["discard", *player.hand[:3]]))
    evening.play(prefer=("check",))
    evening.start({"game": "euchre", "options": {"target": 1}}).play(prefer=("order",))
    evening.start({"game": "free-play", "options": {"pack_name": "euchre", "cards": 11}})
    ann, bob = evening.players
    evening.move(ann, " ".join(["discard", *ann.catch_up().hand[:3]]))
    evening.move(bob, " ".join(["pass", *bob.catch_up().hand[:2], "0"]))
    evening.play(3, prefer=("draw",))
    evening.host.do("choose", setup={"game": "hearts"})
    return evening


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, running(Path(data, "data"), before=QUICK) as made:
        text = json.dumps(mixed_evening(made).files()[0], separators=(",", ":"))
    (Path(__file__).parent / "samples" / "evening-2.json").write_text(text + "\n")
