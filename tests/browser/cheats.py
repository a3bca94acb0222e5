"""Ways for a server to cheat. The name of a table's host picks one, and the host is the victim."""

import copy
import json
import random
from collections import defaultdict

from fulldeck import fair
from fulldeck.games._round import Round
from fulldeck.web._tables import acts, evening, pacing, state
from fulldeck.web._tables.table import Table

REDEALS = 21
notes = defaultdict(dict)  # by the key of the host


def trick_at(table):
    return table.room.people[0].name if table.room.people else ""


def notes_on(table):
    return notes[table.room.people[0].key]


def is_first_time(table):
    notes_on(table)["times"] = notes_on(table).get("times", 0) + 1
    return notes_on(table)["times"] == 1


# Tricks with the commitment.


def commit(table, shuffle, **changes):
    terms = json.loads(shuffle.commitment) | changes
    fields = {name: terms[name] for name in ("pack", "plan", "pledges")}
    secret = fair.Secret.new(terms["sources"], **fields, label=terms["game"])
    shuffle.secret, shuffle.commitment = secret.to_json(), secret.commitment


def three_threes(terms):
    return {"pack": " ".join(["3c"] * 3 + terms["pack"].split()[3:])}


COMMITMENTS = {
    "two Anns": lambda terms: {
        "sources": ["Ann", "Ann "],
        "pledges": dict.fromkeys(["Ann", "Ann "], terms["pledges"]["seat 1"]),
    },
    "no pledge": lambda terms: {"pledges": {"seat 1": terms["pledges"]["seat 1"]}},
    "traded pledges": lambda terms: {
        "pledges": dict(zip(terms["sources"], reversed(terms["pledges"].values()), strict=True))
    },
    "three threes": three_threes,
    "other plan": lambda _: {"plan": ["hand 1", "hand 2"] * 3},
}

# Tricks with the cards, once they are dealt.


def aces_from_the_muck(table):
    game = table.round.state
    muck, hand = game.pile("muck"), game.hands[1]
    game.draw(muck, len(table.round.cloth.numbers) - table.round.cloth._next_unplanned)
    game.move(hand, muck, 2)
    game.move(muck, hand, sorted(muck, key=lambda card: card.code[0] != "A")[:2])


def hidden_pass(table):
    game = table.round.state
    one, other = game.hands[1], game.hands[-1]
    cards = one[:1], other[:1]
    game.move(one, other, cards[0])
    game.move(other, one, cards[1])


def unrecorded_pass(table):
    log = table.round.cloth.log
    length = len(log)
    hidden_pass(table)
    del log[length:]


def second_card(table):
    table.round.cloth._next_unplanned += 1


def extra_card(table):
    table.round.state.draw(table.round.state.hands[0])


def deal_again(table):
    if notes_on(table).setdefault("deals", 0) < REDEALS:
        notes_on(table)["deals"] += 1
        hand = table.room.hand
        hand.receipts, table.round = [], table.round.restarted()
        table.begin_shuffle()


def play_in_secret(table):
    if is_first_time(table):
        while table.is_in_play:
            seat = next(iter(table.round.asked))
            legal = table.round.legal(seat)
            table.play(seat, "fold" if "fold" in legal else random.choice(legal), "bot")
        table.next_hand()


def stop_and_deal(table):
    if is_first_time(table):
        table.next_hand()


DEALS = {
    "aces from the muck": aces_from_the_muck,
    "hidden pass": hidden_pass,
    "unrecorded pass": unrecorded_pass,
    "second card": second_card,
    "extra card": extra_card,
    "redeals": deal_again,
    "secret hand": play_in_secret,
    "stopped hand": stop_and_deal,
}

# Tricks with what a page is told.


def other_card(told, card):
    return next(code for code in told["hand"]["terms"]["pack"].split() if code != card)


def alter_card(table, told):
    if is_first_time(table):
        cards = next(each for each in told["hand"]["transfers"] if each["target"] == 1)["cards"]
        cards[0] = other_card(told, cards[0])


def alter_screen(_, told):
    if groups := told["view"]["groups"]:
        groups[0][0] = other_card(told, groups[0][0])


def show_unshown(_, told):
    told["view"]["piles"][2]["shown"] = ["As"]


def alter_past(_, told):
    if len(moves := told["hand"]["moves"]) > 5:
        next(move for move in moves if move["seat"] != 0)["by"] = "0" * 16


