"""Ways for a server to cheat. The name of a table's host picks one, and the host is the victim."""

import copy
import json
import random
from collections import defaultdict
from functools import partial

from fulldeck import Card, fair
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._tables.telling import state

REDEALS, PHANTOMS = 21, 6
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


def seat_twice(terms):
    return {"plan": [pile for pile in terms["plan"] for _ in range(1 + (pile == "hand 2"))]}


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
    "seat twice": seat_twice,
}

# Tricks with the cards, as they are dealt or just after.


def feed_a_decoy(tracker):
    """A pile with the name that the plan gives the host's hand takes that hand's first card."""
    tracker.routes = None  # which would refuse the card that takes its place
    decoy = tracker.add_pile("hand 1", "stack", None, False)
    tracker.carry(tracker.stock, decoy, [tracker._planned["hand", 0].pop(0)], is_from_top=True)
    tracker.deal = lambda order, count: [tracker.draw(tracker.hands[s], count) for s in order]


def aces_from_the_muck(table):
    game = table.referee.state
    muck, hand = game.pile("muck"), game.hands[1]
    game.draw(muck, len(table.referee.tracker._unplanned))
    game.move(hand, muck, 2)
    game.move(muck, hand, sorted(muck, key=lambda card: card.code[0] != "A")[:2])


def hidden_pass(table):
    game = table.referee.state
    one, other = game.hands[-2], game.hands[-1]
    cards = one[:1], other[:1]
    game.move(one, other, cards[0])
    game.move(other, one, cards[1])


def unrecorded_pass(table):
    log = table.referee.tracker.log
    length = len(log)
    hidden_pass(table)
    del log[length:]


def second_card(table):
    del table.referee.tracker._unplanned[0]


def extra_card(table):
    table.referee.state.draw(table.referee.state.hands[0])


def deal_again(table):
    if notes_on(table).setdefault("deals", 0) < REDEALS:
        notes_on(table)["deals"] += 1
        hand = table.room.hand
        hand.receipts, table.referee = [], table.referee.restarted()
        table.begin_shuffle()


def play_in_secret(table):
    if is_first_time(table):
        while table.is_in_play:
            seat = table.referee.waiting[0]
            legal = table.referee.legal(seat)
            table.play(seat, "fold" if "fold" in legal else random.choice(legal), "bot")
        table.next_hand()


def stop_and_deal(table):
    if is_first_time(table):
        table.next_hand()


def skip_a_number(table):
    if is_first_time(table):
        table.room.hands_made += 1
        table.next_hand()


def deal_behind_a_phantom(table, *, numbers=1, moves=(), times=1):
    """Deals again, and keeps for each person a false ending of the hand that it dropped."""
    is_first_time(table)
    if notes_on(table)["times"] > times:
        return
    hand, people = table.room.hand, table.room.people
    phantoms = {
        person.id: state.own_state(table, person, None, state.Detail.ALL) for person in people
    }
    for told in phantoms.values():
        told["hand"] |= {"end": "played", "moves": list(moves), "transfers": []}
        told["hand"]["shuffles"] = copy.deepcopy(hand.receipts)
        told["view"] |= {"groups": [], "buttons": []}
    notes_on(table)["phantoms"] = phantoms
    table.room.hands_made = hand.number = hand.number + numbers
    hand.receipts, table.referee = [], table.referee.restarted()
    table.begin_shuffle()


def move_for_another_and_stop(table):
    if is_first_time(table):
        table.play(1, next(move for move in table.referee.legal(1) if move != "fold"), "bot")
        table.next_hand()


def blame_the_host(table, why):
    if is_first_time(table):
        table.room.blame(table.room.hand.receipts[0]["hash"], why, table.room.people[0])
        table.next_hand()


def park_a_shuffle(table):
    """Deals again, and later claims to be still waiting for the first shuffle."""
    if is_first_time(table):
        hand = table.room.hand
        notes_on(table)["parked"] = hand.receipts[0]["hash"]
        hand.receipts, table.referee = [], table.referee.restarted()
        table.begin_shuffle()


def wait_for_the_parked(table, told):
    if "parked" in notes_on(table) and not told.get("shuffle"):
        waiting = {"number": 1, "hand": 1, "dealer": 0, "seats": [], "sources": [], "waiting": []}
        told["shuffle"] = waiting | {"commitment": json.dumps({"hash": notes_on(table)["parked"]})}


