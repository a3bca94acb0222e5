"""Several people at one table."""

import re

import pytest
from playwright.sync_api import expect
from servers import running

from fulldeck import Hand, fair

NAMES = ["Ann", "<b>Bob</b>", "Cy", "Di"]


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def hand(page):
    return page.locator("#hand button")


def held(page):
    return [image.get_attribute("alt") for image in page.locator("#hand img").all()]


def choose(page, place):
    hand(page).nth(place).click(position={"x": 30, "y": 60})  # the strip that shows in a fan


@pytest.fixture
def sit(new_page):
    def at_a_table(server, game, players, prepare=lambda page: None):
        pages = [new_page(on_a_phone=seat == 1) for seat in range(players)]
        pages[0].goto(str(server.base_url))
        expect(pages[0].get_by_text("--host 0.0.0.0")).to_be_visible()
        pages[0].get_by_label("Your name").fill(NAMES[0])
        pages[0].get_by_label("Game").select_option(game)
        press(pages[0], "Make a table")
        pages[0].wait_for_url("**/t/*")
        prepare(pages[1])
        for page, name in zip(pages[1:], NAMES[1:], strict=False):
            page.goto(pages[0].url)
            page.get_by_label("Your name").fill(name)
            press(page, "Sit down")
            expect(page.locator("#room")).to_be_visible()
        press(pages[0], re.compile("^Deal$"))
        return pages

    return at_a_table


def assert_all_checked(pages):
    for page in pages:
        expect(page.get_by_role("button", name="Deal checked")).to_be_visible()


def test_holdem_to_the_showdown_and_its_files(sit, server, new_page, cli, tmp_path):
    ann, bob, cy = pages = sit(server, "holdem", 3)
    assert_all_checked(pages)
    mine, folded = held(bob), held(cy)
    press(cy, "Fold")
    for step in ("Deal the flop", "Deal the turn", "Deal the river", "Showdown"):
        press(ann, step)
    expect(bob.locator(".result")).to_contain_text(re.compile("wins|split"))
    assert_all_checked(pages)
    assert ann.locator(".best").count() >= 5
    assert (ann.get_by_text(NAMES[1]).count() > 0, ann.locator("b").count()) == (True, 0)
    assert [name for name in folded if name in bob.content()] == []

    press(bob, "Deal checked")
    for name in ("commitment.json", "receipt.json"):
        with bob.expect_download() as download:
            bob.get_by_role("link", name=name).click()
        download.value.save_as(tmp_path / name)
    salt = re.search("[0-9a-f]{64}", bob.get_by_text("Your salt, as").inner_text())[0]
    verified = cli("verify", "receipt.json", "commitment.json", "--salt", f"{NAMES[1]}={salt}")
    assert (verified.status, f"Hand 2: {Hand(mine)}" in verified.out) == (0, True)

    (tmp_path / "checker.html").write_text(cli("checker").out)
    checker = new_page()
    checker.context.set_offline(True)
    checker.goto((tmp_path / "checker.html").as_uri())
    for name in ("commitment", "receipt"):
        checker.locator(f"#{name}").set_input_files(tmp_path / f"{name}.json")
    for typed, verdict in ((salt, "Verified: 9 cards"), (fair.new_salt(), "NOT verified")):
        checker.get_by_label("Your salt").fill(typed)
        press(checker, "Check")
        expect(checker.locator("#found")).to_contain_text(verdict)


def test_hearts_by_touch_and_by_keyboard(sit, server):
    ann, bob, cy, _ = pages = sit(server, "hearts", 4)
    assert_all_checked(pages)
    assert bob.evaluate("document.documentElement.scrollWidth") == 360
    for place in range(13):  # every card can be reached by a finger
        hand(bob).nth(place).tap(position={"x": 12, "y": 45})
        expect(hand(bob).nth(place)).to_have_attribute("aria-pressed", "true")
        if place >= 3:
            hand(bob).nth(place).tap(position={"x": 12, "y": 45})
    passed = held(bob)[:3]
    press(bob, "Pass")
    press(bob, "Cy")
    expect(hand(cy)).to_have_count(16)
    assert held(cy)[13:] == passed

    hand(ann).first.focus()
    second = held(ann)[1]
    for key in ["ArrowRight", "Space", *["Tab"] * 12, "Enter"]:
        ann.keyboard.press(key)
    expect(bob.locator(".middle").get_by_alt_text(second)).to_be_visible()
    press(ann, "Take back")
    expect(hand(ann)).to_have_count(13)
    choose(cy, 15)
    press(cy, re.compile("^Play$"))
    press(bob, "Take trick")
    expect(ann.get_by_role("button", name="1 won")).to_be_visible()
    assert_all_checked(pages)


