import gzip
import json

import numpy as np
import pytest

from fulldeck import Deck, FileError, Hand, fair
from fulldeck.fair._logs import lines as logs

DECKS = [Deck(seed=seed)[:] for seed in range(120)]
CODES = [deck.code.split() for deck in DECKS]
NUMBERS = [[card.number for card in deck] for deck in DECKS]
FROM_ONE = [[number + 1 for number in deck] for deck in NUMBERS]
SYMBOLS = [[card.code[0].replace("T", "10") + card.suit.symbol for card in deck] for deck in DECKS]
HEADER = [f"card {place}" for place in range(1, 53)]


def lines(rows, between=" "):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


def indexed(rows, first=0):
    return [[index, *row] for index, row in enumerate(rows, first)]


FORMS = {
    "codes": lines(CODES),
    "run together": lines(SYMBOLS, ""),
    "names": lines([[deck] for deck in DECKS]).upper(),
    "reprs": lines([[list(deck)] for deck in DECKS]),
    "labelled": lines([[f"Deck #{index}:", deck] for index, deck in enumerate(DECKS)]),
    "numbers": lines(NUMBERS, "\t").strip(),
    "numbers from one, index from zero": lines(indexed(FROM_ONE), ";"),
    "logging": lines([["2026-01-02 10:11:12,000 INFO dealer: deck 7:", *row] for row in CODES]),
    "keyed": lines([[f"id={index} deck={','.join(row)}"] for index, row in enumerate(CODES)]),
    "floats": lines([[f"{number:.18e}" for number in deck] for deck in NUMBERS]),
    "title and header": "Run 7 of 2026, 52 cards\n\n"
    + lines([["n", *HEADER], *indexed(FROM_ONE, 1)], ","),
    "dated": "made 2026-12-25 09:12:11\n" + lines(FROM_ONE),
    "an index that restarts": lines([[1 + i % 30, 1 + i % 2, *r] for i, r in enumerate(FROM_ONE)]),
    "braces": lines([[json.dumps(row)] for row in CODES]).replace("[", "{").replace("]", "}"),
    "pandas": lines([["", *range(52)], *indexed(NUMBERS)], ","),
    "pandas without an index": lines([range(52), *NUMBERS], ","),
    "numbered columns over cards": lines([["deck", *range(1, 53)], *indexed(CODES)], ","),
    "quotes and blank rows": lines([[f'"{code}"' for code in row] for row in CODES], ",").replace(
        "\n", "\n,,,\n"
    ),
    "two logs joined": lines([HEADER, *CODES[:110], ["# second run"], HEADER, *CODES[110:]], ","),
    "numpy reprs": lines([[[np.int64(number) for number in deck]] for deck in NUMBERS]),
    "pokerkit": lines([[f"{card} ({card.code})".upper() for card in deck] for deck in DECKS], ", "),
    "a list of lists": repr(CODES),
    "an array": np.array2string(np.array(NUMBERS), threshold=10**6),
    "json in a fence": f"```json\n{json.dumps(CODES)}\n```",
    "many labels": lines([["word"] * 20 + row for row in CODES]),
    "a constant label": lines([[7, *row] for row in NUMBERS]),
    "rank and suit": lines(
        [[json.dumps([{"rank": c.rank.code, "suit": c.suit_name} for c in deck])] for deck in DECKS]
    ),
    "pandas json": json.dumps(
        {at: dict(enumerate(column)) for at, column in enumerate(zip(*NUMBERS, strict=True))}
    ),
    "pandas json by row": json.dumps({at: dict(enumerate(row)) for at, row in enumerate(NUMBERS)}),
    "json": json.dumps(SYMBOLS),
    "json indented": json.dumps(NUMBERS, indent=2),
    "json strings": json.dumps([str(deck) for deck in DECKS]),
    "json wrapped": json.dumps(
        {"meta": {"by": "a test"}, "decks": CODES, "at": "2026-12-25 09:12:11"}
    ),
    "json records": json.dumps([dict(zip(HEADER, row, strict=True)) for row in CODES]),
    "json with hands": lines(
        [[json.dumps({"deck": row, "hands": [row[:5], row[5:10]]})] for row in CODES]
    ),
    "json lines": lines([[json.dumps(row)] for row in SYMBOLS]),
    "json lines of objects": lines(
        [[json.dumps({"at": "09:12:11", "deck": row})] for row in NUMBERS]
    ),
}


@pytest.fixture
def audit(tmp_path):
    def of_text(text, encoding="utf-8", newline="\n", **options):
        (tmp_path / "log").write_text(text, encoding, newline=newline)
        return fair.audit(tmp_path / "log", **options)

    return of_text


