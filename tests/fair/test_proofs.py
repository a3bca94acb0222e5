import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import independent_verifier
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import ROOT, python

from fulldeck import ArgumentError, FileError, VerificationError, fair, packs

SAMPLES = ROOT / "tests" / "samples"
SALTS = {"north": "first salt", "süd": "second ♠"}


@pytest.fixture
def secret():
    return fair.Secret.new(sources=SALTS)


def edited(text, **fields):
    return json.dumps(json.loads(text) | fields)


@given(
    st.dictionaries(st.text().filter(str.strip), st.text(), min_size=1, max_size=4),
    st.sampled_from([packs.STANDARD, packs.PINOCHLE, packs.standard(decks=6, jokers=2)]),
)
def test_both_verifiers_accept_an_honest_deal(salts, pack):
    secret = fair.Secret.new(sources=sorted(salts), pack=pack)
    deck, receipt = secret.deck(salts), secret.receipt(salts)
    assert secret.commitment.isprintable()
    assert fair.verify(receipt, secret.commitment, salts=salts) == deck
    assert independent_verifier.verify(receipt, secret.commitment) == [card.code for card in deck]


def test_version_1_still_opens(tmp_path):
    receipt = (SAMPLES / "receipt-1.json").read_text("utf-8")
    commitment = (SAMPLES / "commitment-1.json").read_text("utf-8")
    assert fair.verify(receipt, commitment, salts=SALTS).draw(3).code == "9s Jc 9h"
    loaded = fair.Secret.load(shutil.copy(SAMPLES / "secret-1.json", tmp_path))
    assert (loaded.commitment + "\n", loaded.receipt() + "\n") == (commitment, receipt)


@pytest.mark.parametrize(
    "change",
    [
        {"pack": " ".join(card.code for card in reversed(packs.STANDARD))},
        {"hands": 3},
        {"cards": 4},
        {"sources": ["süd", "north"]},
        {"hash": "0" * 64},
        {"secret": "0" * 64},
        {"secret": "é"},
        {"salts": SALTS | {"north": "other"}},
        {"salts": SALTS | {"east": ""}},
        {"salts": {"north": "first salt"}},
        {"order": "As"},
    ],
)
def test_any_changed_field_is_caught(secret, change):
    receipt = edited(secret.receipt(SALTS), **change)
    commitments = [secret.commitment]
    if change.keys() <= json.loads(secret.commitment).keys():
        commitments.append(edited(secret.commitment, **change))  # the hash covers the terms
    for commitment in commitments:
        with pytest.raises(VerificationError):
            fair.verify(receipt, commitment)
        with pytest.raises((AssertionError, ValueError)):
            independent_verifier.verify(receipt, commitment)


def test_only_the_player_can_catch_a_swapped_salt(secret):
    forged = secret.receipt(SALTS | {"north": "the dealer's choice"})
    assert len(fair.verify(forged, secret.commitment, salts={"süd": SALTS["süd"]})) == 52
    with pytest.raises(VerificationError, match="'north'"):
        fair.verify(forged, secret.commitment, salts=SALTS)
    with pytest.raises(VerificationError, match="no salt from 'west'"):
        fair.verify(forged, secret.commitment, salts={"west": "mine"})


def test_text_cannot_slide_from_one_salt_to_the_next(secret):
    assert secret.deck({"north": "ab", "süd": "c"}) != secret.deck({"north": "a", "süd": "bc"})


def test_the_secret_shows_only_in_the_receipt(secret):
    assert json.loads(secret.receipt(SALTS))["secret"] not in secret.commitment + repr(secret)


@pytest.mark.parametrize(
    "terms",
    [
        {"sources": []},
        {"sources": "ab"},
        {"sources": ["a", "a"]},
        {"sources": [" "]},
        {"hands": 11},
    ],
)
def test_bad_terms_are_refused(terms):
    with pytest.raises(ArgumentError):
        fair.Secret.new(**{"sources": ["a"]} | terms)


def test_a_secret_file_is_private_and_never_overwritten(secret, tmp_path):
    path = tmp_path / "secret"
    secret.save(path)
    with pytest.raises(FileError, match="never overwritten"):
        fair.Secret.new(["a"]).save(path)
    secret.deck(SALTS)
    assert path.stat().st_mode & 0o777 == 0o600
    assert fair.Secret.load(path).receipt() == secret.receipt()
    path.write_text(edited(path.read_text("utf-8"), hands=2))
    with pytest.raises(FileError, match="altered"):
        fair.Secret.load(path)


def test_a_backup_leaves_the_first_file_on_guard(secret, tmp_path):
    secret.save(tmp_path / "secret")
    secret.save(tmp_path / "backup")
    secret.deck(SALTS)
    with pytest.raises(ArgumentError, match="other salts"):
        fair.Secret.load(tmp_path / "secret").deck(SALTS | {"north": "other"})


def test_a_deal_has_its_receipt_though_the_file_is_moved(secret, tmp_path):
    secret.save(tmp_path / "secret")
    deck = secret.deck(SALTS)
    (tmp_path / "secret").rename(tmp_path / "archived")
    assert fair.verify(secret.receipt(), secret.commitment) == deck


def test_what_is_not_the_published_text_is_named(secret):
    receipt = secret.receipt(SALTS)
    with pytest.raises(FileError, match="not JSON text, but 'commitment"):
        fair.verify(receipt, "commitment.json")
    with pytest.raises(FileError, match="wrapped"):
        fair.verify(receipt, secret.commitment.replace("Ah ", "Ah\n"))


def test_of_many_racing_deals_from_one_file_only_one_is_made(secret, tmp_path):
    secret.save(tmp_path / "secret")
    dealers = [fair.Secret.load(tmp_path / "secret") for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        deals = [pool.submit(d.deck, SALTS | {"north": str(i)}) for i, d in enumerate(dealers)]
    assert sum("other salts" in str(deal.exception()) for deal in deals) == 7


def test_a_killed_commit_leaves_no_secret_file_in_the_way(secret, tmp_path):
    killed = "import os, fulldeck; os.fsync = lambda _: os.kill(os.getpid(), 9)"
    python("-c", f"{killed}; fulldeck.fair.Secret.new(['a']).save('secret')", cwd=tmp_path)
    assert not (tmp_path / "secret").exists()
    (tmp_path / "secret").touch()
    secret.save(tmp_path / "secret")
    secret.deck(SALTS)
    assert list(tmp_path.iterdir()) == [tmp_path / "secret"]
