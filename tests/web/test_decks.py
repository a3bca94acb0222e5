"""The routes of the Deck of Cards API."""

import struct

import pytest

from fulldeck import Card, Deck

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"


def codes(cards):
    return " ".join(card["code"] for card in cards)


@pytest.fixture
def new(server):
    def deck(how="", **parameters):
        key = server.get(f"/api/deck/new/{how}", params=parameters).json()["deck_id"]

        def call(path, status=200, **parameters):
            reply = server.get(f"/api/deck/{key}/{path}", params=parameters)
            assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (
                status,
                "*",
            )
            return reply.json()

        call.key = key
        return call

    return deck


def test_a_new_pack_and_its_cards(server, new):
    deck = new(jokers_enabled="TRUE", deck_count=2)
    assert deck("") == {"success": True, "deck_id": deck.key, "remaining": 108, "shuffled": False}
    cards = deck("draw/", count=55)["cards"]
    assert codes(cards).split() == [r + s for s in "SDCH" for r in "A234567890JQK"] + [
        "X1",
        "X2",
        "AS",
    ]
    picture = f"{server.base_url}static/img/0S"
    images = {"svg": f"{picture}.svg", "png": f"{picture}.png"}
    assert cards[9] == {
        "code": "0S",
        "image": images["png"],
        "images": images,
        "value": "10",
        "suit": "SPADES",
    }
    assert (cards[13]["image"][-15:], cards[52]["value"], cards[52]["suit"]) == (
        "aceDiamonds.png",
        "JOKER",
        "BLACK",
    )


def test_a_seed_repeats_a_deck_and_its_later_shuffles(new):
    first, second = (
        new("shuffle/", seed=7, cards="AS,2S,3S,4S,5S"),
        new("shuffle/", seed=7, cards="as,2s,3s,4s,5s"),
    )
    assert codes(first("draw/", count=5)["cards"]) == Deck("As 2s 3s 4s 5s", seed=7)[:].code.upper()
    orders = [
        [deck("shuffle/")["remaining"], deck("draw/", count=5)["cards"]] for deck in (first, second)
    ]
    assert orders[0] == orders[1]


def test_a_short_stock_gives_what_is_left(new):
    reply = new(cards="AS,AS")("draw/", count=3)
    assert (reply["success"], codes(reply["cards"]), reply["remaining"]) == (False, "AS AS", 0)
    assert reply["error"] == "Not enough cards remaining to draw 3 additional"
    assert new(cards="")("shuffle/")["remaining"] == 0


def test_piles(new):
    deck = new(cards="AS,2S,3S,4S,5S,6S,7S,8S", deck_count=2)
    deck("draw/", count=9)
    assert deck("pile/stock/add/", cards="")["piles"] == {"stock": {"remaining": 0}}
    deck("pile/a/add/", cards="AS,2S,3S,AS,4S,5S,6S")
    assert deck("pile/stock/add/", cards="6S,7S")["piles"] == {
        "stock": {"remaining": 2},
        "a": {"remaining": 6},
    }
    assert codes(deck("pile/a/draw/", count=2)["cards"]) == "4S 5S"
    assert codes(deck("pile/a/draw/BOTTOM/")["cards"]) == "AS"
    assert deck("pile/a/draw/", count=0)["cards"] == []
    left = ["2S", "3S", "AS"]
    assert codes(deck("pile/a/list/")["piles"]["a"]["cards"]).split() == left
    reply = deck("pile/a/draw/random/")
    left.remove(codes(reply["cards"]))
    assert ("remaining" in reply, codes(deck("pile/a/list/")["piles"]["a"]["cards"]).split()) == (
        False,
        left,
    )
    assert codes(deck("pile/stock/draw/", cards="6S")["cards"]) == "6S"
    assert deck("pile/stock/return/")["piles"]["stock"] == {"remaining": 0}
    assert deck("return/", cards="5S,4S") == {"success": True, "deck_id": deck.key, "remaining": 10}
    assert codes(deck("draw/", count=10)["cards"][-3:]) == "7S 5S 4S"
    assert deck("return/")["remaining"] == deck("shuffle/", remaining="true")["remaining"] == 14
    assert (deck("shuffle/")["remaining"], deck("pile/a/list/")["piles"]) == (16, {})


