import gc
import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings
from servers import running

import fulldeck.poker._equity.compiled  # noqa: F401 (or which method runs would depend on order)
from fulldeck.cli._app import run

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    # With every library and test loaded, the collector would keep searching a very large heap.
    gc.freeze()
    gc.set_threshold(50_000)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def refusal(cli):
    """Run a command that must fail as bad input does, and return its one line."""

    def command(*arguments):
        status, out, err = cli(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return command


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server") / "data") as client:
        yield client
