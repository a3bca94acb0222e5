import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fulldeck import PokerError, poker


@pytest.mark.parametrize(
    ("text", "same", "count"),
    [
        ("AKs", "AhKh AcKc AdKd A♠K♠", 4),
        ("ak", "AKS, KAo", 16),
        ("QQ+", "QQ,KK,AA", 18),
        ("AA,QQ+", "AA-QQ", 18),
        ("ATs+", "A10s AJs AQs AKs", 16),
        ("AJo+", "AJo AQo AKo", 36),
        ("76s+", "76s", 4),
        ("22-55", "[55 - 44; 33, 22,]", 24),
        ("A2s-A5s", "A5s A4s A3s A2s", 16),
        ("JTs-76s", "JTs T9s 98s 87s 76s", 20),
        ("RANDOM", "22+ 32+ 42+ 52+ 62+ 72+ 82+ 92+ T2+ J2+ Q2+ K2+ A2+", 1326),
        ("AA:0.5,KK:.5", "0.5(AA, KK)", 12),
        ("50%(AA)", "AA : 50%", 6),
        ("QQ+,KK:0.25,QQ:0", "0.25(KK) AA", 12),
        ("KK:0.25,QQ+", "QQ+", 18),
        ("44-77,66:0,55:0", "44-77,55:0,66:0, 77", 12),
    ],
)
def test_ranges_as_players_write_them(text, same, count):
    assert poker.Range(text) == poker.Range(same)
    assert len(poker.Range(text)) == count


def test_a_range_maps_hands_to_weights():
    hands = poker.Range("AA:0.5,AKo", dead="As")
    assert (len(hands), hands["Ad Ah"], hands["AhKs"], "AhKh" in hands) == (12, 0.5, 1, False)
    assert eval(repr(hands), {"Range": poker.Range}) == hands


def test_short_deck_leaves_out_the_low_cards():
    assert len(poker.Range("random", game="short-deck")) == 630
    assert poker.Range("22+", game="short-deck") == poker.Range("66+")
    with pytest.raises(PokerError, match="'55' has no hand"):
        poker.Range("AA,55", game="short-deck")


@pytest.mark.parametrize(
    "piece",
    [
        "AXs",
        "AAs",
        "A",
        "AhAh",
        "AhKhQh",
        "AhXr",
        "22-A5s",
        "A2s-A5o",
        "AKs-72s",
        "AA-AK",
        "AA:2",
        "AA:-1",
        "AA:nan",
        "AA:",
        "x(AA)",
        "0.5(AA",
        "0.5()",
    ],
)
def test_an_unreadable_piece_is_quoted(piece):
    with pytest.raises(PokerError, match=re.escape(repr(piece))):
        poker.Range(f"QQ+,{piece}")


@pytest.mark.parametrize(("text", "quote"), [("AA:0,75", "':0,75'"), ("AA KK -QQ", "'-QQ'")])
def test_a_range_that_reads_two_ways_is_refused(text, quote):
    with pytest.raises(PokerError, match=quote):
        poker.Range(text)


@given(st.text("AK2so+-:%(),. 05h", max_size=12))
def test_any_text_is_a_range_or_an_error(text):
    try:
        weights = poker.Range(text).values()
    except PokerError:
        weights = []
    assert all(0 < weight <= 1 for weight in weights)


@pytest.mark.parametrize(
    ("text", "cause"), [("[75]AA", "never closed"), ("AA:" + "1" * 20000 + "x", "weight")], ids=len
)
def test_a_bad_weight_is_refused(text, cause):
    with pytest.raises(PokerError, match=cause):
        poker.Range(text)


def test_dead_cards_stay_out_when_a_range_is_read_back():
    assert len(poker.Range(str(poker.Range("AA", dead="As")))) == 3
