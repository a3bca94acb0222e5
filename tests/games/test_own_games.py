"""Games unlike the built-in ones, and mistakes in writing one."""

import random
import textwrap

import pytest
from oracles import ROOT
from stacking import after, stacked

from fulldeck import RANKS, SUITS, Hand, RulebookError, games, packs, tricks

EXAMPLES = ROOT / "examples"


class GoFish(games.Rulebook):
    players, cards_each, target = 3, 7, 1

    def play_hand(self, state):
        books, seat = state.piles("books", "spread", face_up=True), 0
        while all(state.hands) and state.stock:
            hand = state.hands[seat]
            ranks = [rank for rank in RANKS if rank in hand]
            choices = [(other, rank) for other in state.seats if other != seat for rank in ranks]
            other, rank = (yield from state.ask(seat, games.Offer("ask", choices=choices))).choice
            state.holds(hand, rank)
            if found := state.find(state.hands[other], rank):
                state.move(state.hands[other], hand, found)
            else:
                state.draw(hand)
            if hand.count(rank) == 4:
                state.move(hand, books[seat], hand.select(rank))
            seat = seat if found else state.left_of(seat)
        return {seat: len(books[seat]) // 4 for seat in state.seats}


class OhHell(games.Rulebook):
    players, target = 7, 25

    def play_hand(self, state):
        state.deal(size := 8 - (state.hand_number - 1) % 7 - 1)
        trumps = tricks.Rules(state.draw(state.pile("trump", face_up=True))[0].suit)
        bids = yield from state.ask_all(
            {s: games.Offer("bid", choices=range(3)) for s in state.seats}
        )
        leader = state.left_of(state.dealer)
        for _ in range(size):
            leader = yield from state.trick(leader, trumps)
        return {s: 10 * (state.tricks_won[s] == bids[s].choice) for s in state.seats}


class GermanWhist(games.Rulebook):
    """Players draw between tricks, so a void shown earlier binds only the older cards."""

    players, cards_each, target = 2, 13, 8

    def play_hand(self, state):
        leader = 0
        while state.hands[0]:
            leader = yield from state.trick(leader)
            for seat in state.around(leader) if state.stock else ():
                state.draw(state.hands[seat])
        return dict(enumerate(state.tricks_won))


class Switch(games.Rulebook):
    """A player draws only when they cannot play."""

    cards_each, target = 6, 1

    def play_hand(self, state):
        pile, seat = state.pile("pile", face_up=True), 0
        state.draw(pile)
        while all(state.hands) and state.stock:
            fits = [pile.top.rank, pile.top.suit]
            play = games.Offer("play", cards=1, to=pile, rules=[games.Only(fits, "Match it")])
            move = yield from state.ask(
                seat, play, games.Offer("draw", rules=[games.Must(fits, "Play")])
            )
            if move.word == "draw":
                state.draw(state.hands[seat])
            seat = state.left_of(seat)
        return {seat: 1}


class Climbing(games.Rulebook):
    """The rules skip whoever has no higher pair, and do not tell the referee what that shows."""

    cards_each, target = 13, 1

    def play_hand(self, state):
        heap, top = state.pile("heap", face_up=True), 0
        for seat in [0, 1, 2, 3] * 4:
            hand = state.hands[seat]
            pairs = [hand.select(r)[:2] for r in RANKS if r > top and hand.count(r) > 1]
            if pairs:
                move = yield from state.ask(seat, games.Offer("play", cards=pairs, to=heap))
            top = move.cards[0].rank if pairs else top // 2
        return {seat: 1}


class Cheat(games.Rulebook):
    """Cards go down hidden, and come back in a heap. The pack has two of each."""

    players, cards_each, target = 3, 5, 1
    pack = packs.PINOCHLE

    def play_hand(self, state):
        heap = state.pile("heap")
        for seat in [0, 1, 2] * 3:
            lay = games.Offer("lay", cards=range(1, 3), to=heap, choices=SUITS)
            if not state.hands[seat]:
                break
            move, doubter = (yield from state.ask(seat, lay)), state.left_of(seat)
            if (yield from state.ask(doubter, "doubt", "trust")).word == "doubt":
                is_true = all(
                    card.suit is move.choice for card in state.show(heap, len(move.cards))
                )
                state.move(heap, state.hands[doubter if is_true else seat])
        return {seat: 1}


@pytest.mark.parametrize(
    "game",
    [
        EXAMPLES / "whist.py",
        EXAMPLES / "blackjack.py",
        GoFish,
        OhHell,
        GermanWhist,
        Switch,
        Cheat,
        Climbing,
    ],
    ids=lambda game: game.name,
)
def test_unlike_games_keep_what_every_game_must(game):
    assert games.check(game, matches=2) is None


@pytest.mark.parametrize(
    ("player", "then", "moves", "won"),
    [
        ("As Kd", "9h 9c", "", 15),
        ("As Kd", "Ah Kc", "", 0),
        ("9s 9d", "Kc Ah", "", -10),
        ("5s 6d", "9h 8c 9d", "double", 20),
        ("Ks 6d", "9h 8c 9d", "hit", -10),
        ("Ks 2d", "6h Tc 9d", "stand", 10),
    ],
)
def test_blackjack_pays_by_the_rules(player, then, moves, won):
    deck = stacked(player, then=then, pack=packs.standard(decks=6))
    match = games.new(EXAMPLES / "blackjack.py", decks=[deck], hands=1)
    if moves:
        assert (match.view(0).pile("hole card"), match.view(0).pile("house")) == (
            [],
            Hand(then)[:1],
        )
        after(match, moves)
    assert (match.is_over, match.scores) == (True, (won,))


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("yield state.ask(0, 'go')", "line 6: write `yield from`"),
        ("state.ask(0, 'go'); state.hands[9]", "IndexError.*`yield from` before state.ask"),
        ("state.trick(0)", "`yield from` before state.trick"),
        ("state.ask(0, 'go').word", "line 6: AttributeError.*yield from"),
        ("yield from state.ask(9, 'go')", "line 6: a seat must be at most 3, not 9"),
        ("yield from state.ask(0, 'Go!')", "lower-case words"),
        ("yield from state.ask(0, games.Offer('play', cards=9))", "no legal move"),
        ("state.draw(state.hands[0], 99)", "line 6: not enough cards"),
        ("state.move(state.hands[0], 'muck')", "expected a pile"),
        ("state.move(state.stock, state.hands[0])", "only by state.draw"),
        ("yield from state.reshuffle(state.hands[0])", "everyone has seen"),
        ("self.count = 1", "state.notes"),
        ("state.notes[1] = state.stock.top", "state.notes holds only"),
        ("return [1, 2]", "as a dict"),
        ("return {0: 0.5}", "whole number"),
        ("return {0: 0}", "the match did not end"),
        ("while True: yield from state.ask(0, 'go')", "most hands did not end"),
        ("return {random.randrange(4): 30}", "chance of their own"),
        ("state.tell(state.stock.cards.code); yield from state.ask(0, 'go')", "hidden cards"),
        ("1 +", "SyntaxError"),
    ],
)
def test_a_mistake_in_a_rulebook_is_named(body, named, tmp_path):
    source = f"""\
        import random
        from fulldeck import games
        class Mine(games.Rulebook):
            cards_each = 2
            def play_hand(self, state):
                {body}
        """
    (tmp_path / "mine.py").write_text(textwrap.dedent(source))
    random.seed(1)
    with pytest.raises(RulebookError, match=named):
        games.check(tmp_path / "mine.py")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"teams": ((0, 1),)}, "each seat once"),
        ({"cards_each": 14}, "cards_each must be at most 13"),
        ({"players": range(2, 5)}, "fewest_players"),
        ({"__annotations__": {"decks": int}, "decks": 6}, "cannot be called 'decks'"),
        ({"__annotations__": {"odds": float}, "odds": 1.5}, "needs a default"),
        ({}, "needs a method play_hand"),
    ],
)
def test_a_mistake_in_the_setup_is_named(fields, named):
    with pytest.raises(RulebookError, match=named):
        games.new(type("Mine", (games.Rulebook,), fields))


def test_a_move_that_breaks_the_rules_code_changes_nothing():
    class Brittle(games.Rulebook):
        def play_hand(self, state):
            state.draw(state.hands[0], 1 // (state.hand_number == 1))
            move = yield from state.ask(0, games.Offer("bid", choices=range(2)))
            return {0: 1 // move.choice}

    match = games.new(Brittle)
    before = match.to_json()
    for move in ("bid 0", "bid 1"):  # the second fails only in the next hand
        with pytest.raises(RulebookError, match="ZeroDivisionError"):
            match.play(move)
        assert (match.to_json(), match.moves()) == (before, ["bid 0", "bid 1"])
