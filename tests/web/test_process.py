"""Stopping the server, its connections, and its workers."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest
from servers import running

from fulldeck.web._store import Store

resource = pytest.importorskip("resource", reason="limits and signals differ on Windows")

# Every equity question then outlasts the test.
SLOW_EQUITY = """
import fulldeck.web._questions as questions, fulldeck.web._workers as workers, functools, time
def forever(self):
    return functools.partial(time.sleep, 100)
questions.Equity.answer_as_json = property(forever)
"""
ENDLESS = {"players": ["AA", "KK"]}


def catch_up(server):
    """Give its event loop enough turns to accept and read whatever was sent before."""
    for _ in range(5):
        server.get("/choices")


def asking(server, stack, question=ENDLESS):
    """A connection that has sent an equity question, and has not read the reply."""
    connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.base_url.port, 30)))
    headers = {"content-type": "application/json"}
    connection.request("POST", "/api/v1/equity", json.dumps(question), headers)
    catch_up(server)
    return connection


@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGHUP, -1)]
)
def test_an_orderly_stop_refuses_questions_and_leaves_one_whole_file(tmp_path, stop, status):
    before = f"""{SLOW_EQUITY}
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)"""
    options = {"stderr": subprocess.PIPE, "start_new_session": True}
    with running(tmp_path / "data", before=before, **options) as server, ExitStack() as stack:
        key = server.get("/api/deck/new/").json()["deck_id"]
        assert server.post("/api/v1/range", json={"text": "AA"}).is_success
        question = asking(server, stack)
        os.killpg(server.process.pid, stop)  # as a terminal does, to the workers too
        assert question.getresponse().status == 503
        assert server.process.wait(30) == status
        assert server.process.stderr.read().strip() == b""
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    with closing(Store(shutil.copy(tmp_path / "data", tmp_path / "copy"))) as copy:
        assert copy.decks.get(key)


def test_questions_whose_callers_have_gone_make_room(tmp_path):
    def cheap():
        return server.post("/api/v1/range", json={"text": "AA"}, timeout=30)

    with running(tmp_path / "data", before=SLOW_EQUITY) as server:
        with ExitStack() as stack:
            for _ in range(32):
                asking(server, stack)
            assert cheap().status_code == 429
        catch_up(server)
        assert cheap().json()["count"] == 6


def test_a_question_that_outlasts_its_estimate_is_ended(tmp_path):
    with running(
        tmp_path / "data", before=f"{SLOW_EQUITY}workers._DEADLINE_SECONDS = 0.1"
    ) as server:
        reply = server.post("/api/v1/equity", json=ENDLESS)
        assert (reply.status_code, "0.1 seconds" in reply.json()["error"]) == (400, True)


@pytest.fixture
def many_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@pytest.mark.usefixtures("many_files")
@pytest.mark.parametrize(("hard", "most", "lines"), [(4096, 2000, 0), (1024, 924, 1)])
def test_connections_past_the_limit_are_refused_cleanly(tmp_path, hard, most, lines):
    def status(connection):
        connection.sendall(b"GET /api/deck/new/ HTTP/1.1\r\nHost: a\r\n\r\n")
        with closing(HTTPResponse(connection)) as reply:
            reply.begin()
            return reply.status, json.loads(reply.read())["success"]

    def connect():
        address = "127.0.0.1", server.base_url.port
        return stack.enter_context(socket.create_connection(address, 30))

    before = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (1024, {hard}))"
    with running(tmp_path / "data", before=before, stderr=subprocess.PIPE) as server:
        with ExitStack() as stack:
            idle = [connect() for _ in range(most + 150)]
            assert (status(connect()), status(idle[most - 1])) == ((503, False), (200, True))
            idle[0].shutdown(socket.SHUT_WR)
            assert idle[0].recv(1) == b""
            assert status(connect()) == (200, True)
        server.process.terminate()
        assert len(server.process.stderr.readlines()) == lines
