"""A bot's move, worked out in another process so that no person waits for it."""

import os
import pickle
from functools import partial

from fulldeck import IllegalMoveError, games
from fulldeck.games._match import imagine
from fulldeck.web._tables.table import Table
from fulldeck.web._workers import Workers

# Tests shorten the pauses with this, and then the bots play by their rules of thumb.
PACE = float(os.environ.get("FULLDECK_TABLE_PACE", 1))
_BUSY = 6  # with so many bots waiting to think, the next does so too
_LOWEST_PRIORITY = 19


async def bots_move(table: Table, seat: int, workers: Workers) -> str:
    if table.round is None:
        raise IllegalMoveError("There is no hand")
    view = games.View(table.round, seat, imagine)._detached()
    if len(view.moves) == 1:
        return view.moves[0]
    level = "easy" if PACE < 1 or workers.thoughts_waiting >= _BUSY else "strong"
    file = table.catalogue.files.get(table.rulebook.name)
    return await workers.think(partial(_think, level, file, pickle.dumps(view)))


def _think(level: str, file: str | None, view: bytes) -> str:
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
    if file is not None:
        games.find_rulebook(file)
    return games.bot(level)(pickle.loads(view))
