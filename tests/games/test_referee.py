"""Offers, routes, and the trick's own path beside the general one."""

import random

import pytest

from fulldeck import (
    SUITS,
    ArgumentError,
    Hand,
    IllegalMoveError,
    RulebookError,
    games,
    packs,
    tricks,
)
from fulldeck.games import Must, Offer, Only, Route

TRUMPS = tricks.Rules("spades")
NO_ACE_FIRST = Must(Hand(packs.STANDARD) - Hand(packs.STANDARD).select("aces"), "No ace first")


def rulebook(steps, **members):
    members = {"players": 3, "cards_each": 4, **members}
    return type("Trial", (games.Rulebook,), {"play_hand": lambda _, state: steps(state), **members})


def by_trick(state):
    state.show(state.hands[1], 1)
    leader = 0
    while state.hands[0]:
        leader = yield from state.trick(leader, TRUMPS, lead=[NO_ACE_FIRST])


def card_by_card(state):
    state.show(state.hands[1], 1)
    leader, trick, won = 0, state.pile("trick", "trick"), state.piles("won")
    while state.hands[0]:
        seats = state.around(leader)
        for seat in seats:
            duty = Must(trick[0].suit, "Follow suit") if trick else NO_ACE_FIRST
            yield from state.ask(seat, Offer("play", cards=1, to=trick, rules=[duty]))
        leader = seats[TRUMPS.winner(trick.cards)]
        state.move(trick, won[leader])
        state.tell(f"{state.names[leader]} wins the trick")


@pytest.mark.parametrize("pack", [packs.STANDARD, packs.PINOCHLE], ids=["one of each", "copies"])
def test_a_trick_tells_each_seat_what_asking_card_by_card_would(pack):
    for seed in range(12):
        chance = random.Random(seed)
        quick, slow = (
            games.new(rulebook(steps, pack=pack, cards_each=7), seed=seed, hands=1)
            for steps in (by_trick, card_by_card)
        )
        while not slow.is_over:
            for seat in (0, 1, 2, None):
                one, other = quick.view(seat), slow.view(seat)
                for part in ("_events", "piles", "offers", "trick", "last_trick", "trick_takers"):
                    assert getattr(one, part) == getattr(other, part), part
                assert one._masks[2] == sum({1 << card.number for card in other.outstanding})
            assert quick.moves() == slow.moves()
            move = chance.choice(slow.moves())
            quick.play(chance.choice([move, move.upper()]))
            slow.play(move)
        assert quick.story(0) == slow.story(0)


def offered(*offers, deck="As 2h 3h 4h 5h 6h Kd 7h 8h 8s 9h Th"):
    def steps(state):
        pile = state.pile("heap", face_up=True)
        yield from state.ask(0, *(offer(pile) if callable(offer) else offer for offer in offers))

    return games.new(rulebook(steps, pack=Hand(deck)), decks=[deck]).view(0)


def test_an_offer_says_which_cards_how_many_and_what_choices():
    lay, bet, wait = offered(
        lambda pile: Offer(
            "lay", cards=range(1, 9), to=pile, rules=[Only("spades", "")], choices=SUITS
        ),
        Offer("bet", amounts=range(2, 50), shortcuts={"Half": 25, "Too much": 70}),
        Offer("wait", passive=True),
        Offer("never", refuse="Not now"),
        Offer("follow", cards=1, rules=[Only("clubs", "")]),
    ).offers
    assert (lay.cards, list(lay.sizes), lay.groups) == (Hand("As 8s"), [1, 2], None)
    assert (lay.choices, lay.endings[0], lay.target) == (SUITS, "hearts", 4)
    assert (bet.amounts, bet.shortcuts, bet.cards) == (range(2, 50), {"Half": 25}, [])
    assert (wait.is_passive, lay.is_passive) == (True, False)


def test_what_a_game_refuses_is_left_out_and_the_rest_still_combine_freely():
    def refuse(move):
        return "No" if move.choice == "high" and move.card.suit == SUITS[3] else None

    view = offered(Offer("call", cards=1, choices=["high", "low", "none"], refuse=refuse))
    assert [(each.choices, each.cards) for each in view.offers] == [
        (("high",), Hand("4h Kd")),
        (("low", "none"), Hand("4h Kd As 8s")),
    ]
    assert len(view.moves) == 2 + 2 * 4


def test_the_first_seat_to_move_answers_ask_any():
    def steps(state):
        move = yield from state.ask_any({0: "snap", 2: ["snap", "wait"]})
        return {move.seat: 1}

    match = games.new(rulebook(steps), hands=1)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        match.play("snap", 1)
    match.play("snap", 2)
    assert match.scores == (0, 0, 1)


def after_seat_0_throws_two(then, *routes):
    def steps(state):
        heap = state.pile("heap", face_up=True)
        yield from state.ask(0, Offer("throw", cards=2, to=heap))
        then(state, heap)

    match = games.new(rulebook(steps, routes=routes), hands=1)
    match.play(match.moves()[0])


THROW = Route("hand", "heap", move="throw", cards=2)
REFILL = Route("stock", "hand", after="throw", cards="same")
TOP = Route("heap", "hand", after="throw", from_top=True)


@pytest.mark.parametrize(
    ("then", "route"),
    [
        (lambda state, _: state.draw(state.hands[0], 2), REFILL),
        (
            lambda state, _: state.draw(state.hands[1]),
            Route("stock", "hand", after="throw", any_seat=True),
        ),
        (lambda state, heap: state.draw(heap), Route("stock", "heap", cards=1)),
        (lambda state, heap: state.move(heap, state.hands[0], 1), TOP),
        (lambda state, _: state.move(state.hands[1], state.hands[2]), ("hand", "hand")),
    ],
)
def test_what_a_route_allows(then, route):
    after_seat_0_throws_two(then, THROW, route)
    with pytest.raises(RulebookError, match="routes do not include"):
        after_seat_0_throws_two(then, THROW)


@pytest.mark.parametrize(
    ("then", "routes"),
    [
        (lambda *_: None, [Route("hand", "heap")]),
        (lambda *_: None, [Route("hand", "heap", move="toss")]),
        (lambda *_: None, [Route("hand", "heap", move="throw", cards=1)]),
        (lambda state, heap: state.move(state.hands[0], heap), [THROW]),
        (lambda state, _: state.draw(state.hands[0], 3), [THROW, REFILL]),
        (lambda state, _: state.draw(state.hands[1]), [THROW, REFILL]),
        (
            lambda state, heap: [state.draw(heap) for _ in "12"],
            [THROW, Route("stock", "heap", cards=1)],
        ),
        (lambda state, heap: state.move(heap, state.hands[0], heap[0]), [THROW, TOP]),
        (
            lambda state, _: state.move(state.hands[1], state.hands[2]),
            [THROW, Route("hand", "hand")],
        ),
    ],
)
def test_what_a_route_forbids(then, routes):
    with pytest.raises(RulebookError, match="no route lets"):
        after_seat_0_throws_two(then, *routes)


@pytest.mark.parametrize("terms", [{"move": "a", "after": "b"}, {"cards": 0}, {"cards": "same"}])
def test_a_route_that_makes_no_sense_is_refused(terms):
    with pytest.raises(ArgumentError, match="route"):
        Route("hand", "heap", **terms)
