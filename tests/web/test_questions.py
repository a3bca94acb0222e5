import json
import shlex

import pytest
from oracles import ROOT, python

SAMPLES = ROOT / "tests" / "samples"
RECEIPT, COMMITMENT = SAMPLES / "receipt-2-partial.json", SAMPLES / "commitment-2.json"
HEAVY = ["at least 250 hearts", "at least 250 spades", "at least 70 aces", "at least 70 kings"]


@pytest.mark.parametrize(
    ("name", "fields", "command"),
    [
        (
            "showdown",
            {"hands": [["Ah", "Xr"], "QcQs"], "board": "2c7dKh", "wild": "jokers"},
            "showdown AhXr QcQs --board 2c7dKh --wild jokers",
        ),
        (
            "settle",
            {"hands": ["AhKd", None], "stakes": ["0.5", 2], "chip": "0.5"},
            "showdown AhKd fold --stakes 0.5,2 --chip 0.5",
        ),
        (
            "equity",
            {"players": ["AhKh", "QsQd"], "board": "2h7h9c"},
            "equity AhKh QsQd --board 2h7h9c",
        ),
        (
            "equity",
            {"players": ["AA", "KK"], "samples": 99, "seed": 1},
            "equity AA KK --samples 99 --seed 1",
        ),
        *(
            (
                "equity",
                {"players": ["AA", "AhKh"], "board": "2h7h9c3d", "by": by},
                f"equity AA AhKh --board 2h7h9c3d --by {by}",
            )
            for by in ("hand", "card")
        ),
        ("range", {"text": "QQ+", "board": "Qh7c2d"}, "range QQ+ --board Qh7c2d"),
        (
            "odds",
            {"conditions": ["at least 1 aces"], "draw": 5, "seen": "As"},
            "odds --draw 5 --at-least 1 aces --seen As",
        ),
        (
            "verify",
            {
                "receipt": RECEIPT.read_text("utf-8"),
                "commitment": json.loads(COMMITMENT.read_bytes()),
            },
            f"verify '{RECEIPT}' '{COMMITMENT}'",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_question_is_answered_as_the_command_answers_it(server, cli, name, fields, command):
    assert server.post(f"/api/v1/{name}", json=fields).json() == json.loads(
        cli(*shlex.split(command), "--json").out
    )


@pytest.mark.parametrize(
    ("name", "fields", "status", "named"),
    [
        ("showdown", {"hands": ["Zz"]}, 400, "'Zz' is not a card"),
        ("showdown", {"hand": ["As"]}, 422, "hands: Field required"),
        ("showdown", {"hands": ["As", None]}, 422, "hands[1]: Input should be"),
        ("odds", [], 422, "Content-Type"),
        ("settle", {"hands": ["AhKd"], "stakes": [0.1]}, 400, "exact"),
        ("equity", {"players": ["random"] * 4, "exact": True}, 400, "the limit is 10;"),
        ("equity", {"players": ["AA", "KK"], "error": 1e-6}, 400, "the limit is 10;"),
        ("odds", {"conditions": HEAVY, "draw": 1000, "decks": 100}, 400, "4,000,000 steps"),
        ("equity", {"players": ["", ""]}, 400, "write random"),
        ("equity", {"players": ["AA", " ,"]}, 400, "write random"),
        ("equity", {"players": ["AA", []]}, 400, "write random"),
        ("equity", {"players": ["AA", "KK"], "by": "hand", "samples": 9}, 400, "by is exact"),
        ("equity", {"players": ["AA", "KK"], "by": "suit"}, 422, "'hand' or 'card'"),
        ("equity?board=2h7h9c", {"players": ["AA", "KK"]}, 400, "'board' in the JSON body"),
        ("range", {"text": "random", "game": "omaha"}, 400, "20,000"),
        ("verify", {"receipt": "x" * 4_000_000}, 413, "4,000,000"),
    ],
)
def test_a_mistake_is_a_4xx_with_the_cause(server, name, fields, status, named):
    reply = server.post(f"/api/v1/{name}", json=fields)
    assert (reply.status_code, named in reply.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    ("name", "body", "named"),
    [
        ("range", '{"text": "AA", "text": "KK"}', "given twice"),
        ("verify", '{"commitment": "", "receipt": ' + '{"a": ' * 800 + "1" + "}" * 801, ""),
    ],
    ids=["repeated", "deep"],
)
def test_awkward_json_gives_no_wrong_answer(server, name, body, named):
    headers = {"content-type": "application/json"}
    reply = server.post(f"/api/v1/{name}", content=body, headers=headers)
    assert reply.status_code == 400 or reply.json()["verified"] is False
    assert named in reply.text


def test_json_without_its_header_is_refused(server):
    reply = server.post("/api/v1/range", content='{"text": "AA"}')
    assert (reply.status_code, "Content-Type" in reply.json()["error"]) == (422, True)


def test_a_body_of_unstated_size_is_limited_too(server):
    assert server.post("/api/v1/odds", content=iter([b" " * 4_000_001])).status_code == 413


def test_a_seed_that_the_caller_did_not_give_is_kept(server):
    assert (
        server.post("/api/v1/equity", json={"players": ["AA", "KK"], "samples": 9}).json()["seed"]
        is None
    )


def test_schemathesis_finds_no_fault(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,"
    checks += "response_schema_conformance"
    options = f"--checks {checks} --max-examples 12 --seed 1 --phases examples,fuzzing"
    run = python(
        "-m",
        "schemathesis.cli",
        "run",
        f"{server.base_url}openapi.json",
        *options.split(),
        cwd=tmp_path,
    )
    assert (run.returncode, "Tested: 19" in run.stdout) == (0, True), run.stdout + run.stderr
