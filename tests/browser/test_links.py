"""The invitation, and moving a seat to another address or device."""

import json
from io import BytesIO

import segno
from playwright.sync_api import expect
from visitors import HOME_NETWORK_NAME, button, make_table, press, wait_for_cards


def put_on_a_home_network(page, server):
    """The page is told what a server on 0.0.0.0 would tell it."""
    address = f"http://{HOME_NETWORK_NAME}:{server.base_url.port}/"
    choices = server.get("/choices").json() | {"addresses": [address], "command": None}
    page.route("**/choices", lambda route: route.fulfill(json=choices))


def pasted(page):
    press(page, "Chat")
    field = page.get_by_label("Your message")
    field.evaluate("(field) => field.removeAttribute('maxlength')")  # a command can be long
    page.keyboard.press("ControlOrMeta+V")
    return field.input_value()


def test_a_server_that_nobody_else_can_reach_gives_its_command(new_page, table_server):
    page = new_page()
    make_table(page, table_server, "hearts")
    press(page, "Copy the command")
    assert pasted(page) == table_server.get("/choices").json()["command"]


def test_the_invitation_has_the_real_address_and_the_host_keeps_the_seat(new_page, table_server):
    page = new_page()
    put_on_a_home_network(page, table_server)
    link = make_table(page, table_server, "hearts").replace("127.0.0.1", HOME_NETWORK_NAME)
    expect(page.get_by_label("The table's link", exact=True)).to_have_text(link)
    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="svg")
    squares = page.locator(".qr path").last.get_attribute("d")
    assert f'"{squares}"' in picture.getvalue().decode()

    press(page, "Open my seat at this address")
    expect(page).to_have_url(link)
    expect(button(page, "Start")).to_be_visible()
    assert not page.evaluate("isSecureContext")
    press(page, "Copy link")
    assert pasted(page) == link


def test_a_seat_moves_to_another_device_and_back_with_its_salt(new_page, table_server):
    laptop, phone, sockets, salts = new_page(), new_page(on_a_phone=True), [], set()

    def note_salt(frame):
        if (request := json.loads(frame)).get("act") == "salt":
            salts.add(request["hex"])

    laptop.on("websocket", lambda socket: socket.on("framesent", note_salt))
    laptop.clock.install()
    put_on_a_home_network(laptop, table_server)
    link = make_table(laptop, table_server, "hearts", start=True)
    wait_for_cards(laptop)
    press(laptop, "Players", "Move to another device")
    expect(laptop.locator("dialog .qr svg")).to_be_visible()
    laptop.on("websocket", lambda socket: sockets.append(socket))
    phone.goto(laptop.get_by_label("Your seat's link", exact=True).inner_text())
    wait_for_cards(phone)
    (salt,) = salts
    assert salt in phone.evaluate("JSON.stringify(localStorage)")
    assert phone.url == link.replace("127.0.0.1", HOME_NETWORK_NAME)

    expect(laptop.locator("#welcome")).to_have_text("Your seat has moved")
    laptop.clock.run_for(60_000)
    laptop.evaluate("dispatchEvent(new Event('online'))")
    press(laptop, "Play here instead")
    expect(phone.locator("#welcome")).to_have_text("Your seat has moved")
    wait_for_cards(laptop)
    assert len(sockets) == 1