def figures(report):
    return report.decks, report.positions, [check.p_value for check in report.checks]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_every_form_gives_the_same_report(audit, monkeypatch, form, encoding, newline):
    monkeypatch.setattr(logs, "_HEAD", 4000)  # so that rows straddle the reads
    assert figures(audit(FORMS[form], encoding, newline)) == figures(fair.audit(DECKS))


def test_skipped_lines_are_named(audit, caplog):
    audit(FORMS["two logs joined"])
    assert "line 1 is a title or header" in caplog.text
    assert "2, at [112, 113]" in caplog.text


def test_a_guess_is_pointed_out_once(audit, caplog):
    audit(lines([[json.dumps({"deck": CODES[0], "shuffled": row})] for row in CODES]))
    audit(lines([[number for number in row if number != 51] for row in NUMBERS]))
    assert caplog.messages == [
        "taking 'deck' for the deck, and not 'shuffled'",
        "every deck has 51 cards, not 52; taking that to be the pack",
    ]


@pytest.mark.parametrize("first", [[1, 2, 3], [3, 1, 2]])
def test_a_small_packs_first_row_is_data_even_in_order(audit, first):
    assert audit(lines([first, *[[2, 1, 3]] * 59])).decks == 60
    assert audit(lines([["deck", 1, 2, 3], *indexed([first, *[[2, 1, 3]] * 59], 1)])).decks == 60


def test_the_starting_order_is_named_and_can_be_given(audit):
    unshuffled = lines([CODES[0]] * 60)
    assert audit(unshuffled).start == "pack order (Ah 2h ... Ks)"
    report = audit(unshuffled, start=DECKS[0])
    assert report.start.startswith("as given")
    assert "52.00 cards stay in place" in report.checks[1].finding
    with pytest.raises(FileError, match=r"line 1 .* not among the 3 cards"):
        audit(unshuffled, start=Hand("As Ks Qs"))


@pytest.mark.parametrize("line", [1, 2, 120])
@pytest.mark.parametrize(("rows", "ace"), [(CODES, "Ah"), (indexed(CODES), "Ah"), (NUMBERS, 0)])
@pytest.mark.parametrize(
    ("instead", "named"),
    [
        (lambda row: [], r"(\(Ah\)|card 0) is missing"),
        (lambda row: ["Zz"], "'Zz' is not a card"),
        (lambda row: [row[-1]], "is repeated"),
    ],
)
def test_a_bad_row_is_named_wherever_it_is(audit, line, rows, ace, instead, named):
    row = rows[line - 1]
    at = row.index(ace)
    damaged = [*rows[: line - 1], row[:at] + instead(row) + row[at + 1 :], *rows[line:]]
    with pytest.raises(FileError, match=f"line {line} .*{named}"):
        audit(lines(damaged))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(text, cause, id=cause)
        for text, cause in [
            (lines([CODES[0][:4], *CODES]), "line 1 .* is missing, with 47 more"),
            (lines([row * 2 for row in CODES]), "is repeated"),
            (lines([row[-1:] + row for row in CODES]), "line 1 .* is repeated"),
            (lines([row[-1:] + row for row in NUMBERS]), "two ways.* repeated"),
            (lines([*NUMBERS, ["#REF!", *NUMBERS[0][1:]]]), "line 121 .*'#REF!'"),
            (lines([[*row, "ok"] for row in indexed(CODES)]), "trailing column.* --columns 2-53"),
            (
                lines([["Deck 1:", *CODES[0][:9]], *[["Deck 2:", *r] for r in CODES]]),
                "line 1 .* 42",
            ),
            (lines([["undefined"] * 52, *CODES]), "line 1 .*'undefined"),
            (lines([["undefined", *row[1:]] for row in CODES]), "line 1 .* is missing"),
            (lines([*CODES, ["#N/A"] * 52]), "line 121 .*'#N/A"),
            (lines([["#1", *row] for row in [*CODES, CODES[0][:9]]]), "line 121 .* is missing"),
            (lines([row[:-1] for row in CODES]), "line 1 .*\\) is missing"),
            (lines([row[:-1] for row in NUMBERS]), "line 1 .*card [0-9]+ is missing"),
            ("[]\n" + FORMS["json lines"], "line 1 .*'\\[\\]'"),
            ('{"id": 0, "deck": null}\n' + FORMS["json lines of objects"], "line 1 .*'null'"),
            (lines([[json.dumps({"at": "x", "a": {"deck": r}})] for r in [[], *CODES]]), "deck 1"),
            (lines([*NUMBERS[:5], *CODES]), "line 1 .* is not a deck"),
            ("ERROR shuffle failed\n" * 2 + lines(CODES), "line 1 .*'ERROR"),
            (lines([[0, *[""] * 52], *indexed(CODES, 1)], ","), "line 1 .*'0' is not a deck"),
            (lines([["#", 7, *row] for row in [*CODES, CODES[0][1:]]]), "line 121 .* is missing$"),
            ("no cards here\n", "3 to 100,000 .*'no cards here'"),
            (json.dumps(NUMBERS)[:-1], "the JSON is cut short"),
            (json.dumps(NUMBERS)[:-20], "cut short or damaged"),
            (json.dumps([*NUMBERS, None], indent=0), "deck 121.*'null'"),
            (json.dumps([*NUMBERS, []]), "deck 121"),
            (json.dumps([{"before": [0, 1, 2], "after": [1, 2, 0]}]), "name one with --key"),
            ("[" * 100_000, "limit is 32 levels"),
            ("1 " * 3_000_000, "limit is 4,000,000"),
        ]
    ],
)
def test_a_bad_log_is_refused_with_the_cause(audit, text, cause):
    with pytest.raises(FileError, match=cause):
        audit(text)


