"""Games for one, from the front page to a win."""

import json

import pytest
from hands_on import STILL, middle_of
from playwright.sync_api import expect
from simulation import verify
from visitors import button, press

CARDS = """() => [...document.querySelectorAll(".laid-card")]
  .map((card) => `${card.dataset.key} ${card.dataset.in} ${card.style.translate}`)"""
CORNER = {"position": {"x": 10, "y": 6}}


def start(new_page, server, title, **options):
    page = new_page(**STILL, **options)
    page.goto(str(server.base_url))
    press(page, title)
    page.locator(".grip").first.wait_for()
    return page


def figure(page, name):
    return page.locator(f".figures [data-key={name}] b")


def spots(page):
    texts = page.locator("[data-spot]").evaluate_all("all => all.map((each) => each.dataset.spot)")
    return list(map(json.loads, texts))


def grip(page, spot):
    return page.locator(f".grip[data-key='{spot['pile']} {spot['depth']}']")


def drag(page, spot, name):
    grip(page, spot).hover(**CORNER)
    page.mouse.down()
    page.mouse.move(*middle_of(page.locator(".zone", has_text=name).last), steps=3)
    page.mouse.up()


def by_touch(page, spot, _):
    page.wait_for_timeout(360)  # sooner would be a double tap
    grip(page, spot).tap(**CORNER)


def by_keyboard(page, spot, name):
    while not grip(page, spot).evaluate("(each) => each === document.activeElement"):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    while name not in page.evaluate("document.activeElement.ariaLabel"):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


def next_move(page):
    """The lowest card goes home, and any card that is on it moves away first."""
    in_play = [spot for spot in spots(page) if spot["pile"] not in range(6, 10)]
    lowest = min(in_play, key=lambda spot: "A234".index(spot["card"][0]), default=None)
    top = lowest and [spot for spot in in_play if spot["pile"] == lowest["pile"]][-1]
    return top, "home" if top == lowest else "cell"


@pytest.mark.parametrize("move", [by_touch, drag, by_keyboard])
def test_a_game_is_won_and_counted_once(new_page, table_server, move):
    page = start(new_page, table_server, "Tiny", on_a_phone=move is by_touch)
    for _ in range(60):
        made, (spot, name) = figure(page, "Moves").inner_text(), next_move(page)
        if spot is None:  # it is finishing by itself
            break
        move(page, spot, name)
        expect(figure(page, "Moves")).not_to_have_text(made)
    expect(page.locator(".ending h2")).to_have_text("You won!")
    page.reload()
    expect(figure(page, "Won")).to_have_text("1")
    press(page, "Play again")
    expect(figure(page, "Moves")).to_have_text("0")


def test_undo_a_reload_and_a_new_deal_lose_nothing_and_raise_no_alarm(new_page, table_server):
    page = start(new_page, table_server, "Klondike")
    for name in ("Chat", "Players", "Invite"):
        expect(button(page, name)).to_be_hidden()
    dealt = page.evaluate(CARDS)
    for _ in range(10):  # through the stock, over, and on
        button(page, "stock: Turn").click()
    expect(figure(page, "Moves")).to_have_text("10")
    waste = {card.split()[-2] for card in page.evaluate(CARDS) if card.split()[1] == "2"}
    assert len(waste) == 3
    turned = page.evaluate(CARDS)
    page.goto(str(table_server.base_url))
    press(page, "Klondike")
    expect(figure(page, "Moves")).to_have_text("10")
    assert page.evaluate(CARDS) == turned
    page.keyboard.press("u")
    expect(figure(page, "Moves")).to_have_text("9")
    press(page, "Same deal", "Start again")
    expect(figure(page, "Moves")).to_have_text("0")
    assert page.evaluate(CARDS) == dealt

    button(page, "stock: Turn").click()
    expect(figure(page, "Moves")).to_have_text("1")
    press(page, "New deal", "New deal")
    expect(figure(page, "Lost")).to_have_text("1")
    expect(figure(page, "Moves")).to_have_text("0")
    page.locator(".check-mark").click()
    press(page, "All hands")
    expect(page.locator(".check-hands li")).to_have_attribute("data-verdict", "checked")
    with page.expect_download() as download:
        press(page, "Download the evening")
    assert verify(json.loads(download.value.path().read_text("utf-8"))) is None


def test_a_wrong_move_gives_the_rule_and_a_right_one_shows_before_the_server_answers(
    new_page, table_server
):
    page = new_page(**STILL)
    is_cut = []

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: is_cut or server.send(message))

    page.route_web_socket("**/socket", relay)
    page.goto(str(table_server.base_url))
    press(page, "FreeCell")
    page.locator(".grip").first.wait_for()
    tops = {spot["pile"]: spot for spot in spots(page)}.values()
    spot = next(spot for spot in tops if spot["card"][0] != "A")
    drag(page, spot, "home")
    expect(page.locator("#solitaire .remark")).to_contain_text("only after all the lower cards")
    is_cut.append(True)
    drag(page, spot, "cell")
    expect(page.locator(f".laid-card[data-key='{spot['card']}1']")).to_have_attribute(
        "data-in", "2"
    )
    expect(figure(page, "Moves")).to_have_text("0")


@pytest.mark.parametrize("board", [{"width": 360, "height": 520}, {"width": 553, "height": 328}])
@pytest.mark.parametrize("backs", [0, 6])
def test_a_column_of_19_can_be_read_on_a_phone(new_page, table_server, board, backs):
    page = start(new_page, table_server, "FreeCell")
    piles = [
        {"kind": kind, "fan": 1, "place": [across, down]}
        for down, kind in enumerate(["stack", "column"])
        for across in range(8)
    ]
    cards = [[]] * 15 + [["back"] * backs + ["As"] * (19 - backs)]
    script = """async ([piles, cards, board]) => (await import("/pages/solitaire/geometry.js"))
      .geometryOf(piles, cards, board, board.width > board.height).piles.at(-1).cards"""
    tops = [point["y"] for point in page.evaluate(script, [piles, cards, board])][backs:]
    assert min(b - a for a, b in zip(tops, [*tops[1:], board["height"]], strict=True)) >= 16
