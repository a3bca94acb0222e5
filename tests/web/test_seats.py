"""A seat, its chips and its scores belong to a person."""

import copy
import json
import random

import pytest
from evenings import Evening
from players import QUICK, Player, dealt, play_out, seated, shuffle, until
from servers import running

from fulldeck import games

HURRIED = f"""{QUICK}
from fulldeck.web._tables.connections import live_table, pacing
live_table.HOST_AWAY_SECONDS = pacing.HOST_AWAY_SECONDS = pacing._TO_COME_BACK = 0.2
"""
TWO, FOUR = ["ann", "bob"], ["ann", "bob", "cy", "dee"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("seats") / "data", before=HURRIED) as client:
        yield client


def poker(players, **options):
    return {"game": "holdem", "players": players, "options": options}


def play(players, *words):
    """To the end of the hand, each with the first of these words that is offered."""
    while not players[0].catch_up().state["hand"]["end"]:
        for player in players:
            offered = [button["word"] for button in player.catch_up().view["buttons"]]
            if word := next((word for word in words if word in offered), None):
                assert player.move(word) is None


def next_hand(players):
    number = players[0].catch_up().state["hand"]["number"]
    for player in players:
        player.do("ready", hand=number)
    until(players[0], lambda state: state["shuffle"])
    shuffle(players)
    for player in players:
        player.catch_up()


def play_until_one_is_out(players):
    """Everyone is all in for the blinds."""
    play(players, "leave", "call", "check")
    while all(players[0].state["hand"]["scores"]):  # they split the pot
        next_hand(players)
        play(players, "leave", "call", "check")
    return [each for each in players if not each.catch_up().state["hand"]["scores"][each.seat]]


def accounts(player):
    ledger = player.catch_up().state["ledger"]
    assert sum(each["net"] for each in ledger) == 0
    return {each["name"]: (each["chips"], each["bought"], each["net"]) for each in ledger}


def test_a_newcomer_has_a_fresh_stack_where_someone_lost_everything(server):
    key, players = dealt(server, poker(4, cash=True, stacks=2), names=FOUR)
    loser = play_until_one_is_out(players)[0]
    players.remove(loser.do("leave"))
    eve = Player("eve").connect(server, key)
    is_over = eve.state["is_over_for_people"]  # if three have lost everything
    assert eve.state["door"]["prospect"] == ("next match" if is_over else "next hand")
    for each in players:
        each.do("sit")
    eve.do("join", name="eve")
    if is_over:
        eve.do("start", hand=eve.state["hand"]["number"])
        shuffle([*players, eve])
    else:
        next_hand([*players, eve])
    assert (len(eve.catch_up().hand), accounts(eve)["eve"]) == (2, (2, 2, 0))
    assert accounts(eve)[loser.name] == (0, 2, -2)


@pytest.fixture(scope="module")
def cash_evening(server):
    """Cy comes for hand 2, Bob misses hand 3 and is back for hand 4, and then it is Omaha."""
    evening = Evening(server, poker(2, cash=True))
    ann, bob = evening.players
    evening.start().play(prefer=["fold"])
    cy = evening.add("Cy")
    evening.next_hand().play(prefer=["fold"])
    left_with = accounts(bob)["Bob"]
    evening.players.remove(bob.do("leave"))
    evening.next_hand().play(prefer=["fold"])
    assert [seat["is_empty"] for seat in ann.state["seats"]] == [False, True, False]
    evening.players.append(bob.do("join", name="Bob"))
    evening.next_hand()
    assert (accounts(bob)["Bob"], bob.seat, cy.catch_up().seat) == (left_with, 1, 2)
    evening.play(prefer=["fold"]).start(poker(3, cash=True, stacks=50) | {"game": "omaha"})
    evening.play(prefer=["fold"])
    return evening.files()


