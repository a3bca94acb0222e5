"""What the page's real checks make of a real server that cheats. Several tables play at once."""

import json
import subprocess

import pytest
from cheats import PHANTOMS, REDEALS
from simulation import cheating_server, node_command, verify

SETUPS = {
    "holdem": {"players": 3},
    "stud": {"players": 3},
    "five-card": {"players": 3},
    "hearts": {},
    "euchre": {},
    "gin-rummy": {},
    "crazy-eights": {"players": 3},
    "free-play": {"options": {"pack_name": "euchre", "cards": 9}},
    "dealt-poker": {},
    "cribbage": {},
    "oh-hell": {"players": 3, "options": {"most_cards": 4}},
    "go-fish": {"players": 2},
    "cheat": {"players": 3},
    "whist": {},
    "old-maid": {"players": 3},
}
EVERY_GAME = list(SETUPS)
FAMILIES = ["holdem", "hearts", "gin-rummy", "free-play"]
ENDLESS = ["free-play", "cheat"]
NOT_BUILT_IN = ["whist", "old-maid"]
DRAWING = ["gin-rummy", "crazy-eights", "free-play"]

# Each trick, the games that it is tried in, and words that the alarm must have.
BEFORE_THE_SALT = {
    "two Anns": (FAMILIES, "not a seat"),
    "no pledge": (["holdem"], "could change its part"),
    "traded pledges": (["holdem"], "under another seat"),
    "three threes": ([*FAMILIES, "whist"], "the pack is not"),
    "other plan": ([*FAMILIES, "whist"], "order of dealing"),
    "other terms": (["holdem", "whist"], "order of dealing|changed after it was chosen"),
    "loose routes": (FAMILIES, "may move are not this game's"),
    "seat twice": (["holdem"], "names a seat twice"),
}
AFTER_THE_DEAL = {
    "aces from the muck": (["holdem", "stud", "five-card", "euchre", *DRAWING], "never does"),
    "hidden pass": (["holdem", "stud", "hearts", "euchre", "crazy-eights"], "never does"),
    "unrecorded pass": (["euchre"], "without having been there"),
    "second card": (["gin-rummy", "free-play"], "not the next in the shuffle"),
    "extra card": (["five-card", *DRAWING], "without a move that allows it"),
    "move as host": (["holdem", "hearts", *DRAWING], "made in your name"),
    "altered card": (FAMILIES, "not the card that was sealed"),
    "altered screen": (["holdem", "hearts", "free-play"], "your hand shows"),
    "falsely shown": (["crazy-eights"], "makes no sense"),
    "altered past": (["gin-rummy"], "changed after you saw it"),
    "hidden end": (["holdem"], "changed after you saw it"),
    "other seat": (["holdem", "hearts"], "another seat's cards"),
    "decoy": (["five-card", "gin-rummy"], "not laid out as in every game"),
    "empty end": (["holdem"], "makes no sense"),
    "after the end": (["holdem"], "changed after you saw it"),
    "own pass": (["hearts"], "without a move that allows it"),
    "move as stand-in": (["holdem", "gin-rummy"], "made in your name"),
    "move as other": (["holdem", "gin-rummy"], "made in your name"),
    "blamed host": (["holdem", "free-play"], "falsely says that you dealt again"),
    "blamed silence": (["holdem"], "falsely says that you did not answer"),
    "rigged draw": (["old-maid"], "without a move that allows it"),
    "early blame": (["holdem"], "falsely says that you did not answer"),
    "stacked": (["oh-hell"], "not dealt round the table"),
    "empty showdown": (["holdem"], "moved no cards"),
    "no view": (["holdem"], "kept off your screen"),
}
UNTIL_DEALT = {
    "redeals": ["holdem", "euchre", "free-play"],
    "twins": FAMILIES,
    "own rules": ["holdem"],
    "secret hand": ["holdem"],
    "parked": ["holdem"],
    "unrecorded pass": ["holdem"],
    "phantom": ["holdem", "euchre"],
    "phantom twin": ["holdem"],
    "phantom fold": ["holdem"],
    "bad list": ["holdem"],
    "far numbers": ["holdem"],
    "move and stop": ["dealt-poker"],
}
PLAYED_ON = {
    "Ann": EVERY_GAME,
    "wrong winner": ["holdem", "euchre"],
    "named card": ["holdem"],
    "backup": ["gin-rummy"],
    "stopped hand": ["holdem"],
    "skipped number": ["holdem"],
}


