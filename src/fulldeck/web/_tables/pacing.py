"""What happens at a table with nobody asking: bots move, clocks run out, and hands are dealt."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic

from fulldeck import ArgumentError, FulldeckError, RulebookError
from fulldeck.games._referee import Referee
from fulldeck.web._log import log
from fulldeck.web._tables.evening import HOST_AWAY_SECONDS, Evening
from fulldeck.web._tables.guard import guarded
from fulldeck.web._tables.thinking import PACE, bots_move
from fulldeck.web._workers import Workers

# In seconds.
_BOT_PAUSE, _PAUSE_AFTER_A_TRICK = 0.9, 1.9
_TO_ANSWER_A_SHUFFLE = 10
_TO_READ_THE_SCORE = 15
_AFTER_A_FAILURE = 2

_Due = tuple[float, Callable[[], object] | None]  # in how many seconds, and what
_NOTHING: _Due = inf, None


async def keep_going(evening: Evening, workers: Workers) -> None:
    while True:
        try:
            await _go_on(evening, workers)
        except RulebookError as error:
            evening.halt(error)
            await asyncio.sleep(_AFTER_A_FAILURE)
        except Exception:  # a table must not stall for good
            log.exception("a table of %s stumbled", evening.table.rulebook.name)
            await asyncio.sleep(_AFTER_A_FAILURE)


async def _go_on(evening: Evening, workers: Workers) -> None:
    was_host_gone = False
    while True:
        if was_host_gone != (was_host_gone := evening.is_host_gone()):
            evening.inform()
        evening.has_changed.clear()
        wait, work = _next_step(evening)
        if work is not None and wait <= 0:
            if evening.change(work):
                await asyncio.sleep(_AFTER_A_FAILURE)
            await asyncio.sleep(0)
        elif (seat := _bot_to_move(evening)) is not None:
            await _move_bot(evening, seat, workers)
        else:
            with suppress(TimeoutError):
                wait = min(wait, _until_host_is_gone(evening))
                # Not `wait_for`, which can swallow the cancellation that ends this task.
                async with asyncio.timeout(None if wait == inf else wait):
                    await evening.has_changed.wait()


def _next_step(evening: Evening) -> _Due:
    table, room = evening.table, evening.table.room
    if table.referee is None or table.referee.winners is not None or evening.is_halted:
        return _NOTHING
    if shuffle := room.shuffle:
        waited = evening.seconds_in("shuffle", (shuffle.number, shuffle.commitment))
        return _TO_ANSWER_A_SHUFFLE - waited, partial(table.shuffle_without, shuffle.waiting())
    if not table.is_in_play:
        return _next_hand(evening)
    if table.referee.to_shuffle:
        return (0, table.begin_shuffle) if set(room.seats) & set(table.here) else _NOTHING
    late = [p for p in map(room.sitter, table.referee.waiting) if p is not None and not p.stand_in]

    def let_bots_stand_in() -> None:
        for person in late:
            person.stand_in = "imposed"
            room.tell(f"{person.name} ran out of time, so a bot stands in")

    left = evening.seconds_left()
    return _NOTHING if left is None or not late else (left, let_bots_stand_in)


def _next_hand(evening: Evening) -> _Due:
    table, room = evening.table, evening.table.room
    if not any(person.is_ready for person in room.people):
        return _NOTHING
    playing = [
        p for p in room.people if p.id in table.here and p.id in room.seats and not p.stand_in
    ]

    def deal() -> None:
        try:
            table.next_hand()
        except ArgumentError as error:  # such as too few players
            room.tell(str(error))
            for person in room.people:
                person.is_ready = False

    waited = evening.seconds_in("ready", room.hands_made)
    return 0 if all(p.is_ready for p in playing) else _TO_READ_THE_SCORE - waited, deal


def _until_host_is_gone(evening: Evening) -> float:
    host = evening.table.room.host
    if host in evening.table.here or evening.is_host_gone():
        return inf
    return max(0.05, evening.connections.last_seen(host) + HOST_AWAY_SECONDS - monotonic())


def _bot_to_move(evening: Evening) -> int | None:
    table = evening.table
    if table.referee is None or not table.is_in_play or not table.here or evening.is_halted:
        return None
    for seat in table.referee.waiting:
        person = table.room.sitter(seat)
        is_absent = person is None or person.stand_in
        if is_absent and (not table.rulebook.is_casual or _passive_move(table.referee, seat)):
            return seat
    return None


def _passive_move(played: Referee, seat: int) -> str | None:
    return next((offer.word for offer in played.offers(seat) if offer.is_passive), None)


async def _chosen(evening: Evening, played: Referee, seat: int, workers: Workers) -> str:
    table, game, hand = evening.table, played.rulebook.name, evening.table.room.hands_made
    with guarded(game):
        passive = _passive_move(played, seat)
        if passive and (table.room.sitter(seat) or table.rulebook.is_casual):
            return passive  # a stand-in risks none of the player's chips
        legal = played.legal(seat)
    if evening.hand_without_advice != hand:
        try:
            return await bots_move(table, seat, workers)
        except FulldeckError as error:
            if game in table.catalogue.sources:  # it would fail again, and perhaps as slowly
                evening.hand_without_advice = hand
                evening.report(error, "A bot could not think, so bots play this hand at random")
            else:
                evening.report(error, "A bot could not think, so it moved at random")
    return random.choice(legal)


async def _move_bot(evening: Evening, seat: int, workers: Workers) -> None:
    table, played = evening.table, evening.table.referee
    if played is None:
        return
    with guarded(table.rulebook.name):
        moment, onlooker = table.moment(seat), played.view(None)
    is_new_trick = onlooker.trick_takers and not onlooker.trick
    pause = _PAUSE_AFTER_A_TRICK if is_new_trick else _BOT_PAUSE / len(played.waiting)
    due = monotonic() + PACE * pause - evening.seconds_waited()
    move = await _chosen(evening, played, seat, workers)
    await asyncio.sleep(max(0, due - monotonic()))
    is_still_due = _bot_to_move(evening) == seat and evening.table.moment(seat) == moment
    if is_still_due and evening.change(partial(evening.table.play, seat, move, "bot")):
        await asyncio.sleep(_AFTER_A_FAILURE)
