"""The page that `fulldeck checker` prints."""

import hashlib
import hmac
import json
import random
from base64 import b64encode

import pytest
from odd_proofs import odd_proofs
from oracles import ROOT
from playwright.sync_api import expect

from fulldeck import FileError, VerificationError, fair

SAMPLES = ROOT / "tests" / "samples"
PROVE = """async (pairs) => {
  const { decoded, WrongFile } = await import("./documents.js");
  const { proofOf } = await import("./proof.js");
  const text = (data) => decoded(Uint8Array.from(atob(data), (c) => c.charCodeAt(0)), "it");
  return JSON.stringify(JSON.parse(pairs).map((pair) => {
    try { return [...proofOf(...pair.map(text)).cards].map(([at, code]) => [at + 0, code]); }
    catch (error) { return error instanceof WrongFile ? "wrong file" : error.name; }
  }));
}"""


@pytest.fixture
def modules(new_page):
    """A page that can import the checker's scripts, with no server."""
    page, folder = new_page(), ROOT / "src" / "fulldeck" / "fair" / "_pages"
    page.route("**/*.js", lambda at: at.fulfill(path=folder / at.request.url.split("/")[-1]))
    page.route("**/", lambda at: at.fulfill(body="", content_type="text/html"))
    page.goto("http://127.0.0.1/")
    return page


@pytest.fixture
def page(new_page, tmp_path):
    (tmp_path / "checker.html").write_text(fair.checker_page(), "utf-8")
    made = new_page()
    made.context.set_offline(True)
    made.goto((tmp_path / "checker.html").as_uri())
    return made


def sample(name):
    return (SAMPLES / f"{name}.json").read_text("utf-8")


def choose(page, **texts):
    for name, text in texts.items():
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        page.locator(f"#{name}").set_input_files(file)


def verdict(page, **texts):
    choose(page, **texts)
    page.locator("#check-evening" if "evening" in texts else "#check").click()
    return page.locator("#found .verdict").inner_text()


def test_sha_256_and_its_hmac_agree_with_hashlib(modules):
    messages = [random.Random(size).randbytes(size) for size in range(200)]
    script = """async (messages) => {
      const { sha256, hmacSha256 } = await import("./sha256.js");
      return JSON.parse(messages).map((m) => [...sha256(m), ...hmacSha256(m.slice(0, 64), m)]);
    }"""
    found = modules.evaluate(script, json.dumps(list(map(list, messages))))
    assert list(map(bytes, found)) == [
        hashlib.sha256(each).digest() + hmac.digest(each[:64], each, "sha256") for each in messages
    ]


def test_it_accepts_exactly_what_fair_check_does(modules, tmp_path):
    pairs, paths = list(odd_proofs()), [tmp_path / "receipt", tmp_path / "commitment"]
    sent = json.dumps([[b64encode(data).decode() for data in pair] for pair in pairs])
    accepted = 0
    for pair, found in zip(pairs, json.loads(modules.evaluate(PROVE, sent)), strict=True):
        for path, data in zip(paths, pair, strict=True):
            path.write_bytes(data)
        try:
            proof = fair.check(*map(fair.read, paths))
        except FileError:
            assert found == "wrong file", pair
        except VerificationError:
            assert found in ("Error", "wrong file"), pair
        else:
            assert found == [[at, card.code] for at, card in proof.opened.items()], pair
            accepted += 1
    assert 100 < accepted < len(pairs) - 1000


def test_a_verdict_goes_when_any_input_changes(page):
    texts = {"commitment": sample("commitment-1"), "receipt": sample("receipt-1")}
    for change in (
        lambda: page.get_by_label("Your salt").fill(" "),
        lambda: choose(page, receipt="{}"),
        lambda: choose(page, commitment="{}"),
        lambda: choose(page, evening="{}"),
    ):
        assert verdict(page, **texts).startswith("Verified: 24 cards")
        change()
        expect(page.locator("#found")).to_be_empty()


def test_a_wrong_file_is_told_from_a_failed_deal(page):
    salts = {"ann": fair.new_salt()}
    secret = fair.Secret.new(salts, game="holdem", hands=2)
    receipt, commitment = secret.receipt(salts, show=["board"]), secret.commitment
    for wrong, words in [
        ((commitment, receipt), "holds a fulldeck receipt"),
        ((secret.to_json(), commitment), "holds a fulldeck secret"),
        ((receipt[:-9], commitment), "cut short"),
        ((receipt, sample("commitment-2")), "for a different commitment"),
        ((secret.receipt(salts, show=[]), commitment), "opens no cards"),
    ]:
        said = verdict(page, receipt=wrong[0], commitment=wrong[1])
        assert said.startswith("Nothing was checked")
        assert words in said
    forged = receipt.replace(json.loads(receipt)["opened"][0]["nonce"], "0" * 64)
    assert verdict(page, receipt=forged).startswith("NOT verified")
    page.get_by_label("Your salt").fill(salts["ann"])
    assert "used, as ann's" in verdict(page, receipt="\ufeff" + receipt)
    page.get_by_label("Your salt").fill(fair.new_salt())
    assert verdict(page).startswith("NOT verified")


@pytest.mark.parametrize("name", ["evening-1", "evening-2"])
def test_the_cards_of_an_evening(page, name):
    assert verdict(page, evening=sample("evening-1-buy-in")).startswith("Verified")
    said = verdict(page, evening=sample(name))
    assert said.startswith("Verified: the cards of 7 hands")
    assert "Not checked: the rules of play" in said
    lost = {"hand": 9, "hash": None, "cause": None}
    for alter, words in [
        (lambda e: e["hands"][1]["transfers"][0]["positions"].reverse(), "NOT verified Hand 2:"),
        (lambda e: e["own"][2]["shuffles"][0].update(salt="0" * 64), "NOT verified Hand 3:"),
        (lambda e: e["own"][0]["moves"].clear(), "their page did not send it"),
        (lambda e: e.update(alarm={"hand": 7, "cause": "<b>"}), "raised an alarm in hand 7: <b>"),
        (
            lambda e: e.update({"undealt": 21} if "undealt" in e else {"given_up": [lost] * 21}),
            "21 of your salts led to no finished hand",
        ),
        (lambda e: [m.update(by="bot") for m in e["hands"][0]["moves"]], "A bot moved for you"),
        (lambda e: e["hands"][0]["terms"].update(routes=None), "may move are not this game's"),
        (lambda e: e["hands"][4]["terms"]["routes"].pop(), "may move are not this game's"),
        (lambda e: e["hands"][6]["transfers"][3].update(is_move=False), "without a move that"),
        (lambda e: e.update(hands=[], own=[]), "Nothing was checked"),
        (lambda e: e["hands"][0].pop("piles"), "Nothing was checked"),
    ]:
        evening = json.loads(sample(name))
        alter(evening)
        assert words in " ".join(verdict(page, evening=json.dumps(evening)).split())
    assert "holds a fulldeck receipt" in verdict(page, evening=sample("receipt-2"))