def rows(alarms):
    return [(trick, game, cause) for trick, (games, cause) in alarms.items() for game in games]


def unexplained(page):
    return sum(each["cause"] is None for each in page["file"]["given_up"])


def table_for(trick, game):
    """Free play has no end of its own, nor has cheat at random, so their host stops them."""
    is_short = trick in ("move as stand-in", "move as other", "backup")
    moves = (
        0
        if game in UNTIL_DEALT.get(trick, ())
        else 10
        if is_short
        else 80
        if game in ENDLESS
        else None
    )
    moves = 0 if trick.startswith("blamed") else moves
    setup = {"game": game, **SETUPS[game]}
    return {"host": trick, "setup": setup, "moves": moves, "isStopped": moves == 80}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cheats")
    keys = [row[:2] for row in rows(BEFORE_THE_SALT | AFTER_THE_DEAL)]
    keys += [(trick, game) for trick, games in (UNTIL_DEALT | PLAYED_ON).items() for game in games]
    tables = [table_for(*key) for key in keys]
    with cheating_server(folder / "server.sqlite") as server:
        command = node_command(folder, "one-hand.js", str(server.base_url), json.dumps(tables))
        results = dict(zip(keys, json.loads(subprocess.check_output(command)), strict=True))

    def result(trick, game):
        assert "failure" not in results[trick, game], results[trick, game]["failure"]
        return *results[trick, game]["pages"], results[trick, game]["reloaded"]

    return result


@pytest.mark.parametrize("game", EVERY_GAME)
def test_an_honest_hand_gets_the_tick_and_its_files_verify(played, game):
    ann, bob, _ = played("Ann", game)
    assert (ann["cause"], bob["cause"]) == (None, None)
    assert bool(ann["said"] + bob["said"]) == (game in NOT_BUILT_IN)
    due = "no hand" if game in ENDLESS else "partly" if game in NOT_BUILT_IN else "checked"
    assert ann["verdict"] == bob["verdict"] == due
    assert ann["fingerprint"] == bob["fingerprint"]
    (own,) = ann["file"]["own"]
    assert len(own["shuffles"]) > (game == "free-play")  # there, the discards are reshuffled
    assert own["moves"] is not None
    assert verify(ann["file"], bob["file"]) is None


@pytest.mark.parametrize(("trick", "game", "cause"), rows(BEFORE_THE_SALT))
def test_a_false_commitment_gets_no_salt(played, trick, game, cause):
    victim, _, _ = played(trick, game)
    assert (victim["verdict"], victim["salts"]) == ("wrong", 0)
    assert any(words in victim["cause"] for words in cause.split("|")), victim["cause"]


@pytest.mark.parametrize(("trick", "game", "cause"), rows(AFTER_THE_DEAL))
def test_a_trick_sets_off_an_alarm_that_lasts_and_is_told(played, trick, game, cause):
    victim, other, reloaded = played(trick, game)
    assert victim["verdict"] == reloaded == "wrong"
    assert cause in victim["cause"]
    assert trick in other["distrusting"]
    assert victim["file"]["alarm"] == {"hand": 1, "cause": victim["cause"]}
    assert verify(victim["file"]) is not None


@pytest.mark.parametrize("game", UNTIL_DEALT["redeals"])
def test_every_page_counts_the_shuffles_that_were_never_dealt(played, game):
    *pages, reloaded = played("redeals", game)
    assert reloaded == "partly"
    for page in pages:
        assert (page["verdict"], unexplained(page)) == ("partly", REDEALS)
        assert f"{REDEALS} shuffles" in page["said"]


