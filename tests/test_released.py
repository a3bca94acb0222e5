"""Programs and pickles from a released version keep working."""

import json
import pickle
import re

import pytest
import released
from oracles import ROOT, python

from fulldeck import fair, poker

SAMPLES = ROOT / "tests" / "samples"
PICKLES = SAMPLES / "pickles-1"


def test_every_released_name_still_takes_its_arguments():
    today = released.surface()
    for name, before in json.loads((SAMPLES / "api-1.json").read_text("utf-8")).items():
        now = today[name]
        if before:
            assert now["by position"][: len(before["by position"])] == before["by position"], name
            assert set(before["by name"]) <= {*now["by name"], *now["by position"]}, name
            assert set(now["required"]) <= set(before["required"]), name


def rounded(value):
    """Its repr, to nine digits: the last ones of a p-value differ between processors."""
    return re.sub(r"\d+\.\d+(e-\d+)?", lambda number: f"{float(number[0]):.9g}", repr(value))


def test_released_pickles_open_whole():
    for name, expected in released.objects().items():
        loaded = pickle.loads((PICKLES / f"{name}.pickle").read_bytes())
        assert rounded(loaded) == rounded(expected), name
        assert loaded == expected or name in ("errors", "not-enough-cards", "report", "check"), name


def test_a_pickled_secret_keeps_its_deal():
    secret = pickle.loads((PICKLES / "secret.pickle").read_bytes())
    assert secret.receipt() + "\n" == (SAMPLES / "receipt-1.json").read_text("utf-8")
    assert isinstance(secret, fair.Secret)


@pytest.mark.parametrize("name", ["table", "showdown"])
def test_a_pickle_opens_before_fulldeck_is_imported(name):
    program = "import pickle, sys; print(repr(pickle.load(open(sys.argv[1], 'rb'))))"
    shown = python("-c", program, PICKLES / f"{name}.pickle", check=True).stdout
    assert shown.lstrip("<").lower().startswith(name)


def test_new_pickles_and_tracebacks_name_no_private_path():
    objects = [*released.objects().values(), fair.Secret.new(["a"]), poker.find_game("omaha")]
    for each in objects:
        data = pickle.dumps(each)
        assert re.findall(rb"fulldeck[.a-z]*\._\w+", data) == [], each
        assert repr(pickle.loads(data)) == repr(each)
    for name, value in released.public_values():
        if isinstance(value, type):
            assert value.__module__ == name.rpartition(".")[0]
