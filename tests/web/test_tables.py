"""The card table, as its raw messages show it."""

import json
import re
import shutil

import pytest
from oracles import ROOT
from players import Player, dealt, seated, shuffle
from servers import running

from fulldeck import Card, Hand, fair, poker

RUMMY = {"cards": 7, "turn_up": True}


def cards_told(player):
    """Every card in anything that it was sent, but for the pack, which lists them all."""
    text = re.sub(r'pack\\?": \\?"[^"]*"', "", " ".join(player.raw))
    found = re.findall(r'"([2-9TJQKA][hcds])"', text)
    symbols = re.findall(
        "(?:10|[2-9JQKA])[♥♣♦♠]",
        " ".join(json.dumps(json.loads(raw), ensure_ascii=False) for raw in player.raw),
    )
    return {Card(each).code for each in found + symbols}


def proofs(player):
    return [
        fair.check(json.dumps(each["receipt"]), each["commitment"])
        for each in player.view["deal"]["proofs"]
    ]


@pytest.mark.parametrize("game", poker.GAMES)
def test_a_hand_of_poker_never_shows_the_folded_cards(server, game):
    _, (ann, bob, cy) = dealt(server, {"game": game})
    folded = set(cy.hand)
    assert cards_told(ann).isdisjoint(bob.hand + cy.hand)
    cy.do("fold")
    while (act := ann.catch_up().view["deal"]["next"][0]) != "start":
        ann.do(act, street=ann.view["deal"]["streets"])
    hands, board = [ann.pile("shown 1"), ann.pile("shown 2")], ann.pile("board")
    expected, result = (
        poker.showdown(hands, board, game=game),
        bob.catch_up().view["deal"]["result"],
    )
    assert (result["winners"], result["reason"]) == (
        [seat + 1 for seat in expected.winners],
        expected.reason,
    )
    (proof,) = proofs(bob)
    assert (proof.game, set(proof.piles["hand 1"]), proof.piles.get("board", Hand())) == (
        game,
        set(Hand(hands[0])),
        Hand(board),
    )
    assert cards_told(bob) == {card.code for card in proof.opened.values()}
    assert ("burn" in proof.piles, cards_told(bob) & folded) == (False, set())


def test_a_seat_is_told_only_what_it_may_see(server):
    key, (ann, bob, cy) = dealt(server, RUMMY)
    stranger = Player("stranger").connect(server, key)
    (top,) = ann.pile("discard")
    ann.do("draw")
    ann.do("take", cards=[top])
    passed = [top, ann.hand[0]]
    ann.do("pass", cards=passed, seat=2)
    assert bob.catch_up().hand[-2:] == passed
    assert cards_told(cy.catch_up()) == {top, *cy.hand}
    assert cy.view["deal"]["log"][-1]["places"] is None
    assert cards_told(bob) == set(bob.hand)
    assert stranger.outcome(stranger.post("draw")) == "You have no seat at this table."
    assert cards_told(stranger) == set()
    for text in cy.raw + stranger.raw:
        assert not re.search(f'"seed"|"secret"|"key"|{ann.token}', text)


def test_nobody_acts_for_another_seat(server):
    _, (ann, bob, _) = dealt(server, {"game": "holdem"})
    before = ann.catch_up().view["deal"]
    assert "not there" in bob.ask("play", cards=ann.hand, seat=1)
    assert "Extra inputs" in bob.ask("fold", you=1)
    for act in ("start", "skip", "street", "showdown", "remove"):
        assert "Only the host" in bob.ask(act, seat=3, street=1)
    assert "take over once" in bob.ask("host", seat=2)
    assert ann.catch_up().view["deal"] == before


def test_moves_at_once_or_sent_twice_lose_and_double_nothing(server):
    _, (ann, bob, cy) = dealt(server, RUMMY)
    top = ann.pile("discard")
    racing = [(each, each.post("take", cards=top)) for each in (ann, bob)]
    assert [each.outcome(key) for each, key in racing].count(None) == 1
    cy.post("draw", id="twice")
    cy.post("draw", id="twice")
    assert (len(ann.catch_up().hand + bob.catch_up().hand), len(cy.catch_up().hand)) == (15, 8)
    assert "shuffled since" in cy.ask("draw", shuffle=0)


