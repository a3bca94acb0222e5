"""The pages' own hash, checker and knowledge of the games, against Python's."""

import hashlib
import json
import random
import re
import subprocess
from itertools import product

import page_data
import pytest
from oracles import ROOT, alterations

from fulldeck import fair, games, packs, poker
from fulldeck.games._referee.catalogue import find_rulebook
from fulldeck.games._referee.hand_record import terms_of
from fulldeck.games._referee.start import game_fields
from fulldeck.games.rulebook import player_counts
from fulldeck.games.rules import CASUAL_MODULES
from fulldeck.games.rules.free_play import FreePlay
from fulldeck.games.rules.poker.real_chips import DealtPoker

OPEN = """async (pairs) => {
  const { openedBy, readCommitment } = await import("/pages/receipt.js");
  return pairs.map(([receipt, commitment]) => {
    try { return [...openedBy(receipt, readCommitment(commitment)).values()]; }
    catch { return null; }
  });
}"""


@pytest.fixture
def page(new_page, table_server):
    made = new_page()
    made.goto(str(table_server.base_url))
    return made


def test_shake_256_agrees_with_hashlib(page):
    messages = [random.Random(size).randbytes(size) for size in [*range(280), 5000]]
    script = """async (messages) => {
      const { shake256 } = await import("/pages/shake.js");
      const first = (out) => Array.from({ length: 300 }, () => out.next().value);
      return messages.map(shake256).map(first);
    }"""
    found = page.evaluate(script, list(map(list, messages)))
    assert list(map(bytes, found)) == [hashlib.shake_256(each).digest(300) for each in messages]


def test_an_honest_receipt_opens_and_any_altered_one_does_not(page):
    salts = {"süd ♠": fair.new_salt(), "constructor": 'no "pledge": here', "7": ""}
    pledges = {"süd ♠": fair.pledge(salts["süd ♠"])}
    secret = fair.Secret.new(salts, pack=packs.standard(2, 2), plan=["a", "b"], pledges=pledges)
    assert page.evaluate(OPEN, [[secret.receipt(salts), secret.commitment]]) == [
        secret.deck(salts)[:].code.split()
    ]
    receipt, commitment = (
        (ROOT / "tests" / "samples" / f"{name}.json").read_text("utf-8")
        for name in ("receipt-2-partial", "commitment-2")
    )
    forged = [
        *map(json.dumps, alterations(json.loads(receipt))),
        receipt.replace("{", '{"game": null,', 1),
    ]
    assert page.evaluate(OPEN, [[each, commitment] for each in forged]) == [None] * len(forged)


def built_in_rulebooks():
    for kind in map(find_rulebook, games.GAMES):
        yield from map(kind, player_counts(kind))
    for name, size in product(("omaha", "omaha-hi-lo"), (5, 6)):
        yield find_rulebook(name)(3, hole_cards=size)
    for name in poker.GAMES:
        yield DealtPoker(3, poker_game=name)
    names = "standard", "short-deck", "piquet", "euchre", "pinochle"
    for name, copies, jokers in product(names, (1, 2), (0, 3)):
        yield FreePlay(2, pack_name=name, copies=copies, jokers=jokers, cards=5 + jokers)


@pytest.mark.parametrize("file", page_data.WRITERS)
def test_what_is_generated_for_the_pages_is_up_to_date(file):
    is_current = (page_data.PAGES / file).read_text("utf-8") == page_data.WRITERS[file]()
    assert is_current, "run tests/page_data.py"


def test_the_page_knows_the_terms_of_every_built_in_game(page):
    rulebooks = list(built_in_rulebooks())
    assert {each.name for each in rulebooks} == {*games.GAMES, *CASUAL_MODULES}
    script = """async (games) => games.map((await import("/pages/terms.js")).knownTerms)"""
    known = page.evaluate(script, list(map(game_fields, rulebooks)))
    assert known == list(map(terms_of, rulebooks))


def test_the_manuals_fetch_example(table_server):
    (example,) = re.findall(
        "```js\n(.*?)```", (ROOT / "docs" / "server.md").read_text("utf-8"), re.S
    )
    script = example.replace("http://127.0.0.1:8000/", str(table_server.base_url))
    printed = subprocess.check_output(["node", "--input-type=module"], input=script, text=True)
    assert re.search("beats|split", printed)
