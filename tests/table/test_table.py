import copy
import json
import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from oracles import ROOT, python

from fulldeck import ArgumentError, Card, Deck, FileError, Hand, Table, packs

SAMPLE = ROOT / "tests" / "samples" / "table-1.json"


@pytest.fixture
def table():
    table = Table(shuffled=False, seed=1)
    table.deal(["a", "b"], 3)
    return table


def test_cards_go_where_they_are_sent(table):
    assert table.piles == {"a": Hand("Ah 3h 5h"), "b": Hand("2h 4h 6h")}
    assert table.move("a", "b", 2) == Hand("3h 5h")
    assert table.draw("a", "Ks") == Hand("Ks")
    table.put_back("b", "4h", where="top")
    table.put_back("a")
    assert (table["b"], table.top("b")) == (Hand("2h 6h 3h 5h"), Card("5h"))
    assert (table.stock[:2], table.stock[-3:]) == (Hand("4h 7h"), Hand("Qs Ah Ks"))


def test_a_set_of_piles_is_dealt_to_by_name():
    table = Table(shuffled=False)
    table.deal(set("gfedcba"), 1)
    assert [table.top(name) for name in "abcdefg"] == list(packs.STANDARD[:7])


def test_cards_can_go_under_a_pile(table):
    table.move("a", "b", 2, where="bottom")
    assert table["b"] == Hand("3h 5h 2h 4h 6h")


def test_a_table_plays_on_with_a_deck_in_its_order():
    deck = Deck()
    assert (Table(deck).stock, Table(deck).seed) == (deck[:], deck.seed)
    deck.draw()
    with pytest.raises(ArgumentError, match="no card dealt"):
        Table(deck)


def test_recycling_keeps_the_top_card_and_shuffles_the_rest_in(table):
    unshuffled = table.stock + "Ah 3h"
    table.recycle("a")
    assert table["a"] == Hand("5h")
    assert set(table.stock) == set(unshuffled)
    assert table.stock != unshuffled


def test_a_pile_cannot_be_changed_behind_the_tables_back(table):
    with pytest.raises(ArgumentError, match="through the table"):
        table["a"].add("Ks")
    with pytest.raises(ArgumentError, match="no pile 'c'"):
        table["c"]
    with pytest.raises(ArgumentError, match="put_back"):
        table.move("a", "stock")
    assert pickle.loads(pickle.dumps(table)) == table


def test_a_game_goes_on_in_a_new_process(table, tmp_path):
    table.shuffle_pile("b")
    table.save(tmp_path / "game")
    moves = "table.recycle('a'); seen = table.stock; table.shuffle(); seen += table.stock"
    program = f"from fulldeck import Table; table = Table.load('game'); {moves}; print(seen)"
    scope = {"table": table}
    exec(moves, scope)
    assert python("-c", program, cwd=tmp_path).stdout == f"{scope['seen']}\n"


def test_a_save_is_private_even_over_a_public_file(table, tmp_path):
    path = tmp_path / "game"
    path.touch(0o666)
    table.save(path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_save_that_is_killed_or_fails_leaves_the_old_file(table, tmp_path, monkeypatch):
    path = tmp_path / "game"
    table.save(path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left"):
        Table().save(path)
    assert list(tmp_path.iterdir()) == [path]
    killed = "import os, fulldeck; os.fsync = lambda _: os.kill(os.getpid(), 9)"
    assert python("-c", f"{killed}; fulldeck.Table().save('game')", cwd=tmp_path).returncode == -9
    assert Table.load(path) == table


@pytest.mark.parametrize(
    "notes", [{"card": Card("As")}, {1: 2}, {"x": (1,)}, {"x": float("nan")}, []]
)
def test_notes_that_would_not_come_back_are_refused(table, tmp_path, notes):
    table.notes = notes
    with pytest.raises(ArgumentError, match="notes"):
        table.save(tmp_path / "game")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_as_any_editor_saves_it(tmp_path, encoding):
    (tmp_path / "game").write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    table = Table.load(tmp_path / "game")
    assert (table["süd"].code, table.notes) == ("Js Tc Xb Ts Kd", {"turn": "süd", "scores": [3, 7]})
    assert (table.draw("north", 11)[:3].code, table.cut_card_out) == ("Qd Kc Ac", True)
    table.shuffle()
    assert table.stock[:5].code == "Ac Ad Qd As Kd"


def test_a_file_cut_anywhere_is_called_cut_short(tmp_path):
    whole = SAMPLE.read_bytes().strip()
    for length in range(1, len(whole)):
        (tmp_path / "game").write_bytes(whole[:length])
        with pytest.raises(FileError, match="cut short"):
            Table.load(tmp_path / "game")


def edited(**fields):
    return json.dumps(json.loads(SAMPLE.read_text("utf-8")) | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(text, cause, id=cause)
        for text, cause in [
            ("", "empty"),
            (edited()[:-40], "cut short"),
            (edited().replace('"seed"', 'seed"'), "not valid JSON"),
            (edited(version=2), "newer"),
            (edited(format="fulldeck-secret"), "not a fulldeck-table"),
            (edited(piles={}), "do not add up"),
            (edited(pack="As"), "cut_card"),
            (edited(stock="Zz"), "'Zz' is not a card"),
            (edited(piles={"a": 5}), "expected cards"),
            (edited(shuffles=True), "'shuffles' cannot be True"),
            (edited(shuffles=-1), "at least 0"),
            (edited(extra=1), "unknown field"),
            (edited()[:-1] + ', "seed": "x"}', "twice"),
            (edited(pack="As " * 100_001), "100,000"),
            ("[" * 100_000, "limit is 32 levels"),
            (" " * 16_000_001, "limit is 16,000,000"),
        ]
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "game").write_text(text)
    with pytest.raises(FileError, match=cause):
        Table.load(tmp_path / "game")


def test_a_copy_has_its_own_notes(table):
    table.notes["scores"] = [0]
    copy.copy(table).notes["scores"].append(1)
    assert table.notes == {"scores": [0]}


def test_killed_saves_leave_one_draft_at_most(table, tmp_path):
    killed = "import os, fulldeck; os.fsync = lambda _: os.kill(os.getpid(), 9)"
    for _ in range(3):
        python("-c", f"{killed}; fulldeck.Table().save('game')", cwd=tmp_path)
    assert len(list(tmp_path.iterdir())) == 1
    table.save(tmp_path / "game")
    assert list(tmp_path.iterdir()) == [tmp_path / "game"]


def test_saves_that_race_all_succeed(tmp_path):
    tables = [Table(seed=seed) for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda table: table.save(tmp_path / "game"), tables))
    assert Table.load(tmp_path / "game") in tables


def test_a_save_given_as_a_path_is_not_quoted():
    with pytest.raises(FileError, match=r"^cannot read: this is JSON text, [a-z' ]+$"):
        Table.load(SAMPLE.read_text("utf-8"))
