import json

import pytest


def test_the_table_and_json_give_the_same_answer_with_outs(cli):
    question = ["equity", "AhKh", "QsQd", "--board", "2h7h9c"]
    out = cli(*question).out
    assert "AhKh    54.141%  54.141%  0.000%  0.000%  ################\n" in out
    assert "Outs for AhKh: 15 to win" in out
    first = json.loads(cli(*question, "--json").out)["players"][0]
    assert (first["hand"], first["equity"], len(first["outs"]["win"])) == ("AhKh", 536 / 990, 15)


def test_a_sampled_answer_says_so(cli):
    out = cli("equity", "AhKh", "QQ+", "--board", "2h7h9c", "--samples", "1e4", "--seed", 1).out
    assert "Sampled: 10,000 deals" in out
    assert "Outs" not in out


@pytest.mark.parametrize("width", [72, 80, 120])
@pytest.mark.parametrize(
    ("game", "long", "other"),
    [
        (
            "holdem",
            "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,64s+,54s,ATo+,KTo+,QTo+,JTo",
            "7c2d",
        ),
        ("o8", "AA23ds,AA24ds,AA25ds,AA34ds,AA35ds,AA45ds,AAK2ds,AAK3ds,AAQ2ds,AAQ3ds", "9c9d9h9s"),
    ],
)
def test_a_long_range_fits_the_terminal_and_loses_nothing(
    cli, monkeypatch, width, game, long, other
):
    monkeypatch.setenv("COLUMNS", str(width))
    lines = cli("equity", long, other, "--game", game, "--samples", 1000).out.splitlines()
    assert max(map(len, lines)) <= width
    assert "".join(line.split()[0] for line in lines[1:-1]) == long + other


def test_a_range_is_a_grid_with_a_count(cli):
    lines = cli("range", "AKs,", "KQo:0.5", "22").out.splitlines()
    assert [line.split()[:2] for line in lines[:3]] == [[".", "AKs"], [".", "."], [".", "KQo*"]]
    assert (lines[12].split()[12], lines[14]) == ("22", "22 combinations, weighing 16")
    assert (
        json.loads(cli("range", "AA", "--dead", "As", "--dead", "Ah", "--json").out)["count"] == 1
    )


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("equity AA AA AA", "cannot all"),
        ("equity AA", "2 to 10"),
        ("equity AA KK --board 2h 7h 9c", "quotes"),
        ("equity AhKh QsQd --board 2h7h 9c8c", "less than a flop"),
        ("equity AhKh QQ+, AKs", "'QQ+,' ends in a comma"),
        ("range AZs", "'AZs'"),
    ],
)
def test_bad_questions_are_refused(refusal, arguments, named):
    assert named in refusal(*arguments.split())


def test_equity_by_hand_and_by_card_are_grids(cli):
    question = ["equity", "AA,AKs", "QsQd", "--board", "2h7h9c", "--by"]
    by_hand = cli(*question, "hand").out.splitlines()[-14:]
    answer = json.loads(cli(*question, "hand", "--json").out)
    assert by_hand[1].split()[:4] == [
        "A",
        *(f"{100 * answer['grid'][n]['equity']:.1f}" for n in ("AA", "AKs")),
        ".",
    ]
    assert answer["by_hand"]["AhKh"] == {
        "equity": pytest.approx(536 / 990),
        "chance": pytest.approx(0.1),
    }
    assert [len(line.split()) for line in cli(*question, "card").out.splitlines()[-5:]] == [
        13,
        14,
        14,
        14,
        14,
    ]


def test_a_range_on_a_board_and_in_omaha(cli):
    assert "overpair  66.7%" in cli("range", "AA,AKs", "--board", "Kh7h2c").out
    assert cli("range", "AAxx", "--game", "plo").out == "AA**\n6,961 combinations\n"
