"""Results in order, sounds, looking back, and the keyboard and screen reader."""

import random
import re

from hands_on import STILL, by_mouse, held, take_hint, wait_for_turn
from oracles import ROOT
from players import shuffle, until
from playwright.sync_api import expect
from visitors import button, make_table, press

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FOR_AXE = STILL | {"bypass_csp": True}  # it sets styles of its own
SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))"""
NOTE_THE_BOARD = """() => {
  window.seen = new Set();
  new MutationObserver(() => seen.add(document.querySelectorAll(".middle [data-card]").length
    + (document.querySelector(".result") ? " and the result" : "")))
    .observe(document.querySelector("#play"), { subtree: true, childList: true });
}"""
NOTE_THE_TRICK_AT_EACH_MOVE = """() => {
  window.tricks = {};
  const story = document.querySelector(".story");
  new MutationObserver(() => {
    const plays = story.innerText.split(" plays ").length - 1;
    tricks[plays] ??= document.querySelectorAll(".played").length;
  }).observe(story, { childList: true });
}"""
COUNT_SOUNDS = """window.tones = window.buzzes = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { tones++; };
  navigator.vibrate = () => { buzzes++; };"""


def serious_faults(page):
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(SERIOUS)


def test_an_all_in_is_dealt_out_before_its_winner_and_can_be_stepped_through(new_page, deal):
    page = new_page(**FOR_AXE)
    (bob,) = deal(page, "holdem", players=2, options={"cash": True})
    assert bob.move("raise 200") is None
    wait_for_turn(page)
    expect(page.locator("[data-seat='1'] .act")).to_contain_text("all in")
    cards = held(page)
    page.evaluate(NOTE_THE_BOARD)
    press(page, "Call 198")
    expect(page.locator(".result h2")).to_have_text(re.compile("(wins?|share) 400"))
    assert page.evaluate("[...seen]") == ["0", "3", "4", "5", "5 and the result"]
    assert page.locator(".felt .winning").count() >= 5
    if bob.catch_up().view["buttons"]:
        bob.move("buy in")
    elif not bob.state["hand"]["end"]:
        press(page, "Buy in for 200")
    expect(button(page, "Next hand")).to_be_visible()
    assert serious_faults(page) == []

    press(page, "Scores", "Look back")
    expect(page.locator(".prompt")).to_contain_text("Hand 1, move 0 of")
    assert (held(page), page.locator(".felt [data-card]").count()) == (cards, 0)
    press(page, "Next")
    expect(page.locator("[data-seat='1'] .bet")).to_have_text("Bet 200")
    assert serious_faults(page) == []
    press(page, "Back to the game")
    expect(page.locator(".check-mark")).to_have_attribute("data-verdict", "checked")


def test_a_fold_in_advance_and_sounds_that_stay_muted(new_page, deal):
    page = new_page(**STILL)
    page.add_init_script(COUNT_SOUNDS)
    (bob,) = deal(page, "holdem", players=2)
    press(page, "Check or fold")
    assert bob.move("raise 10") is None
    expect(page.locator(".result h2")).to_have_text("Bob wins 4")
    assert min(page.evaluate("[tones, buzzes]")) > 0
    press(page, "Mute")
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    bob.do("ready", hand=1)
    press(page, "Next hand")
    while (bob.catch_up().state["hand"] or {}).get("number") != 2:
        shuffle([bob])
        page.wait_for_timeout(20)
    wait_for_turn(page)
    assert page.evaluate("[tones, buzzes]") == [0, 0]


def test_the_next_player_sees_a_quick_lead_and_the_last_card_plays_itself(new_page, deal):
    page = new_page(**STILL)
    friends = deal(page, "oh-hell", others=2, players=3, options={"most_cards": 2})
    while len(friends[0].catch_up().state["hand"]["moves"]) < 6:  # three bids, and a trick
        for friend in friends:
            if friend.catch_up().view["buttons"] and len(friend.state["hand"]["moves"]) < 6:
                assert friend.move(friend.any_move(random.Random(1))) is None
        state = friends[0].catch_up().state
        if state["view"]["waiting"] == [0] and len(state["hand"]["moves"]) < 6:
            wait_for_turn(page)
            take_hint(page, by_mouse)
            until(
                friends[0],
                lambda state: state["view"]["waiting"] != [0] or state["hand"]["moves"][5:],
            )
    page.evaluate(NOTE_THE_TRICK_AT_EACH_MOVE)
    while not friends[0].catch_up().state["hand"]["end"]:
        for friend in friends:
            if friend.catch_up().view["buttons"]:
                assert friend.move(friend.any_move(random.Random(1))) is None
        page.wait_for_timeout(20)
    expect(page.locator(".result")).to_be_visible()
    assert page.evaluate("tricks[4]") == 1


def test_a_knock_is_offered_with_its_cards_and_a_tap_only_chooses(new_page, table_server):
    page = new_page(**STILL)
    make_table(page, table_server, "quick-gin", start=True)
    while wait_for_turn(page) or len(held(page)) < 11:
        page.locator(".move").last.click()
    expect(page.locator(".hand-note")).to_contain_text("after the best discard")
    expect(page.locator(".held-tag.rare").first).to_have_text("knock")
    page.locator(".held:has(.rare)").first.click(position={"x": 8, "y": 30})
    press(page, "Knock")
    expect(page.locator(".happened")).to_contain_text("for the deadwood")


def test_a_bid_takes_few_keys_and_is_announced(new_page, table_server):
    page = new_page(**FOR_AXE)
    make_table(page, table_server, "spades")
    assert serious_faults(page) == []
    button(page, "Start").press("Enter")
    wait_for_turn(page)
    expect(page.get_by_role("log", name="The play")).to_contain_text("Your turn")
    assert serious_faults(page) == []
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log", name="The play")).to_contain_text("Ann bids 3")
    expect(page.locator(".held.legal:focus")).to_have_count(1)
    expect(page.locator("[data-seat='0'] .facts")).to_contain_text(re.compile(r"Side 0 of \d"))
    for dialog in ("Rules", "Scores", "Chat", "Invite", "Players", "Checked so far"):
        press(page, dialog)
        assert serious_faults(page) == []
        press(page, "Close")


def test_the_other_screens_have_no_serious_fault_for_a_screen_reader(new_page, table_server):
    page, guest = new_page(on_a_phone=True, **FOR_AXE), new_page(**FOR_AXE)
    page.goto(str(table_server.base_url))
    page.get_by_text("House rules").click()
    assert serious_faults(page) == []
    press(page, "Klondike")
    expect(button(page, "Undo")).to_be_visible()
    guest.goto(page.url)
    expect(button(guest, "Just watch")).to_be_visible()
    assert serious_faults(page) + serious_faults(guest) == []
    make_table(page, table_server, "free-play", start=True)
    wait_for_turn(page)
    guest.goto(f"{table_server.base_url}checker")
    assert serious_faults(page) + serious_faults(guest) == []