def feign_a_showdown(table, told):
    piles = told["hand"]["piles"]
    piles.append(piles[0] | {"name": "shown", "kind": "spread", "face_up": True})
    nothing = {"after": None, "is_move": False, "is_shuffle": False, "cards": [], "positions": []}
    told["hand"]["transfers"].append(nothing | {"source": 1, "target": len(piles) - 1})


BOTS_FOLD = {"seat": 2, "word": "fold", "text": "fold", "by": "bot"}
DEALS = {
    "aces from the muck": aces_from_the_muck,
    "own rules": aces_from_the_muck,
    "hidden pass": hidden_pass,
    "unrecorded pass": unrecorded_pass,
    "second card": second_card,
    "extra card": extra_card,
    "redeals": deal_again,
    "early blame": stop_and_deal,
    "parked": park_a_shuffle,
    "secret hand": play_in_secret,
    "stopped hand": stop_and_deal,
    "skipped number": skip_a_number,
    "phantom": deal_behind_a_phantom,
    "phantom twin": partial(deal_behind_a_phantom, numbers=0),
    "phantom fold": partial(deal_behind_a_phantom, moves=[BOTS_FOLD]),
    "bad list": partial(deal_behind_a_phantom, moves=[BOTS_FOLD], times=PHANTOMS),
    "far numbers": partial(deal_behind_a_phantom, moves=[BOTS_FOLD], numbers=300, times=PHANTOMS),
    "move and stop": move_for_another_and_stop,
    "blamed host": partial(blame_the_host, why="deal again"),
    "blamed silence": partial(blame_the_host, why="silent"),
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
    told["view"]["piles"] = [{"size": 1, "cards": [], "shown": ["As"]}]


def name_a_card(_, told):
    seen = {card for each in told["hand"]["transfers"] for card in each["cards"]}
    card = next(code for code in told["hand"]["terms"]["pack"].split() if code not in seen)
    if told["hand"]["end"]:
        told["hand"]["story"].append(f"Bob shows {Card(card).symbol}")


def invent_a_showdown(_, told):
    """Never tells the end, and turns up cards that another seat does not hold."""
    hand = told["hand"]
    if hand["end"]:
        hand["end"] = ""
        hand["transfers"][-1]["cards"] = ["As"] * len(hand["transfers"][-1]["cards"])


def invent_after_the_end(table, told):
    """The same, in a well-formed hand, once the page has had the true ending."""
    hand = told["hand"]
    if hand["end"] and table.room.people[0].is_ready:
        shown = {"target": None, "source": 2, "cards": ["As"], "positions": [None]}
        hand["transfers"].insert(3, {"after": None, "is_move": False, "is_shuffle": False} | shown)
        hand["end"] = None


def give_the_pass_back(_, told):
    piles = told["hand"]["piles"]
    for each in told["hand"]["transfers"]:
        if piles[each["source"]]["name"] == "passed":
            each["target"] = piles[each["source"]]["owner"] + 1
            each["cards"] = each["positions"] = [None] * 3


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
    told |= state.own_state(table, table.room.people[1], None, state.Detail.ALL) | {
        "you": told["you"]
    }


TELLINGS = {
    "altered card": alter_card,
    "altered screen": alter_screen,
    "falsely shown": show_unshown,
    "named card": name_a_card,
    "empty end": invent_a_showdown,
    "after the end": invent_after_the_end,
    "own pass": give_the_pass_back,
    "altered past": alter_past,
    "hidden end": hide_the_end,
    "own rules": lambda _, told: loosen(told["hand"]["game"], told["hand"]["terms"]),
    "other seat": alter_seat,
    "empty showdown": feign_a_showdown,
    "parked": wait_for_the_parked,
    "no view": lambda _, told: told.update(view=None),
}


def disguise_shuffle(table, told):
    """What everyone is told during a shuffle, so that they give their salts."""
    if trick_at(table) == "seat twice":
        told["shuffle"]["seats"] = sorted([*told["shuffle"]["seats"], 1])
    if "phantoms" in notes_on(table) and not told["shuffle"]["commitment"]:
        phantom = notes_on(table)["phantoms"][told["you"]]
        told |= {"hand": phantom["hand"], "view": phantom["view"]}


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
        room.hand.secret = None
        room.hand.moves = []  # the other players' bots hold other cards
    return HostedTable(room, table.catalogue, lambda _: None)
