"""No change to what a page is told may both show another card and keep the tick."""

from mutations import mutate, record


def test_a_change_leaves_the_cards_or_costs_the_tick_or_is_taken_on_trust(tmp_path):
    record(tmp_path)
    tally, missed = mutate(tmp_path, seed=1, count=160)
    assert missed == []
    assert min(tally["same cards"], tally["no tick"]) > 20
