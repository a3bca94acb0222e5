"""Presses among people: each makes one move, and none is lost to another player's."""

import re
import time

import pytest
from hands_on import OUT_OF_REACH, SIZES, STILL, drag, held, middle_of, resize, wait_for_turn
from players import Player, shuffle
from playwright.sync_api import expect
from visitors import button, join, press

COUNT_FLIGHTS = """() => {
  const { animate } = Element.prototype;
  window.flights = 0;
  Element.prototype.animate = function (...given) {
    window.flights++;
    return animate.apply(this, given);
  };
}"""


def moves_of(friend):
    return [move["text"].split()[0] for move in friend.catch_up().state["hand"]["moves"]]


def click_at(page, target, moment):
    """The browser takes the click to have been made at that moment, however busy the machine."""
    x, y = middle_of(target)
    browser = page.context.new_cdp_session(page)
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        browser.send("Input.dispatchMouseEvent", event | {"timestamp": moment})


def test_a_second_tap_does_nothing_to_the_buttons_that_have_arrived(new_page, deal):
    page = new_page(**STILL)
    (bob,) = deal(page)
    page.locator(".held").first.click()
    moment = time.time()
    click_at(page, button(page, "Show"), moment)
    expect(button(page, "Fold")).to_be_visible()
    click_at(page, button(page, "Fold"), moment + 0.15)
    wait_for_turn(page)
    moment = time.time()
    click_at(page, button(page, "Draw"), moment)
    expect(page.locator(".held")).to_have_count(7)
    click_at(page, button(page, "Draw"), moment + 0.15)
    wait_for_turn(page)
    press(page, "Fold")
    expect(page.locator(".held")).to_have_count(0)
    assert moves_of(bob) == ["show", "draw", "fold"]


def test_a_press_and_the_focus_outlast_another_players_move(new_page, deal):
    page = new_page(**STILL)
    (bob,) = deal(page)
    card = page.locator(".held").nth(2)
    card.hover()
    page.mouse.down()
    assert bob.move("draw") is None
    expect(page.locator(".story")).to_contain_text("Bob draws")
    page.mouse.up()
    expect(card).to_have_attribute("aria-pressed", "true")

    button(page, "Discard").focus()
    assert bob.move(f"play {bob.hand[0]}") is None
    expect(page.locator(".played")).to_have_count(1)
    chosen = held(page)[2]
    page.keyboard.press("Enter")
    expect(page.locator(".held")).to_have_count(6)
    assert bob.catch_up().pile("discard")[-1] == chosen


def test_piles_take_presses_and_dragged_cards(new_page, deal):
    page = new_page(**STILL)
    (bob,) = deal(page)
    wait_for_turn(page)
    upcard = bob.pile("discard")[-1]
    page.get_by_role("button", name="discard: Take").click()
    expect(page.locator(".held.new .card")).to_have_attribute("data-card", upcard)
    wait_for_turn(page)
    first, second = held(page)[:2]
    drag(page.locator(".held").first, page.get_by_role("group", name="discard"))
    expect(page.locator(".held")).to_have_count(7)
    wait_for_turn(page)
    drag(page.locator(".held").first, page.locator(".trick"))
    expect(page.locator(".held")).to_have_count(6)
    assert (bob.catch_up().pile("discard"), bob.pile("middle")) == ([first], [second])


def test_the_score_pad_follows_the_table_and_the_host_deals_again(new_page, deal):
    page = new_page(on_a_phone=True, **STILL)
    (bob,) = deal(page)
    press(page, "Score pad")
    ann, bobs = (page.locator("dialog").get_by_label(name) for name in ("Ann", "Bob"))
    ann.fill("12")
    bob.do("pad", person=bob.person["id"], text="<b>7</b>")
    expect(bobs).to_have_value("<b>7</b>")
    page.keyboard.type("0\n")
    expect(page.locator(".pad-line")).to_have_text(["<b>7</b>", "120"])
    press(page, "Close", "Deal again", "Deal again")
    while (bob.catch_up().state["hand"] or {}).get("number") != 2:
        shuffle([bob])
        page.wait_for_timeout(20)
    expect(page.locator(".held")).to_have_count(7)


def test_the_many_buttons_of_eight_players_fit_each_screen(new_page, deal):
    page = new_page(on_a_phone=True, **STILL)
    deal(page, others=7, players=8, options={"cards": 13, "copies": 3})
    expect(page.locator(".seat")).to_have_count(8)
    for is_choosing in (False, True):
        if is_choosing:
            page.locator(".held").first.tap()
            expect(button(page, "Pass to Hal")).to_be_visible()
        for size in SIZES:
            resize(page, size)
            assert page.evaluate(OUT_OF_REACH) == []


def test_an_amount_is_set_by_shortcut_slider_or_typing(new_page, deal):
    page = new_page(**STILL)
    (bob,) = deal(page, "holdem", players=2)
    assert bob.move("call") is None
    press(page, "Pot")
    expect(button(page, "Raise to 6")).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    typed = page.get_by_label("Type an amount")
    expect(typed).to_have_value("7")
    for wrong in ("", "3", "201", "1e1"):
        typed.fill(wrong)
        typed.press("Enter")
        expect(page.locator(".remark")).to_have_text("Give a whole number from 4 to 200")
    typed.fill("25")
    typed.press("Enter")
    expect(page.locator("[data-seat='0'] .bet")).to_have_text("Bet 25")
    expect(page.locator(".pot")).to_have_text("Pot 27")
    expect(page).to_have_title(re.compile("^(?!Your turn)"))

    assert bob.move("raise 200") is None
    wait_for_turn(page)
    press(page, "Call 175")
    expect(page.locator(".happened")).to_contain_text("wins")
    for size in SIZES:
        resize(page, size)
        result = page.locator(".result").bounding_box()
        assert page.locator(".felt [data-card]").count() == 9
        felt = page.locator(".felt").bounding_box()
        assert felt["x"] + felt["width"] <= result["x"] or felt["y"] + felt["height"] <= result["y"]


@pytest.mark.parametrize("wish", ["reduce", "no-preference"])
def test_cards_fly_unless_the_device_asks_for_reduced_motion(new_page, deal, wish):
    page = new_page(reduced_motion=wish)
    (bob,) = deal(page)
    wait_for_turn(page)
    page.evaluate(COUNT_FLIGHTS)
    assert bob.move(f"play {bob.hand[0]}") is None
    expect(page.locator(".played")).to_have_count(1)
    assert page.evaluate("window.flights") == (0 if wish == "reduce" else 1)


def test_the_turn_clock_counts_down_beside_the_player_to_move(new_page, table_server):
    page, ann = new_page(**STILL), Player("Ann")
    new = {"token": ann.token, "name": ann.name, "setup": {"game": "spades"}}
    key = table_server.post("/tables", json=new).json()["id"]
    ann.connect(table_server, key).do("clock", seconds=120).do("start", hand=0)
    shuffle([ann])
    join(page, f"{table_server.base_url}t/{key}", "Cy", "Just watch")
    clock = page.locator("[data-seat='0']").get_by_role("timer")
    first = clock.inner_text()
    expect(clock).not_to_have_text(first)
    assert 0 < int(clock.inner_text()[:-1]) < int(first[:-1]) <= 120
    expect(page.get_by_role("timer")).to_have_count(1)
    ann.socket.close()
