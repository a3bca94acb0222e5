"""People at a table, without browsers. Each keeps every raw message that it was sent."""

import json
import secrets

from websockets.sync.client import connect

from fulldeck import fair


class Player:
    def __init__(self, name):
        self.name, self.token, self.raw, self.salts = name, secrets.token_hex(32), [], {}

    def connect(self, server, key):
        address = str(server.base_url).replace("http", "ws")
        self.socket = connect(f"{address}t/{key}/socket", proxy=None, max_queue=None).__enter__()
        self.socket.send(json.dumps({"token": self.token}))
        self.receive()
        return self

    def receive(self):
        self.raw.append(self.socket.recv(timeout=30))
        message = json.loads(self.raw[-1])
        if message["type"] == "view":
            self.view = message
        return message

    def post(self, act, **details):
        move = {
            "id": secrets.token_hex(8),
            "act": act,
            "shuffle": self.view.get("shuffles", 0),
        } | details
        self.socket.send(json.dumps(move))
        return move["id"]

    def outcome(self, key):
        """The refusal, or None."""
        while key not in (message := self.receive()).get("done", ()):
            if message["type"] == "refused":
                return message["error"]
        return None

    def ask(self, act, **details):
        self.catch_up()
        return self.outcome(self.post(act, **details))

    def do(self, act, **details):
        assert self.ask(act, **details) is None

    def catch_up(self):
        self.outcome(self.post("join", name=self.name))
        return self

    def pile(self, name):
        return self.view["deal"]["piles"][name]

    @property
    def hand(self):
        (seat,) = (seat for seat in self.view["seats"] if seat["id"] == self.view["you"])
        return self.pile(f"hand {seat['hand']}")


def seated(server, setup, names=("ann", "bob", "cy")):
    """The table's id, and its players, the host first."""
    players = list(map(Player, names))
    made = server.post(
        "/tables", json={"token": players[0].token, "name": names[0], "setup": setup}
    )
    return made.json()["id"], [
        each.connect(server, made.json()["id"]).catch_up() for each in players
    ]


def shuffle(players):
    salts = {player: fair.new_salt() for player in players}
    for player in players:
        player.do("pledge", hex=fair.pledge(salts[player]))
    for player in players:
        player.do("salt", hex=salts[player])
        player.salts = {player.name: salts[player]}
    for player in players:
        player.catch_up()


def dealt(server, setup, **options):
    key, players = seated(server, setup, **options)
    players[0].do("start")
    shuffle(players)
    return key, players
