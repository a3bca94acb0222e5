"""Views hide what they should, and guesses are uniform."""

import gc
import pickle
import random
from collections import Counter
from itertools import combinations, product

import pytest
from oracles import ROOT
from scipy.stats import chisquare
from stacking import at_random, places

from fulldeck import Card, Hand, IllegalMoveError, games
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games._guessing.limited_deal import _deal_by_swaps, deal_within_limits

FIVE = ["hearts", "spades", "euchre", "gin-rummy", "crazy-eights"]
EVERY_FAMILY = [*FIVE, ROOT / "examples" / "whist.py"]


def hands(match):
    return tuple(match.view(seat).hand.code for seat in range(match.players))


def replayed(game, deck, history, **options):
    match = games.new(game, decks=[deck], hands=1, seed=0, **options)
    for seat, move in history:
        match.play(move, seat)
    return match


def assert_uniform(view, possible, each=60):
    seen = Counter(hands(view.imagine(seed)) for seed in range(each * len(possible)))
    assert set(seen) == possible
    assert chisquare(list(seen.values())).pvalue > 0.001


@pytest.mark.parametrize("seed", [2, 11])
def test_guesses_in_spades_are_uniform_over_the_deals_that_replay(seed):
    match = at_random(games.new("spades", seed=seed, hands=1), seed, moves=4 + 44)
    view, deck = match.view(0), Hand([Card.from_number(n) for n in match._referee.shuffles[0]])
    hidden = list(view.outstanding)
    possible = set()
    for first in combinations(hidden, 2):
        for second in combinations([card for card in hidden if card not in first], 2):
            new = [*first, *second, *(card for card in hidden if card not in first + second)]
            old = [card for seat in (1, 2, 3) for card in match.view(seat).hand]
            swap = dict(zip(old, new, strict=True))
            try:
                possible.add(
                    hands(replayed("spades", [swap.get(c, c) for c in deck], view.history))
                )
            except IllegalMoveError:
                continue
    assert 1 < len(possible) < 90
    assert_uniform(view, possible, each=25)


def test_the_upcard_is_as_likely_to_be_the_discard_as_any_card_in_the_dealers_hand():
    deck = "Ac 9c Tc Jc As 9s Ts Js Ad 9d Td Qd Kc Qc Ks Qs Kd Jd Ah Kh 9h Th Jh Qh"
    plays = ["Ac", "9c", "Tc", "Jc", "As", "9s", "Ts", "Js", "Ad", "9d", "Td", "Qd"]
    match = replayed("euchre", deck, [(0, "order"), (3, "discard Kh")])
    for card in plays:
        match.play(f"play {card}")
    view = match.view(0)
    guesses = [
        {name: cards for name, owner, cards in places(view.imagine(s)) if owner in (3, None)}
        for s in range(600)
    ]
    assert all("9h" in guess["hand"] + guess["kitty"] for guess in guesses)
    assert sum("9h" in guess["kitty"] for guess in guesses) == pytest.approx(200, abs=40)


@pytest.mark.parametrize("deal", [deal_within_limits, _deal_by_swaps])
def test_limited_deals_against_enumeration(deal):
    classes = {(0, 1): list("abc"), (1, 2): list("de"), (0, 1, 2): list("fg"), (2,): ["h"]}
    allowed = {card: key for key, cards in classes.items() for card in cards}
    possible = {
        groups for groups in product(*allowed.values()) if Counter(groups) == {0: 2, 1: 3, 2: 3}
    }
    chance, seen = random.Random(1), Counter()
    for _ in range(60 * len(possible)):
        dealt = deal(classes, [2, 3, 3], chance)
        seen[tuple(next(at for at in range(3) if card in dealt[at]) for card in allowed)] += 1
    assert set(seen) == possible
    assert chisquare(list(seen.values())).pvalue > 0.001
    assert deal({(0,): list("ab"), (0, 1): ["c"]}, [1, 2], chance) is None


@pytest.mark.parametrize("game", EVERY_FAMILY, ids=str)
def test_exchanging_two_cards_that_a_seat_has_not_seen_changes_nothing_for_it(game):
    """Which cards a seat has seen is judged by its hands and the moves, not by the referee."""
    compared = 0
    for seed in range(25):
        chance = random.Random(seed)
        match = games.new(game, seed=seed, hands=1)
        seat, seen = chance.randrange(match.players), set()
        deck = [Card.from_number(number) for number in match._referee.shuffles[0]]
        dealt = match.players * match.rulebook.cards_each
        seen.add(deck[min(dealt, len(deck) - 1)])  # the card that is turned up, if any is
        for _ in range(chance.randrange(24)):
            seen |= set(match._referee.tracker.hands[seat])
            if not match.is_over:
                word, *rest = (move := chance.choice(match.moves())).split()
                if word in ("play", "knock") or (word, game) == ("discard", "gin-rummy"):
                    seen.add(Card(rest[0]))
                match.play(move)
        seen |= {*match._referee.tracker.hands[seat], Card("2c")}
        if match.is_over or len(match._referee.shuffles) > 1:
            continue
        one, other = chance.sample([card for card in deck if card not in seen], 2)
        swap = {one.code: other.code, other.code: one.code}
        history = [
            (s, " ".join(swap.get(w, w) for w in m.split())) for s, m in match._referee.moves
        ]
        try:
            twin = replayed(game, [swap.get(card.code, card) for card in deck], history)
        except IllegalMoveError:  # the exchange made someone revoke
            continue
        compared += 1
        assert twin.view(seat).to_json() == match.view(seat).to_json()
        assert pickle.dumps(twin.view(seat)._events) == pickle.dumps(match.view(seat)._events)
        assert twin.story(seat) == match.story(seat)
        assert places(twin.view(seat).imagine(1)) == places(match.view(seat).imagine(1))
    assert compared >= 10


@pytest.mark.parametrize("game", FIVE)
def test_a_view_holds_no_way_back_to_the_match(game):
    view = at_random(games.new(game, seed="the seed"), 1, moves=9).view(0)
    found, waiting = set(), [view]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not callable(thing):
            found.add(id(thing))
            assert not isinstance(thing, games.Match | games.State | games.Pile | Tracker)
            assert not isinstance(thing, str) or thing != "the seed"
            waiting += gc.get_referents(thing)
    assert pickle.loads(pickle.dumps(view)).imagine(1).view(0) == view


def test_a_guess_starts_from_the_present_hand_and_plays_on():
    match = at_random(games.new("spades", seed=1, target=2000), 1, moves=56 * 2 + 20)
    guess = match.view(2).imagine(seed=4)
    assert (guess.scores, guess.hand_number, guess.sheet) == (match.scores, 3, [])
    assert guess.view(2).to_json() == match.view(2).to_json()
    assert hands(guess) != hands(match)
    assert games.from_json(at_random(guess, 1, moves=99).to_json()).view(1) == guess.view(1)
