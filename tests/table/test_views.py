"""What one player, or a bot, can learn from a table."""

import pickle
from collections import Counter

import pytest
from oracles import seeded_shuffle
from scipy.stats import chisquare

from fulldeck import ArgumentError, FileError, Table


def game(order, seed):
    table = Table("As 2s 3s 4s 5s", seed=seed)
    for pile, cards in zip(["me", "east", "west"], order.split(), strict=True):
        table.draw(pile, cards)
    return table


def test_a_view_holds_only_what_can_be_seen():
    table = game("As 2s3s 4s", 1)
    table.notes["plan"] = "bluff"
    assert table.view(["me"]) == {"stock": 1, "piles": {"me": ["As"], "east": 2, "west": 1}}
    with pytest.raises(ArgumentError, match="no pile 'mee'"):
        table.view(["mee"])


def test_a_copy_and_a_string_have_the_same_future():
    table = Table(seed=1)
    table.deal(["a"], 5)
    table.notes = {"scores": [{"a": 1}]}
    twins = [table.copy(), Table.from_json(table.to_json())]
    expected = seeded_shuffle(table.stock, "1", 1)
    table.notes["scores"][0]["a"] = 2
    table.move("a", "b")
    for twin in twins:
        twin.shuffle_remaining()
        assert (twin.stock, len(twin["a"]), twin.notes) == (expected, 5, {"scores": [{"a": 1}]})
    with pytest.raises(FileError, match="cut short"):
        Table.from_json(table.to_json()[:-9])


def test_a_redealt_table_keeps_no_trace_of_the_real_one():
    first, second = game("As 2s3s 4s", 1), game("As 5s4s 2s", 2)
    second.shuffle_remaining()
    guesses = [table.redealt(["east", "west"], seed=9) for table in (first, second)]
    assert pickle.dumps(guesses[0]) == pickle.dumps(guesses[1])
    assert first == game("As 2s3s 4s", 1)
    assert first.redealt().seed not in (first.seed, first.redealt().seed)


def test_every_arrangement_of_the_hidden_cards_is_equally_likely():
    table = game("As 2s3s 4s", 1)
    guesses = (table.redealt(["east", "west"], seed=seed) for seed in range(4800))
    seen = Counter((each["me"] + each["east"] + each["west"] + each.stock).code for each in guesses)
    assert (len(seen), {order[:2] for order in seen}) == (24, {"As"})
    assert chisquare(list(seen.values())).pvalue > 0.001