def test_seats_open_and_close_and_the_evening_verifies(cash_evening):
    hands = cash_evening[0]["hands"]
    assert [hand["start"]["seats"] for hand in hands] == [
        [0, 1],
        [0, 1, 2],
        [0, 2],
        *[[0, 1, 2]] * 2,
    ]
    for place, account in enumerate(hands[-1]["ledger"]):
        sat = [(h, h["ledger"][place]["seat"]) for h in hands[:-1] if h["ledger"][place:]]
        won = sum(hand["won"][seat] for hand, seat in sat if seat is not None)
        assert (account["chips"], account["bought"], account["net"]) == (50, 250, won)
    found = games.verify({str(at): json.dumps(each) for at, each in enumerate(cash_evening)})
    assert found.hands == {"holdem": 4, "omaha": 1}


@pytest.mark.parametrize(
    ("hand", "changes", "cause"),
    [
        (2, {1: {"chips": 7}}, "gives 'Bob' the chips"),
        (1, {2: {"bought": 1}}, "gives 'Cy' the chips"),
        (4, {0: {"net": 5}, 1: {"net": -5}}, "gives 'Ann' the chips"),
        (0, {0: {"net": 5}}, "sums to 5"),
        (3, {0: {"seat": 1}, 1: {"seat": -1}}, "not of the players in its seats"),
        (3, None, "has no ledger|another game|left off"),
    ],
)
def test_a_false_ledger_is_found(cash_evening, hand, changes, cause):
    saved = copy.deepcopy(cash_evening[0])
    for place, fields in (changes or {}).items():
        for name, more in fields.items():
            saved["hands"][hand]["ledger"][place][name] += more
    if changes is None:
        saved["hands"][hand]["ledger"] = None
    with pytest.raises(games.EveningError, match=f"hand {hand + 1}: .*({cause})"):
        games.verify({"saved": json.dumps(saved)})


def test_a_full_table_promises_nothing(server):
    key, _ = dealt(server, poker(2, cash=True, stacks=[50, 70]), names=TWO)
    assert Player("cy").connect(server, key).do("join", name="cy").person["prospect"] is None


def test_the_chips_of_someone_who_leaves_are_not_played(server):
    _, (ann, bob) = dealt(server, poker(2, cash=True), names=TWO)
    bob.do("leave")
    assert until(ann, lambda state: state["hand"]["end"])["hand"]["won"] == [1, -1]
    next_hand([ann])
    assert accounts(ann) == {"ann": (201, 200, 1), "bob": (199, 200, -1), "Owl-bot": (200, 200, 0)}


def test_out_of_a_freeze_out(server):
    key, (ann,) = dealt(server, poker(3, stacks=[2, 500, 500]), names=["ann"])
    bob = Player("bob").connect(server, key).do("join", name="bob")
    assert bob.person["prospect"] == "next match"
    while not ann.state["is_over_for_people"]:
        if ann.state["hand"]["end"]:
            next_hand([ann])
        elif buttons := ann.view["buttons"]:
            most = buttons[-1]["amounts"] and buttons[-1]["amounts"]["most"]
            ann.move(f"{buttons[-1]['word']} {most or ''}")
        ann.catch_up()
    if not ann.state["hand"]["winners"]:
        assert ann.state["seats"][0]["place"] == 3
        assert ann.do("watch").do("sit").person["prospect"] == "next match"
    ann.do("start", hand=ann.state["hand"]["number"])
    shuffle([ann, bob])
    assert [len(each.catch_up().hand) for each in (ann, bob)] == [2, 2]


def test_the_sheet_names_who_played_and_outlasts_a_rematch(server):
    key, (ann,) = dealt(server, {"game": "oh-hell", "options": {"most_cards": 2}}, names=["ann"])
    bob = Player("bob").connect(server, key).do("join", name="bob")
    for _ in range(2):
        play_out([ann, bob], random.Random(1))
        next_hand([ann, bob])
    play_out([ann, bob.do("rename", name="Robert")], random.Random(1))
    assert [line["names"][1] for line in ann.state["sheet"]][:2] == ["Owl-bot", "Robert"]
    scores = ann.state["hand"]["scores"]
    (earlier,) = bob.do("start", hand=3).state["earlier"]
    assert [side["score"] for side in earlier["sides"]] == scores


def test_a_player_who_stands_up_has_the_same_seat_and_cards_again(server):
    _, (_, bob, cy) = dealt(server, {"game": "spades"})
    held = cy.hand
    bob.do("watch")
    assert (cy.do("watch").do("sit").seat, cy.hand) == (2, held)


