import random
import tomllib

import pytest
from stacking import after, at_random, one_hand

from fulldeck import ArgumentError, Hand, IllegalMoveError, games, poker


def table(*stacks, game="holdem", **options):
    return games.new(game, stacks=list(stacks), seed=1, **options)


def test_every_poker_game_has_a_rulebook():
    assert set(poker.GAMES) <= set(games.GAMES)
    assert games.new("PLO8").rulebook.name == "omaha-hi-lo"


def test_a_short_all_in_does_not_reopen_the_betting():
    match = after(table(19, 200, 16, 200), "raise 16, call, raise 19, call")
    assert (match.turn, match.moves()) == (3, ["fold", "call"])
    with pytest.raises(IllegalMoveError, match="less than a full raise"):
        match.play("raise 60")


def test_short_all_ins_that_add_up_to_a_raise_do_reopen_it():
    match = after(table(15, 20, 200, 200), "raise 10, call, raise 15, raise 20")
    assert match.moves() == ["fold", "call", "raise 28", "raise 200"]


def test_the_least_raise():
    match = after(table(500, 500, 182), "call, call, check, bet 20, raise 100, raise 180")
    assert match.moves() == ["fold", "call", "raise 260", "raise 498"]
    with pytest.raises(IllegalMoveError, match="from 260 to 498"):
        match.play("raise 259")
    assert after(match, "raise 333").view(0).facts == {"Stakes": "1/2", "Pot": 619, "To call": 233}


def test_a_player_may_go_all_in_for_less_than_a_raise():
    assert after(table(200, 200, 200, 29), "raise 22").moves() == ["fold", "call", "raise 29"]


def test_the_big_blind_may_still_raise_and_need_not_fold():
    match = after(table(200, 200, 200), "call, call")
    assert (match.turn, match.moves()) == (1, ["check", "raise 4", "raise 200"])
    with pytest.raises(IllegalMoveError, match="costs nothing"):
        match.play("fold")


def test_with_two_players_the_button_posts_the_small_blind():
    match = table(200, 200)
    assert (match.turn, [facts["Bet"] for facts in match.view(0).seat_facts]) == (1, [2, 1])
    assert after(match, "call, check").turn == 0


def test_pot_and_fixed_limits():
    assert table(200, 200, 200, limit="pot").moves()[-1] == "raise 7"
    match = after(table(200, 200, 200, limit="fixed"), "raise 4, raise 6, raise 8")
    assert match.moves() == ["fold", "call"]
    assert after(match, "call, call").moves() == ["check", "bet 2"]
    assert after(match, "check, check, check").moves() == ["check", "bet 4"]


def test_a_short_big_blind_is_called_in_full():
    assert table(200, 3, 200, blinds=(5, 10)).view(2).facts["To call"] == 10


def test_an_all_in_player_still_contests_the_main_pot():
    hands, board = ("Kh Kd", "Qh Qd", "Ah Ad"), "2c 3d 7h 8s 2d Jc 2h 4c"
    match = one_hand("holdem", *hands, then=board, stacks=[200, 200, 20])
    after(match, "raise 20, call, call, bet 10, raise 50, fold")
    assert match.scores == (170, 190, 60)
    assert "Seat 2 wins 60 of the main pot. A pair of aces beats a pair of queens" in match.story()


@pytest.mark.parametrize("seed", range(30))
def test_the_big_blind_passes_to_the_next_player_left_and_no_chip_is_lost(seed):
    match, chance = (
        games.new("holdem", stacks=[9, 30, 14, 50, 7, 22], seed=seed),
        random.Random(seed),
    )
    while not match.is_over:
        match.play(chance.choice(match.moves()))
        assert sum(match.scores) == 132
    before = None
    for hand in [*match._past, match._referee]:
        posts = [
            int(line[5])
            for line, *_ in hand.tracker.log
            if isinstance(line, str) and " posts " in line
        ]
        if before is not None:
            assert posts[1] == min(hand.standing.seats, key=lambda seat: (seat <= before, seat))
        before = posts[1]
    assert sorted(match.scores) == [0] * 5 + [132]


def test_blinds_rise():
    match = table(200, 200, 200, rise_every=2, ante=1)
    stakes = [match.view(0).facts["Stakes"] for _ in range(5) if after(match, "fold, fold")]
    assert stakes == ["1/2, ante 1", "2/4, ante 2", "2/4, ante 2", "4/8, ante 4", "4/8, ante 4"]


def test_a_cash_game_keeps_the_net():
    board = "2c 3d 7h 8s 2d Jc 2h 4c"
    match = one_hand("holdem", "Ah Ad", "Kh Kd", then=board, stacks=[50, 40], cash=True, hands=2)
    after(match, "raise 40, call")
    assert (match.turn, match.moves()) == (1, ["buy in", "leave"])
    assert after(match.copy(), "leave").is_over
    after(match, "buy in")
    assert (match.scores, [facts["Net"] for facts in match.view(0).seat_facts]) == (
        (90, 40),
        [40, -40],
    )


