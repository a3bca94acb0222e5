"""Klondike and FreeCell, against rules that are written out slowly, and in the terminal."""

import random
from itertools import pairwise

import pytest

from fulldeck import Card, Hand, IllegalMoveError, games, packs

PACK = Hand(packs.STANDARD)
KINGS_FIRST = sorted(PACK, key=lambda card: -card.rank)


def goes_on(card, beneath):
    return card.is_red != beneath.is_red and card.rank == beneath.rank - 1


def slow_moves(view):
    def named(start):
        return [pile for pile in view.piles if pile.name.startswith(start)]

    is_freecell = view.rulebook.name == "freecell"
    columns, homes = named("column"), named("home")
    at_home = [card for pile in homes for card in pile.cards]
    spare_cells = sum(not pile.size for pile in named("cell"))
    moves = {"resign"}
    if any(pile.size for pile in named("stock") + named("waste")):
        moves.add("turn")
    for pile in columns + homes + named("cell") + named("waste"):
        cards = list(pile.cards)
        for at, card in enumerate(cards):
            run = cards[at:]
            if len(run) == 1 and pile not in homes:
                if sum(each.suit is card.suit for each in at_home) == card.rank - 1:
                    moves.add(f"home {card.code}")
                if spare_cells and pile in columns:
                    moves.add(f"free {card.code}")
            if run[1:] and (
                pile not in columns or not all(goes_on(b, a) for a, b in pairwise(run))
            ):
                continue
            for number, to in enumerate(columns, 1):
                empty = sum(not each.size for each in columns if each is not to)
                has_room = not is_freecell or len(run) <= (spare_cells + 1) * 2**empty
                fits = goes_on(card, to.cards[-1]) if to.size else is_freecell or card.rank == 13
                if to is not pile and fits and has_room:
                    moves.add(f"move {card.code} {number}")
    return moves


def deck_with(placed, rest=PACK):
    """A pack with these cards at these positions."""
    others = (card for card in rest if card.code not in placed.values())
    return [Card(placed[at]) if at in placed else next(others) for at in range(52)]


@pytest.mark.parametrize("game", ["klondike", "freecell"])
@pytest.mark.parametrize("decks", [[], [KINGS_FIRST]], ids=["shuffled", "soon emptied"])
def test_the_legal_moves_are_those_of_the_rules(game, decks):
    match, chance = games.new(game, seed=1, decks=decks), random.Random(1)
    for _ in range(150):
        view = match.view(0)
        assert set(view.moves) == slow_moves(view)
        homes = [move for move in view.moves if move.startswith("home")]
        others = [move for move in view.moves if move != "resign"] or ["resign"]
        match.play(chance.choice(homes if homes and chance.random() < 0.7 else others))
        if match.is_over:
            break


def test_a_freecell_run_does_not_count_the_empty_column_that_it_goes_to():
    # Column 1 ends in a run of three, and column 8 can be cleared into the cells and home.
    eighth = dict(zip(range(7, 52, 8), ["Kc", "Kd", "Kh", "3s", "2s", "As"], strict=True))
    deck = deck_with({32: "9h", 40: "8c", 48: "7d", 49: "Ah"} | eighth, PACK[::-1])
    match = games.new("freecell", decks=[deck])
    for move in ["home As", "home 2s", "home 3s", "free Kh", "free Kd", "free Kc"]:
        match.play(move)
    with pytest.raises(IllegalMoveError, match="run has 3 cards, and you have room to move 2"):
        match.play("move 9h 8")
    match.play("move 8c 8")
    assert match.view(0).pile("column 8") == Hand("8c 7d")


def test_a_card_comes_back_from_home_to_the_card_that_it_uncovered():
    match = games.new("klondike", decks=[deck_with({1: "2h", 7: "As"})])
    match.play("home As")
    match.play("move As 2")
    assert match.view(0).pile("column 2") == Hand("2h As")


def test_nothing_tells_what_lies_under_a_column():
    deck = deck_with({1: "2h", 7: "As"})
    swapped = deck[:]
    swapped[2], swapped[51] = deck[51], deck[2]
    told = []
    for each in (deck, swapped):
        match, refusals = games.new("klondike", decks=[each], seed=1), []
        match.play("home As")
        for move in ("home {}", "move {} 1", "{}"):
            with pytest.raises(IllegalMoveError) as refusal:
                match.play(move.format(deck[2].code))
            refusals.append(str(refusal.value))
        view = match.view(0)
        told.append((view, view.to_json(), str(view), refusals, view.imagine(1).to_json()))
    assert told[0] == told[1]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("move Ks 9", "one of these: 1, 2, 3, 4, 5, 6, 7$"),
        ("move 6h 1", "Only a black nine goes on the 10♥"),
        ("home 6h", "only after all the lower cards"),
        ("6h", "The 6♥ fits on no home or column"),
        ("Ah", "The A♥ is not free to move"),
    ],
)
def test_an_illegal_move_gives_the_rule(move, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        games.new("klondike", seed=1).play(move)
