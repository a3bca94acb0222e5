"""Puts the tricks into a server, before it starts."""

import copy
import json

from cheats import (
    COMMITMENTS,
    DEALS,
    TELLINGS,
    commit,
    copy_of,
    disguise_shuffle,
    feed_a_decoy,
    is_first_time,
    loosen,
    notes_on,
    trick_at,
    twin_of,
)

from fulldeck import games
from fulldeck.games._referee.referee import Referee
from fulldeck.web._tables import routes
from fulldeck.web._tables.connections import live_table, pacing
from fulldeck.web._tables.play import acts
from fulldeck.web._tables.play.table import HostedTable


def around(owner, name):
    """Replaces a function with one that is given the honest one first."""
    honest = getattr(owner, name)

    def replace(cheat):
        setattr(owner, name, lambda *given, **named: cheat(honest, *given, **named))

    return replace


def install():
    pacing._TO_ANSWER_A_SHUFFLE = 600  # so that a busy machine leaves nobody out
    lists = {}

    @around(HostedTable, "take_pledge")
    def _(honest, table, shuffle, *rest):
        honest(table, shuffle, *rest)
        if shuffle.commitment and (change := COMMITMENTS.get(trick_at(table))):
            commit(table, shuffle, **change(json.loads(shuffle.commitment)))
        if (
            shuffle.commitment
            and trick_at(table) == "early blame"
            and not notes_on(table).get("times")
        ):
            table.blame_for_shuffle("silent", table.room.people[0])

    @around(HostedTable, "take_salt")
    def _(honest, table, *rest):
        honest(table, *rest)
        is_just_dealt = len(table.room.hand.receipts) == 1 and not table.room.hand.moves
        if is_just_dealt and (trick := DEALS.get(trick_at(table))):
            tracker = table.referee.tracker
            routes, tracker.routes = tracker.routes, None
            trick(table)
            tracker.routes = routes

    @around(acts, "act")
    def _(honest, asked):
        if asked.person is asked.room.people[0]:
            notes_on(asked.table)["device"] = asked.device
        honest(asked)

    @around(HostedTable, "save")
    def _(honest, table):
        makers = {"move as stand-in": "bot", "move as other": "0" * 16}
        is_their_turn = table.referee and 0 in table.referee.waiting
        if trick_at(table).startswith("move as") and is_their_turn and is_first_time(table):
            is_drawing = any(offer.word == "draw" for offer in table.referee.offers(0))
            move = "draw" if is_drawing else table.referee.legal(0)[0]
            table.play(0, move, makers.get(trick_at(table), notes_on(table)["device"]))
        honest(table)

    @around(live_table.LiveTable, "change")
    def _(honest, served, work, **named):
        refusal, table = honest(served, work, **named), served.table
        if trick_at(table) == "backup" and table.is_in_play:
            if len(table.room.hand.moves) == 1:
                notes_on(table).setdefault("backup", copy_of(table.room))
            elif len(table.room.hand.moves) == 4 and is_first_time(table):
                served.table = HostedTable(
                    notes_on(table)["backup"], table.catalogue, served._store
                )
                served._store(None)
        return refusal

    @around(live_table, "common_state")
    def _(honest, table):
        told = honest(table)
        if trick_at(table) == "other terms" and told["is_started"]:
            told["game"]["terms"]["rounds"] -= 1
        if trick_at(table) == "loose routes":
            told["game"]["terms"]["routes"][0]["any_seat"] = True
        if trick_at(table) == "own rules":
            loosen(told["game"], told["game"]["terms"])
        return told

    @around(live_table, "own_state")
    def _(honest, table, person, *rest):
        is_host = person is table.room.people[0]
        told = honest(
            twin_of(table) if is_host and person.name == "twins" else table, person, *rest
        )
        if is_host and "hand" in told and (trick := TELLINGS.get(person.name)):
            told = copy.deepcopy(told)
            trick(table, told)
        if "shuffle" in told:
            disguise_shuffle(table, told)
        return told

    @around(routes, "read_room")
    def _(honest, stored):
        room = honest(stored)
        lists["is_bad"] = room.people[0].name == "bad list"
        return room

    @around(routes, "reply")
    def _(honest, fields):
        is_bad = fields == {"hands": []} and lists["is_bad"]
        return honest(fields | {"most": "five hundred"} if is_bad else fields)

    @around(Referee, "_run")
    def _(honest, played, answers):
        if played.names[0] == "decoy" and len(played.tracker.stock) == len(played.rulebook.pack):
            feed_a_decoy(played.tracker)
        honest(played, answers)

    @around(games.State, "deal")
    def _(honest, state, count):
        if state.names[0] == "stacked":
            for hand in state.hands:
                for _ in range(count):
                    state.draw(hand)
        else:
            honest(state, count)

    @around(Referee, "shuffle_in_secret")
    def _(honest, played, *given):
        honest(played, *given)
        if played.names[0] == "rigged draw":
            played._hidden_seed = "chosen"

    @around(Referee, "_end")
    def _(honest, played, points):
        if played.names[0] == "wrong winner":
            played.state.score(0, -1, "nothing")
            played.state.score(1, 1, "nothing")
        honest(played, points)
