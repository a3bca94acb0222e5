import pytest
from stacking import after, at_random, one_hand

from fulldeck import Card, Hand, IllegalMoveError, Suit, games

HEARTS, CLUBS, DIAMONDS, SPADES = (" ".join(r + s for r in "23456789TJQKA") for s in "hcds")


def refused(match, move, rule):
    before = match.to_json()
    with pytest.raises(IllegalMoveError, match=rule):
        match.play(move)
    assert match.to_json() == before


def first_moves(match):
    while not match.is_over:
        match.play(match.moves()[0])
    return match


def test_hearts_allows_no_points_on_the_first_trick_unless_there_is_nothing_else():
    second, third = Hand(SPADES) - "2s" + "2h", Hand(HEARTS) - "2h" + "2s"
    match = after(one_hand("hearts", CLUBS, second, third, DIAMONDS, passing=False), "play 2c")
    assert not {"play Qs", "play 2h"} & set(match.moves())
    refused(match, "play Qs", "No heart or Q♠ can be played to the first trick")
    assert after(match, "play 3s").moves() == ["play 2s"]
    match = after(one_hand("hearts", CLUBS, HEARTS, SPADES, DIAMONDS, passing=False), "play 2c")
    assert len(match.moves()) == 13


def test_hearts_makes_the_two_lead_and_players_follow():
    match = one_hand("hearts", "3c", "2c 4c", "5c Ah", "6c", size=13, passing=False)
    assert (match.turn, match.moves()) == (1, ["play 2c"])
    refused(match, "play 4c", "The 2♣ leads")
    refused(after(match, "play 2c"), "play Ah", "You must follow suit: clubs were led")
    refused(match, "play 3c", "There is no 3♣ in your hand")
    refused(match, "bid 3", "'bid 3' is not a move now: you can play")


@pytest.mark.parametrize("seed", range(40))
def test_hearts_scores_what_each_seat_took(seed):
    match = at_random(games.new("hearts", seed=seed, hands=1, jack_of_diamonds=seed % 2 == 1), seed)
    view, plays = match.view(0), []
    won = [view.pile("won", seat) for seat in range(4)]
    points = [cards.count(Suit.HEARTS) + 13 * ("Qs" in cards) for cards in won]
    points = [26 - each for each in points] if 26 in points else points
    assert list(match.scores) == [
        p - 10 * (seed % 2) * ("Jd" in w) for p, w in zip(points, won, strict=True)
    ]
    plays = [(seat, Card(text[5:])) for seat, text in view.history[4:]]
    for at in range(0, 52, 4):
        seat, led = plays[at]
        is_broken = any(card.suit is Suit.HEARTS or card == Card("Qs") for _, card in plays[:at])
        has_others = any(card.suit is not Suit.HEARTS for s, card in plays[at:] if s == seat)
        assert led.suit is not Suit.HEARTS or is_broken or not has_others


def test_hearts_the_queen_and_three_hearts_is_no_moon():
    for seed in range(300):
        match = at_random(games.new("hearts", seed=seed, hands=1, passing=False), seed)
        for seat in range(4):
            won = match.view(0).pile("won", seat)
            if "Qs" in won and won.count(Suit.HEARTS) == 3:
                assert (match.scores[seat], sum(match.scores)) == (16, 26)
                return
    pytest.fail("no such hand came up")


def test_hearts_moon():
    match = first_moves(one_hand("hearts", CLUBS, HEARTS, SPADES, DIAMONDS, passing=False))
    assert (match.scores, match.winners) == ((0, 26, 26, 26), (0,))


def test_hearts_passes_left_right_across_and_not_at_all():
    match = games.new("hearts", seed=1, target=1000)
    for step in (1, 3, 2):
        assert (match.waiting, len(match.moves())) == ((0, 1, 2, 3), 286)
        passed = [match.moves(seat)[0] for seat in range(4)]
        for seat in (2, 0, 3):
            match.play(passed[seat], seat)
        given = Hand(passed[(1 - step) % 4][5:])
        assert not any(card.code in match.view(1).to_json() for card in given)
        match.play(passed[1])
        assert all(card in match.view(1).hand for card in given)
        at_random(match, 1, moves=52)
    assert match.moves() == ["play 2c"]


