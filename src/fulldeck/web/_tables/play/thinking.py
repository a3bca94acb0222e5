"""A bot's move, worked out in another process so that no person waits for it."""

import os
import pickle
from functools import partial
from pathlib import Path

from fulldeck import IllegalMoveError, games
from fulldeck._users_code.loading import load_source
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._workers import Workers

# Tests shorten the pauses with this, and then the bots play by their rules of thumb.
PACE = float(os.environ.get("FULLDECK_TABLE_PACE", 1))
_BUSY = 6  # with so many bots waiting to think, the next does so too
_LOWEST_PRIORITY = 19


async def bots_move(table: HostedTable, seat: int, workers: Workers) -> str:
    if table.referee is None:
        raise IllegalMoveError("There is no hand")
    game = table.rulebook.name
    with guarded(game):
        view = table.referee.view(seat)
        if len(view.moves) == 1:
            return view.moves[0]
        sent = pickle.dumps(view)
    source = table.catalogue.sources.get(game)
    queue = game if source else ""  # so that a user's game holds up no other game's bots
    level = "easy" if PACE < 1 or workers.thoughts_waiting(queue) >= _BUSY else "strong"
    return await workers.think(partial(_think, level, game, source, sent), queue)


def _think(level: str, game: str, source: tuple[Path, bytes] | None, view: bytes) -> str:
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
    with guarded(game):
        if source is not None:
            load_source(*source)
        return games.bot(level)(pickle.loads(view))
