import copy
import json
import pickle

import pytest
from oracles import ROOT, python
from stacking import after, at_random

from fulldeck import ArgumentError, Deck, FileError, FulldeckError, IllegalMoveError, games, poker

SHORT = {game: {"stacks": 20} for game in poker.GAMES}
SHORT |= {"gin-rummy": {"target": 20}, "crazy-eights": {"target": 20}, "oh-hell": {"most_cards": 3}}
SHORT |= {"cheat": {"players": 4}, "go-fish": {"players": 3}}
SHORT |= {"freecell": {"seed": 3}}  # under most seeds, aimless play lasts for 2,000 moves
SAMPLE = ROOT / "tests" / "samples" / "match-1.json"


@pytest.mark.parametrize("game", games.GAMES)
def test_every_game_keeps_what_every_game_must(game):
    assert games.check(game, matches=1, **SHORT.get(game, {})) is None


def test_a_seed_deals_as_a_deck_does():
    match, deck = games.new("spades", seed=7), Deck(seed=7)
    assert [set(match.view(seat).hand) for seat in range(4)] == list(map(set, deck.deal(4, 13)))
    deck.shuffle()
    at_random(match, 1, moves=56)
    assert set(match.view(1).hand) == set(deck.deal(4, 13)[0])


@pytest.mark.parametrize("text", ["pass {0} {1} {2}", " PASS  {2},{0}, {1} ", "pass {2}{1}{0}"])
def test_cards_may_be_in_any_order_and_notation(text):
    match = games.new("hearts", seed=1)
    first, second, third = match.view(0).hand[:3]
    listed = match.moves()[0]
    match.play(text.format(first.code, second.symbol, str(third) + " "))
    assert match.view(0).history == [(0, listed)]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("pass", "You must pass 3 cards, and not 0"),
        ("pass 3h 3h 3h", "There is no other 3♥ in your hand"),
        ("pass zz", "'zz' is not a card"),
        ("", "'' is not a move now: you can pass"),
        (5, "A move is text"),
        ("pass " + "2c" * 999, "at most 1,000 characters"),
    ],
)
def test_a_refusal_gives_the_rule_and_changes_nothing(move, rule):
    match = games.new("hearts", decks=["3h " + (Deck(seed=1)[:] - "3h").code])
    before = match.to_json()
    with pytest.raises(IllegalMoveError, match=rule):
        match.play(move)
    assert match.to_json() == before


def test_only_a_seat_that_is_asked_may_move():
    match = games.new("spades", seed=1, hands=1)
    assert match.moves(2) == match.view(2).moves == []
    with pytest.raises(IllegalMoveError, match="not your turn"):
        match.play("bid 3", seat=2)
    at_random(match, 1)
    assert (match.turn, match.moves()) == (None, [])
    with pytest.raises(IllegalMoveError, match="over"):
        match.play("bid 3")


@pytest.mark.parametrize(
    ("game", "options", "named"),
    [
        ("harts", {}, "'harts' is not a game"),
        ("hearts", {"players": 3}, "hearts is for 4 players, not 3"),
        ("crazy-eights", {"players": 8}, "2 to 7 players"),
        ("hearts", {"moon": 1}, "no option 'moon'; it has target, passing"),
        ("hearts", {"passing": "no"}, "passing is a value like True"),
        ("hearts", {"target": 0}, "target must be at least 1"),
        ("hearts", {"decks": ["As Kd"]}, "deck 1 lacks the Ace of Hearts"),
        ("hearts", {"decks": "As Kd"}, "decks is a list"),
        ("hearts", {"names": ["a"]}, "4 names"),
        ("hearts", {"hands": 0}, "at least 1"),
        ("none.py", {}, "cannot read 'none.py'"),
    ],
)
def test_a_bad_start_is_named(game, options, named):
    with pytest.raises(FulldeckError, match=named):
        games.new(game, **options)


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda m: pickle.loads(pickle.dumps(m)),
        lambda m: games.from_json(m.to_json()),
    ],
)
def test_a_copy_has_the_same_future_and_its_own_life(clone):
    match = at_random(games.new("crazy-eights", 6, seed=2, target=900), 1, moves=150)
    twin, before = clone(match), match.to_json()
    at_random(twin, 2, moves=400)
    assert match.to_json() == before
    assert at_random(match, 2, moves=400).to_json() == twin.to_json()


