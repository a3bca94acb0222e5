"""Honest hands, recorded and then told to the page's checks with one thing changed."""

import json
import re
import subprocess
from collections import Counter

from oracles import ROOT
from simulation import node_command
from visitors import running_tables

FAMILIES = [
    {"game": "holdem", "players": 3},
    {"game": "stud", "players": 3},
    {"game": "euchre", "players": 4},
    {"game": "hearts", "players": 4},
    {"game": "gin-rummy"},
    {"game": "crazy-eights", "players": 2},
    {"game": "cribbage"},
    {"game": "free-play", "options": {"pack_name": "euchre", "cards": 9}},
    {"game": "dealt-poker"},
]


def taken_on_trust():
    """The fields in the manual's table, which is the only list of them."""
    text = (ROOT / "docs" / "proof-formats.md").read_text("utf-8")
    table = text.split("### Taken on trust")[1].split("\n#")[0]
    cells = re.findall(r"^\|(.*?)\|", table, re.M)
    return re.findall("`(.*?)`", " ".join(cells))


def record(folder):
    with running_tables(folder / "server.sqlite") as server:
        arguments = str(server.base_url), json.dumps(FAMILIES)
        told = subprocess.check_output(node_command(folder, "record-evenings.js", *arguments))
    (folder / "evenings.json").write_bytes(told)


def mutate(folder, seed, count):
    """How many changes had each outcome, and those that changed a card and went unnoticed."""
    command = node_command(folder, "mutations.js", folder / "evenings.json", str(seed), str(count))
    found, trusted = json.loads(subprocess.check_output(command)), taken_on_trust()
    assert all(found["honest"]), found["honest"]
    tally, missed = Counter(), []
    for each in found["outcomes"]:
        is_trusted = any(f"{each['field']}.".startswith(f"{field}.") for field in trusted)
        if each["outcome"] == "other cards" and not is_trusted:
            missed.append(each)
        else:
            tally["on trust" if each["outcome"] == "other cards" else each["outcome"]] += 1
    return tally, missed
