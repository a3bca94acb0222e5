"""Plays in hearts, gin rummy and crazy eights that would make an onlooker groan."""

import pytest
from stacking import after, one_hand

from fulldeck import games

both_levels = pytest.mark.parametrize("level", ["easy", "strong"])


def choice(level, match):
    return games.bot(level, seed=1)(match.view(match.turn))


def advised(match):
    return list(match.rulebook.advise(match.view(match.turn)))


def hearts_after(cards, *hands, **options):
    match = one_hand("hearts", *hands, size=13, passing=False, **options)
    return after(match, ",".join(f"play {card}" for card in cards.split()))


def test_a_sure_moon_is_kept_and_shot():
    sure = "Ah Kh Qh Jh Th As Ks Qs Js Ac 2d 3d 4d"
    assert advised(one_hand("hearts", sure, "", "", "", size=13)) == ["pass 2d 3d 4d"]
    match = hearts_after("2c 3c 4c Ac", "2c", "3c", "4c", sure.replace("2d 3d 4d", "Kc Qc Jc"))
    while not match.is_over:
        match.play(choice("easy", match))
    assert match.scores == (26, 26, 26, 0)


# Seat 0 takes the first three tricks, and five hearts with them.
SHOOTER = "Ac Kc Qc Ah Jh Th Ad Kd As Ks Qs 9d 8d"
OTHERS = (
    "2c 3c 4c 2h 3h Kh 2d 3d 4d 2s 3s 4s Jc",
    "5c 4h 5h 6h 7h 5d 6d 7d Td Jd Qd 5s 6s",
    "6c 7c 8c 9c Tc 8h 9h Qh 7s 8s 9s Ts Js",
)
START = "2c 5c 7c Ac  Kc 3c 7h 8c  Ah 2h 4h 8h"


def test_a_heart_is_taken_to_stop_a_moon():
    assert advised(hearts_after(f"{START} Jh", SHOOTER, *OTHERS)) == ["play Kh"]


def test_a_stopper_and_its_guard_are_not_thrown_to_a_shooter():
    moves = advised(hearts_after(f"{START} Ad 2d 5d", SHOOTER, *OTHERS))
    assert moves
    assert not {"play Qh", "play 9h"} & set(moves)


def test_a_heart_is_given_to_somebody_else():
    moves = advised(hearts_after(f"{START} 8d 2d Qd", SHOOTER, *OTHERS))
    assert {move[-1] for move in moves} == {"h"}


def test_only_a_strong_bot_reads_a_moon_in_high_leads():
    match = hearts_after("2c 5c 7c Ac  Kc 3c 7h 8c  Jh", SHOOTER, *OTHERS)
    assert (choice("easy", match), choice("strong", match)) == ("play 3h", "play Kh")


def test_a_chance_to_throw_the_queen_is_never_missed():
    hands = "2c Qs 3s Ah 2h 3h 4h 5h 6h 7h 8h 9h 4s", "Ac 5d", "3c 6d", "4c 7d"
    assert advised(hearts_after("2c Ac 3c 4c 5d 6d 7d", *hands)) == ["play Qs"]


def test_the_jack_of_diamonds_is_taken_when_it_counts():
    hands = "2c Ad 3d 2h 3h", "Ac 5d", "3c Jd", "4c 7d"
    match = hearts_after("2c Ac 3c 4c 5d Jd 7d", *hands, jack_of_diamonds=True)
    assert advised(match) == ["play Ad"]


@both_levels
def test_a_card_that_extends_a_meld_is_taken(level):
    match = one_hand("gin-rummy", "4d 5d 6d 7d As 2h 4c 5s 8h 8s", "", then="3d", size=10)
    assert choice(level, match) == "take"


@both_levels
@pytest.mark.parametrize(("taken", "kept"), [("Qh", "Kh"), ("Ks", "Kh"), ("Jc", "Tc")])
def test_nothing_is_thrown_near_what_the_other_player_took(level, taken, kept):
    hand = "Kh Tc 2c 3c 4c 5s 6s 7s 2d 2h"
    match = one_hand("gin-rummy", hand, "9d", then=f"{taken} Ad", size=10)
    move = choice(level, after(match, "pass, take, discard 9d, draw"))
    assert move.startswith("discard")
    assert move != f"discard {kept}"


@both_levels
@pytest.mark.parametrize(("thrown", "safer"), [("Ks", "Kh"), ("Qd", "Qc")])
def test_a_rank_that_the_other_player_threw_is_safer(level, thrown, safer):
    match = one_hand("gin-rummy", "Kh Qc 2c 3c 4c 5s 6s 7s 2d 2h", thrown, then="7d Ad", size=10)
    assert choice(level, after(match, f"pass, take, discard {thrown}, draw")) == f"discard {safer}"


@both_levels
def test_a_knock_that_should_win_the_match_does_not_wait_for_gin(level):
    hand = "2c 3c 4c 5h 6h 7h Ts Js Qs Ad"
    for target, word in ((100, "discard"), (5, "knock")):
        match = one_hand("gin-rummy", hand, "", then="Kh Kd", size=10, target=target)
        assert choice(level, after(match, "pass, pass, draw")) == f"{word} Kd"


@pytest.mark.parametrize(("lacked", "other"), [("hearts", "spades"), ("spades", "hearts")])
def test_an_eight_names_the_suit_that_the_other_player_drew_to(lacked, other):
    a, b = lacked[0], other[0]
    hand, theirs = f"8c 4{a} 2{a} 3{a} 2{b} 3{b} Ad", "5c 6c 7c 9c Tc Jc Qc"
    match = one_hand("crazy-eights", hand, theirs, then=f"K{a} 4c")
    assert choice("strong", after(match, f"play 4{a}, draw, play 4c")) == f"play 8c {lacked}"
