"""Friends who choose partners, come and go, talk, and change the game."""

import re

import pytest
from hands_on import held
from playwright.sync_api import expect
from visitors import button, join, make_table, press, wait_for_cards

LONG_NAME = "Wilhelmina Wimbledon"


@pytest.fixture
def pair(new_page, table_server):
    """Ann, who is the host, and Ben, in the lobby of a game of spades."""
    ann = new_page()
    return ann, join(new_page(), make_table(ann, table_server, "spades"), "Ben")


def row(page, name):
    return page.locator(".people li", has_text=name)


def test_the_host_chooses_partners_and_changes_the_game(pair):
    ann, ben = pair
    expect(ben.locator(".lobby-seat [data-tag=bot]")).to_have_count(2)
    sides = ann.get_by_role("group", name="Partners")
    expect(sides).to_contain_text(["Ann", "Ben"])
    ann.locator(".lobby-seat", has_text="Ben").click()
    sides.first.locator(".lobby-seat", has_text="bot").click()
    expect(ben.get_by_role("group", name="Partners").first).to_have_text(re.compile("Ann.*Ben"))
    press(ann, "Start")
    expect(ben.locator("#play")).to_be_visible()

    press(ann, "Players", "Change game")
    ann.get_by_role("radio", name="Euchre").check()
    press(ann, "Use this game")
    expect(ann.get_by_role("dialog")).to_contain_text("This ends the match of Spades")
    press(ann, "Cancel")
    expect(ann.get_by_role("radio", name="Euchre")).to_be_checked()
    ann.get_by_text("House rules").click()
    ann.get_by_label("Play to").fill("0")
    press(ann, "Use this game")
    expect(ann.get_by_role("dialog").get_by_role("alert")).to_contain_text("at least 1")
    ann.get_by_label("Play to").fill("5")
    press(ann, "Use this game")
    expect(ben.locator("#play")).to_be_visible()
    press(ann, "End the match")
    expect(ben.locator("#seating h2")).to_have_text("Euchre")
    expect(ben.get_by_role("group", name="Partners").first).to_have_text(re.compile("Ann.*Ben"))


def test_deal_again_and_remove_ask_first_and_everyone_is_told_who_did_it(pair):
    ann, ben = pair
    press(ann, "Start")
    wait_for_cards(ann)
    press(ben, "Chat")
    news = ben.locator(".news", has_text="Ann dealt again")
    press(ann, "Players", "Deal again", "Cancel", "Players", "Deal again")
    other_tab = ann.context.new_page()
    other_tab.goto(ann.url)
    press(other_tab, "Players", "Deal again", "Deal again")
    expect(ann.get_by_role("dialog")).to_be_hidden()  # or it could throw in the next hand
    expect(news).to_have_count(1)
    press(ann, "Players", "Remove: Ben", "Cancel", "Players")
    expect(row(ann, "Ben")).to_be_visible()
    press(ann, "Remove: Ben", "Remove")
    expect(ben.get_by_text(re.compile("Ann.? removed you"))).to_be_visible()
    expect(ben.get_by_role("dialog")).to_be_hidden()
    expect(ann.locator(".ticker")).to_contain_text("Ann removed Ben")
    press(ben, "Ask to come back")
    press(ann, "Yes")
    wait_for_cards(ben)


def test_a_seat_is_asked_for_from_a_new_browser_and_renamed(pair, new_page):
    ann, ben = pair
    press(ann, "Start")
    wait_for_cards(ben)
    cards, link = held(ben), ben.url
    press(ben, "Players", "Just watch", "Just watch", "Take a seat")
    wait_for_cards(ben)
    ben.close()
    phone = new_page(on_a_phone=True)
    phone.goto(link)
    phone.get_by_role("button", name=re.compile("I am .?Ben")).click()
    code = re.search(r"\d{4}", phone.get_by_text("your screen shows").inner_text())[0]
    expect(ann.locator("#banner")).to_contain_text(code)
    press(ann, "Yes")
    wait_for_cards(phone)
    assert held(phone) == cards
    press(phone, "Players", "Change my name")
    phone.keyboard.type("Benny\n")
    expect(ann.locator(".player-name", has_text="Benny")).to_be_visible()


def test_an_open_dialog_follows_the_table_and_keeps_a_press_and_the_focus(pair):
    ann, ben = pair
    press(ann, "Players")
    press(ben, "Players")
    button(ann, "Make host: Ben").focus()
    press(ben, "Just watch")
    expect(row(ann, "Ben")).to_contain_text("watching")
    expect(button(ann, "Make host: Ben")).to_be_focused()

    button(ann, "Make host: Ben").hover()
    ann.mouse.down()
    press(ben, "Take a seat")
    expect(ann.locator(".lobby-seat", has_text="Ben")).to_be_attached()
    ann.mouse.up()
    expect(row(ben, "Ben").locator("[data-tag=host]")).to_be_visible()
    expect(button(ann, "Remove: Ben")).to_be_hidden()

    press(ben, "Remove: Ann")
    press(ann, "Leave", "Leave")
    expect(ben.get_by_role("dialog")).to_be_hidden()  # there is nobody left to ask about


def test_the_table_goes_on_without_an_absent_player_or_host(new_page, table_server):
    ann = new_page(on_a_phone=True, viewport={"width": 320, "height": 568})
    link = make_table(ann, table_server, "hearts")
    friend = join(new_page(), link, LONG_NAME)
    press(ann, "Start")
    wait_for_cards(friend)
    friend.goto("about:blank")
    expect(ann.locator("#banner")).to_contain_text(re.compile(f"Waiting for .{LONG_NAME}"))
    for each in ann.locator("#top button:visible").all():
        expect(each).to_be_in_viewport(ratio=1)
    press(ann, "Players")
    expect(row(ann, LONG_NAME)).to_contain_text("away")
    assert row(ann, LONG_NAME).locator("bdi").bounding_box()["height"] < 30  # one line
    ann.get_by_label("Turn clock").select_option("120 seconds")
    press(ann, "Close", "Let a bot play")
    expect(ann.locator("#banner")).to_be_hidden()

    friend.goto(link)
    press(friend, "Players")
    expect(friend.locator("#banner")).to_be_hidden()
    expect(friend.get_by_label("Turn clock")).to_have_value("120")
    press(friend, "Sit out", "Close")
    expect(friend.locator("#banner")).to_contain_text("A bot is playing for you.")
    press(friend, "I'm back")
    expect(friend.locator("#banner")).to_be_hidden()

    ann.goto("about:blank")
    press(friend, "Take over", "Players")
    expect(button(friend, "Remove: Ann")).to_be_visible()


def test_a_message_shows_in_passing_and_stays_as_text(pair):
    ann, ben = pair
    press(ann, "Chat")
    ann.keyboard.type("<b>Hello</b>\nhalf a thou")
    expect(ben.locator(".ticker")).to_have_text("\u2068Ann\u2069: \u2068<b>Hello</b>\u2069")
    press(ben, "Chat, 1 unread")
    ben.keyboard.type("Hi\n")
    expect(ann.get_by_role("log", name="Messages")).to_contain_text("Ben Hi")
    ann.keyboard.type("ght\n")
    expect(ben.locator(".log li:not(.news)")).to_have_text(
        ["Ann <b>Hello</b>", "Ben Hi", "Ann half a thought"]
    )