TABLE_ZERO = lines([["table", *HEADER], *[[0, *row] for row in FROM_ONE]], ",")
TWO_LISTS = lines([[json.dumps({"was": CODES[0], "is": row})] for row in CODES])


@pytest.mark.parametrize(
    ("text", "advice", "option"),
    [
        (TABLE_ZERO, "two ways.*--columns 2-53", {"columns": "2-53"}),
        (TABLE_ZERO, "two ways", {"columns": "card 1-card 52"}),
        (TABLE_ZERO, "two ways", {"columns": range(2, 54)}),
        (lines([["dealt n=52", row] for row in NUMBERS]), "--columns 4-55", {"columns": "4-55"}),
        (
            lines([[*row, n] for n, row in enumerate(NUMBERS)], ","),
            "--columns 1-52",
            {"columns": "1-52"},
        ),
        (
            lines([["at", "deck", "by"], *[["1 May", deck.code, "me"] for deck in DECKS]], ";"),
            "trailing",
            {"columns": "deck"},
        ),
        (
            "".join(deck.code.replace(" ", "\n") + "\nnext\n" for deck in DECKS),
            "--cards 52",
            {"cards": 52},
        ),
        ("".join("Trial 7\n" + lines([[n] for n in row]) for row in NUMBERS), "", {"cards": 52}),
        ("".join(Deck(seed=seed).grid() for seed in range(120)), "--cards 52", {"cards": 52}),
        (
            lines([["INFO deck", row, "\nINFO seat 3 wins"] for row in CODES]),
            "--cards 52",
            {"cards": 52},
        ),
        (TWO_LISTS, "--key", {"key": "is"}),
        (json.dumps({"was": [CODES[0]] * 120, "is": CODES}), "--key", {"key": "is"}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_option_that_settles_it(audit, text, advice, option):
    with pytest.raises(FileError, match=advice or None):
        audit(text)
    assert figures(audit(text, **option)) == figures(fair.audit(DECKS))


@pytest.mark.parametrize(
    ("text", "option", "cause"),
    [
        (lines([[0, *(n for n in row if n != 51)] for row in NUMBERS]), {}, "two ways.* lost"),
        (lines([row[:20] for row in CODES]), {}, "not whole decks.* only the dealt cards"),
        (lines([row[:20] for row in NUMBERS]), {}, "not whole decks.* only the dealt cards"),
        (lines([row * 6 for row in CODES]), {}, "not whole decks.* shoe"),
        (lines([*CODES[:70], CODES[0][1:], *CODES]), {"cards": 52}, "deck 72.* repeated"),
        (lines([*CODES, CODES[0][:5]]), {"cards": 52}, "5 cards are left over"),
        (TABLE_ZERO, {"columns": "hand"}, "no column 'hand'"),
        (TABLE_ZERO, {"key": "deck"}, "for JSON"),
        (TWO_LISTS, {"key": "deck"}, "no key 'deck'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_whole_decks_gets_no_verdict(audit, text, option, cause):
    with pytest.raises(FileError, match=cause):
        audit(text, **option)


def test_rows_from_before_each_shuffle_are_pointed_out(audit):
    report = audit(lines([row for after in NUMBERS for row in (range(52), after)]))
    assert "half of the rows are unshuffled" in str(report)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(gzip.compress(b"0 1 2", mtime=0), "compressed"), (b"PK\3\4rest", "workbook")],
)
def test_a_file_that_is_not_text_is_named(tmp_path, content, cause):
    (tmp_path / "log").write_bytes(content)
    with pytest.raises(FileError, match=cause):
        fair.audit(tmp_path / "log")