def test_playing_taking_back_and_taking_the_trick(server):
    _, (ann, bob, _) = dealt(server, {"cards": 13, "decks": 2})
    ann.do("sort", order="rank")
    ranks = [(Card(code).rank - 2) % 13 for code in ann.hand]
    assert ranks == sorted(ranks)
    first, second, reply = ann.hand[0], ann.hand[1], bob.hand[0]
    ann.do("play", cards=[first])
    bob.do("play", cards=[reply])
    ann.do("undo")
    assert (ann.hand[-1], ann.ask("undo")) == (first, "There is nothing that you can take back.")
    ann.do("play", cards=[second])
    assert "changed" in bob.ask("trick", cards=[first, reply])
    bob.do("trick", cards=[reply, second])
    assert (bob.pile("won 2"), "nothing" in ann.ask("undo")) == ([reply, second], True)


def test_the_discards_are_reshuffled_as_a_new_sealed_deal(server):
    _, players = dealt(server, {"cards": 8, "pack": "euchre"})
    ann, discards = players[0], players[0].hand[:4]
    assert "stock is empty" in ann.ask("draw")
    ann.do("discard", cards=discards)
    ann.do("draw")
    shuffle(players)
    _, second = proofs(ann)
    assert (Hand(second.pack), second.opened) == (Hand(discards[:3]), {0: Card(ann.hand[-1])})
    assert (ann.pile("discard"), ann.view["deal"]["stock"], proofs(players[1])[1].opened) == (
        discards[3:],
        2,
        {},
    )


def test_the_host_deals_without_a_player_who_does_not_answer(server):
    _, (ann, bob, cy) = seated(server, {"game": "holdem"})
    ann.do("start")
    ann.do("pledge", hex=fair.pledge("a" * 32))
    bob.do("pledge", hex=fair.pledge("b" * 32))
    ann.do("skip")
    shuffle([ann, bob])
    assert "A deal was abandoned: no answer from cy" in cy.catch_up().view["history"]
    assert (len(bob.hand), cy.ask("draw")) == (2, "You are not in this hand.")


def test_removing_a_seat_and_handing_over(server):
    _, (ann, bob, cy) = dealt(server, {"game": "holdem"})
    ann.do("host", seat=2)
    bob.do("remove", seat=3)
    assert cy.outcome(cy.post("fold")) == "You have no seat at this table."
    assert (bob.view["deal"]["folded"], bob.pile("muck"), cy.view["you"]) == ([3], 2, None)


def test_a_restart_returns_each_player_to_their_cards_even_in_mid_shuffle(tmp_path):
    with running(tmp_path / "data") as server:
        key, players = dealt(server, RUMMY)
        hand = players[1].hand
        other, waiting = seated(server, RUMMY, names=("di", "ed"))
        waiting[0].do("start")
        for player in waiting:
            player.do("pledge", hex=fair.pledge(player.token))
    with running(tmp_path / "data") as server:
        assert players[1].connect(server, key).hand == hand
        for player in waiting:
            player.connect(server, other).do("salt", hex=player.token)
        assert len(waiting[1].hand) == 7


def test_a_stored_table_of_version_1_still_opens(tmp_path):
    with running(shutil.copy(ROOT / "tests" / "samples" / "server-1.sqlite", tmp_path)) as server:
        ann = Player("ann")
        ann.token = "a" * 64
        ann.connect(server, "sampletable1").do("draw")
        assert Hand(ann.hand[:7]) == proofs(ann)[0].piles["hand 1"]


def test_limits_are_named(server):
    key, players = seated(server, {"game": "stud"}, names=[f"p{n}" for n in range(10)])
    assert "need 70 cards" in players[0].ask("start")
    for name, cause in [
        ("late", "full"),
        ("P1", "that name"),
        ("a\u202eb", "printed"),
        ("x" * 21, "1 to 20"),
    ]:
        late = Player(name).connect(server, key)
        assert cause in late.outcome(late.post("join", name=name))
    for setup in ({"game": "whist"}, {"cards": 30}, {"decks": 5}, {"pack": "cups"}):
        assert server.post(
            "/tables", json={"token": "a" * 64, "name": "ann", "setup": setup}
        ).is_client_error


def test_pages_load_only_from_this_server(server):
    key, _ = seated(server, RUMMY, names=["ann"])
    for path in ("/", f"/t/{key}", f"/t/{key}/qr.svg", "/pages/table.js"):
        reply = server.get(path)
        assert (
            reply.status_code,
            "default-src 'none'" in reply.headers["content-security-policy"],
        ) == (200, True)
    assert server.get("/t/unknown").status_code == 404