def test_spades_are_broken_by_a_trump():
    hands = "2c 3c As", Hand(SPADES) - "As" + "2h", "4c", "5c"
    match = after(one_hand("spades", *hands, size=13), "bid 1, bid 1, bid 1, bid 1")
    refused(match, "play As", "Spades cannot be led")
    after(match, "play 2c, play 2s, play 4c, play 5c")
    assert (match.turn, "play Ks" in match.moves()) == (1, True)


@pytest.mark.parametrize(
    ("bids", "options", "scores"),
    [
        ((13, 0, 0, 1), {}, (230, 90)),
        ((0, 1, 2, 1), {}, (-100 - 20 + 13 - 100, -20)),  # a failed nil's tricks are only bags
        ((1, 1, 2, 1), {}, (30 + 10 - 100, -20)),
        ((1, 1, 2, 1), {"bags": False}, (40, -20)),
        ((0, 0, 4, 0), {"nil": False}, (49, 0)),
    ],
)
def test_spades_scores(bids, options, scores):
    match = one_hand("spades", SPADES, HEARTS, CLUBS, DIAMONDS, **options)
    assert first_moves(after(match, ",".join(f"bid {bid}" for bid in bids))).scores == scores * 2


def test_spades_bags_carry_over():
    hands = [SPADES, HEARTS, CLUBS, DIAMONDS]
    decks = [one_hand("spades", *each)._decks[0] for each in (hands, hands[1:] + hands[:1])]
    match = games.new("spades", decks=[[Card.from_number(n) for n in d] for d in decks], hands=2)
    for bids in ("bid 6, bid 1, bid 1, bid 1", "bid 1, bid 1, bid 1, bid 7"):
        after(match, bids)
        at_random(match, 1, moves=52)
    assert match.sheet == [(76, -20, 76, -20), (-15, -20, -15, -20)]


EUCHRE = "Ad Kd Ah Kh Qh", "Jd 9c Tc 9s Ts", "Qd Td Jh Th Ac", "9d Kc Qc Ks Qs"


def test_euchre_the_left_bower_is_no_diamond():
    match = after(one_hand("euchre", *EUCHRE, then="9h"), "order, discard 9d, play Ad")
    assert len(match.moves()) == 5
    after(match, "play Jd, play Td, play 9h")
    assert match.turn == 1


def test_euchre_nobody_else_learns_the_discard():
    one, other = (
        after(one_hand("euchre", *EUCHRE, then="9h"), f"order, discard {card}")
        for card in ("9h", "Ks")
    )
    for seat in (0, 1, 2, None):
        assert one.view(seat) == other.view(seat)
        assert one.view(seat).to_json() == other.view(seat).to_json()
    assert one.view(3) != other.view(3)


def test_euchre_loners_and_scores():
    hands = "9c Tc Qc 9s Ts", "Jh Jd Ah Kh Qh", "Kc Ac Qs Ks As", "9d Td Qd Kd Ad"
    alone = after(one_hand("euchre", *hands, then="9h"), "pass, order alone, discard 9d")
    assert alone.turn == 0
    assert first_moves(alone).scores == (0, 4, 0, 4)
    assert {seat for seat, _ in alone.view(0).history[3:]} == {0, 1, 2}
    march = after(one_hand("euchre", *hands, then="9h"), "pass, order, discard 9d")
    assert first_moves(march).scores == (0, 2, 0, 2)
    euchred = after(one_hand("euchre", *hands, then="9h"), "pass, pass, order alone, discard 9d")
    assert (euchred.turn, first_moves(euchred).scores) == (1, (0, 2, 0, 2))


def test_euchre_second_round():
    match = after(one_hand("euchre", *EUCHRE, then="9h", hands=2), "pass, pass, pass, pass")
    assert "call hearts" not in match.moves()
    assert after(match.copy(), "call ♠ alone").view(1).facts["Trumps"] is Suit.SPADES
    after(match, "pass, pass, pass, pass")
    assert (match.hand_number, match.turn, match.scores) == (2, 1, (0, 0, 0, 0))
    stuck = after(
        one_hand("euchre", *EUCHRE, then="9h", stick_the_dealer=True), ",".join(["pass"] * 7)
    )
    assert len(stuck.moves()) == 6
    refused(stuck, "pass", "The dealer is stuck")
