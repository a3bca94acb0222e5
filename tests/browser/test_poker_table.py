"""A buy-in, and eight at stud, on the page and under its checks."""

import json
import re

import pytest
from evenings import Evening
from hands_on import STILL, wait_for_turn
from playwright.sync_api import expect
from visitors import button, join, make_table, press

from fulldeck import fair


def test_a_buy_in_is_not_shown_as_won(new_page, table_server):
    ann = new_page(**STILL)
    options = {"cash": True, "stacks": 2, "blinds": [1, 2]}
    link = make_table(ann, table_server, "five-card", players=2, options=options)
    bob = join(new_page(**STILL), link, "Bob")
    press(ann, "Start")
    for page, move in ((bob, "Call 1"), (ann, "Stand pat"), (bob, "Stand pat")):
        wait_for_turn(page)
        press(page, move)
    for page in (ann, bob):  # the result stays up while the loser decides
        expect(page.locator(".result h2")).to_have_text(re.compile("wins? 4"))
    loser = ann if button(ann, "Buy in for 2").count() else bob
    wait_for_turn(loser)
    press(loser, "Buy in for 2")
    expect(loser.locator(".result .own td")).to_have_text(["-2", "2"])
    assert sorted(loser.locator(".gain").all_inner_texts()) == ["+2", "-2"]
    press(loser, "Scores")
    ledger = loser.get_by_role("group", name="The evening's ledger")
    expect(ledger.locator("td:not(:empty)")).to_have_text(["2", "+2", "4", "-2"])


@pytest.mark.parametrize(("folds", "shared"), [(0, 1), (1, 0)])
def test_the_cards_of_eight_at_stud(new_page, table_server, tmp_path, cli, folds, shared):
    evening = Evening(table_server, {"game": "stud", "players": 8}, names=list("ABCDEFGH")).start()
    evening.play(1, prefer=["bring in"]).play(folds, prefer=["fold"])
    saved = evening.play(prefer=["check", "call"]).files()[0]
    (hand,) = saved["hands"]
    assert [pile["name"] for pile in hand["piles"]].count("board") == shared
    path, checker = tmp_path / "evening.json", tmp_path / "checker.html"
    checker.write_text(fair.checker_page(), "utf-8")
    page = new_page()

    def verdict():
        path.write_text(json.dumps(saved))
        page.goto(checker.as_uri())
        page.locator("#evening").set_input_files(path)
        page.locator("#check-evening").click()
        return page.locator("#found .verdict").inner_text()

    assert verdict().startswith("Verified")
    assert cli("verify", path).out.startswith("Verified")
    draws = [each for each in hand["transfers"] if each["source"] == 0 and each["target"] > 1]
    one, other = draws[-3], draws[-2]
    one["target"], other["target"] = other["target"], one["target"]
    assert verdict().startswith("NOT verified")