@pytest.mark.parametrize(
    ("path", "parameters", "status", "error"),
    [
        ("pile/a/add/", {"cards": "3S,9S"}, 404, "9S is not"),
        ("pile/a/add/", {"cards": "3S,3S"}, 404, "3S is not"),
        ("pile/a/add/", {"cards": "3S,TH"}, 400, "'TH'"),
        ("pile/a/add/", {}, 404, "You must specify cards to add to the pile."),
        ("return/", {"cards": "3S,AS"}, 404, "AS is not"),
        ("draw/", {"count": "-1"}, 400, "at least 0"),
        ("draw/", {"count": "two"}, 400, "'two'"),
        ("pile/a/draw/", {"count": 3}, 404, "Not enough cards remaining to draw 3 additional"),
        (
            "pile/a/draw/",
            {"cards": "AS,3S"},
            404,
            "The pile, a does not contain the requested cards.",
        ),
        ("pile/b/shuffle/", {}, 404, "The pile, b does not exist."),
        ("pile/a';--/add/", {"cards": ""}, 404, "only letters"),
        (f"pile/{'n' * 101}/add/", {"cards": ""}, 400, "100 characters"),
        ("shuffle/", {"deck_count": 21}, 200, "The max number of Decks is 20."),
        ("shuffle/", {"cards": "X1"}, 400, "jokers_enabled"),
        ("shuffle/", {"remaining": "maybe"}, 400, "true or false, not 'maybe'"),
        ("shuffle/", {"remainig": "true"}, 400, "does not take 'remainig'"),
        ("shuffle/", {"seed": 1}, 400, "does not take 'seed'"),
        ("shuffle/", {"deck_count": 2}, 400, "cannot change deck_count, which is 1"),
        ("shuffle/", {"remaining": 1, "cards": "AS"}, 400, "cannot change the cards"),
        ("shuffle/", {"remaining": 1, "jokers_enabled": 1}, 400, "cannot change the cards"),
        ("draw/", {"cards": "4S"}, 400, "does not take 'cards'; it takes count"),
        ("draw/", {"count": [1, 2]}, 400, "different values"),
        ("draw/", {"deck_id": "another"}, 400, "cannot change deck_id"),
        ("return/", {"count": 1}, 400, "does not take 'count'"),
        ("pile/a/draw/", {"cards": "AS", "count": 2}, 400, "count is 2, but cards names 1"),
        ("pile/a/draw/botom/", {}, 404, "not 'botom'"),
        ("nothing/", {}, 404, "Not Found"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(new, path, parameters, status, error):
    deck = new()
    deck("draw/", count=3)
    deck("pile/a/add/", cards="AS,2S")
    before = deck("pile/a/list/")
    reply = deck(path, status, **parameters)
    assert (reply["success"], error in reply["error"], deck("pile/a/list/")) == (
        False,
        True,
        before,
    )


@pytest.mark.parametrize("method", ["POST", "GET", "PUT"])
@pytest.mark.parametrize(
    "five",
    [
        {"params": {"count": 5}},
        {"data": {"count": 5}},
        {"files": {"count": (None, "5")}},
        {"json": {"count": 5}},
        {"content": '{"count": "5"}'},
        {"content": '{"count": 5}', "headers": {"content-type": FORM}},
        {"params": {"count": "05"}, "json": {"count": 5}},
        {"params": {"count": 5}, "json": {"count": None}},
        {"params": {"count": 5, "_": 1700000000, "deck_count": 1, "jokers_enabled": "false"}},
    ],
)
def test_a_parameter_counts_wherever_it_is_given(server, new, method, five):
    for path in ("draw/", "draw") if "params" not in five else ("draw/",):
        address = f"/api/deck/{new().key}/{path}"
        reply = server.request(method, address, follow_redirects=True, **five)
        assert codes(reply.json()["cards"]) == "AS 2S 3S 4S 5S"


@pytest.mark.parametrize(
    ("sent", "error"),
    [
        ({"params": {"count": 9}, "data": {"count": 2}}, "different values"),
        ({"params": {"count": 1}, "json": {"count": 2}}, "different values"),
        ({"content": '{"count": 1, "count": 2}'}, "different values"),
        ({"json": {"count": True}}, "whole number"),
        ({"json": {"count": 2.5}}, "whole number"),
        ({"json": {"count": [2]}}, "list or object"),
        ({"json": [2]}, "JSON object"),
        ({"content": "count=2"}, "JSON object"),
        ({"content": b"\xff" + b"[" * 9999}, "JSON object"),
        ({"content": "[" * 9999}, "JSON object"),
        ({"content": "--b\r\n", "headers": {"content-type": MULTIPART}}, "cut short"),
        ({"content": "no--", "headers": {"content-type": MULTIPART}}, ""),
    ],
)
def test_a_body_that_disagrees_or_cannot_be_read_draws_nothing(server, new, sent, error):
    deck = new()
    reply = server.post(f"/api/deck/{deck.key}/draw/", **sent)
    assert (reply.status_code, deck("")["remaining"]) == (400, 52)
    assert error in reply.json()["error"]


def test_a_posted_shuffle_of_the_stock_keeps_the_piles(server, new):
    deck = new()
    deck("draw/", count=2)
    server.post(f"/api/deck/{deck.key}/pile/a/add/", json={"cards": ["AS", "2S"]})
    assert server.post(f"/api/deck/{deck.key}/shuffle/?remaining=true").json()["remaining"] == 50
    assert codes(deck("pile/a/list/")["piles"]["a"]["cards"]) == "AS 2S"


@pytest.mark.parametrize(("words", "size"), [("1 yes On True", 54), ("0 NO off false", 52)])
def test_a_switch_takes_the_usual_words(new, words, size):
    assert {new(jokers_enabled=word)("")["remaining"] for word in words.split()} == {size}


def test_a_new_draw_is_from_the_cards_given(server):
    reply = server.get("/api/deck/new/draw/?cards=KH,KH,KH&count=2").json()
    assert (codes(reply["cards"]), reply["remaining"]) == ("KH KH", 1)


def test_methods_redirects_and_old_paths(server, new):
    key = new().key
    assert server.post(f"/api/draw/{key}/?count=2", data={"count": 2}).json()["remaining"] == 50
    assert server.put(f"/api/deck/{key}/draw/?count=3").json()["remaining"] == 47
    moved = server.get(f"/api/deck/{key}/pile/a/list?x=1")
    assert (moved.status_code, moved.headers["location"]) == (
        301,
        f"/api/deck/{key}/pile/a/list/?x=1",
    )
    assert server.get("/api/deck/unknown/").json() == {
        "success": False,
        "error": "Deck ID does not exist.",
    }
    assert server.get("/api/deck/new/draw/?count=2").json()["remaining"] == 50
    asked = {"origin": "http://127.0.0.1", "access-control-request-method": "POST"}
    assert (
        server.options("/api/deck/new/", headers=asked).headers["access-control-max-age"] == "86400"
    )


@pytest.mark.parametrize("name", ["AD", "aceDiamonds", "back", "X2"])
def test_pictures(server, name):
    png = server.get(f"/static/img/{name}.png")
    assert struct.unpack(">II", png.content[16:24]) == (226, 316)
    assert (
        png.headers["access-control-allow-origin"],
        "max-age" in png.headers["cache-control"],
    ) == ("*", True)
    assert server.get("/static/img/0H.svg").text == Card("Th").svg()
