"""People at a table, without browsers. Each keeps every raw message that it was sent."""

import json
import secrets

from websockets.sync.client import connect

from fulldeck import fair

# For `running(before=...)`. Each hand stays on the table until a test asks for the next.
PATIENT = "from fulldeck.web._tables.connections import pacing; pacing._TO_SEE_A_RESULT = 600"
QUICK = f"import os; os.environ['FULLDECK_TABLE_PACE'] = '0'\n{PATIENT}"


def patched(value, patch):
    if "set" in patch:
        return patch["set"]
    if "add" in patch:
        return value + patch["add"]
    value = value.copy()
    for key, inner in patch["in"].items():
        key = int(key) if isinstance(value, list) else key
        value[key] = patched(value[key], inner)
    return value


class Player:
    def __init__(self, name):
        self.name, self.token, self.device = name, secrets.token_hex(32), secrets.token_hex(8)
        self.raw, self.states, self.salts = [], [], {}

    def connect(self, server, key):
        address = str(server.base_url).replace("http", "ws")
        self.socket = connect(f"{address}t/{key}/socket", proxy=None, max_queue=None).__enter__()
        self.socket.send(json.dumps({"token": self.token, "device": self.device}))
        self.state = None
        self.receive()
        return self

    def receive(self):
        self.raw.append(self.socket.recv(timeout=30))
        message = json.loads(self.raw[-1])
        if message["type"] == "change":
            self.state = patched(self.state, message["patch"])
            self.states.append(self.state)
        return message

    def post(self, act, **details):
        request = {"id": secrets.token_hex(8), "act": act} | details
        self.socket.send(json.dumps(request))
        return request["id"]

    def ask(self, act, **details):
        """The refusal, or None."""
        key = self.post(act, **details)
        while (message := self.receive())["type"] == "change" or message["id"] not in (key, None):
            pass
        self.answer = message.get("answer")
        return message.get("error")

    def do(self, act, **details):
        assert self.ask(act, **details) is None
        return self

    def catch_up(self):
        return self.do("ping")

    def move(self, text):
        return self.ask("move", at=self.catch_up().view["at"], text=text)

    def answer_shuffle(self):
        """Give a pledge or a salt, if one is due."""
        shuffle = self.catch_up().state["shuffle"]
        if not shuffle or self.seat not in shuffle["waiting"]:
            return False
        salt = self.salts.setdefault(shuffle["number"], fair.new_salt())
        act, given = ("salt", salt) if shuffle["commitment"] else ("pledge", fair.pledge(salt))
        return bool(self.do(act, shuffle=shuffle["number"], hex=given))

    def any_move(self, chance):
        """The text of a move that the buttons offer."""
        button = chance.choice(self.view["buttons"])
        cards, amounts, chosen = button["cards"], button["amounts"], []
        if cards:
            held = [code for code in self.hand if code in cards["among"]]
            chosen = chance.choice(cards["groups"] or [chance.sample(held, cards["fewest"])])
        ending = str(amounts["least"]) if amounts else button["ending"]
        return " ".join([button["word"], *chosen, ending]).strip()

    def pile(self, name, owner=None):
        hand = self.state["hand"]
        place = [(pile["name"], pile["owner"]) for pile in hand["piles"]].index((name, owner))
        return cards_in(hand, place)

    @property
    def view(self):
        return self.state["view"]

    @property
    def person(self):
        return next((p for p in self.state["people"] if p["id"] == self.state["you"]), None)

    @property
    def seat(self):
        return self.person and self.person["seat"]

    @property
    def hand(self):
        return [code for group in self.view["groups"] for code in group]


def cards_in(hand, place):
    """What the transfers leave in a pile that the seat can see."""
    cards = []
    for transfer in hand["transfers"]:
        if transfer["source"] == place and transfer["target"] is not None:
            for card in transfer["cards"]:
                del cards[len(cards) - 1 - cards[::-1].index(card)]
        if transfer["target"] == place:
            cards += transfer["cards"]
    return cards


def seated(server, setup, names=("ann", "bob", "cy")):
    """The table's id, and its players, the host first."""
    players = list(map(Player, names))
    made = server.post(
        "/tables", json={"token": players[0].token, "name": names[0], "setup": setup}
    )
    key = made.json()["id"]
    return key, [each.connect(server, key).do("join", name=each.name) for each in players]


def until(player, holds):
    while not holds(player.state):
        player.receive()
    return player.state


def shuffle(players):
    while sum(player.answer_shuffle() for player in players):
        pass


def dealt(server, setup, **options):
    key, players = seated(server, setup, **options)
    players[0].do("start")
    shuffle(players)
    return key, players


def play_out(players, chance):
    """Play the hand to its end, by the buttons."""
    while not (players[0].catch_up().state["hand"] or {}).get("end"):
        shuffle(players)
        for player in players:
            if player.catch_up().view and player.view["buttons"]:
                assert player.move(player.any_move(chance)) is None
    for player in players:
        player.catch_up()
