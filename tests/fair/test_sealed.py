"""Version 2. Each forgery goes to our verifier and to one written from the docs alone."""

import json
import pickle
import shutil
from collections import Counter

import independent_sealed_verifier as independent
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ROOT, alterations
from scipy.stats import chisquare

from fulldeck import (
    ArgumentError,
    Card,
    FileError,
    FulldeckError,
    Hand,
    VerificationError,
    fair,
    packs,
    poker,
)
from fulldeck.fair import _sealed, _secret

SAMPLES = ROOT / "tests" / "samples"
SALTS = {"ann": "a" * 16 + "0123456789abcdef", "süd": "second ♠"}
PLEDGES = {"ann": fair.pledge(SALTS["ann"])}


def sample(name):
    return (SAMPLES / f"{name}.json").read_text("utf-8")


@pytest.fixture
def secret():
    return fair.Secret.new(SALTS, game="holdem", hands=3, pledges=PLEDGES)


def assert_caught(receipt, commitment, cause=None):
    receipt, commitment = (
        x if isinstance(x, str) else json.dumps(x) for x in (receipt, commitment)
    )
    with pytest.raises((VerificationError, FileError), match=cause):
        fair.check(receipt, commitment)
    with pytest.raises((AssertionError, ValueError)):
        independent.verify(receipt, commitment)


@given(
    st.sampled_from([packs.EUCHRE, packs.standard(decks=2, jokers=2)]),
    st.lists(st.sampled_from(["ann", "kitty", "süd ♠"]), max_size=20),
    st.sets(st.integers(0, 23)),
)
def test_both_verifiers_open_just_the_cards_asked_for(pack, plan, positions):
    secret = fair.Secret.new(SALTS, pack=pack, plan=plan, pledges=PLEDGES)
    deck, receipt = secret.deck(SALTS), secret.receipt(show=positions)
    assert fair.check(receipt, secret.commitment).opened == {at: deck[at] for at in positions}
    assert independent.verify(receipt, secret.commitment) == {at: deck[at].code for at in positions}
    assert fair.verify(secret.receipt(), secret.commitment) == deck
    assert Counter(deck) == Counter(pack)


@pytest.mark.parametrize("game", poker.GAMES)
def test_a_game_binds_its_burns_and_board(game):
    secret = fair.Secret.new(["a"], game=game, hands=2)
    proof = fair.check(secret.receipt({"a": "x"}), secret.commitment)
    hands, board = poker.deal(secret.deck({"a": "x"}), 2, game=game, burn=True)
    assert (proof.game, proof.complete, proof.piles["hand 2"]) == (game, True, hands[1])
    assert proof.piles.get("board", Hand()) == board


def test_the_samples_still_open(tmp_path):
    loaded = fair.Secret.load(shutil.copy(SAMPLES / "secret-2.json", tmp_path))
    assert (loaded.commitment + "\n", loaded.receipt() + "\n") == (
        sample("commitment-2"),
        sample("receipt-2"),
    )
    proof = fair.check(sample("receipt-2-partial"), sample("commitment-2"))
    assert {name: cards.code for name, cards in proof.piles.items()} == {
        "hand 2": "4s Ac",
        "board": "As 6d 6c 5s 8c",
    }
    assert pickle.loads(pickle.dumps(loaded)).receipt() == loaded.receipt()


@pytest.mark.parametrize("name", ["receipt-2", "receipt-2-partial"])
def test_every_field_altered_in_turn_is_caught(name):
    commitment = json.loads(sample("commitment-2"))
    for receipt in alterations(json.loads(sample(name))):
        assert_caught(receipt, commitment)
        agreed = {key: receipt.get(key) for key in commitment} | {"format": commitment["format"]}
        assert_caught(receipt, agreed)


def test_a_card_cannot_be_opened_at_another_position(secret):
    receipt = json.loads(secret.receipt(SALTS, show=[0]))
    receipt["opened"][0]["position"] = 1
    assert_caught(receipt, secret.commitment, "not the card sealed at position 1")


def cheating(monkeypatch, change):
    honest = _sealed.SealedTerms._sealed
    monkeypatch.setattr(_sealed.SealedTerms, "_sealed", lambda *both: change(honest(*both)))


def test_a_seal_used_twice_is_caught_unopened(secret, monkeypatch):
    cheating(monkeypatch, lambda sealed: [sealed[1], *sealed[1:]])
    assert_caught(secret.receipt(SALTS, show=[]), secret.commitment, "no two the same")


