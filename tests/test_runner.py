import gc
import select
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster
from oracles import python

from fulldeck import batch, odds, poker
from fulldeck._bulk.runner import Runner


@pytest.fixture(scope="module")
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as workers,
        Client(workers) as client,
    ):
        yield client.get_executor()


def test_a_dask_cluster_simulates_exactly_the_same(cluster):
    question = {"function": lambda deals: batch.rank(deals) / 7, "trials": 2_000_000, "cards": 7}
    assert odds.simulate(**question, seed=1, executor=cluster) == odds.simulate(**question, seed=1)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AhKh", "random"], {"error": 4e-4}),
        (["QQ+"] * 5, {"samples": 200_000}),
        (["QQ+,AK:0.3", "55+,ATs+"], {"exact": True}),
        (["AhKhQd2c", "9s9d8c7c"], {"game": "omaha", "exact": True}),
    ],
)
def test_equity_is_the_same_on_one_thread_on_many_and_on_dask(cluster, players, options):
    alone = poker.equity(players, **options, seed=1, workers=1)
    assert poker.equity(players, **options, seed=1, workers=3) == alone
    assert poker.equity(players, **options, seed=1, executor=cluster) == alone


def test_equal_calls_that_stop_early_leave_a_cluster_quiet(cluster, caplog):
    def ask(_):
        return poker.equity(["AhKh", "random"], error=1e-3, seed=1, executor=cluster)

    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(ask, range(6)))) == 1
    gc.collect()
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_few_chunks_are_in_flight_and_closing_stops_the_rest():
    jobs = iter(range(10**12))
    with ThreadPoolExecutor(2) as pool:
        results = Runner(workers=2, executor=pool).map(str, jobs)
        assert [next(results) for _ in range(100)] == list(map(str, range(100)))
        results.close()
    assert next(jobs) <= 108


def test_progress_counts_up_to_the_total():
    calls = []
    odds.simulate(batch.rank, 600_000, cards=5, progress=lambda *call: calls.append(call))
    assert len(calls) > 1
    assert calls == sorted(calls)
    assert calls[-1] == (600_000, 600_000)


def test_ctrl_c_at_any_moment_ends_work_that_would_take_years():
    program = """if True:
        import os, signal
        from fulldeck import batch, odds
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def announce(done, _):
            if done == 2**19:
                os.write(1, b".")
        for _ in range(60):
            try:
                odds.simulate(batch.rank, 10**15, cards=5, workers=2, progress=announce)
            except KeyboardInterrupt:
                pass
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        try:
            while select.select([process.stdout], [], [], 60)[0] and process.stdout.read(1):
                process.send_signal(signal.SIGINT)
            assert process.wait(timeout=10) == 0
        finally:
            process.kill()


@pytest.mark.parametrize(
    "feature",
    ["batch", "odds.simulate(len, 1)", "fair.audit(sorted)", "poker.equity(['22+', 'random'])"],
)
def test_a_missing_extra_is_named(feature):
    result = python("-c", f"import sys, fulldeck; sys.modules['numba'] = None; fulldeck.{feature}")
    assert "MissingExtraError" in result.stderr
    assert 'pip install ".[sim]"' in result.stderr
    assert '"fulldeck[sim] @ git+' in result.stderr
