import re

import pytest

from fulldeck import ArgumentError, Deck, FileError, Hand, pbn

HANDS = ["AKQ2.T98.765.432", "JT9.AKQ2.T98.765", "876.765.AKQ2.T98", "543.J43.J43.AKQJ"]
DEAL = dict(zip(("north", "east", "south", "west"), map(Hand, HANDS), strict=True))
TAG = f'[Deal "N:{" ".join(HANDS)}"]'


@pytest.fixture
def read(tmp_path):
    def deals(text, encoding="utf-8"):
        (tmp_path / "a.pbn").write_bytes(text.encode(encoding))
        return pbn.read(tmp_path / "a.pbn")

    return deals


def test_boards_follow_the_laws_of_duplicate():
    text = pbn.text([DEAL] * 17)
    assert "".join(re.findall(r'Dealer "(.)"', text)) == "NESW" * 4 + "N"
    assert " ".join(re.findall(r'Vulnerable "(\w+)"', text)) == (
        "None NS EW All NS EW All None EW All None NS All None NS EW None"
    )
    assert f'[Deal "E:{" ".join(HANDS[1:] + HANDS[:1])}"]\r\n' in text
    assert text.startswith("% PBN 2.1\r\n% EXPORT\r\n[Event ")


def test_what_is_written_is_read_back(tmp_path):
    deals = [Deck(seed=seed).deal(4, 13) for seed in range(5)]
    pbn.write(tmp_path / "a.pbn", deals)
    found = [list(map(set, deal.values())) for deal in pbn.read(tmp_path / "a.pbn")]
    assert found == [list(map(set, deal)) for deal in deals]


@pytest.mark.parametrize("deal", [Deck().deal(4, 5), [HANDS[0]] * 4, {"n": HANDS[0]}, 5])
def test_only_a_bridge_deal_is_written_and_the_old_file_stays(deal, tmp_path):
    (tmp_path / "a.pbn").write_text("old")
    with pytest.raises(ArgumentError, match="deal 2 is not a bridge deal"):
        pbn.write(tmp_path / "a.pbn", [DEAL, deal])
    assert (tmp_path / "a.pbn").read_text() == "old"


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        TAG,
        f'% PBN 2.1 {{\r\n[Event "Tromsø; {{open"]\r\n{TAG}\r\n[Auction "N"]\r\n1NT {{ok}} AP',
        f'{{ A lesson.\n\n[Deal "N:A..."] was wrong. }} [Board "1"] {TAG} ; [Deal "x"]\n',
        f'[ deal "s:{" ".join(HANDS[2:] + HANDS[:2]).lower().replace("t", "10")} " ]\r',
        f'[Deal ""]\n\n[Deal "?"]\n\n{TAG}\n[ScoreTable "Names\\20L;Score"]\n"A {{ B" 420\n',
        f'[Board "1"]\n{TAG}\n\n[Board "#"]\n[Deal "#"]\n\n{TAG}\n[Board "1"]\n[Board "2"]\n',
    ],
)
def test_a_file_as_it_is_really_written(read, text, encoding):
    assert read(text, encoding) == [DEAL]


def test_a_deal_under_another_number_is_another_board(read):
    assert read(f'[Board "1"]\n{TAG}\n[Board "2"]\n{TAG}\n') == [DEAL] * 2


def test_unknown_hands_are_left_out(read):
    assert read('[Deal "W:- AK..2. - .QJT.."]') == [
        {"north": Hand("AsKs2d"), "south": Hand("QhJhTh")}
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As Kd", "holds no deal"),
        (f"\n{TAG[:40]}", "line 2: .* is not a whole tag"),
        (TAG.replace("N:", ""), "line 1: .* is not a seat, a colon and four hands"),
        (TAG.replace("AKQ2.T", "AKQX.T", 1), "'AKQX.T98.765.432' is not a hand"),
        (TAG.replace("543", "A43"), "holds the Ace of Spades more than once"),
        (f"{TAG}\n{{ and then", "line 2: a comment opens"),
        ("x" * 20_001, "too long"),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_named_with_its_line(read, text, message):
    with pytest.raises(FileError, match=f"a.pbn.*{message}"):
        read(text)


OTHER = TAG.replace("N:", "E:")


def test_an_escaped_quote_does_not_end_a_tag(read):
    text = f'[Event "a \\"] {{ b"]\n{TAG}\n\n{TAG}\n\n[Event "}}"]\n[Site "C:\\"]\n{TAG}\n'
    assert read(text) == [DEAL] * 3


@pytest.mark.parametrize(
    "text",
    [
        TAG.replace("Deal ", "Deal\n"),
        TAG.replace("]", "\n]"),
        TAG.replace(" 876", "\n876"),
        f'[Event "The "Big" one\n{{ of the year"]\n{TAG}',
        f'[Event "never closed\n{TAG}',
        f"{TAG}\n{TAG}",
        f'[Board "1"]\n{TAG}\n{OTHER}',
    ],
)
def test_a_tag_may_span_lines_and_a_repeat_is_ignored(read, text):
    assert read(text) == [DEAL]


def test_a_bare_list_of_deal_tags_loses_none(read):
    assert len(read(f"{TAG}\n{OTHER}\n{TAG}\n")) == 3


def test_a_deal_inside_an_unclosed_tag_is_not_lost_unnoticed(read):
    with pytest.raises(FileError, match=r"line 2: .* is not a whole tag"):
        read(f'{TAG}\n[Event "open {OTHER}')


@pytest.mark.parametrize("piece", ['[a"', '"\\"', "[  ", "[aa"])
def test_long_lines_of_unclosed_tags_are_passed_over(read, piece):
    assert read(f"{piece * 6_600}\n" * 10 + TAG) == [DEAL]
