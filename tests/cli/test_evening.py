"""`fulldeck verify` on evenings from real servers, honest and not, and on altered files."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from evenings import Evening, mixed_evening
from oracles import ROOT
from players import QUICK
from servers import running

from fulldeck import fair, packs

SAMPLE = ROOT / "tests" / "samples" / "evening-2.json"
WHIST = ROOT / "examples" / "whist.py"
HOLDEM = {"game": "holdem", "players": 2}
CALLS = ("check", "call")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with_whist = f"{QUICK}\nimport sys; sys.argv += ['--game', {str(WHIST)!r}]"
    with running(tmp_path_factory.mktemp("evening") / "data", before=with_whist) as client:
        yield client


@pytest.fixture
def verify(cli):
    def command(*evenings, options=()):
        for place, evening in enumerate(evenings):
            Path(f"{place}.json").write_text(json.dumps(evening))
        return cli("verify", *(f"{place}.json" for place in range(len(evenings))), *options)

    return command


@pytest.fixture
def sample():
    return json.loads(SAMPLE.read_text("utf-8"))


def changed(evening, path, change):
    copy = deepcopy(evening)
    parent = reduce(getitem, path[:-1], copy)
    parent[path[-1]] = change(parent[path[-1]]) if callable(change) else change
    return copy


def test_the_sample_verifies_and_says_what_was_not_checked(cli, sample):
    status, out, _ = cli("verify", SAMPLE)
    assert (status, out.splitlines()[0]) == (0, "Verified: the cards, moves and scores of 7 hands.")
    assert "Not checked: the cards that stayed sealed in hands 1, 2, 3, 4, 5 and 7," in out
    assert out in (ROOT / "docs" / "fair-deals.md").read_text("utf-8")
    found = json.loads(cli("verify", SAMPLE, "--json").out)
    assert found["hands"] == {"holdem": 4, "five-card": 1, "euchre": 1, "free-play": 1}
    assert len(sample["hands"][6]["shuffles"]) > 1


def test_version_1_verifies_unless_its_routes_are_loosened(verify):
    """The sample was saved by release 2256b42, so it is never made again."""
    old = json.loads(SAMPLE.with_name("evening-1.json").read_text("utf-8"))
    assert verify(old).out.startswith("Verified: the cards, moves and scores of 7 hands.")
    for routes in (None, lambda pairs: [*pairs, ["muck", "hand"]]):
        loosened = changed(old, ("hands", 0, "terms", "routes"), routes)
        assert "the terms are not those of holdem" in verify(loosened).err


def test_an_illegal_move_is_named_with_its_rule(verify, sample):
    forged = changed(sample | {"own": []}, ("hands", 1, "moves", 0, "text"), "raise 999")
    status, out, err = verify(forged, options=["--json"])
    assert (status, json.loads(out)["hand"], json.loads(out)["move"]) == (1, 2, 1)
    assert "breaks the rules: You can raise from 4 to" in err


def test_players_who_were_shown_one_game_agree(table, verify):
    status, out, _ = verify(*mixed_evening(table).files())
    assert (status, "7 hands in common" in out, "Give their files" in out) == (0, True, False)


def test_players_who_were_shown_different_games_do_not(table, verify):
    one, other = (Evening(table, HOLDEM).start().play(prefer=CALLS).files() for _ in range(2))
    assert "different tables" in verify(one[0], other[1]).err
    twin = other[1] | {"table": one[0]["table"]}
    assert verify(twin).status == 0
    status, _, err = verify(one[0], twin)
    assert (status, "hand 1: '1.json' was shown a different shuffle" in err) == (1, True)
    by_a_bot = changed(one[1], ("hands", 0, "moves", 1, "by"), "bot")
    assert "move 2: '1.json' was shown a different move" in verify(one[0], by_a_bot).err


@pytest.mark.parametrize(
    "setup",
    [
        *({"game": name} for name in ("hearts", "gin-rummy", "crazy-eights", "stud")),
        {"game": "dealt-poker", "options": {"poker_game": "badugi"}},
    ],
    ids=lambda setup: setup["game"],
)
def test_an_honest_hand_verifies_for_players_and_onlookers(table, verify, setup):
    evening = Evening(table, setup, names=["Ann", "Bob", "Cy"]).start().play(8)
    evening.host.do("choose", setup=HOLDEM)
    assert verify(*evening.files()).status == 0


def test_stand_ins_follow_hidden_passes_among_equal_cards(table, verify):
    setup = {"game": "free-play", "options": {"pack_name": "pinochle", "cards": 15}}
    evening = Evening(table, setup, names=["Ann", "Bob", "Cy"]).start()
    for player in evening.players * 3:
        passed = evening.chance.sample(player.catch_up().hand, 5)
        assert evening.move(player, " ".join(["pass", *passed, str((player.seat + 1) % 3)])) is None
        assert evening.move(player, f"play {evening.chance.choice(player.catch_up().hand)}") is None
    evening.host.do("choose", setup=HOLDEM)
    assert verify(*evening.files()).status == 0


def test_a_rulebook_is_loaded_only_when_it_is_given(table, verify):
    evening = (
        Evening(table, {"game": "whist"}, names=["Ann"]).start().play(2).deal_again().files()[0]
    )
    assert verify(evening, options=["--game", WHIST]).status == 0
    Path("whist.py").write_text("open('ran', 'w')")
    for name in ("whist", "whist.py"):
        status, _, err = verify(changed(evening, ("hands", 0, "game", "name"), name))
        assert (status, "--game FILE" in err, Path("ran").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("lie", "words"),
    [
        (
            "PokerMatch.winners = lambda self, state: [state.scores.index(min(state.scores))]",
            "winners",
        ),
        (
            "pay = PokerMatch._pay\n"
            "PokerMatch._pay = lambda *a: a[1].score(0, 1, 'a tip') or pay(*a)",
            "points",
        ),
    ],
)
def test_a_server_that_names_the_wrong_winner_or_pays_the_wrong_chips(tmp_path, verify, lie, words):
    before = f"{QUICK}\nfrom fulldeck.games.rules.poker.match import PokerMatch\n{lie}"
    with running(tmp_path / "data", before=before) as server:
        evening = Evening(server, HOLDEM | {"options": {"target": 201}}).start()
        files = evening.play(prefer=["fold"]).files()
    for file in files:
        status, out, err = verify(file)
        assert (status, out, f"hand 1: the {words} are given as" in err) == (1, "", True)


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        (("alarm",), {"hand": 2, "cause": "a swap"}, "hand 2: the player's page raised an alarm"),
        (("own", 1, "shuffles", 0, "salt"), "0" * 64, "hand 2: a shuffle did not use the player's"),
        (("own", 1, "shuffles", 0, "hash"), "0" * 64, "hand 2: a shuffle is not the one that"),
        (("own", 0, "moves"), [], "is in the player's name, but their page did not send it"),
        (("hands", 0, "moves", 1, "text"), "raise 999", "hand 1, move 2: 'raise 999'"),
        (("hands", 0, "moves", 1, "seat"), 7, "hand 1, move 2: "),
        (("hands",), lambda hands: hands[:1] + hands[2:], "does not start where hand 1 left off"),
        (("hands", 3, "start", "scores"), [1, 399], "hand 4: it does not start where hand 3 left"),
        (("hands", 1, "start", "dealer"), lambda seat: 1 - seat, "hand 2: it does not start where"),
        (("hands", 4, "start", "scores"), [1, 399], "hand 5: it does not start where its ledger"),
        (("hands", 2, "end"), "played", "hand 3: it is said to be played"),
        (("hands", 2, "end"), None, "hand 4: it follows hand 3, which was never finished"),
        (("hands",), lambda hands: hands[:-1], "hand 7: the player gave a salt for it, but"),
        (("hands", 5, "shuffles", 0, "opened"), lambda cards: cards[:-1], "without opening every"),
        (
            ("hands", 0, "shuffles", 0, "opened"),
            lambda cards: cards[1:],
            "hand 1: no receipt shows",
        ),
        (("hands", 6, "shuffles"), lambda shuffles: shuffles * 2, "hand 7"),
    ],
)
def test_what_is_wrong_is_named(verify, sample, path, change, words):
    status, out, err = verify(changed(sample, path, change))
    assert (status, out) == (1, "")
    assert words in err


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"pack": packs.STANDARD[1:] + packs.STANDARD[-1:]}, "the pack is not that of holdem"),
        ({"plan": ["hand 2", "hand 1"] * 2}, "the order of dealing is not that of holdem"),
        ({"label": "omaha"}, "another game"),
        ({"sources": ["seat 1", "seat 1 "]}, "which is no seat"),
        ({"pledges": {}}, "seat 1 gave no pledge"),
    ],
)
def test_a_sound_receipt_with_other_terms_fails(verify, sample, terms, words):
    salt, real = fair.new_salt(), sample["hands"][0]["shuffles"][0]
    usual = {"sources": ["seat 1"], "plan": real["plan"], "pledges": {"seat 1": fair.pledge(salt)}}
    secret = fair.Secret.new(**usual | {"label": "holdem"} | terms)
    receipt = json.loads(secret.receipt(dict.fromkeys(secret.sources, salt)))
    status, _, err = verify(changed(sample | {"own": []}, ("hands", 0, "shuffles", 0), receipt))
    assert (status, words in err) == (1, True)


def test_a_file_that_holds_less_says_so(verify, sample):
    hands = [*sample["hands"][1:3], sample["hands"][3] | {"end": None}]
    lost = [{"hand": 9, "hash": f"{at:064}", "cause": None} for at in range(21)]
    status, out, _ = verify(sample | {"hands": hands, "own": [], "given_up": lost})
    assert (status, "scores of 2 hands" in out) == (0, True)
    for words in ("21 of the player's salts", "helped to shuffle hands 2 and 3", "made the moves"):
        assert words in out
    assert "the scores before hand 2" in out
    by_bots = changed(sample, ("hands", 0, "moves"), lambda made: [m | {"by": "bot"} for m in made])
    assert "A bot moved for the player in hand 1." in verify(by_bots).out
    assert "hand 4, which is unfinished" in out
    assert verify(sample | {"hands": hands[2:], "own": []}).status == 2


def paths_in(value, path=()):
    """To every field, and to the last item of each list."""
    if isinstance(value, dict):
        inner = list(value)
    else:
        inner = [len(value) - 1] if isinstance(value, list) and value else []
    for key in inner:
        yield (*path, key)
        yield from paths_in(value[key], (*path, key))


def test_no_altered_field_of_a_hand_passes_or_crashes(verify, sample):
    evening = sample | {"hands": sample["hands"][4:5], "own": sample["own"][4:5]}
    assert verify(evening).status == 0
    passed = set()
    for path in paths_in(evening["hands"][0], ("hands", 0)):
        old = reduce(getitem, path, evening)
        nearby = old + 1 if type(old) is int else old[:-1] if type(old) in (str, list) else {}
        for new in (nearby, None, -1, 10**30, "\ud800", [[]]):
            if new != old:
                status, _, err = verify(changed(evening, path, new))
                assert err.count("\n") == (status > 0)
                passed |= (
                    {".".join(key for key in path if type(key) is str)} if not status else set()
                )
    # In a file's first hand nothing fixes these, or an option that the hand never used.
    free = {"hands.match", "hands.moves.by", "hands.start.hand_number", "hands.ledger.bought"}
    assert "Not checked: the ledger before hand 5" in verify(evening).out
    free |= {"hands.story"}  # words for people, which the rules do not fix
    assert {name for name in passed if not name.startswith("hands.game.options")} == free


def test_a_wrong_file_is_refused_in_one_line(refusal, sample):
    Path("cut.json").write_text(SAMPLE.read_text("utf-8")[:999])
    Path("new.json").write_text(json.dumps(sample | {"version": 3}))
    Path("odd.json").write_text(json.dumps(changed(sample, ("hands", 1, "moves", 0, "seat"), "1")))
    Path("snap.json").write_text(json.dumps(changed(sample, ("hands", 0, "game", "name"), "snap")))
    assert "which this fulldeck does not have" in refusal("verify", "snap.json")
    assert "cut short" in refusal("verify", "cut.json")
    assert "newer fulldeck" in refusal("verify", SAMPLE, "new.json")
    assert "'hands[1].moves[0].seat' cannot be '1'" in refusal("verify", "odd.json")
    assert "then its commitment" in refusal("verify", SAMPLE.with_name("receipt-2.json"))
    assert "leave out --salt" in refusal("verify", SAMPLE, "--salt", "seat 1=x")


def test_an_evening_whose_story_counted_a_buy_in_as_won_still_verifies(cli):
    """The sample was saved by release 2256b42, so it is never made again."""
    path = SAMPLE.with_name("evening-1-buy-in.json")
    first = json.loads(path.read_text("utf-8"))["hands"][0]
    assert "buy in" in [move["text"] for move in first["moves"]]
    assert sorted(first["points"]) == [0, 200]
    assert cli("verify", path).out.startswith("Verified: the cards, moves and scores of 2 hands.")


def test_two_files_that_blame_different_people_fail(verify, sample):
    def blaming(name):
        cause = {"why": "deal again", "name": name}
        return sample | {"given_up": [{"hand": 3, "hash": "0" * 64, "cause": cause}]}

    assert "The server says that 'Bob' dealt again in hand 3" in verify(blaming("Bob")).out
    status, _, err = verify(blaming("Bob"), blaming("Ann"))
    assert (status, "another cause" in err) == (1, True)


def test_a_fold_of_cards_that_were_passed_face_down_verifies(cli):
    assert cli("verify", SAMPLE.with_name("evening-2-fold.json")).status == 0
