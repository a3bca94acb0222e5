"""A bot's move, worked out in another process so that no person waits for it."""

import os
import pickle
from functools import partial
from pathlib import Path

from fulldeck import IllegalMoveError, games
from fulldeck._users_code.loading import load_source
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.hands import replayed
from fulldeck.web._tables.play.table import HostedTable
from fulldeck.web._workers import Workers

# Tests shorten the pauses with this, and then strong bots play by their rules of thumb.
PACE = float(os.environ.get("FULLDECK_TABLE_PACE", 1))
_BUSY = 6  # with so many bots waiting to think, the next does so too
# Below the server's own. At the lowest priority, a busy machine would give a bot no time at all.
_NICENESS = 5


async def bots_move(
    table: HostedTable, seat: int, workers: Workers, level: str, *, is_hint: bool = False
) -> str:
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
    if is_hint:  # a person is waiting, and no bot goes before them
        queue = f"hints {queue}"
    if level == "strong" and (PACE < 1 or workers.thoughts_waiting(queue) >= _BUSY):
        level = "easy"
    return await workers.think(partial(_think, level, game, source, sent), queue)


async def own_bots_move(table: HostedTable, seat: int, workers: Workers) -> str:
    """A legal one, or else a BotError."""
    own, hand = table.catalogue.own_bot, table.room.hand
    if own is None or hand is None:
        raise IllegalMoveError("There is no hand")
    with guarded(table.rulebook.name):
        trial = replayed(hand, table.catalogue)  # the table may move on while the bot thinks
        view = trial.view(seat)
    move = await workers.ask_own_bot(partial(own.move, view))
    try:
        with guarded(table.rulebook.name):
            trial.play(seat, move)
    except IllegalMoveError as rule:
        raise own.refusal_of(move, rule) from None
    return move


def _think(level: str, game: str, source: tuple[Path, bytes] | None, view: bytes) -> str:
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, 0, max(_NICENESS, os.getpriority(os.PRIO_PROCESS, 0)))
    with guarded(game):
        if source is not None:
            load_source(*source)
        return games.bot(level)(pickle.loads(view))
