import json
import random
import re
import sqlite3
from contextlib import closing

import pytest
from oracles import ROOT
from players import QUICK, Player, dealt, play_out, seated, shuffle
from servers import running

from fulldeck import Hand, fair, poker

FREE = {"game": "free-play"}
TWO = ["ann", "bob"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("tables") / "data"
    whist = f"{QUICK}; import sys; sys.argv += ['--game', {str(ROOT / 'examples/whist.py')!r}]"
    with running(data, before=whist) as client:
        client.data = data
        yield client


def true_order(server, key):
    """Every card of the deal, from the server's file and not from any view."""
    with closing(sqlite3.connect(server.data)) as database:
        ((state,),) = database.execute("SELECT state FROM tables WHERE id = ?", (key,))
    return [each["card"] for each in json.loads(state)["hand"]["receipts"][0]["opened"]]


def cards_told(player):
    """In any message, but for the lists of a whole pack, and with nonces and seals left out."""
    text = re.sub(r'"pack\\?": ?\\?"[^"]*"|[0-9a-f]{16,}', "", "".join(player.raw))
    return {
        card.code
        for card in Hand(
            re.findall(r"\b(?:[2-9TJQKA][hcds]\b|(?:10|[2-9JQKA])[♥♣♦♠])", text.replace("As ", ""))
        )
    }


@pytest.mark.parametrize(
    "game", ["hearts", "spades", "euchre", "gin-rummy", "crazy-eights", "whist", "razz", "badugi"]
)
def test_a_hand_is_played_with_bots_and_kept_with_its_proof(server, game):
    key, players = dealt(server, {"game": game}, names=TWO)
    play_out(players, random.Random(1))
    for player in players:
        (kept,) = server.post(f"/t/{key}/hands", json={"token": player.token}).json()["hands"]
        assert kept == player.state["hand"]
        receipt = kept["shuffles"][0]
        terms = {
            name: value
            for name, value in receipt.items()
            if name not in ("salts", "seals", "opened")
        }
        commitment = json.dumps(terms | {"format": "fulldeck-commitment"})
        proof = fair.check(
            json.dumps(receipt), commitment, salts={f"seat {player.seat + 1}": player.salts[1]}
        )
        assert proof.complete == (game not in poker.GAMES)
        player.do("ready", hand=1)
    # One hand can win a match, and then no other is dealt.
    while not kept["winners"] and (players[0].catch_up().state["hand"] or {}).get("number") != 2:
        shuffle(players)
    assert players[0].state["sheet"] == [
        {"hand": 1, "points": kept["points"], "names": kept["names"]}
    ]


@pytest.mark.parametrize(
    ("setup", "down", "burns"),
    [
        ({"game": "holdem", "players": 3}, (0, 1), (6, 10, 12)),
        ({"game": "stud", "players": 3}, (0, 1, 6), ()),
        ({"game": "five-card", "players": 3}, range(5), ()),
        ({"game": "dealt-poker", "options": {"poker_game": "stud"}}, (0, 1, 6), ()),
        ({"game": "dealt-poker", "options": {"poker_game": "five-card"}}, range(5), ()),
    ],
)
def test_nobody_is_sent_a_folded_hand_a_burn_or_a_discard(server, setup, down, burns):
    """Cy stays until the last card is dealt, changing cards if he can, and then folds."""
    key, (ann, bob, cy) = dealt(server, setup)
    watcher = Player("dee").connect(server, key).do("join", name="dee", watch=True)
    order, size = true_order(server, key), max(down) + 1
    secret = {order[3 * card + 2] for card in down} | {order[at] for at in burns}
    for _ in range(80):
        for player in (ann, bob, cy):
            words = {button["word"] for button in player.catch_up().view["buttons"]}
            has_all = len(cy.catch_up().hand) + len(cy.pile("shown", 2)) == size
            is_late = has_all and (
                len(cy.pile("board")) == 5
                if burns
                else size == 7 or any("discards" in s for s in cy.state["hand"]["story"])
            )
            if player is cy and "discard" in words:
                wanted = ["discard " + " ".join(cy.hand[:2])]
            elif player is cy and is_late:
                wanted = ["check" if "check" in words and "fold" not in words else "fold"]
            else:
                bets = [
                    f"bet {b['amounts']['least']}"
                    for b in player.view["buttons"]
                    if b["word"] == "bet"
                ]
                deals = [
                    word
                    for word in words
                    if word.startswith("deal") or (word == "showdown" and not cy.hand)
                ]
                wanted = [*bets, *words & {"call", "check", "bring in", "stand pat"}, *deals]
            if words and wanted:
                player.move(wanted[0])
                secret |= set(cy.catch_up().hand)
        if ann.catch_up().state["hand"]["end"]:
            break
    assert "cy folds" in ann.state["hand"]["story"]
    assert set(bob.catch_up().pile("shown", 1)) <= cards_told(ann) > set()
    for player in (ann, bob, watcher):
        player.catch_up().raw.append(
            server.post(f"/t/{key}/hands", json={"token": player.token}).text
        )
        assert not cards_told(player) & secret


def test_a_position_does_not_show_whether_a_drawn_card_was_thrown_back(server):
    _, (ann, bob) = dealt(server, {"game": "gin-rummy"}, names=TWO)
    for player, move in ((ann, "pass"), (bob, "pass"), (ann, "draw")):
        assert player.move(move) is None
    thrown = ann.hand[0]
    assert (ann.move(f"discard {thrown}"), bob.move("take")) == (None, None)
    assert [t["positions"] for t in bob.state["hand"]["transfers"] if t["cards"] == [thrown]] == [
        [None]
    ] * 2
    assert len(cards_told(bob)) == 12


def test_a_move_that_is_not_offered_is_refused(server):
    _, (ann, bob, _) = dealt(server, {"game": "holdem", "players": 3})
    assert "not your turn" in ann.move("call")
    _, (ann, bob) = dealt(server, {"game": "dealt-poker"}, names=TWO)
    assert "not a move now" in ann.move("draw")
    assert "Only the host" in bob.ask("deal again", hand=1)
    assert "act" in bob.ask("cheat")


def test_a_move_names_its_moment_and_is_made_once(server):
    _, (ann, bob) = dealt(server, FREE, names=TWO)
    moment = ann.view["at"]
    assert bob.move("draw") is None
    request = json.dumps({"id": "same", "act": "move", "at": moment, "text": "draw"})
    ann.socket.send(request)
    ann.socket.send(request)
    assert "moved on" in ann.ask("move", at=moment, text="draw")
    assert len(ann.hand) == 8


def test_a_salt_must_match_its_pledge(server):
    _, (ann,) = seated(server, FREE, names=["ann"])
    ann.do("start").answer_shuffle()
    assert "does not match" in ann.ask("salt", shuffle=1, hex=fair.new_salt())
    assert ann.answer_shuffle()
    assert len(ann.hand) == 7


def test_free_play(server):
    _, (ann, bob) = dealt(
        server, FREE | {"options": {"pack_name": "euchre", "cards": 11}}, names=TWO
    )
    first, second, third, fourth = ann.hand[:4]
    for player, move in [
        (ann, f"play {first}"),
        (ann, "take back"),
        (ann, f"discard {first}"),
        (bob, f"take {first}"),
    ]:
        assert player.move(move) is None
    assert "nothing that you can take back" in ann.move("take back")
    for move in (
        f"pass {second} 1",
        f"discard {third}",
        f"play {fourth}",
        f"take trick {fourth}",
        "draw",
        "draw",
    ):
        assert ann.move(move) is None
    shuffle([ann, bob])
    assert (len(ann.hand), ann.pile("discard"), ann.pile("won", 0)) == (9, [third], [fourth])
    assert {first, second} < set(bob.hand)
    assert f"ann passes {Hand(second)[0].symbol} to bob" in bob.state["hand"]["story"]
    bob.do("pad", person=1, text="12, 30")
    ann.do("deal again", hand=1)
    assert (ann.person["pad"], ann.state["log"][-1]["text"]) == ("12, 30", "ann dealt again")
    assert [state["hand"]["end"] for state in bob.catch_up().states if state["hand"]][
        -1
    ] == "stopped"


def test_only_what_changed_is_sent(server):
    _, (ann, bob) = dealt(server, FREE, names=TWO)
    for _ in range(60):
        assert (ann.move(f"play {ann.hand[0]}"), ann.move("take back")) == (None, None)
    sizes = [len(text) for text in bob.catch_up().raw if '"change"' in text]
    assert max(sizes[-4:]) < 2500 < len(json.dumps(bob.state)) / 10


def test_why_a_card_cannot_be_played_and_a_hint(server):
    _, players = dealt(
        server, {"game": "hearts", "options": {"passing": False}}, names=list("abcd")
    )
    leader = next(player for player in players if "2c" in player.hand)
    assert set(leader.view["why_not"].values()) == {"The 2♣ leads the first trick"}
    assert len(leader.view["why_not"]) == 12
    assert leader.do("hint").answer == "play 2c"


def test_setups_that_cannot_work_are_named(server):
    for setup, named in [
        ({"game": "evil.py"}, "no game called"),
        ({"game": "hearts", "players": 3}, "4 players"),
        ({"game": "holdem", "players": 11}, "at most 10 seats"),
        ({"game": "hearts", "options": {"players": 3}}, "no option"),
        (FREE | {"options": {"copies": 9}}, "at most 250"),
    ]:
        reply = server.post("/tables", json={"token": "a" * 64, "name": "ann", "setup": setup})
        assert (reply.status_code, named in reply.json()["error"]) == (400, True)
    _, players = seated(server, FREE | {"options": {"cards": 20}})
    assert "needs 61 cards" in players[0].ask("start")


def test_pages_load_only_from_this_server(server):
    key, _ = seated(server, FREE, names=["ann"])
    for path in ("/", f"/t/{key}", f"/t/{key}/", f"/t/{key}/qr.svg", "/pages/table.js"):
        reply = server.get(path, follow_redirects=True)
        assert reply.status_code == 200
        assert "default-src 'none'" in reply.headers["content-security-policy"]
    assert server.get("/t/unknown").status_code == 404
