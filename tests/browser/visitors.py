"""A server of tables, and what visitors do to get to one."""

import os
import secrets

from oracles import ROOT
from players import PATIENT
from playwright.sync_api import expect
from servers import running

# The browser takes this to 127.0.0.1, but trusts it no more than any address on plain HTTP.
HOME_NETWORK_NAME = "cards.test"

_BEFORE_SERVING = f"""
import sys
from fulldeck.web._tables.connections import live_table
{PATIENT}
live_table.HOST_AWAY_SECONDS = pacing.HOST_AWAY_SECONDS = 0.5
sys.argv += ["--game", {str(ROOT / "examples" / "whist.py")!r}]
sys.argv += ["--game", {str(ROOT / "tests" / "browser" / "tiny_freecell.py")!r}]
sys.argv += ["--game", {str(ROOT / "tests" / "browser" / "quick_gin.py")!r}]
"""


def running_tables(data, port=0):
    """It has quick bots, little patience with a host, and two games of the host's own."""
    return running(data, port, _BEFORE_SERVING, env=os.environ | {"FULLDECK_TABLE_PACE": "0.05"})


def make_table(page, server, game, *, start=False, name="Ann", port=None, **setup):
    """Opens it in the page as its host, and gives its link. `port` is a proxy's."""
    token = secrets.token_hex(32)
    new = {"token": token, "name": name, "setup": {"game": game, **setup}, "start": start}
    table = server.post("/tables", json=new).raise_for_status().json()["id"]
    link = f"http://127.0.0.1:{port or server.base_url.port}/t/{table}"
    page.goto(f"{link}#seat={token}.")
    expect(button(page, "Players")).to_be_visible()
    return link


def join(page, link, name, way="Sit down"):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, way)
    expect(button(page, "Players")).to_be_visible()
    return page


def wait_for_cards(page):
    expect(page.get_by_role("region", name="Your hand").get_by_role("button").first).to_be_visible()


def button(within, label):
    return within.get_by_role("button", name=label, exact=True)


def press(page, *labels):
    """Each in turn: in the dialog if one is open, since it covers the rest."""
    for label in labels:
        button(page.locator("dialog[open], body:not(:has(dialog[open]))"), label).click()