def test_undo_goes_back_through_hands_and_reshuffles():
    match, records = games.new("crazy-eights", 7, seed=2, target=900), []
    while match.hand_number < 3:
        records.append((match.turn, match.to_json()))
        at_random(match, len(records), moves=1)
    for seat, record in reversed(records):
        assert (match.undo(), match.to_json()) == (seat, record)
    with pytest.raises(ArgumentError, match="no move"):
        match.undo()


def test_a_hand_that_goes_on_for_ever_is_thrown_in():
    match = games.new("gin-rummy", seed=1)
    for _ in range(1000):
        match.play("take")
        match.play(match.moves()[0])
    assert (match.hand_number, match.sheet) == (2, [(0, 0)])
    assert "The hand is thrown in, after 2,000 moves" in match.story()


def test_the_sample_record_opens_and_its_seed_still_deals_it():
    match = games.load(SAMPLE)
    assert (match.hand_number, match.scores, match.turn) == (2, (0, 204, 0, 0, 0, 0, 0), 0)
    again = games.new("crazy-eights", 7, seed=match.seed, names=list(match.names), target=500)
    for hand in json.loads(SAMPLE.read_text("utf-8"))["hands"]:
        after(again, ",".join(move[2:] for move in hand["moves"]))
    assert json.loads(again.to_json()) == json.loads(SAMPLE.read_text("utf-8"))


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda r: r["hands"][1]["moves"].insert(2, "3 play Xr"), "hand 2 .* move 3, '3 play Xr'"),
        (
            lambda r: r["hands"][0]["moves"].append("0 draw"),
            "'0 draw', is illegal: The hand is over",
        ),
        (lambda r: r["hands"][0]["moves"].pop(), "the hand is not over"),
        (lambda r: r["hands"][0]["moves"].append(7), "must be text"),
        (lambda r: r["hands"][0]["shuffles"].pop(), "waiting to be shuffled"),
        (lambda r: r["hands"][0]["shuffles"].append("As"), "did not ask for"),
        (lambda r: r["hands"][0].update(shuffles=["As Kd"]), "does not hold the cards"),
        (lambda r: r["hands"].clear(), "at least 1"),
        (lambda r: r["game"].update(name="evil.py"), "give the file"),
        (lambda r: r["game"].update(version=2), "version 2 of the rules"),
        (lambda r: r["game"].update(options={"players": 2}), "no option"),
        (lambda r: r["game"].pop("players"), "lacks the field"),
        (lambda r: r.update(start={"dealer": 1}), "lacks the field"),
        (lambda r: r.update(version=2), "newer fulldeck"),
    ],
)
def test_a_damaged_record_is_refused_by_name(damage, named):
    record = json.loads(SAMPLE.read_text("utf-8"))
    damage(record)
    with pytest.raises(FileError, match=named):
        games.from_json(json.dumps(record))


def test_a_record_never_loads_code(tmp_path):
    whist = ROOT / "examples" / "whist.py"
    games.new(whist).save(tmp_path / "whist.json")
    program = "import sys; from fulldeck import games; print(games.load(*sys.argv[1:]))"
    assert "give the file" in python("-c", program, tmp_path / "whist.json").stderr
    assert "Match of whist" in python("-c", program, tmp_path / "whist.json", whist).stdout


def test_the_referee_names_no_game():
    referee = (ROOT / "src" / "fulldeck" / "games").glob("_*.py")
    code = [line for file in referee for line in file.read_text("utf-8").splitlines()]
    named = [line for line in code if any(f'"{game}"' in line for game in games.GAMES)]
    assert [line for line in named if ">>>" not in line and "such as" not in line] == []
