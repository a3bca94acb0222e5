"""What a person has opened or chosen in a dialog stays so while the table changes."""

from playwright.sync_api import expect
from visitors import join, make_table, press, wait_for_cards


def test_open_details_and_the_focus_outlast_a_change_at_the_table(new_page, table_server):
    ann = new_page()
    link = make_table(ann, table_server, "hearts", start=True)
    wait_for_cards(ann)
    ann.locator(".check-mark").click()
    summary = ann.locator("dialog[open] summary")
    summary.click()

    join(new_page(), link, "Bob", "Just watch")

    expect(ann.locator(".ticker")).to_contain_text("Bob")
    expect(ann.locator("dialog[open] details")).to_have_attribute("open", "")
    expect(summary).to_be_focused()


def test_the_turn_clock_follows_the_hosts_choice_in_an_open_dialog(new_page, table_server):
    ann = new_page()
    bob = join(new_page(), make_table(ann, table_server, "hearts"), "Bob")
    press(ann, "Players")
    press(bob, "Players")

    ann.get_by_label("Turn clock").select_option("30")

    expect(bob.get_by_label("Turn clock")).to_have_value("30")
    expect(bob.get_by_label("Turn clock")).to_be_disabled()
    expect(ann.get_by_label("Turn clock")).to_have_value("30")