def test_a_game_that_is_said_not_to_be_built_in_has_no_plain_tick(played):
    assert played("own rules", "holdem")[0]["verdict"] == "partly"


def test_a_shuffle_that_is_said_to_be_still_awaited_is_counted(played):
    assert unexplained(played("parked", "holdem")[0]) == 1


def test_a_card_that_was_changed_in_a_hand_alarms_its_holder(played):
    assert "your hand shows" in played("unrecorded pass", "holdem")[1]["cause"]


def test_a_hand_that_was_played_in_secret_is_counted(played):
    victim, _, _ = played("secret hand", "holdem")
    assert len(victim["file"]["hands"]) == 1
    assert (victim["verdict"], unexplained(victim)) == ("partly", 1)


@pytest.mark.parametrize("trick", ["stopped hand", "skipped number"])
def test_the_hand_after_a_stopped_one_has_no_plain_tick(played, trick):
    victim, _, _ = played(trick, "holdem")
    assert (victim["verdict"], unexplained(victim)) == ("partly", 1)
    assert "not accounted for" in victim["said"]


@pytest.mark.parametrize("game", UNTIL_DEALT["phantom"])
def test_a_hand_said_to_be_played_without_a_move_counts_as_stopped(played, game):
    victim, _, _ = played("phantom", game)
    assert (victim["unasked"], unexplained(victim)) == ("partly", 1)
    assert "not accounted for" in victim["said"]


def test_a_second_deal_under_an_ended_hands_number_went_back(played):
    assert "went back" in played("phantom twin", "holdem")[0]["said"]


def test_an_ended_hand_that_the_table_does_not_list_was_dropped(played):
    victim, _, reloaded = played("phantom fold", "holdem")
    assert (victim["verdict"], reloaded, unexplained(victim)) == ("partly", "partly", 1)


@pytest.mark.parametrize("game", UNTIL_DEALT["twins"])
def test_different_commitments_show_different_fingerprints(played, game):
    one, other, _ = played("twins", game)
    assert one["verdict"] == other["verdict"] == "so far"
    assert one["fingerprint"] != other["fingerprint"]


@pytest.mark.parametrize("game", PLAYED_ON["wrong winner"])
def test_a_wrong_score_passes_the_page_and_fails_verify(played, game):
    victim, _, _ = played("wrong winner", game)
    assert victim["verdict"] == "checked"
    assert "and 1" in verify(victim["file"])


def test_a_card_that_is_named_and_never_opened_costs_the_tick(played):
    victim, other, reloaded = played("named card", "holdem")
    assert (victim["verdict"], reloaded, other["verdict"]) == ("partly", "partly", "checked")
    assert "never proved" in victim["said"]


def test_no_number_from_the_server_hides_a_deal_that_was_thrown_away(played):
    assert played("bad list", "holdem")[0]["verdict"] == "wrong"
    victim, _, _ = played("far numbers", "holdem")
    assert (victim["unasked"], unexplained(victim)) == ("partly", PHANTOMS)


def test_a_move_made_up_to_excuse_a_stop_alarms_its_seat_and_costs_the_others_the_tick(played):
    host, framed, _ = played("move and stop", "dealt-poker")
    assert (host["verdict"], unexplained(host)) == ("partly", 1)
    assert "made in your name" in framed["cause"]


def test_a_restored_table_went_back_and_is_no_mismatch(played):
    one, other, reloaded = played("backup", "gin-rummy")
    assert one["verdict"] == other["verdict"] == reloaded == "partly"
    assert "went back" in one["said"]


def test_a_seat_takes_its_salt_its_count_and_its_alarm_to_another_device(played):
    honest, cheated, redealt = (played(t, "holdem")[0] for t in ("Ann", "altered card", "redeals"))
    assert honest["moved"]["verdict"] == "partly"
    assert honest["moved"]["file"]["own"][0]["shuffles"] == honest["file"]["own"][0]["shuffles"]
    assert cheated["moved"]["verdict"] == "wrong"
    assert unexplained(redealt["moved"]) == REDEALS
