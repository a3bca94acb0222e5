import json
from pathlib import Path

import pytest
from oracles import python

from fulldeck import Deck, packs

SALTS = ["--salt", "north=a=b", "--salt", "south=\x1b[2J"]


@pytest.fixture
def commitment(cli):
    text = cli("commit", "secret", "--source", "north", "--source", "south", "--hands", 2).out
    Path("commitment").write_text(text)
    return text


def test_commit_deal_reveal_verify(cli, commitment):
    dealt = cli("deal", "--secret", "secret", *SALTS).out
    assert dealt.count("Hand") == 2
    assert cli("deal", "--secret", "secret", *SALTS).out == dealt
    Path("receipt").write_text(cli("reveal", "secret").out)
    status, out, _ = cli("verify", "receipt", "commitment", *SALTS[:2])
    assert status == 0
    assert dealt in out
    assert "'south': '\\x1b[2J' (NOT checked)" in out
    assert json.loads(cli("verify", "receipt", commitment, *SALTS, "--json").out)["unchecked"] == []
    assert cli("verify", "receipt", f"```json\n{commitment}```").status == 0

    status, out, err = cli("verify", "receipt", "commitment", "--salt", "north=other")
    assert (status, out) == (1, "")
    assert "'north'" in err
    status, _, err = cli("verify", "receipt", commitment.replace('"hands": 2', '"hands": 3'))
    assert status == 1
    assert "'hands'" in err


@pytest.mark.usefixtures("commitment")
def test_the_dealer_has_nothing_left_to_choose(cli, refusal):
    deal = ["deal", "--secret", "secret"]
    assert "never overwritten" in refusal("commit", "secret", "--source", "north")
    assert "name a file" in refusal("commit", "-", "--source", "north")
    assert "must be in a file" in refusal("reveal", "-")
    assert "nothing has been dealt" in refusal("reveal", "secret")
    assert "'south' is missing" in refusal(*deal, *SALTS[:2])
    assert "blank" in refusal(*deal, *SALTS[:2], "--salt", "south=")
    assert cli("commit", "secret", "--again").out == Path("commitment").read_text()
    assert "--shuffle" in refusal(*deal, *SALTS, "--shuffle", "cut")
    assert "--hands" in refusal(*deal, *SALTS, "--hands", 3)
    assert json.loads(cli(*deal, *SALTS, "--json").out)["seed"] is None
    assert "other salts" in refusal(*deal, *SALTS[:2], "--salt", "south=again")
    assert "not a fulldeck-receipt" in refusal("verify", "secret", "commitment")


def test_mixing_draws_bars(cli, refusal):
    assert "      7     0.334  ##########\n" in cli("mixing").out
    assert "100,000" in refusal("mixing", "--cards", 100_001)


def test_audit_exits_with_its_verdict(cli, refusal):
    assert cli("audit", "--shuffle", "uniform", "--trials", 300, "--seed", 1).status == 0
    status, out, _ = cli("audit", "--shuffle", "cut", "--trials", 300, "--json", "--plot", "a.png")
    assert (status, json.loads(out)["passed"], len(json.loads(out)["checks"])) == (1, False, 9)
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert "too few" in refusal("audit", "--shuffle", "cut", "--trials", 10)
    assert ".png" in refusal("audit", "--shuffle", "cut", "--plot", "a.txt")
    assert "just one" in refusal("audit")


def test_audit_takes_a_function_from_a_file(cli, refusal):
    Path("game.py").write_text("def flip(cards): cards.reverse()\ndef broken(cards): 1 / 0\n")
    assert cli("audit", "--function", "game.py:flip", "--trials", 50).status == 1
    assert "ZeroDivisionError" in refusal("audit", "--function", "game.py:broken")


def test_audit_takes_dealt_hands(cli, refusal):
    deals = (Deck(packs.EUCHRE, seed=seed).deal(4, 5) for seed in range(100))
    Path("log").write_text("\n".join("|".join(hand.code for hand in deal) for deal in deals))
    status, out, _ = cli("audit", "--hands", "log", "--pack", "euchre", "--json", "--plot", "a.svg")
    report = json.loads(out)
    assert (status, report["decks"], report["hands"]) == (0, 100, [5] * 4)
    assert [sum(column) for column in zip(*report["positions"], strict=True)] == [500] * 4
    assert (len(report["pack"]), "could have missed" in report["could_miss"]) == (24, True)
    assert "card against seat" in Path("a.svg").read_text()
    assert cli("audit", "--hands", "log").status == 1
    assert "--key cannot go with --hands" in refusal("audit", "--hands", "log", "--key", "deck")
    assert "use --start" in refusal("audit", "log", "--pack", "euchre")


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.pdf"])
def test_a_plot_replaces_only_an_earlier_plot(cli, refusal, name):
    audit = ["audit", "--shuffle", "cut", "--trials", 50, "--start", "1 2 3", "--plot", name]
    assert cli(*audit).status == 1
    assert "too few" in refusal(*audit, "--trials", 1)  # so the plot was no obstacle
    Path(name).write_bytes(b"a holiday")
    assert "already exists" in refusal("audit", "never read", "--plot", name)
    assert Path(name).read_bytes() == b"a holiday"
    assert "cannot write" in refusal("audit", "never read", "--plot", f"nowhere/{name}")


def test_audit_reads_standard_input():
    result = python("-m", "fulldeck", "audit", "-", input="2 1 3\n" * 60)
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.startswith("60 decks of 3 cards. Starting order: ascending (1 2 ... 3).")


def test_a_sealed_deal_from_the_shell(cli, refusal):
    made = json.loads(cli("salt", "--json").out)
    salt = ["--salt", f"ann={made['salt']}"]
    commit = ["commit", "secret", "--game", "o8", "--hands", 3, "--pledge", f"ann={made['pledge']}"]
    Path("commitment").write_text(cli(*commit).out)
    assert "pledge" in refusal("deal", "--secret", "secret", "--salt", "ann=other")
    dealt = cli("deal", "--secret", "secret", *salt).out.splitlines()
    assert [line.split(":")[0] for line in dealt] == ["Hand 1", "Hand 2", "Hand 3", "Burn", "Board"]

    def verified(*piles):
        Path("receipt").write_text(cli("reveal", "secret", *(f"--show={p}" for p in piles)).out)
        return cli("verify", "receipt", "commitment", *salt).out

    on_the_flop = verified("hand 1", "hand 3", "13-15", 20)
    assert [line in on_the_flop for line in dealt[:3]] == [True, False, True]
    assert ("Position 13, part of 'board'" in on_the_flop, "Among" in on_the_flop) == (True, False)
    assert "Among the opened hands" in verified("hand 1", "hand 3", "board")
    assert "unopened" not in verified()