def test_a_reshuffle_a_reload_and_a_restart(sit, tmp_path):
    with running(tmp_path / "data") as server:
        ann, bob, *_ = pages = sit(server, "euchre", 4)
        for count in (6, 7, 8):
            press(ann, "Draw from")
            expect(hand(ann)).to_have_count(count)
        for place in (0, 1):
            choose(ann, place)
        press(ann, "Discard")
        expect(hand(ann)).to_have_count(6)
        press(bob, "Draw from")
        expect(hand(bob)).to_have_count(6)
        cards = held(bob)
        bob.reload()
        assert_all_checked(pages)
        assert held(bob) == cards
    expect(bob.get_by_text("Reconnecting")).to_be_visible()
    press(bob, "Take the")  # it waits, and is sent when the server is back
    with running(tmp_path / "data", port=server.base_url.port):
        expect(hand(bob)).to_have_count(7)
        expect(ann.locator("#latest")).to_contain_text("took")
        assert_all_checked(pages)


def test_an_absent_player_does_not_hang_the_table(sit, server):
    def goes_quiet(page):
        def relay(socket):
            real = socket.connect_to_server()
            socket.on_message(lambda text: '"salt"' in text or real.send(text))

        page.route_web_socket("**/socket", relay)

    ann, _, cy = sit(server, "stud-hi-lo", 3, goes_quiet)
    press(ann, "Deal without them")
    expect(cy.get_by_text("A deal was abandoned").first).to_be_visible()
    expect(hand(cy)).to_have_count(2)
    assert_all_checked([ann, cy])


def test_two_tabs_and_a_seat_taken_again_raise_no_alarm(sit, server):
    ann, bob, cy = sit(server, "holdem", 3)
    assert_all_checked([cy])
    press(ann, "Players")
    ann.get_by_role("button", name="Remove").last.click()
    press(cy, "Sit down")
    expect(cy.get_by_text("sitting out")).to_be_visible()
    twin = bob.context.new_page()
    twin.goto(bob.url)
    for deal in range(1, 7):
        assert_all_checked([twin])
        press(ann, "Players")
        press(ann, "Deal a new hand")
        expect(ann.locator("#latest")).to_have_text("Ann dealt the cards")
        assert_all_checked([ann, bob, twin, cy])
        press(cy, "Fold")
        for page in (ann, bob, twin):
            expect(page.locator("#latest"), f"deal {deal}").to_have_text("Cy folded")
    assert held(twin) == held(bob)


PATCHING = """
from fulldeck import fair
from fulldeck.web._tables import deal, dealer, hub
def patch(owner, name):
    honest = getattr(owner, name)
    return lambda cheat: setattr(owner, name, lambda *a, **k: cheat(honest, *a, **k))
"""
CHEATS = {
    "not those that were sealed": """
@patch(hub, "view")
def shows_other_cards(honest, *arguments):
    told = honest(*arguments)
    if told.get("deal") and isinstance(cards := told["deal"]["piles"]["hand 2"], list):
        cards[0] = next(code for code in ("2c", "3c", "4c") if code not in cards)
    return told
""",
    "did not come from the next position": """
@patch(deal.Deal, "transfer")
def deals_from_the_bottom(honest, self, by, act, source, target, places):
    return honest(self, by, act, source, target, [51, 50] if target == "hand 1" else places)
""",
    "not the one that was committed to": """
@patch(fair.Secret, "from_json")
def seals_again_when_it_has_the_salts(honest, text):
    terms = __import__("json").loads(text)
    return fair.Secret.new(terms["sources"], game="holdem", hands=2, pledges=terms["pledges"])
""",
    "does not hold your pledge": """
@patch(dealer, "take_pledge")
def swaps_a_pledge(honest, room, shuffle, seat, pledge):
    honest(room, shuffle, seat, "0" * 64 if seat.id == 2 else pledge)
""",
    "hands changed owners": """
@patch(dealer, "deal_street")
def swaps_the_hands(honest, room, dealt):
    dealt.seats.reverse()
    honest(room, dealt)
""",
}


@pytest.mark.parametrize("fault", CHEATS)
def test_a_server_that_cheats_is_caught(sit, tmp_path, fault):
    with running(tmp_path / "data", before=PATCHING + CHEATS[fault]) as server:
        _, bob = sit(server, "holdem", 2)
        expect(bob.locator("#alarm")).to_contain_text(fault)
        bob.reload()
        expect(bob.get_by_role("button", name="Mismatch")).to_be_visible()
