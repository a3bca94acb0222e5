import random
from itertools import combinations, pairwise, permutations

import pytest
from stacking import after, at_random, one_hand, places

from fulldeck import Hand, IllegalMoveError, games, packs
from fulldeck.games._cards import melds


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    is_run = len({card.suit for card in cards}) == 1 and all(b == a + 1 for a, b in pairwise(ranks))
    return len(cards) >= 3 and (is_run or len(set(ranks)) == 1)


def slow_deadwood(cards):
    found = (m for size in (3, 4, 5) for m in combinations(cards, size) if is_meld(m))
    rests = ([card for card in cards if card not in meld] for meld in found)
    return min([sum(min(card.rank, 10) for card in cards), *map(slow_deadwood, rests)])


def slow_defence(cards, others):
    """Lay off one card at a time, in every way."""
    best = slow_deadwood(cards)
    for card in cards:
        for at, meld in enumerate(others):
            if is_meld([*meld, card]):
                grown = [*others[:at], [*meld, card], *others[at + 1 :]]
                best = min(best, slow_defence([c for c in cards if c != card], grown))
    return best


@pytest.mark.parametrize("seed", range(60))
def test_deadwood_and_lay_offs_against_brute_force(seed):
    crowded = [card for card in packs.STANDARD if 0 <= card.rank - seed % 7 < 7]
    cards = random.Random(seed).sample(crowded, 20)
    knocker, defender = cards[:10], cards[10:]
    assert melds.deadwood(knocker) == slow_deadwood(knocker)
    for own in melds.best_melds(knocker)[:3]:
        assert all(map(is_meld, own))
        assert slow_deadwood(Hand(knocker) - sum(own, Hand())) == slow_deadwood(knocker)
        found = melds.arrange(defender, own)
        assert found.deadwood == slow_defence(defender, own)
        assert all(is_meld(meld + more) for meld, more in zip(own, found.laid_off, strict=True))


KNOCKER = "5h 6h 7h 9c 9d 9s Jc Qc Kc Kd"


def knocked(upcard, defender, **options):
    return after(one_hand("gin-rummy", KNOCKER, defender, then=upcard, **options), "take, knock Kd")


def test_both_cards_are_laid_off_but_none_on_a_gin():
    defender = "4h 3h As 2s 3s 4s Ts Js Qs 8d"
    assert knocked("2d", defender).scores == (8 - 2, 0)
    assert knocked("8h", defender).scores == (4 + 3 + 8 + 25, 0)
    assert knocked("8h", defender, gin_bonus=20).scores == (35, 0)


def test_equal_deadwood_is_an_undercut_and_can_win_the_game():
    defender = "4h 3h As 2s 3s 4s Ts Js Qs 2c"
    assert knocked("2d", defender).scores == (0, 25)
    match = knocked("2d", defender, target=25, hands=9)
    assert (match.scores, match.winners, match.is_over) == ((0, 25 + 100 + 25), (1,), True)


def test_gin_first_upcard_and_refusals():
    match = one_hand("gin-rummy", KNOCKER, "", size=10, then="Td 8d")
    assert after(match.copy(), "pass").moves() == ["take", "pass"]
    assert after(match.copy(), "pass, pass").moves() == ["draw"]
    after(match, "take")
    for move, rule in (("discard Td", "just taken"), ("knock 9c", "deadwood would be 38")):
        with pytest.raises(IllegalMoveError, match=rule):
            match.play(move)
    assert [move for move in match.moves() if "knock" in move] == ["knock Kd"]


@pytest.mark.parametrize(("upcard", "can_knock"), [("2d", True), ("Ad", False)])
def test_oklahoma(upcard, can_knock):
    match = after(one_hand("gin-rummy", KNOCKER, "", size=10, then=upcard, oklahoma=True), "take")
    assert ("knock Kd" in match.moves()) == can_knock


def test_gin_is_void_with_two_cards_left():
    match = after(games.new("gin-rummy", seed=1, hands=1), "pass, pass")
    while not match.is_over:
        match.play("draw")
        match.play(match.moves()[0])
    assert (match.scores, match.view(0).piles[0].size) == ((0, 0), 2)


def test_nobody_can_tell_whether_a_drawn_card_was_thrown_back():
    views = []
    for held, drawn in permutations(["2c", "3d"]):
        mine = "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th"
        match = one_hand(
            "gin-rummy", f"As 2s 3s 4s 5s 6s 7s 8s Kd {held}", mine, then=f"Kh {drawn}"
        )
        views.append(after(match, "pass, pass, draw, discard 2c").view(1))
    assert views[0] == views[1]
    assert places(views[0].imagine(1)) == places(views[1].imagine(1))


def test_crazy_eights_starter_and_named_suit():
    match = one_hand("crazy-eights", "8h 5d Ks", "5c 9h", size=7, then="Kh")
    assert all("Kh" not in match.view(seat).hand for seat in (0, 1))
    with pytest.raises(IllegalMoveError, match="Name a suit with an eight"):
        match.play("play 8h")
    after(match, "play 8h clubs")
    with pytest.raises(IllegalMoveError, match="only clubs or eights"):
        match.play("play 9h")
    assert after(match, "play 5c, play 5d").view(1).facts["Suit"].name == "DIAMONDS"


def test_crazy_eights_options():
    hands = "2h Qh", "", "Qc"
    plain = one_hand("crazy-eights", *hands, size=5, then="Kh")
    assert (after(plain.copy(), "play 2h").turn, after(plain, "play Qh").turn) == (1, 1)
    match = one_hand(
        "crazy-eights", *hands, size=5, then="Kh", twos_draw_two=True, queens_skip=True
    )
    assert after(match.copy(), "play Qh").turn == 2
    assert (after(match, "play 2h").turn, len(match.view(1).hand)) == (2, 7)


def test_crazy_eights_reshuffles_and_scores():
    for seed in range(5):
        match = at_random(games.new("crazy-eights", 7, seed=seed, hands=1), seed)
        left = [card for seat in range(7) for card in match.view(seat).hand]
        assert sum(match.scores) == sum(50 if c.rank == 8 else min(c.rank, 10) for c in left)
        assert not match.view(match.winners[0]).hand
    assert any("are shuffled into the stock" in line for line in match.story())


def test_crazy_eights_with_nothing_to_draw():
    class Small(games.find_rulebook("crazy-eights")):
        pack = Hand("2c 3c 4c 5c 6c 7c 9c 2d 3d 4d 5d 6d 7d 9d Kh")

    match = games.new(Small, 2, decks=[Small.pack], hands=1)
    assert match.moves() == ["pass"]
    assert (after(match, "pass, pass").is_over, match.scores) == (True, (0, 0))
    match = games.new(Small, 2, decks=[Small.pack[::-1]], hands=1)
    with pytest.raises(IllegalMoveError, match="must play if you can"):
        after(match, "pass, pass")
