import json
import random
from itertools import cycle, islice
from pathlib import Path

import pytest

from fulldeck import FileError, fair, odds, packs, pbn

CODES = [card.code for card in packs.STANDARD]


def decks(count, seed=1):
    chance = random.Random(seed)
    return [chance.sample(CODES, 52) for _ in range(count)]


def dealt(name, *groups):
    return f"Dealt to {name} " + " ".join(f"[{' '.join(group)}]" for group in groups if group)


def holdem(deck, name):
    return ["Dealt to 1a2b3c ", dealt(name, deck[:2]), "Dealt to Bob [UK]", 'Bob said, "Hand #1"']


def omaha(deck, name):
    return [dealt(name, deck[:4]), f"Bob: shows [{' '.join(deck[4:8])}]"]


def draw(deck, name):
    kept = [card for card in deck[:5] if card[0] in "23457"]
    return [dealt(name, deck[:5]), "*** DRAW ***", dealt(name, kept, deck[5 : 10 - len(kept)])]


def stud(deck, name):
    third = [dealt("Bob", deck[9:10]), dealt(name, deck[:3])]
    return [*third, dealt(name, deck[:3], deck[3:4]), dealt("Bob", deck[9:11], deck[11:12])]


def history(game, decks, name="Hero", first=1000):
    return "".join(
        f"PokerStars Hand #{number}: Limit ($1/$2)\nSeat 1: {name} ($50 in chips)\n"
        + "\n".join([*game(deck, name), "*** SUMMARY ***\n\n\n"])
        for number, deck in enumerate(decks, first)
    )


@pytest.mark.parametrize("name", ["Hero", "[a b] Zoë [x]"])
@pytest.mark.parametrize(("game", "size"), [(holdem, 2), (omaha, 4), (draw, 5), (stud, 3)])
def test_each_hand_of_a_history_gives_its_first_deal(game, size, name, tmp_path):
    played = decks(1200)
    text = history(game, played, name).replace("Dealt to", "Dealt\xa0to", 9)
    (tmp_path / "log").write_text(text, "utf-8-sig", newline="\r\n")
    report = fair.audit_hands(tmp_path / "log")
    assert (report.passed, report) == (True, fair.audit_hands(deck[:size] for deck in played))


def test_a_folder_or_several_files_count_each_hand_once(cli):
    played = decks(100)
    Path("site/old").mkdir(parents=True)
    Path("site/a.txt").write_text(history(draw, played[:70]))
    Path("site/old/b.txt").write_text(history(draw, played[40:], first=1040))
    Path("site/summary.txt").write_text("PokerStars Tournament #797469411, Razz\n9 players\n")
    Path("site/table.png").write_bytes(b"\x89PNG")
    assert fair.audit_hands("site") == fair.audit_hands(deck[:5] for deck in played)
    for paths in (["site"], ["site/a.txt", "site/old/b.txt"], ["site", "--hands", "site/a.txt"]):
        assert json.loads(cli("audit", "--json", "--hands", *paths).out)["decks"] == 100


def test_a_board_in_two_files_counts_once(tmp_path):
    deals = list(islice(odds.deals(dict.fromkeys(pbn.SEATS), cards=13, seed=1), 60))
    for name in ("open.pbn", "closed.pbn"):
        (tmp_path / name).write_text(pbn.text(deals))
    assert fair.audit_hands(tmp_path) == fair.audit_hands(deals)