def test_the_host_chooses_who_plays(server):
    _, (ann, bob, cy, dee) = seated(server, {"game": "gin-rummy"}, names=FOUR)
    assert "host" in bob.ask("watch", person=1)
    ann.do("sit", person=4).do("watch", person=2)
    assert [each.catch_up().seat for each in (ann, bob, cy, dee)] == [0, None, None, 1]
    ann.do("start")
    shuffle([ann, dee])
    ann.do("watch", person=4)
    assert (dee.do("sit").seat, dee.person["prospect"]) == (None, None)


def test_a_new_browser_asks_the_host_for_a_seat_back(server):
    key, (ann, bob) = dealt(server, {"game": "spades"}, names=TWO)
    new = Player("bob").connect(server, key)
    assert "not away" in new.ask("knock", person=2)
    bob.socket.close()
    until(new, lambda state: state["door"]["missed"])
    code = new.do("knock", person=2).state["door"]["knock"]["code"]
    assert ann.catch_up().state["knocks"] == [{"code": code, "name": "bob", "was_removed": False}]
    ann.do("answer", code=code, yes=False)
    assert (new.catch_up().state["door"]["knock"]["is_refused"], new.state["hand"]) == (True, None)
    ann.do("answer", code=new.do("knock", person=2).state["door"]["knock"]["code"], yes=True)
    assert new.catch_up().hand == bob.hand
    assert bob.connect(server, key).state["hand"] is None


def test_someone_who_was_removed_needs_the_hosts_leave(server):
    _, (ann, bob) = seated(server, {"game": "spades"}, names=TWO)
    ann.do("remove", person=2)
    assert "ann removed you" in bob.ask("join", name="bobby")
    ann.do("answer", code=bob.do("knock").state["door"]["knock"]["code"], yes=True)
    assert bob.catch_up().seat == 1


def test_a_silent_host_gets_a_stand_in_and_then_the_role_back(server):
    key, (ann, bob) = dealt(server, {"game": "spades"}, names=TWO)
    ann.socket.close()
    until(bob, lambda state: state["can_take_over"] and state["hand"]["moves"])
    assert bob.do("take over").state["host"] == 2
    assert (ann.connect(server, key).catch_up().state["host"], ann.person["has_stand_in"]) == (1, 0)


def test_the_host_can_have_the_table_wait(server):
    _, (ann, bob) = dealt(server, {"game": "spades"}, names=TWO)
    ann.do("cover", yes=False).socket.close()
    until(bob, lambda state: state["can_take_over"])
    assert not bob.catch_up().state["people"][0]["has_stand_in"]


def test_a_new_match_ends_a_stand_in(server):
    _, (ann, bob) = dealt(server, {"game": "spades"}, names=TWO)
    ann.do("stand in", person=2).do("choose", setup={"game": "hearts"}).do("start")
    assert not bob.catch_up().person["has_stand_in"]


def test_an_arrival_leaves_the_clock_running(server):
    key, (ann,) = dealt(server, {"game": "spades"}, names=["ann"])
    ann.do("clock", seconds=600)
    while ann.view["seconds_left"] == 600:
        ann.do("say", text="hm")
    Player("bob").connect(server, key).do("join", name="bob")
    assert max(state["view"]["seconds_left"] for state in ann.catch_up().states[-2:]) < 600


def test_a_bad_house_rule_is_found_without_ending_the_match(server):
    _, (ann,) = dealt(server, {"game": "spades"}, names=["ann"])
    assert "blinds" in ann.ask("check", setup=poker(2, blinds=[5, 1]))
    assert ann.do("check", setup=poker(2)).state["is_started"]


def test_poker_deals_on_by_itself(tmp_path):
    with running(tmp_path / "data", before=f"{QUICK}; pacing._TO_SEE_A_RESULT = 0") as server:
        _, (ann, bob) = dealt(server, poker(2), names=TWO)
        assert bob.move("fold") is None
        assert until(ann, lambda state: (state["shuffle"] or {}).get("hand") == 2)