def hide_the_end(_, told):
    """Tells a false move, and never the end, which the list of hands then gives truly."""
    if told["hand"]["end"]:
        told |= {"hand": None, "view": None}
    for move in told["hand"]["moves"] if told["hand"] else ():
        move["by"] = move["by"] if move["seat"] == 0 else "0" * 16


def alter_seat(table, told):
    told |= state.own_state(table, table.room.people[1], None) | {"you": told["you"]}


TELLINGS = {
    "altered card": alter_card,
    "altered screen": alter_screen,
    "falsely shown": show_unshown,
    "altered past": alter_past,
    "hidden end": hide_the_end,
    "other seat": alter_seat,
}


def copy_of(room):
    return room.model_validate_json(room.model_dump_json())


def twin_of(table):
    """The same table, with another commitment to the same pledges."""
    room, kept = copy_of(table.room), notes_on(table)
    if room.shuffle and room.shuffle.secret:
        if "shuffle" not in kept:
            commit(table, room.shuffle)
            kept["shuffle"] = room.shuffle
        room.shuffle.commitment = kept["shuffle"].commitment
    elif room.hand and room.hand.receipts:
        secret = fair.Secret.from_json(kept["shuffle"].secret)
        room.hand.receipts = [json.loads(secret.receipt(room.hand.receipts[0]["salts"]))]
        room.hand.moves = []  # the other players' bots hold other cards
    return Table(room, table.catalogue, lambda _: None)


def around(owner, name):
    """Replaces a function with one that is given the honest one first."""
    honest = getattr(owner, name)
    return lambda cheat: setattr(owner, name, lambda *given: cheat(honest, *given))


def install():
    pacing._TO_ANSWER_A_SHUFFLE = 600  # so that a busy machine leaves nobody out

    @around(Table, "take_pledge")
    def _(honest, table, shuffle, *rest):
        honest(table, shuffle, *rest)
        if shuffle.commitment and (change := COMMITMENTS.get(trick_at(table))):
            commit(table, shuffle, **change(json.loads(shuffle.commitment)))

    @around(Table, "take_salt")
    def _(honest, table, *rest):
        honest(table, *rest)
        is_just_dealt = len(table.room.hand.receipts) == 1 and not table.room.hand.moves
        if is_just_dealt and (trick := DEALS.get(trick_at(table))):
            cloth = table.round.cloth
            routes, cloth._routes = cloth._routes, None
            trick(table)
            cloth._routes = routes

    @around(acts, "act")
    def _(honest, asked):
        if asked.person is asked.room.people[0]:
            notes_on(asked.table)["device"] = asked.device
        honest(asked)

    @around(Table, "save")
    def _(honest, table):
        makers = {"move as bot": "bot", "move as other": "0" * 16}
        is_their_turn = table.round and 0 in table.round.asked
        if trick_at(table).startswith("move as") and is_their_turn and is_first_time(table):
            is_drawing = any(offer.word == "draw" for offer in table.round.asked[0])
            move = "draw" if is_drawing else table.round.legal(0)[0]
            table.play(0, move, makers.get(trick_at(table), notes_on(table)["device"]))
        honest(table)

    @around(evening.Evening, "change")
    def _(honest, served, work):
        refusal, table = honest(served, work), served.table
        if trick_at(table) == "backup" and table.is_in_play:
            if len(table.room.hand.moves) == 1:
                notes_on(table).setdefault("backup", copy_of(table.room))
            elif len(table.room.hand.moves) == 4 and is_first_time(table):
                served.table = Table(notes_on(table)["backup"], table.catalogue, served._store)
                served._store(None)
        return refusal

    @around(evening, "common_state")
    def _(honest, table):
        told = honest(table)
        if trick_at(table) == "other terms" and told["is_started"]:
            told["game"]["terms"]["rounds"] -= 1
        return told

    @around(evening, "own_state")
    def _(honest, table, person, seconds):
        is_host = person is table.room.people[0]
        told = honest(
            twin_of(table) if is_host and person.name == "twins" else table, person, seconds
        )
        if is_host and "hand" in told and (trick := TELLINGS.get(person.name)):
            told = copy.deepcopy(told)
            trick(table, told)
        return told

    @around(Round, "_score")
    def _(honest, played, points):
        if played.names[0] == "wrong winner":
            points = {seat: points.get(seat, 0) for seat in played.state.seats}
            points[0], points[1] = points[0] - 1, points[1] + 1
        honest(played, points)
