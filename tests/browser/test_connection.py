"""A network that fails, and a table that is crowded. The pages' clocks are the tests' to move."""

import json
import secrets
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from proxy import proxy_to
from visitors import button, join, make_table, press
from websockets.sync.client import connect

NOW = 1_800_000_000


@pytest.fixture
def network(table_server):
    with proxy_to(table_server) as proxy:
        yield proxy


def around(network, link):
    return link.replace(f":{network.port}/", f":{network.server_port}/")


def stop_clock(page):
    """Not at a time read from the page, which on a busy machine may have passed by then."""
    page.clock.set_fixed_time(NOW)
    page.clock.pause_at(NOW)


def test_a_silent_network_is_noticed_within_ten_seconds(new_page, table_server, network):
    ann = new_page()
    ann.clock.install(time=NOW)
    link = make_table(ann, table_server, "hearts", port=network.port)
    expect(button(ann, "Copy link")).to_be_visible()
    stop_clock(ann)
    network.go_silent()
    ann.clock.run_for(10_000)
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    join(new_page(), around(network, link), "Ben")
    network.mend()
    ann.clock.resume()
    expect(ann.locator(".lobby-seat", has_text="Ben")).to_be_visible()
    expect(ann.get_by_text("Reconnecting")).to_be_hidden()


def test_a_phone_that_wakes_says_so_before_any_timer_runs(new_page, table_server, network):
    page = new_page(on_a_phone=True)
    page.clock.install(time=NOW)
    make_table(page, table_server, "hearts", port=network.port)
    stop_clock(page)
    network.go_silent()
    page.clock.set_system_time(NOW + 600)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Reconnecting")).to_be_visible()


def test_a_laptop_that_comes_back_leaves_the_seat_with_the_phone(new_page, table_server, network):
    laptop, phone = new_page(), new_page(on_a_phone=True)
    link = make_table(laptop, table_server, "hearts", port=network.port)
    press(laptop, "Players", "Move to another device")
    seat = laptop.get_by_label("Your seat's link", exact=True).inner_text()
    network.cut()
    phone.goto(around(network, seat))
    expect(button(phone, "Start")).to_be_visible()
    network.mend()
    expect(laptop.locator("#welcome")).to_have_text("Your seat has moved")
    press(phone, "Start")
    expect(phone.locator("#play")).to_be_visible()
    assert phone.url == around(network, link)


def test_a_request_whose_answer_is_lost_is_done_once(new_page, table_server, network):
    ann, ben = new_page(), new_page()
    link = make_table(ben, table_server, "hearts", name="Ben", port=network.port)
    join(ann, around(network, link), "Ann")
    press(ann, "Chat")
    press(ben, "Chat")
    network.go_silent(only_replies=True)
    ben.keyboard.type("One\n")
    expect(ann.get_by_role("log", name="Messages")).to_contain_text("Ben One")
    network.cut()
    network.mend()
    expect(ben.get_by_role("log", name="Messages")).to_contain_text("Ben One")
    ben.keyboard.type("Two\n")
    expect(ann.locator(".log li:not(.news)")).to_have_text(["Ben One", "Ben Two"])


def test_draw_pressed_three_times_with_the_server_down_draws_nothing(
    new_page, table_server, network
):
    ann, frames = new_page(), []
    ann.on("websocket", lambda socket: socket.on("framesent", lambda text: frames.append(text)))
    make_table(ann, table_server, "free-play", port=network.port, start=True)
    draw = ann.get_by_role("button", name="Draw").first
    expect(draw).to_be_enabled()
    network.cut()
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    for _ in range(3):
        draw.click()
    expect(ann.get_by_text("You are not connected. Nothing was sent.")).to_be_visible()
    network.mend()
    expect(ann.get_by_text("Reconnecting")).to_be_hidden()
    press(ann, "Chat")
    ann.keyboard.type("Back\n")
    expect(ann.get_by_role("log", name="Messages")).to_contain_text("Ann Back")
    assert "move" not in [json.loads(frame).get("act") for frame in frames]


def test_onlookers_fill_a_table_but_cannot_lock_out_a_seat(new_page, table_server):
    ann, stranger = new_page(), new_page()
    link = make_table(ann, table_server, "hearts")
    ann.goto("about:blank")
    stranger.clock.install(time=NOW)
    stranger.goto(link)
    expect(button(stranger, "Sit down")).to_be_visible()
    stop_clock(stranger)
    with ExitStack() as onlookers:
        for _ in range(40):
            address = link.replace("http", "ws") + "/socket"
            socket = onlookers.enter_context(connect(address, proxy=None))
            socket.send(json.dumps({"token": secrets.token_hex(32), "device": "0" * 16}))
        expect(stranger.locator("#welcome")).to_have_text("This table is full")
        expect(stranger.get_by_role("link", name="Make your own table")).to_be_visible()
        ann.goto(link)
        expect(button(ann, "Start")).to_be_visible()
    stranger.clock.run_for(10_000)
    expect(button(stranger, "Sit down")).to_be_visible()
