"""Real Chromium. `make test-browser` runs these, and `make test` does not."""

import os
import shutil

import pytest
from players import Player, shuffle
from playwright.sync_api import expect, sync_playwright
from visitors import HOME_NETWORK_NAME, make_table, running_tables

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}


@pytest.fixture(scope="session")
def browser():
    names = "chromium-headless-shell", "chromium", "google-chrome"  # the lightest first
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    flags = ["--disable-quic", f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1"]
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def table_server(tmp_path_factory):
    with running_tables(tmp_path_factory.mktemp("tables") / "server.sqlite") as client:
        yield client


@pytest.fixture
def new_page(browser):
    """Each has a browser profile of its own. A script error or a broken policy fails the test."""
    contexts, faults = [], []

    def page(on_a_phone=False, **options):
        contexts.append(browser.new_context(**(PHONE if on_a_phone else DESKTOP) | options))
        made = contexts[-1].new_page()
        made.on("pageerror", faults.append)
        made.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        return made

    yield page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def deal(table_server):
    """Deals to Ann in a page, and to friends who have no browsers."""
    friends = []

    def dealt(page, game="free-play", others=1, **setup):
        key = make_table(page, table_server, game, **setup).rsplit("/", 1)[1]
        for name in ["Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:others]:
            friends.append(Player(name).connect(table_server, key).do("join", name=name))
        page.locator("#seating > .main").click()
        while not friends[0].catch_up().state["hand"]:
            shuffle(friends)
            page.wait_for_timeout(20)
        return friends

    yield dealt
    for friend in friends:
        friend.socket.close()