def test_hands_of_two_sizes_can_be_split_as_the_message_says(cli, refusal):
    Path("mixed").write_text(history(holdem, decks(60)) + history(omaha, decks(70, 2), first=1))
    assert "--cards 2" in refusal("audit", "--hands", "mixed")
    for size, count in ((2, 60), (4, 70)):
        report = json.loads(cli("audit", "--hands", "mixed", "--cards", size, "--json").out)
        assert (report["hands"], report["decks"]) == ([size], count)


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("My hands, as dealt in May\n\nfirst,second\n", "{},{}"),
        ("```\n", "{} {} | folded"),
        ("Hand #,Cards\n", "#1,{} {}"),
        ("", "tourney #2,{} {}"),
        ("C1,C2\n", "{},{}"),
        ("C1,C2,Pot\n", "{},{},12"),
        ("# Ah Kd\n", "{} {} #lost, to a pair of kings\n# As Ad"),
        ("sep=;\n", "{};{}"),
        ("hand,notes\n", '{} {},"lost (again), #3\nof the night"'),
        ("", "2024-05-01 20:15\t{}\t{}\tfolded, sadly"),
        ('"no","hand"\n', '"7","{}, {}"'),
    ],
)
def test_a_spreadsheet_gives_the_report_of_the_clean_file(top, row, tmp_path):
    hands = [deck[:2] for deck in decks(60)]
    (tmp_path / "log").write_text(top + "\n".join(row.format(*hand) for hand in hands))
    assert fair.audit_hands(tmp_path / "log") == fair.audit_hands(hands)


@pytest.mark.parametrize(
    "rows",
    [
        ["cash,{} {}", "#2 table,{} {}", "# a break\ncash,{} {}"],
        ["1,{},{},", "2,{},{},", "3,{},{},lost to As Ks", "4,{},{},bad beat by Qh"],
    ],
)
def test_an_occasional_note_changes_nothing(rows, tmp_path):
    hands = [deck[:2] for deck in decks(60)]
    lines = (row.format(*hand) for row, hand in zip(cycle(rows), hands))
    (tmp_path / "log").write_text("\n".join(lines))
    assert fair.audit_hands(tmp_path / "log") == fair.audit_hands(hands)


def test_the_commonest_size_is_advised_first(tmp_path):
    (tmp_path / "a.txt").write_text(history(draw, decks(2)))
    (tmp_path / "b.txt").write_text(history(holdem, decks(90), first=1))
    (tmp_path / "c.txt").write_text(history(omaha, decks(6), first=100))
    with pytest.raises(FileError, match="--cards 2 takes 90, --cards 4 takes 6, --cards 5 takes 2"):
        fair.audit_hands(tmp_path)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("pn|a,b,c,d|st||md|3SAK2H3D4C5,,,|", "it is LIN, but .* reads PBN"),
        ("variant = 'NT'\nactions = ['d dh p1 AcAs']", "it is PHH, but .* reads PBN"),
        ("Dear diary", "line 1: 'Dear diary' is not a deal; .* reads PBN"),
        ("Dealt to Hero [Ah Kd]", "line 1: a hand must start"),
        ("Hand #1\nDealt to A [Ah Kd]\nDealt to B [2c 2d]", "line 3: .* both 'A' and 'B'"),
        ("Hand #1: 6+ Hold'em\nDealt to A [Ah Kd]", "line 2: .* --pack short-deck"),
        ("Hand #1\nDealt to A [Ah Kx]", "line 2: 'Kx' is not a card"),
        ("Date,Hand,Flop\n1/2,Ah Kd,2c 3c 4c", "columns 'Hand' and 'Flop' .* remove"),
        ("Hand,Think time\nAh Kd,4s", "columns 'Hand' and 'Think time' .* remove"),
        ("Ah,Kd\nAs,2d\n2c,3c\n4c,5c,6c,7c", "line 4: it has 1 hand of 4"),
        ("#1,Ah Kd\n#2,folded\n#3,As 2d", "line 2: .folded. is not a card"),
        ("Ah Kx\nAh Kd", "line 1: 'Kx' is not a card"),
        ("Ah,Kd folded\nAs,2d folded", "line 1: 'folded' is not a card"),
        ("Ah Kd,won\n,folded\nAs 2d,won", "line 2: hand 1 has no cards"),
    ],
)
def test_what_cannot_be_read_without_bias_is_refused(text, named, tmp_path):
    (tmp_path / "log").write_text(text)
    with pytest.raises(FileError, match=named):
        fair.audit_hands(tmp_path / "log")
