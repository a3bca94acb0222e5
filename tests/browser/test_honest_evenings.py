"""Seeded evenings of accidents at an honest server, which must never set off an alarm."""

import json
import subprocess
from contextlib import ExitStack

from simulation import node_command, verify
from visitors import running_tables

ACCIDENTS = 11


def play_evenings(folder, seeds, steps):
    with ExitStack() as stack:
        server = stack.enter_context(running_tables(folder / "server.sqlite"))
        arguments = str(server.base_url), json.dumps(list(seeds)), str(steps)
        command = node_command(folder, "evenings.js", *arguments)
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        stack.enter_context(node)
        stack.callback(node.kill)
        assert node.stdout.readline() == "restart\n"
        server.process.kill()
        server.process.wait()
        stack.enter_context(running_tables(folder / "server.sqlite", server.base_url.port))
        return json.loads(node.communicate("go on\n")[0])


def opens_a_card(file):
    return any(receipt["opened"] for hand in file["hands"] for receipt in hand["shuffles"])


def test_honest_evenings_never_raise_an_alarm(tmp_path):
    evenings = play_evenings(tmp_path, range(1, 6), 120)
    assert [alarm["cause"] for evening in evenings for alarm in evening["alarms"]] == []
    verdicts = {verdict for evening in evenings for verdict in evening["verdicts"]}
    assert {"so far", "partly"} <= verdicts
    doubts = [doubt for evening in evenings for page in evening["doubts"] for doubt in page]
    assert [doubt for doubt in doubts if "more than you played" not in doubt] == []
    assert len({each for evening in evenings for each in evening["accidents"]}) == ACCIDENTS
    assert [] in [gaps for evening in evenings for gaps in evening["gaps"]]
    files = [file for evening in evenings for file in evening["files"] if opens_a_card(file)]
    assert files
    assert [verify(file) for file in files] == [None] * len(files)
