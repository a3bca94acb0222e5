"""Compiling, in the conditions that it meets."""

import os

import pytest
from oracles import python

from fulldeck import batch

SHUFFLE = "from fulldeck import batch; print(batch.shuffle(1, cards=40, seed=1))"


@pytest.fixture
def shuffle(tmp_path):
    def in_a_new_process(before=""):
        result = python("-c", before + SHUFFLE, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)})
        assert (result.stdout, result.stderr) == (f"{batch.shuffle(1, cards=40, seed=1)}\n", "")

    return in_a_new_process


def test_a_damaged_cache_is_made_again(shuffle, tmp_path):
    shuffle()
    for ending, length in (("nbc", 100), ("nbi", 0)):
        (path,) = tmp_path.rglob(f"*.{ending}")
        os.truncate(path, length)
        shuffle()
        assert path.stat().st_size > length


def test_a_full_disk_does_not_stop_the_work(shuffle):
    shuffle("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); ")


def test_other_peoples_functions_still_compile():
    numba, scope = pytest.importorskip("numba"), {}
    exec("def double(x): return 2 * x", scope)
    assert numba.njit(scope["double"])(2) == 4


def test_running_uncompiled_is_refused():
    result = python(
        "-m", "fulldeck", "equity", "22+", "random", env=os.environ | {"NUMBA_DISABLE_JIT": "1"}
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "unset NUMBA_DISABLE_JIT" in result.stderr
