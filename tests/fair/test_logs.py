import gzip
import json
import re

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
            (
                lines([[*row, "ok"] for row in indexed(CODES)]),
                "'ok' is not a card.* --columns 2-53",
            ),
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
            "'me' is not a card",
            {"columns": "deck"},
        ),
        (
            "".join(deck.code.replace(" ", "\n") + "\nnext\n" for deck in DECKS),
            "--cards 52",
            {"cards": 52},
        ),
        (
            "".join("Trial 7\n" + lines([[n] for n in row]) for row in NUMBERS),
            "--cards",
            {"cards": 52},
        ),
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
    with pytest.raises(FileError, match=advice):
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


def records(rows, **labels):
    return [dict(zip(HEADER, row, strict=True)) | labels for row in rows]


def json_lines(values):
    return lines([[json.dumps(value)] for value in values])


def advised(audit, text):
    """The refusal, and each option that it names."""
    with pytest.raises(FileError) as refusal:
        audit(text)
    message = str(refusal.value)
    found = re.findall(r"--(columns|cards) ([-0-9]+)", message)
    return message, [{name: int(value) if name == "cards" else value} for name, value in found]


AND_52 = [[*row, 52] for row in NUMBERS]
UNCHANGING = {
    "last": lines(AND_52),
    "first": lines([[52, *row] for row in NUMBERS]),
    "under a header": lines([range(53), *AND_52], ","),
    "between labels": lines([[n, *row, "Ann Lee"] for n, row in enumerate(AND_52)], ","),
    "a status in json lines": json_lines(records(FROM_ONE, status=0)),
    "a status in json": json.dumps(records(FROM_ONE, status=0), indent=1),
    "a list of lists": json.dumps(AND_52),
    "under a key": json_lines({"id": n, "deck": row} for n, row in enumerate(AND_52)),
    "under a key in json": json.dumps({"decks": AND_52}),
}


@pytest.mark.parametrize("form", UNCHANGING)
def test_a_number_that_never_moves_gets_both_readings(audit, form):
    message, (as_label, as_card) = advised(audit, UNCHANGING[form])
    assert re.search("two ways: decks of 52 .* or decks of 53 .* never moves", message)
    assert figures(audit(UNCHANGING[form], **as_label)) == figures(fair.audit(DECKS))
    report = audit(UNCHANGING[form], **as_card)
    assert (report.cards, report.passed) == (53, False)


@pytest.mark.parametrize("rows", [CODES, NUMBERS, FROM_ONE])
@pytest.mark.parametrize("pick", [min, max])
@pytest.mark.parametrize("place", [0, 20, 51])
def test_a_card_of_a_usual_pack_that_never_moves_fails(audit, rows, pick, place):
    stuck = pick(rows[0])
    others = [[card for card in row if card != stuck] for row in rows]
    report = audit(lines([[*row[:place], stuck, *row[place:]] for row in others] * 3))
    assert (report.cards, report.passed) == (52, False)
    assert max(map(max, report.positions)) == 360


NAMES = ["Ann Lee", "Bo", "Cy de la Rue"] * 40
LABELLED = {
    "a name after": lines([[*row, "Ann Lee"] for row in NUMBERS], ","),
    "a name after spaces": lines(NUMBERS).replace("\n", ",Ann Lee\n"),
    "names after": lines([[*row, name] for row, name in zip(NUMBERS, NAMES, strict=True)], ","),
    "names before": lines([[name, *row] for row, name in zip(CODES, NAMES, strict=True)], ","),
    "many labels after": lines([row + ["word"] * 60 for row in CODES]),
    "a name in json": json.dumps(records(NUMBERS, by="Ann Lee")),
    "a note of two lines": lines([[*row, '"cut\nas asked"'] for row in CODES], ","),
    "a late note": lines([["ok", *row] for row in CODES[:-1]] + [['"a\nb"', *CODES[-1]]], ","),
    "a line between": lines([[*row, "\nall is well"] for row in NUMBERS]),
    "two lines to a deck": lines([half for row in CODES for half in (row[:26], row[26:])]),
}


@pytest.mark.parametrize("form", LABELLED)
def test_advice_works_when_it_is_followed(audit, form):
    _, (option,) = advised(audit, LABELLED[form])
    assert figures(audit(LABELLED[form], **option)) == figures(fair.audit(DECKS))


@pytest.mark.parametrize(
    "text",
    [
        lines([[name, *row, "ok"] for row, name in zip(NUMBERS, NAMES, strict=True)]),
        lines([[*row, "\nall is well"] for row in indexed(NUMBERS)]),
    ],
    ids=["the columns shift", "an index would be a card"],
)
def test_no_option_is_advised_where_none_would_work(audit, text):
    assert advised(audit, text)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "# the deck as it was\n" + lines(CODES),
        lines([[*row, "// as dealt, 2s on top"] for row in CODES]),
        lines([["# 52 cards, 1 2 3 as ever\n", *row] for row in NUMBERS]),
        lines([[f"{code} # as drawn"] for row in CODES for code in row]),
        lines([["Deck #", n, ":", *row] for n, row in enumerate(CODES)]),
    ],
    ids=["above", "after", "numbers", "a card to a line", "only a label"],
)
def test_a_comment_holds_no_cards(audit, text):
    assert figures(audit(text, cards=52)) == figures(fair.audit(DECKS))


def test_columns_skip_comments_and_count_the_words_of_json_lines(audit):
    commented = lines([*indexed(CODES[:60]), ["# the deck as it was"], *indexed(CODES[60:])])
    assert audit(commented, columns="2-").decks == 120
    assert audit(commented, columns="2-", cards=52).decks == 120
    two_lists = json_lines({"was": CODES[0], "is": row} for row in CODES)
    assert figures(audit(two_lists, columns="55-106")) == figures(fair.audit(DECKS))


@pytest.mark.parametrize(
    "misspell",
    [
        lambda row: ["Jx" if code == "Js" else code for code in row],
        lambda row: [*row[:20], "Jx", *row[21:]],
        lambda row: [*row[:-1], "Jx"],
        lambda row: [*row[:20], "Jx", *row[20:]],
    ],
)
def test_a_misspelt_card_on_every_row_is_the_cause(audit, caplog, misspell):
    with pytest.raises(FileError, match=r"line 1 \(deck 1\): 'Jx' is not a card"):
        audit(lines(map(misspell, CODES)))
    assert caplog.messages == []


def test_a_quoted_csv_field_may_hold_line_breaks(audit):
    rows = [['"two\nlines"', '"{}\n{}"'.format(row[0], " ".join(row[1:]))] for row in CODES]
    assert figures(audit(lines(rows, ","))) == figures(fair.audit(DECKS))
    with pytest.raises(FileError, match="line 361 opens a quote that is not closed"):
        audit(lines([*rows, ['"oops', *CODES[0]], CODES[0]], ","))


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
