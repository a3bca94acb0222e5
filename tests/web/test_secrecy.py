"""Exchanging two cards that a person has not seen changes no message that they are sent.

The tables run in this process. Both get the same secrets and salts, so even the seals are equal.
"""

import json
import random
from hashlib import sha256
from unittest.mock import Mock, patch

import pytest
from players import Player, patched

from fulldeck import fair
from fulldeck.web._tables.connections.browsers import Browser
from fulldeck.web._tables.connections.live_table import LiveTable
from fulldeck.web._tables.messages import Hello, Request
from fulldeck.web._tables.room.catalogue import Catalogue, Setup
from fulldeck.web._tables.room.stored import Room

CATALOGUE, RECEIPT = Catalogue(), fair.Secret.receipt
DRAW_WITH_CHIPS = Setup(game="dealt-poker", players=3, options={"poker_game": "five-card"})
FAMILIES = [
    *(Setup(game=game, players=4) for game in ("hearts", "spades", "euchre")),
    Setup(game="gin-rummy", players=2),
    *(Setup(game=game, players=3) for game in ("crazy-eights", "holdem", "stud", "five-card")),
    Setup(game="free-play", players=3),
    DRAW_WITH_CHIPS,
]


def hex_of(*parts):
    return sha256(repr(parts).encode()).hexdigest()


class Guest(Player):
    """Their messages come straight from the server's queue."""

    def __init__(self, name, live):
        super().__init__(name)
        self.live, self.state, self.seen = live, None, set()
        self.browser = Browser(None, Hello(token=hex_of(name), device=hex_of(name)[:16]))
        live.arrive(self.browser)

    def catch_up(self):
        while self.browser._queue:
            self.raw.append(self.browser._queue.popleft())
            self.state = patched(self.state, json.loads(self.raw[-1])["patch"])
        return self

    def ask(self, act, **details):
        key = str(self.live.table.room.version)
        return self.live.answer(self.browser, Request(id=key, act=act, **details))


def dealt(setup, seed, exchange):
    """The players and then a watcher, at a table whose shuffle has these cards exchanged."""

    def receipt(secret, salts):
        fields = json.loads(RECEIPT(secret, salts))
        by_card = {each["card"]: each for each in fields["opened"]}
        fields["opened"] = [
            by_card[exchange.get(card, card)] | {"position": each["position"]}
            for card, each in by_card.items()
        ]
        return json.dumps(fields)

    live = LiveTable("table", Room(setup=setup).model_dump_json(), Mock(), CATALOGUE)
    guests = [Guest(name, live) for name in ["ann", "bob", "cy", "di", "ed"][: setup.players + 1]]
    for guest in guests:
        guest.do("join", name=guest.name, watch=guest is guests[-1])
        guest.salts[1] = hex_of(guest.name, seed)
    guests[0].do("start")
    with (
        patch("secrets.token_hex", return_value=hex_of(seed)),
        patch.object(fair.Secret, "receipt", receipt),
    ):
        while sum(guest.answer_shuffle() for guest in guests):
            pass
    return guests


def look(guests):
    """Each sees their own hand and the face-up piles, whatever the server would say."""
    for guest in guests:
        guest.catch_up()
        for pile in guest.live.table.referee.tracker.piles:
            if pile.face_up or (pile.name, pile.owner) == ("hand", guest.seat):
                guest.seen |= {card.code for card in pile}


def play_on(guests, chance, most):
    """Random moves, up to any that would open every card."""
    table, moves = guests[0].live.table, []
    look(guests)
    while len(moves) < most and table.is_in_play:
        mover = chance.choice([guest for guest in guests if guest.view["buttons"]])
        text = mover.any_move(chance)
        if text == "fold" and chance.random() < 0.8:
            continue
        assert mover.move(text) is None
        if not table.is_in_play and table.rulebook.opens_cards:
            break
        moves.append((mover.seat, text))
        look(guests)
        if text.startswith("play"):  # the last card of a trick is turned over at once
            for guest in guests:
                guest.seen |= set(text.split())
    return moves


def replayed(setup, seed, moves, one, other):
    """The guests after the same moves with two cards exchanged, or None if that breaks a rule."""
    exchange = {one: other, other: one}
    guests = dealt(setup, seed, exchange)
    for seat, text in moves:
        if guests[seat].move(" ".join(exchange.get(word, word) for word in text.split())):
            return None
    return [guest.catch_up() for guest in guests]


@pytest.mark.parametrize("setup", FAMILIES, ids=lambda setup: setup.game)
def test_exchanging_two_cards_that_a_person_has_not_seen_changes_no_message(setup):
    players_compared = 0
    for seed in range(2):
        chance, guests = random.Random(seed), dealt(setup, seed, {})
        moves = play_on(guests, chance, most=12)
        pack = {card.code for card in guests[0].live.table.rulebook.pack}
        unseen = pack - guests[seed].seen - {"2c"}  # hearts tells who has the two
        one = chance.choice(sorted(unseen & guests[1 - seed].seen))
        for other in chance.sample(sorted(unseen - {one}), 5):
            if twins := replayed(setup, seed, moves, one, other):
                break
        assert twins[1 - seed].raw != guests[1 - seed].raw
        for guest, twin in zip(guests, twins, strict=True):
            assert hex_of(seed) not in "".join(guest.raw), "the shuffle's secret was sent"
            if guest.seen.isdisjoint([one, other]):
                assert twin.raw == guest.raw[: len(twin.raw)]
                players_compared += guest.seat is not None
    assert players_compared >= 2


def test_sealed_discards_keep_their_order_secret_when_the_hand_is_over():
    guests = dealt(DRAW_WITH_CHIPS, 1, {})
    one, other, *_ = guests[0].catch_up().hand
    moves = [(0, f"discard {one} {other}"), (0, "fold"), (1, "fold")]
    guests, twins = (replayed(DRAW_WITH_CHIPS, 1, moves, one, card) for card in (one, other))
    assert guests[1].state["hand"]["end"] == "played"
    assert [twin.raw for twin in twins[1:]] == [guest.raw for guest in guests[1:]]
