"""The pages' own hash and checker, against Python's."""

import hashlib
import json
import random
import re
import subprocess

import pytest
from oracles import ROOT, alterations

from fulldeck import fair, packs

OPEN = """async (pairs) => {
  const { openedBy, readCommitment } = await import("/pages/receipt.js");
  return pairs.map(([receipt, commitment]) => {
    try { return [...openedBy(receipt, readCommitment(commitment)).values()]; }
    catch { return null; }
  });
}"""


@pytest.fixture
def page(new_page, server):
    made = new_page()
    made.goto(str(server.base_url))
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


def test_the_manuals_fetch_example(server):
    (example,) = re.findall(
        "```js\n(.*?)```", (ROOT / "docs" / "server.md").read_text("utf-8"), re.S
    )
    script = example.replace("http://127.0.0.1:8000/", str(server.base_url))
    printed = subprocess.check_output(["node", "--input-type=module"], input=script, text=True)
    assert re.search("beats|split", printed)