def test_a_fifth_ace_is_caught_once_it_is_opened(secret, monkeypatch):
    cheating(
        monkeypatch, lambda sealed: [(Card("As") if c.code == "2c" else c, n) for c, n in sealed]
    )
    opened = json.loads(secret.receipt(SALTS))["opened"]
    aces = [each["position"] for each in opened if each["card"] == "As"]
    assert not fair.check(secret.receipt(show=aces[:1]), secret.commitment).complete
    assert_caught(
        secret.receipt(show=aces), secret.commitment, "Ace of Spades is opened more often"
    )


def test_a_salt_that_breaks_its_pledge_is_refused(secret, monkeypatch):
    broken = SALTS | {"ann": "b" * 32}
    with pytest.raises(ArgumentError, match="does not match its pledge"):
        secret.deck(broken)
    with monkeypatch.context() as patch:
        patch.setattr(_sealed.SealedTerms, "checked_salts", lambda _, salts: salts)
        receipt = secret.receipt(broken)
    assert_caught(receipt, secret.commitment, "pledge")


def test_a_partial_receipt_tells_nothing_of_the_other_cards(monkeypatch):
    secret = fair.Secret.new(["a"], pack="As As As Kd", plan=["me", "you"])
    told = secret.commitment + secret.receipt({"a": "x"}, show=["me"])
    _, *hidden = json.loads(secret.receipt())["opened"]
    assert [each for each in hidden if each["nonce"] in told] == []
    assert secret._secret not in told + secret.receipt()
    # With the public shuffle taken away, a seal's place still says nothing of its card.
    secrets = (f"{number:064x}" for number in range(400))
    monkeypatch.setattr(_secret.secrets, "token_hex", lambda _: next(secrets))
    monkeypatch.setattr(
        _sealed,
        "_shuffled",
        lambda items, seed, real=_sealed._shuffled: (
            real(items, seed) if isinstance(items, tuple) else items
        ),
    )
    decks = (
        fair.Secret.new(["a"], pack="As As As Kd", plan=[]).deck({"a": "x"}) for _ in range(400)
    )
    places = Counter(deck.index("Kd") for deck in decks)
    assert len(places) == 4
    assert chisquare(list(places.values())).pvalue > 0.001


def test_a_sealed_secrets_file_has_the_same_guards(secret, tmp_path):
    secret.save(tmp_path / "secret")
    with pytest.raises(ArgumentError, match="no pile"):
        secret.receipt(SALTS | {"süd": "a refused call records nothing"}, show=["hand 9"])
    secret.receipt(SALTS, show=["hand 1"])
    assert (tmp_path / "secret").stat().st_mode & 0o777 == 0o600
    with pytest.raises(ArgumentError, match="other salts"):
        fair.Secret.load(tmp_path / "secret").deck(SALTS | {"süd": "other"})


def test_the_largest_deal_fits_in_a_receipt():
    sources = {chr(0xE0100 + n) * 200: "\U000e0001" * 1000 for n in range(200)}
    secret = fair.Secret.new(
        sources, pack=packs.of("As", decks=10_000), plan=["\U000e0001" * 40] * 10_000
    )
    assert fair.check(json.dumps(json.loads(secret.receipt(sources))), secret.commitment).complete


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: fair.pledge("plum 8391"), "guessed"),
        (lambda: fair.Secret.new(["a"], pledges={"b": PLEDGES["ann"]}), "not among"),
        (lambda: fair.Secret.new(["a"], pledges={"a": "salt"}), "hexadecimal"),
        (lambda: fair.Secret.new(["a"], game="stud", hands=8), "more cards"),
        (lambda: fair.Secret.new(["a"], game="stud", pack="euchre"), "its own pack"),
        (lambda: fair.Secret.new(["a"], plan=["stock"]), "cannot name"),
        (lambda: fair.Secret.new(["a"], plan=[], pack=packs.standard(200)), "10,000"),
        (lambda: fair.Secret.new(["a"]).receipt({"a": "x"}, show=["hand 1"]), "version 1"),
        (lambda: fair.verify(sample("receipt-2-partial"), sample("commitment-2")), "fair.check"),
        (lambda: fair.check(sample("receipt-1"), sample("commitment-2")), "different versions"),
    ],
)
def test_mistakes_are_named(call, named):
    with pytest.raises(FulldeckError, match=named):
        call()


def test_a_label_names_any_game_under_the_hash():
    secret = fair.Secret.new(["ann"], plan=["hand 1"], label="hearts")
    receipt, commitment = secret.receipt({"ann": "pepper"}), secret.commitment
    assert json.loads(commitment)["game"] == "hearts"
    assert fair.check(receipt, commitment).complete
    with pytest.raises(VerificationError, match="committed hash"):
        fair.check(*(text.replace("hearts", "spades") for text in (receipt, commitment)))
    with pytest.raises(ArgumentError, match="needs a plan"):
        fair.Secret.new(["ann"], label="hearts")
