"""The mark, its dialog and the alarm, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect
from simulation import cheating_server, verify
from visitors import join, make_table, press

TICK = "Your browser helped shuffle these cards, and has checked that nobody chose them."


@pytest.fixture(scope="module")
def cheat(tmp_path_factory):
    with cheating_server(tmp_path_factory.mktemp("cheat") / "server.sqlite") as client:
        yield client


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return json.loads(download.value.path().read_text("utf-8"))


def test_a_player_reads_the_check_lists_the_hands_and_downloads_them(new_page, cheat):
    page = new_page(on_a_phone=True)
    make_table(page, cheat, "dealt-poker")
    other = join(new_page(), page.url.split("#")[0], "Bob")
    page.get_by_role("button", name=re.compile("^(Start|Deal)")).click()
    press(other, "Checked so far")
    words = other.locator(".check-fingerprint p").inner_text()
    assert len(words.split()) == 4
    press(other, "Download the evening")
    expect(other.get_by_text("there is nothing to download")).to_be_visible()
    page.get_by_role("button", name="Fold").click()
    expect(other.locator(".check-account")).to_contain_text(TICK)
    page.reload()
    page.get_by_role("button", name="Checked", exact=True).click()
    expect(page.locator(".check-headline")).to_have_text(TICK)
    expect(page.locator(".check-account")).to_contain_text("Shuffled by Ann and Bob.")
    expect(page.get_by_text("Your salt")).to_be_hidden()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="the checker", exact=True).click()
    checker = opened.value
    press(page, "All hands")
    expect(page.locator(".check-hands li")).to_contain_text([f"Checked{words}"])
    file = downloaded(page, "Download the evening")
    assert [own["moves"] for own in file["own"]] == [["fold"]]
    assert verify(file) is None
    chosen = {"name": "e.json", "mimeType": "text/json", "buffer": json.dumps(file).encode()}
    checker.locator("#evening").set_input_files(chosen)
    press(checker, "Check the evening")
    expect(checker.locator(".verdict")).to_contain_text("Verified")


def test_the_alarm_covers_a_dialog_lasts_and_saves_evidence(new_page, cheat):
    page = new_page()
    link = make_table(page, cheat, "hearts", name="altered card")
    other = join(new_page(), link, "Bob")
    second_tab = page.context.new_page()
    second_tab.goto(link)
    press(second_tab, "Players")
    page.get_by_role("button", name=re.compile("^(Start|Deal)")).click()
    for tab in (page, second_tab):
        expect(tab.get_by_role("alertdialog")).to_contain_text("is not the card that was sealed")
    evidence = downloaded(second_tab, "Save the evidence")  # a covered button cannot be pressed
    assert [hand["number"] for hand in evidence["hands"]] == [1]
    assert verify(evidence) is not None
    assert verify(evidence | {"alarm": None}) is not None
    page.reload()
    press(page, "All hands")
    expect(page.locator(".check-hands li")).to_contain_text(["Hand 1, hearts! Wrong"])
    expect(page.locator(".check-mark")).to_have_accessible_name("Wrong")
    press(other, "Checked so far")
    expect(other.locator(".check-gap")).to_contain_text("page has stopped trusting the deal")


def test_the_terms_of_someones_own_game_are_shown_before_the_deal(new_page, cheat):
    page = new_page()
    make_table(page, cheat, "whist")
    press(page, "Not dealt yet")
    expect(page.get_by_text("Each player is dealt 13 cards")).to_be_visible()
    expect(page.get_by_text("Cards may move between any piles")).to_be_visible()
