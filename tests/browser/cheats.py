"""Ways for a server to cheat. The name of a table's host picks one, and the host is the victim."""

import json
import random
from collections import defaultdict

from fulldeck import fair
from fulldeck.web._tables import state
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
    "own rules": aces_from_the_muck,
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


def loosen(game, terms):
    game["source"], terms["routes"] = "own", None


def alter_seat(table, told):
    told |= state.own_state(table, table.room.people[1], None) | {"you": told["you"]}


TELLINGS = {
    "altered card": alter_card,
    "altered screen": alter_screen,
    "falsely shown": show_unshown,
    "altered past": alter_past,
    "hidden end": hide_the_end,
    "own rules": lambda _, told: loosen(told["hand"]["game"], told["hand"]["terms"]),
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
