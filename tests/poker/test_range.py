import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fulldeck import Hand, PokerError, packs, poker
from fulldeck.poker._ranges.holdem import BEST_FIRST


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
        ("AcT", "AcTh AcTc AcTd AcTs", 4),
        ("KTd", "KhTd KcTd KdTd KsTd", 4),
        ("Qd8+", "Qd8 Qd9 TQd QdJ", 16),
        ("8Qd+", "Qd8-QdJ", 16),
        ("Qd8s+", "Qd8s Qd9s QdTs QdJs", 4),
        ("Ah4h-", "Ah2h-Ah4h", 3),
        ("AsK", "AsKh AsKc AsKd AsKs", 4),
        ("AAh", "AhAc AhAd AhAs", 3),
        ("Ahx", "AhA Ah2+", 51),
        ("Axh", "AAh A2h+", 51),
        ("Asxs", "As2s+", 12),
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
        "AZs",
        "AAs",
        "A",
        "AhAh",
        "AhKhQh",
        "AhXr",
        "22-A5s",
        "A2s-A5o",
        "AKs-72s",
        "AA-AK",
        "AhKo",
        "Ah2-Ad5",
        "A2-Ah5",
        "AA : 2",
        "22 \u2013 A5s",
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


@pytest.mark.parametrize(
    "typed", ["AA:0,75", "QQ @ 0.5", "55: 66", "AA 50%", "ATs+   12.5%", "50% (AA)"]
)
def test_a_range_that_reads_two_ways_is_refused_as_it_was_typed(typed):
    with pytest.raises(PokerError, match=re.escape(f"{typed!r} can be read two ways")):
        poker.Range(f"KK, {typed}, JJ")


def test_a_minus_after_a_space_is_not_a_run():
    with pytest.raises(PokerError, match="'-QQ'"):
        poker.Range("AA KK -QQ")


@given(st.text("AK2so+-:%(),. 05h[]/!@*", max_size=12))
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


@pytest.mark.parametrize(
    ("text", "count", "weight"),
    [
        ("QQ,[40.0]AJs,KQo[/40.0],[12.5]88[/12.5]", 28, 13.15),
        ("100: KK, AQs, 60: AJs, 30: ATs", 18, 13.6),
        ("60: AJs, 22, 75: KK", 16, 10.5),
        ("QQ@50", 6, 3),
        ("{ 22+, A2s+ }", 126, 126),
        ("QJ-98s,Q9s+", 24, 24),
        ("44-", 18, 18),
        ("A*", 198, 198),
        ("Ax", 198, 198),
        ("Axs", 48, 48),
        ("TT+!AA", 24, 24),
        ("TT+, !AA", 24, 24),
        ("[99], [AA]", 12, 12),
        ("100%", 1326, 1326),
        ("1%:0.5", 12, 6),
    ],
)
def test_ranges_as_other_tools_write_them(text, count, weight):
    hands = poker.Range(text)
    assert (len(hands), sum(hands.values())) == (count, pytest.approx(weight))


def test_the_best_hands_are_in_order_of_equity_against_a_random_hand():
    equities = poker.equity_by_hand(["random", "random"])
    bands = [poker.Range(f"{start}%-{start + 1}%") for start in range(100)]
    assert sum(map(len, bands)) == 1326
    order = [equities[next(iter(poker.Range(name)))].equity for name in BEST_FIRST.split()]
    assert (len(order), order) == (169, sorted(order, reverse=True))
    assert poker.Range("5%") | "5%-10%" == poker.Range("10%")
    assert poker.Range("4%") == poker.Range("77+,AKs")


def test_ranges_are_built_in_code():
    a, b = poker.Range({"AKs": 0.5, "QQ+": 1}), poker.Range({"AK": 0.25, "AA": 1})
    assert (a | b, a & b) == (poker.Range("QQ+,AKo:.25,AKs:.5"), poker.Range("AA,AKs:.25"))
    assert a - b == poker.Range("KK,QQ,AKs:.25")
    assert (a["AKs"], "AA" in a, "AK" in a, "JJ" in a) == (0.5, True, False, False)
    assert poker.Range([Hand("As Kd"), "QhQc"]) == poker.Range("AsKd,QhQc")
    for bad in ({"AA": 2}, [Hand("As")], 5):
        with pytest.raises(PokerError):
            poker.Range(bad)


NAMES = {
    "holdem": ["random", "22+", "TT-77", "A5s+", "KT+", "Qx", "AhKd", "7c7d", "30%", "JTo-54o"],
    "omaha": ["AA**", "KK**ds", "AsKs**", "JT98-8765r", "AhKd2c3c", "QQ**+", "A234ss"],
}


@pytest.mark.parametrize("game", NAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_a_ranges_text_reads_back_equal(game, data):
    weights = st.sampled_from([0, 1, 1, 0.5]) | st.floats(1e-9, 1)
    parts = data.draw(st.dictionaries(st.sampled_from(NAMES[game]), weights, max_size=3))
    hands = poker.Range(parts, dead=data.draw(st.sampled_from(["", "As", "Kd 7c"])), game=game)
    assert poker.Range(str(hands), game=game) == hands


def test_a_ranges_text_is_compact():
    assert (
        str(poker.Range("AA KK QQ 77 66 55 AKs AQs AKo AQo AJs KQo:.5"))
        == "QQ+,77-55,AQ+,AJs,KQo:0.5"
    )
    assert str(poker.Range("AAxx", dead="As", game="plo")) == "AA**,!As***"


def shape(hand):
    return sorted(Counter(card.suit for card in hand).values())


@pytest.mark.parametrize(
    ("text", "count", "fits"),
    [
        ("AAxx", 6961, lambda hand, ranks: ranks.count("A") >= 2),
        ("AK**", 17316, lambda hand, ranks: "A" in ranks and "K" in ranks),
        ("AAKKds", 6, lambda hand, ranks: ranks == "AAKK" and shape(hand) == [2, 2]),
        ("JT98-8765", 1024, lambda hand, ranks: ranks in ("89JT", "789T", "6789", "5678")),
        (
            "AsAK*r",
            None,
            lambda hand, ranks: (
                "AAK" in "".join(r for r in ranks if r in "AK")
                and "As" in Hand(hand)
                and len(shape(hand)) == 4
            ),
        ),
        (
            "KKQ*ss!KKQQ",
            None,
            lambda hand, ranks: (
                ranks.count("K") >= 2
                and ranks.count("Q") == 1
                and shape(hand) not in ([2, 2], [1] * 4)
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_omaha_ranges_hold_what_a_search_of_every_hand_finds(text, count, fits):
    expected = {hand for hand, ranks in every_omaha_hand() if fits(hand, ranks)}
    assert set(poker.Range(text, game="omaha")) == expected
    assert count in (None, len(expected))


@cache
def every_omaha_hand():
    codes = {card: card.rank.code for card in packs.STANDARD}
    return [
        (hand, "".join(sorted(map(codes.get, hand)))) for hand in combinations(packs.STANDARD, 4)
    ]


def test_too_many_omaha_runs_are_refused():
    with pytest.raises(PokerError, match="500 runs"):
        poker.Range("22**+," * 501, game="omaha")
