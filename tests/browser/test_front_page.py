"""From the front page to a table, and the plain sentences on the way."""

import re

from playwright.sync_api import expect
from visitors import button, join, make_table, press

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_two_presses_start_a_game_with_bots_and_the_table_is_listed(new_page, table_server):
    page = new_page(on_a_phone=True)
    page.goto(str(table_server.base_url))
    page.get_by_role("radio", name="Whist").tap()
    expect(button(page, "Play against bots")).to_be_in_viewport(ratio=1)
    button(page, "Play against bots").tap()
    expect(page.locator("#play")).to_be_visible()
    link = page.url
    press(page, "Players")
    expect(page.locator(".people [data-tag=bot]")).to_have_count(3)
    page.get_by_role("link", name="Go to the front page").click()
    page.get_by_role("link", name="Whist").click()
    expect(page.locator("#play")).to_be_visible()
    assert page.url == link


def test_each_mistake_gets_a_sentence_and_then_the_table_is_made(new_page, table_server):
    page, choices, tables = new_page(), re.compile("/choices$"), re.compile("/tables$")
    problem = page.get_by_role("alert")
    page.route(choices, lambda route: route.abort(), times=1)
    page.goto(str(table_server.base_url))
    expect(problem).to_contain_text("The server did not answer.")
    press(page, "Try again")
    page.get_by_role("radio", name="Hearts").check()
    page.get_by_text("House rules").click()
    page.locator("[name=target]").fill("")
    press(page, "Play with friends")
    expect(problem).to_have_text(re.compile("^Type a whole number for .*, such as 100.$"))
    page.locator("[name=target]").fill("50")
    press(page, "Play with friends")
    expect(problem).to_contain_text("Type your name")
    page.get_by_label("Your name").fill("Ann")
    for fail in (lambda route: route.abort(), lambda route: route.fulfill(status=502, body="<p>")):
        page.route(tables, fail, times=1)
        press(page, "Play with friends")
        expect(problem).to_contain_text("The server did not answer.")
    press(page, "Play with friends")
    expect(page.locator("#seating")).to_contain_text("Play to: 50")
    page.goto(str(table_server.base_url))
    expect(page.get_by_label("Your name")).to_have_value("Ann")


def test_a_browser_that_blocks_storage_plays_and_survives_a_reload(new_page, table_server):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(str(table_server.base_url))
    press(page, "Play against bots")
    expect(page.get_by_text("This browser blocks storage")).to_be_visible()
    expect(page.locator("#play")).to_be_visible()
    assert "#" not in page.url
    page.reload()
    expect(page.locator("#play")).to_be_visible()


def test_a_wrong_link_says_so_and_one_with_a_trailing_slash_works(new_page, table_server):
    page = new_page()
    link = make_table(page, table_server, "hearts")
    page.goto(link + "x")
    expect(page.locator("#welcome")).to_have_text("There is no table here")
    expect(page.get_by_role("link", name="Make your own table")).to_be_visible()
    page.goto(link + "/#seat=12ab")
    expect(page.get_by_text("That link to a seat is cut short.")).to_be_visible()
    expect(button(page, "Start")).to_be_visible()


def test_names_in_any_script_sit_down_and_a_full_table_can_be_watched(new_page, table_server):
    persian, emoji = "علی\u200cپور", "\U0001fae9"
    host, guest, third = new_page(), new_page(), new_page()
    link = make_table(host, table_server, "gin-rummy", name="Zo\u00eb")
    guest.goto(link)
    refusals = set()
    for name in ("\u200d", "Zoe\u0308"):
        guest.get_by_label("Your name").fill(name)
        press(guest, "Sit down")
        refusals.add(guest.locator("#problem:not(:empty)").inner_text())
    assert len(refusals) == 2
    guest.get_by_label("Your name").fill(persian)
    press(guest, "Sit down")
    expect(host.locator(".lobby-seat bdi")).to_have_text(["Zo\u00eb", persian])
    third.goto(link)
    expect(third.get_by_text("Every seat is taken. You can watch")).to_be_visible()
    join(third, link, emoji, "Just watch")
    expect(host.locator("#seating")).to_contain_text(emoji)
    expect(third.locator("#banner")).to_contain_text("You are watching.")


def test_a_stack_for_each_seat_is_taken_with_enter_and_shown_next_time(new_page, table_server):
    page = new_page()
    page.goto(str(table_server.base_url))
    page.get_by_role("radio", name="Hold'em").check()
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Cash game")).to_be_checked()
    page.get_by_label("Starting chips").fill("200, 50, 120, 200")
    page.get_by_label("Your name").press("Enter")
    expect(page.locator(".seat")).to_have_count(4)
    page.goto(str(table_server.base_url))
    expect(page.get_by_label("Starting chips")).to_have_value("200, 50, 120, 200")
    expect(page.get_by_label("Starting chips")).to_be_visible()
