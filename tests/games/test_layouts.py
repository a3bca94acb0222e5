"""Layouts serve any rulebook: Spider, with its copies, and golf, with its grids."""

import random
from itertools import cycle, pairwise, permutations

import pytest
from oracles import ROOT

from fulldeck import Hand, IllegalMoveError, RulebookError, games, packs
from fulldeck.games import Offer, Only
from fulldeck.games._guessing.counting import counted

GOLF = ROOT / "examples" / "golf.py"
SPADES = Hand(packs.STANDARD).select("spades")


def is_run(cards):
    return all(a.suit is b.suit and a.rank == b.rank + 1 for a, b in pairwise(cards))


class Spider(games.Rulebook):
    """In one suit, so that equal cards abound. A move names the column that it leaves."""

    players, target, pack = 1, 0, [*SPADES] * 8

    def is_over(self, state):
        return True

    def play_hand(self, state):
        state.place(state.stock, (0, 0))
        done = state.pile("done", face_up=True, place=(9, 0))
        columns = {n: state.pile(f"column {n}", "column", place=(n - 1, 1)) for n in range(1, 11)}
        for column, _ in zip(cycle(columns.values()), range(54)):
            state.draw(column)
        face_down = {n: len(column) for n, column in columns.items()}
        while len(done) < 104:
            runs = {}
            for n, column in columns.items():
                if len(column) - face_down[n] >= 13 and is_run(column[-13:]):
                    state.move(column, done, 13)
                    state.score(0, 1, "a whole suit")
                if column and len(column) == face_down[n]:
                    state.show(column, 1)
                    face_down[n] -= 1
                faced = column[face_down[n] :]
                runs[n] = [card for at, card in enumerate(faced) if is_run(faced[at:])]
            offers = []
            for start, end in permutations(columns, 2):
                to = columns[end]
                fits = [card for card in runs[start] if not to or card.rank + 1 == to.top.rank]
                if fits:
                    where = {"source": columns[start], "to": to, "choices": [(start, end)]}
                    offers.append(Offer("move", cards=1, rules=[Only(fits, "Build down")], **where))
            if state.stock and all(columns.values()):
                offers.append(Offer("deal", pressed_on=state.stock))
            word = (yield from state.ask(0, *offers, Offer("resign", for_bots=False))).word
            if word == "resign":
                return
            if word == "deal":
                for column in columns.values():
                    state.draw(column)
                    state.show(column, 1)


def columns_of(view):
    return [list(pile.cards) for pile in view.piles if pile.kind == "column"]


@pytest.mark.parametrize("seed", range(3))
def test_spider_moves_the_very_copy_that_is_named_and_is_guessed_and_recorded(seed):
    match, chance = games.new(Spider, seed=seed), random.Random(seed)
    for count in range(60):
        view = match.view(0)
        assert max(map(len, str(view).splitlines())) <= 80
        moves = [move for move in view.legal if move.word != "resign"]
        if not moves:
            break
        move = chance.choice(moves)
        match.play(move)
        if move.word == "move":
            source, target = (columns_of(view)[n - 1] for n in move.choice)
            at = max(at for at, card in enumerate(source) if card == move.card)
            assert columns_of(match.view(0))[move.choice[1] - 1] == target + source[at:]
        if count % 15 == 14:
            assert match.view(0).imagine(count).view(0) == match.view(0)
            counted(match.view(0)._events, chance)  # the uniform guess meets no dead end
    assert count > 15
    assert games.from_json(match.to_json(), Spider).view(0) == match.view(0)


def test_a_face_down_copy_is_neither_taken_nor_given_away():
    class Buried(games.Rulebook):
        players, pack = 1, Hand("9s 9s 5h 4h")

        def play_hand(self, state):
            one, other = state.pile("column 1", "column"), state.pile("column 2", "column")
            state.draw(one, 2)
            state.show(one, 1)
            state.draw(one)
            while True:
                yield from state.ask(0, Offer("move", cards=1, source=one, to=other), "wait")

    views = []
    for deck in ("9s 9s 5h 4h", "5h 9s 9s 4h", "4h 9s 5h 9s"):
        match = games.new(Buried, decks=[deck])
        with pytest.raises(IllegalMoveError, match="not free to move"):
            match.play("move 5h")
        match.play("move 9s")
        views.append(match.view(0))
    assert views[0] == views[1] == views[2]
    assert [(pile.size, pile.cards) for pile in views[0].piles[2:]] == [
        (1, Hand()),
        (2, Hand("9s")),
    ]


def test_golf_shows_each_grid_and_only_the_cards_that_were_flipped():
    match = games.new(GOLF, decks=[packs.STANDARD], names=["Ann", "Bob"])
    match.play("flip 5")
    lines = [line.split() for line in str(match.view(1)).splitlines()]
    at = lines.index(["Ann", "Bob"])
    assert lines[at + 1 : at + 6] == [
        ["1", "2", "3"] * 2,
        ["##"] * 6,
        [],
        ["4", "5", "6"] * 2,
        ["##", packs.STANDARD[4].symbol, *["##"] * 4],
    ]
    with pytest.raises(IllegalMoveError, match="one of these: 1, 2, 3, 4, 6"):
        match.play("flip 5")


def test_golf_is_sound():
    match, bot = games.new(GOLF, 4, seed=1, hands=1), games.bot("random", seed=1)
    while not match.is_over:
        match.play(bot(match.view(match.turn)))
    view = match.view(0)
    assert view.imagine(1).view(0) == view
    assert games.from_json(match.to_json(), GOLF).scores == match.scores


def test_two_piles_cannot_share_a_place():
    class Crowded(games.Rulebook):
        def play_hand(self, state):
            state.pile("down", owner=0, place=(0, 0))
            state.pile("up", owner=0, place=(0, 0))

    with pytest.raises(RulebookError, match=r"lies at \(0, 0\) already"):
        games.new(Crowded)
