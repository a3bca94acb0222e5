"""Games of one seat, with columns, in the terminal."""

import pytest

from fulldeck import Card, games, packs
from fulldeck.cli import _output

KINGS_FIRST = sorted(packs.STANDARD, key=lambda card: -card.rank)


@pytest.fixture
def play(cli):
    def played(match, typed):
        match.save("m.json")
        out = cli("play", "--save", "m.json", typed=typed).out
        return out, [move for _, move in games.load("m.json").view(0).history]

    return played


def with_tops(*codes):
    """Klondike, with these cards on the first columns."""
    deck = [card for card in packs.STANDARD if card.code not in codes]
    for at, code in zip((0, 7, 13, 18), codes, strict=False):
        deck.insert(at, Card(code))
    return games.new("klondike", decks=[deck])


def test_a_card_alone_makes_its_sensible_move(play):
    out, moves = play(with_tops("As", "2h", "3c"), "as\n2h\n")
    assert moves == ["home As", "move 2h 3"]
    assert max(map(len, out.splitlines())) <= 80


def test_a_card_alone_never_takes_a_whole_column_to_an_empty_one(play):
    assert play(with_tops("As", "Ks"), "as\nks\n")[1] == ["home As", "move Ks 1"]
    deck = list(dict.fromkeys([Card("Ks"), Card("Ah"), *packs.STANDARD]))
    deck.insert(7, deck.pop(deck.index(Card("As"))))
    out, moves = play(games.new("klondike", decks=[deck]), "as\nah\nks\n")
    assert moves == ["home As", "home Ah"]
    assert "The K♠ is at the foot of a column already." in out


def test_only_the_whole_word_resigns(play):
    assert play(games.new("klondike", seed=1), "3\nr\nres\n")[1] == []
    out, _ = play(games.new("klondike", seed=1), "resign\n")
    assert out.endswith("You lost. Score: 0\n")
    assert "Nobody" not in out


def test_a_game_that_is_sure_to_be_won_finishes_by_itself(play):
    out, moves = play(games.new("freecell", decks=[KINGS_FIRST]), "")
    assert len(moves) == 52
    assert out.endswith("You won! Score: 52\n")


def test_with_nothing_left_the_hint_says_so_and_nothing_is_forced(cli, tmp_path):
    (tmp_path / "stuck.py").write_text(
        "from fulldeck import games\n"
        "class Stuck(games.Rulebook):\n"
        "    players = 1\n"
        "    def play_hand(self, state):\n"
        "        yield from state.ask(0, games.Offer('resign', for_bots=False))\n"
    )
    out = cli("play", "stuck.py", "--hands", 1, "--save", "m.json", typed="1\nhint\n").out
    assert "No useful move is left." in out
    assert not games.load("m.json", "stuck.py").is_over


def test_columns_are_red_and_black(play, monkeypatch):
    monkeypatch.setattr(_output, "is_fancy", lambda _: True)
    monkeypatch.setattr(_output.click, "echo", lambda text, nl: print(text, end=""))
    out, _ = play(games.new("klondike", seed=1), "")
    assert "\x1b[31m7♦" in out
    assert "\x1b[31m6♥" in out
