"""The table's own scripts under Node, which is quicker than a browser for each player."""

import json
import os
import shutil
from pathlib import Path

from oracles import ROOT
from servers import running

from fulldeck import FulldeckError, games

HERE = Path(__file__).parent
FOLDERS = [
    ROOT / "src" / "fulldeck" / "fair" / "_pages",
    ROOT / "src" / "fulldeck" / "web" / "_tables" / "pages",
    HERE / "simulated",
]
OWN_GAMES = [str(ROOT / "examples" / name) for name in ("whist.py", "old_maid.py")]


def node_command(folder, script, *arguments):
    """The scripts are put side by side, as the server gives them."""
    for source in FOLDERS:
        shutil.copytree(source, folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    return ["node", "--experimental-websocket", "--no-warnings", folder / script, *arguments]


def cheating_server(data):
    """It is honest at a table whose host is not named after one of its tricks."""
    before = (
        f"import sys; sys.path.append({str(HERE)!r})\n"
        f"for game in {OWN_GAMES!r}: sys.argv += ['--game', game]\n"
        "import cheat_patches; cheat_patches.install()"
    )
    return running(data, 0, before, env=os.environ | {"FULLDECK_TABLE_PACE": "0.01"})


def verify(*files):
    """What `fulldeck verify` finds wrong with these files, if anything."""
    try:
        games.verify({f"{at}.json": json.dumps(file) for at, file in enumerate(files)}, OWN_GAMES)
    except FulldeckError as fault:
        return str(fault)
    return None
