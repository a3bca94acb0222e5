"""Games against bots, as they look and feel in the browser."""

import re

import pytest
from hands_on import (
    HARD_TO_READ,
    OUT_OF_REACH,
    SIZES,
    STILL,
    by_keyboard,
    by_touch,
    drag,
    held,
    middle_of,
    play_hand,
    resize,
    take_hint,
    wait_for_turn,
)
from playwright.sync_api import expect
from visitors import button, join, make_table, press

# A won trick is soon gone, so the page itself notes the cards and the winner of the first.
NOTE_THE_TRICK = """() => new MutationObserver(() => {
  const winner = document.querySelector(".played.winning");
  const cards = [...document.querySelectorAll(".played .card")].map((card) => card.dataset.card);
  if (winner) window.wonTrick ??= cards;
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def test_a_hand_of_euchre_by_touch_and_a_rematch(new_page, table_server):
    page = new_page(on_a_phone=True, **STILL)
    options = {"target": 1, "stick_the_dealer": True}
    make_table(page, table_server, "euchre", start=True, options=options)
    play_hand(page, by_touch)
    expect(page.locator(".result h2")).to_have_text(re.compile(r"\w+ and .+ win the match"))
    expect(page.locator(".happened")).to_contain_text(re.compile(r"\+[124] for \w+"))
    totals = sorted(map(int, page.locator(".result .total").all_inner_texts()))
    assert totals in ([0, 1], [0, 2], [0, 4])
    assert page.evaluate(OUT_OF_REACH) == []
    button(page, "Rematch").tap()
    expect(page.locator(".held")).to_have_count(5)


def test_a_hand_of_draw_poker_by_keyboard_alone(new_page, table_server):
    page = new_page(**STILL)
    options = {"limit": "fixed", "stacks": 500}
    make_table(page, table_server, "five-card", start=True, players=3, options=options)
    play_hand(page, by_keyboard)
    expect(page.locator(".happened")).to_contain_text("wins")
    assert sum(map(int, page.locator(".result .total").all_inner_texts())) == 1500
    expect(button(page, "Next hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".story-panel .sheet")).to_contain_text("Hand 1")


def test_passing_and_playing_in_hearts(new_page, table_server):
    page = new_page()
    make_table(page, table_server, "hearts", start=True)
    wait_for_turn(page)
    expect(page).to_have_title(re.compile("^Your turn"))
    expect(page.locator(".seat .mark")).to_have_text(["bot"] * 3)
    dealt = held(page)
    for place in range(3):
        expect(button(page, "Pass")).to_be_disabled()
        page.locator(".held").nth(place).click()
    page.evaluate(NOTE_THE_TRICK)
    press(page, "Pass")
    expect(page.locator(".prompt")).to_have_text("Your turn: play a card")
    marked = page.locator(".held.new .card").evaluate_all("all => all.map((c) => c.dataset.card)")
    assert set(marked) == set(held(page)) - set(dealt[3:])
    assert len(marked) == 3

    wait_for_turn(page)
    page.locator(".held.illegal").first.click()
    expect(page.locator(".remark")).to_have_text(re.compile("follow suit|first trick"))
    played = page.locator(".held.legal .card").first.get_attribute("data-card")
    page.locator(".held.legal").first.click()
    expect(page.locator(".last-trick .card")).to_have_count(4)
    assert {"2c", played} <= set(page.evaluate("window.wonTrick"))
    assert len(page.evaluate("window.wonTrick")) == 4

    wait_for_turn(page)
    drag(page.locator(".held.legal").first, page.locator(".trick"))
    expect(page.locator(".held")).to_have_count(11)


def test_partners_sit_opposite_and_an_onlooker_sees_no_hand(new_page, table_server):
    ann = new_page(on_a_phone=True, **STILL)
    link = make_table(ann, table_server, "spades", start=True)
    wait_for_turn(ann)
    for size in SIZES:
        resize(ann, size)
        assert ann.evaluate(OUT_OF_REACH) == []
        own, left, partner, right = (middle_of(ann.locator(f"[data-seat='{n}']")) for n in range(4))
        assert left[0] < own[0] < right[0]
        assert partner[1] < left[1] < own[1]
    button(ann, "Bid 4").tap()
    onlooker = join(new_page(**STILL), link, "Cy", "Just watch")
    expect(onlooker.locator("[data-seat='0'] .facts")).to_contain_text("Bid 4")
    expect(onlooker.locator("[data-seat='3'] .dealer")).to_be_visible()
    expect(onlooker.locator(".table-facts")).to_contain_text("spades")
    expect(onlooker.locator(".prompt")).to_have_text("You are watching. Waiting for Ann")
    expect(onlooker.locator("#play [data-card]")).to_have_count(0)
    assert "Your turn" not in onlooker.title()


def test_eight_players_and_the_betting_fit_each_screen(new_page, table_server):
    page = new_page(on_a_phone=True, **STILL)
    options = {"stacks": [5000, 5000, *[100] * 6]}
    make_table(page, table_server, "holdem", start=True, options=options, players=8)
    wait_for_turn(page)
    expect(page.locator(".seat")).to_have_count(8)
    expect(page.get_by_role("slider")).to_be_visible()
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH) == []


@pytest.mark.parametrize(("game", "players"), [("holdem", 8), ("stud", 7)])
def test_a_full_table_can_be_read_on_a_phone_all_through_a_hand(
    new_page, table_server, game, players
):
    page = new_page(on_a_phone=True, **STILL)
    make_table(page, table_server, game, start=True, players=players, options={"stacks": 5000})
    while wait_for_turn(page) or not page.locator(".result").count():
        page.locator(".held").first.tap(position={"x": 8, "y": 30})  # which is refused
        assert page.evaluate(HARD_TO_READ) == []
        page.locator(".move", has_text=re.compile("Call|Check|Bring in|Buy in")).tap()
    assert page.evaluate(HARD_TO_READ) == []


def test_cribbage_says_its_counts_and_gives_the_reasons_for_its_points(new_page, table_server):
    page = new_page(on_a_phone=True, **STILL)
    make_table(page, table_server, "cribbage", start=True)
    waiting = "#play:not([data-busy]) :is(.held.legal, .way-on)"  # a go says itself
    while page.locator(waiting).first.wait_for() or not page.locator(".result").count():
        take_hint(page, by_touch)
    expect(page.locator(".happened")).to_contain_text("Ann counts")
    own = page.locator(".result .own .total").inner_text()
    expect(page.get_by_role("img", name=f"Ann: {own} of 121")).to_be_visible()
    points = re.findall(r"\+(\d+) for", " ".join(page.locator(".reasons").all_inner_texts()))
    totals = page.locator(".result .total").all_inner_texts()
    assert sum(map(int, points)) == sum(map(int, totals)) > 0


def test_go_fish_asks_a_seat_by_its_name(new_page, table_server):
    page = new_page(on_a_phone=True, **STILL)
    make_table(page, table_server, "go-fish", start=True)
    wait_for_turn(page)
    page.locator(".seats button").last.tap()
    asked = page.locator(".seats [aria-pressed=true]").inner_text()
    assert page.evaluate(OUT_OF_REACH) == []
    rank = page.locator(".move").first.inner_text()
    page.locator(".move").first.tap()
    press(page, "Scores")
    expect(page.locator("dialog[open]")).to_contain_text(f"Ann asks {asked} for {rank}")
