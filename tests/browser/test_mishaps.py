"""An ordinary mishap gets a note on its hand, and accuses nobody."""

import json
import subprocess

import pytest
from simulation import node_command, verify
from visitors import running_tables


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mishaps")
    with running_tables(folder / "server.sqlite") as server:
        command = node_command(folder, "mishaps.js", str(server.base_url))
        return json.loads(subprocess.check_output(command, timeout=90))


@pytest.mark.parametrize(
    ("mishap", "note"),
    [
        ("silent", "A shuffle was given up, because Cy did not answer in time."),
        ("slow shuffle", "A shuffle was given up, because Ann dealt again."),
        ("changed game", "The hand was stopped, because Ann changed the game."),
        ("left and came back", ""),
    ],
)
def test_a_mishap_costs_no_tick(found, mishap, note):
    page = found[mishap]
    assert (page["alarms"], page["doubts"], page["gaps"], page["notes"]) == ([], [], "", note)
    assert len(page["file"]["own"]) == len(page["file"]["hands"]) > 0
    assert verify(page["file"]) is None


def test_a_hand_that_was_missed_is_not_fully_checked(found):
    page = found["missed"]
    assert (page["alarms"], page["doubts"], page["file"]["given_up"]) == ([], [], [])
    assert "did not see this hand" in page["gaps"]
