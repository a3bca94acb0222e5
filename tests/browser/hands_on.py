"""Playing at the table as a person does: by touch, by mouse, or by keyboard alone."""

from playwright.sync_api import expect

SIZES = {"upright": (360, 640), "sideways": (844, 340), "laptop": (1366, 768)}
STILL = {"reduced_motion": "reduce"}  # which is quicker to draw
READY = "#play:not([data-busy]) :is(.moves.yours, .way-on)"

# Whatever is off the screen, or is a button with something else over it.
OUT_OF_REACH = """() => {
  const parts = "#play :is(button, input, .plate, .felt .card, .chips, .prompt)";
  const faults = [...document.querySelectorAll(parts)].filter((each) => {
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    if (each.closest(".score-pad") || each.getAnimations().length) return false;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return each.matches("button, input") && !each.contains(hit) && !hit?.closest(".notices");
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...faults.map((each) => each.outerHTML.slice(0, 120)), ...(scrolls ? ["scrolls"] : [])];
}"""

# Labels that lie on each other, text under 12 px, and buttons under 40 px high.
HARD_TO_READ = """() => {
  const shown = (parts) => [...document.querySelectorAll(parts)].filter((e) => e.checkVisibility());
  const labels = shown(
    ".plate, .act, .table-facts > *, .hand-note, .remark:not(:empty), .felt .pile");
  const overlaps = labels.flatMap((one, at) => labels.slice(at + 1).flatMap((other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return wide > 1 && high > 1 ? `${one.innerText} covers ${other.innerText}` : [];
  }));
  const hasText = (each) => [...each.childNodes].some((node) => node.data?.trim());
  const small = shown("body *").filter((each) =>
    hasText(each) && parseFloat(getComputedStyle(each).fontSize) < 12);
  const low = shown("button").filter((each) => each.getBoundingClientRect().height < 40);
  return [...overlaps, ...[...small, ...low].map((each) => each.outerHTML.slice(0, 120))];
}"""


def resize(page, size):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    shape = {"upright": "tall", "sideways": "short", "laptop": "wide"}[size]
    expect(page.locator("#play")).to_have_attribute("data-shape", shape)


def by_touch(target):
    target.tap()


def by_mouse(target):
    target.click()


def by_keyboard(target):
    page = target.page
    way = """(target) => target === document.activeElement ? "Enter"
      : target.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
    for _ in range(80):
        page.keyboard.press(key := target.evaluate(way))
        if key == "Enter":
            return
    raise AssertionError(f"Tab never reaches {target}")


def wait_for_turn(page):
    page.locator(READY).wait_for()


def take_hint(page, press):
    """Makes the move that Hint advises. A last card is left to play itself."""
    if page.locator(".held").count() <= 1:
        page.wait_for_timeout(100)
        return
    press(page.get_by_role("button", name="Hint"))
    press(page.locator(".move.hinted"))


def play_hand(page, press, move=take_hint):
    wait_for_turn(page)
    while not page.locator(".result").count():
        move(page, press)
        wait_for_turn(page)


def held(page):
    return page.locator(".own-hand .card").evaluate_all("all => all.map((c) => c.dataset.card)")


def drag(card, onto):
    """By mouse. The card is held by its corner, since the next one covers the rest."""
    card.hover(position={"x": 8, "y": 30})
    card.page.mouse.down()
    card.page.mouse.move(*middle_of(onto), steps=3)
    card.page.mouse.up()


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