def test_stud_order():
    hands = "As Ks 2d", "Ah Kh 2c", "Ad Kd 9c"
    match = one_hand("stud", *hands, then="2s Qh Ac", ante=1, blinds=(1, 4))
    assert (match.turn, match.moves()) == (1, ["bring in", "complete 4"])
    after(match, "bring in, call, call")
    assert (match.turn, match.moves()) == (0, ["check", "bet 4"])
    assert one_hand("razz", *hands).turn == 2


def test_a_draw():
    match = one_hand("five-card", "As Ks Qs 2d 3c", "9h 9d 4c 5c 7d", then="Js Ts")
    after(match, "call, check, discard 2d 3c, stand pat, check, check")
    assert match.scores == (202, 198)
    assert (1, "stand pat") in match.view(1).history
    assert (0, "discard ?? ??") in match.view(1).history


@pytest.mark.parametrize("game", poker.GAMES)
def test_the_pack_serves_a_full_table_that_stays_to_the_end(game):
    most = games.find_rulebook(game).most_players
    match = games.new(game, most, seed=1, hands=1)
    while not match.is_over:
        passive = [move for move in match.moves() if move in ("check", "call", "bring in")]
        match.play([*passive, match.moves()[-1]][0])
    assert sum(match.scores) == 200 * most
    with pytest.raises(ArgumentError, match=f"to {most} players"):
        games.new(game, most + 1)


@pytest.mark.parametrize("game", ["holdem", "stud", "five-card"])
def test_folded_hands_burns_and_discards_are_never_shown(game):
    """What must stay hidden is worked out from the stacked pack and the moves alone."""
    for seed in range(40):
        chance, match = random.Random(seed), games.new(game, 4, seed=seed, hands=1)
        deck = [match.rulebook.pack[number] for number in match._referee.shuffles[0]]
        down = {"holdem": (0, 1), "stud": (0, 1, 6), "five-card": range(5)}[game]
        secret = {deck[4 * card + seat]: seat for card in down for seat in (1, 2, 3)}
        secret |= dict.fromkeys([deck[8], deck[12], deck[14]] * (game == "holdem"))
        folded, thrown, told = set(), Hand(), []
        while not match.is_over:
            move = chance.choice([m for m in match.view(match.turn).legal if m.amount < 20])
            folded |= {move.seat} if move.word == "fold" else set()
            thrown += move.cards
            match.play(move)
            told.append(match.view(0).to_json() + "".join(match.story(0)))
        for card, owner in secret.items():
            if owner is None or owner in folded or card in thrown or len(folded) == 3:
                assert not any(f'"{card.code}"' in text or card.symbol in text for text in told)
                assert game == "five-card" or card.code not in match.to_phh(0).replace("cbr", "")


def test_a_hand_history():
    names = ['"; x = 1\n', "Zoë \\ \x7f😀", "c"]
    match = one_hand("holdem", "Kh Kd", "Qh Qd", "Ah Ad", then="2c 3d 7h 8s", names=names, hands=2)
    history = tomllib.loads(after(match, "raise 6, fold, call, check, bet 9, fold").to_phh())
    assert history == {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [200, 200, 200],
        "actions": [
            *("d dh p1 KhKd", "d dh p2 QhQd", "d dh p3 AhAd", "p3 cbr 6", "p1 f", "p2 cc"),
            *("d db 3d7h8s", "p2 cc", "p3 cbr 9", "p2 f"),
        ],
        "hand": 1,
        "players": names,
        "finishing_stacks": [199, 194, 207],
    }
    for game in ("big-o", "hearts"):
        with pytest.raises(ArgumentError, match="PHH"):
            at_random(games.new(game, hands=1), 1).to_phh()


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"stacks": 0}, "each is at least 1"),
        ({"stacks": [5, 5], "players": 3}, "or 3 of them"),
        ({"stacks": 1.5}, "whole number"),
        ({"blinds": 2}, "several numbers"),
        ({"blinds": (3, 2)}, "a small one and then a big one"),
        ({"limit": "none"}, "limit is one of"),
        ({"target": 100}, "more than anyone starts with"),
        ({"hole_cards": 6, "players": 8}, "serves 7 players"),
    ],
)
def test_mistakes_are_named(options, named):
    with pytest.raises(ArgumentError, match=named):
        games.new("omaha", **options)


def test_the_terminal_shows_the_pot_the_stacks_and_the_price(cli):
    out = cli(
        "play",
        "holdem",
        "--stacks",
        "50/60/70",
        "--blinds",
        "2/4",
        "--hands",
        1,
        "--seed",
        3,
        typed="f\n",
    ).out
    assert all(shown in out for shown in ("Pot: ", "To call: ", "Chips", "South folds"))
