"""What happens at a table with nobody asking: bots move, clocks run out, and hands are dealt."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from fulldeck import ArgumentError, RulebookError
from fulldeck.games._referee import count_pauses
from fulldeck.web._log import log
from fulldeck.web._tables.connections.bot_moves import chosen_move, passive_move
from fulldeck.web._tables.connections.live_table import HOST_AWAY_SECONDS, LiveTable
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.thinking import PACE
from fulldeck.web._tables.room.stored import Person
from fulldeck.web._workers import Workers

# In seconds.
_BOT_PAUSE = {"slow": 2.0, "normal": 0.9, "fast": 0.3}
_TO_SEE_A_TRICK = 1.1  # with the shortest pause, as long as a page shows it
_TO_ANSWER_A_SHUFFLE = 10
_TO_COME_BACK = 15
_TO_READ_THE_SCORE = 15
_TO_SEE_A_RESULT, _TO_SEE_CARDS = 4, 4
_A_PAUSE = 1.2  # as long as a page takes over each
_AFTER_A_FAILURE = 2


class _Due(NamedTuple):
    seconds: float
    work: Callable[[], object] | None


_NOTHING = _Due(inf, None)


async def keep_going(live: LiveTable, workers: Workers) -> None:
    while True:
        try:
            await _go_on(live, workers)
        except RulebookError as error:
            live.halt(error)
            await asyncio.sleep(_AFTER_A_FAILURE)
        except Exception:  # a table must not stall for good
            log.exception("a table of %s stumbled", live.table.rulebook.name)
            await asyncio.sleep(_AFTER_A_FAILURE)


async def _go_on(live: LiveTable, workers: Workers) -> None:
    was_host_gone = False
    while True:
        if was_host_gone != (was_host_gone := live.is_host_gone()):
            live.inform()
        live.has_changed.clear()
        wait, work = _next_step(live)
        if work is not None and wait <= 0:
            if live.change(work):
                await asyncio.sleep(_AFTER_A_FAILURE)
            await asyncio.sleep(0)
        elif (seat := _bot_to_move(live)) is not None:
            await _move_bot(live, seat, workers)
        else:
            with suppress(TimeoutError):
                wait = min(wait, _until_host_is_gone(live))
                # Not `wait_for`, which can swallow the cancellation that ends this task.
                async with asyncio.timeout(None if wait == inf else wait):
                    await live.has_changed.wait()


def _next_step(live: LiveTable) -> _Due:
    table, room = live.table, live.table.room
    if table.referee is None or table.referee.winners is not None or live.is_halted:
        return _NOTHING
    if shuffle := room.shuffle:
        waited = live.seconds_in("shuffle", (shuffle.number, shuffle.commitment))
        return _Due(
            _TO_ANSWER_A_SHUFFLE - waited, partial(table.stop_waiting_for, shuffle.waiting())
        )
    if not table.is_in_play:
        return _next_hand(live)
    if table.referee.to_shuffle:
        return _Due(0, table.begin_shuffle) if set(room.seats) & set(table.here) else _NOTHING
    awaited = filter(None, map(room.sitter, table.referee.waiting))
    steps = (step for p in awaited if not p.stand_in for step in _stand_ins(live, p))
    return min(steps, key=lambda step: step.seconds, default=_NOTHING)


def _stand_ins(live: LiveTable, person: Person) -> Iterator[_Due]:
    table, room = live.table, live.table.room

    def stand_in(cause: str) -> None:
        person.stand_in = "imposed"
        room.tell(f"{person.name} {cause}, so a bot stands in")

    if (left := live.seconds_left()) is not None:
        yield _Due(left, partial(stand_in, "ran out of time"))
    holds_up_others = person.id not in table.here and set(room.seats) & set(table.here)
    if holds_up_others and room.covers_absence and not table.rulebook.is_casual:
        away = monotonic() - live.connections.last_seen(person.id)
        yield _Due(_TO_COME_BACK - away, partial(stand_in, "is away"))


def _next_hand(live: LiveTable) -> _Due:
    table, room = live.table, live.table.room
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

    waits = [inf]
    if any(person.is_ready for person in room.people):
        waited = live.seconds_in("ready", room.hands_made)
        waits.append(0 if all(p.is_ready for p in playing) else _TO_READ_THE_SCORE - waited)
    if table.referee and table.rulebook.deals_on and playing and not table.is_over_for_people:
        pauses = count_pauses(table.referee)
        to_see = _TO_SEE_A_RESULT + (_TO_SEE_CARDS + pauses * _A_PAUSE if pauses else 0)
        waits.append(to_see - live.seconds_in("result", room.hands_made))
    return _Due(min(waits), deal)


def _until_host_is_gone(live: LiveTable) -> float:
    host = live.table.room.host
    if host in live.table.here or live.is_host_gone():
        return inf
    return max(0.05, live.connections.last_seen(host) + HOST_AWAY_SECONDS - monotonic())


def _bot_to_move(live: LiveTable) -> int | None:
    table = live.table
    if table.referee is None or not table.is_in_play or not table.here or live.is_halted:
        return None
    for seat in table.referee.waiting:
        person = table.room.sitter(seat)
        is_absent = person is None or person.stand_in
        if is_absent and (not table.rulebook.is_casual or passive_move(table.referee, seat)):
            return seat
    return None


async def _move_bot(live: LiveTable, seat: int, workers: Workers) -> None:
    table, played = live.table, live.table.referee
    if played is None:
        return
    with guarded(table.rulebook.name):
        moment, onlooker = table.moment(seat), played.view(None)
    pause = _BOT_PAUSE[table.room.pace] / len(played.waiting)
    if onlooker.trick_takers and not onlooker.trick:
        pause += _TO_SEE_A_TRICK
    due = monotonic() + PACE * pause - live.seconds_waited()
    move = await chosen_move(live, played, seat, workers)
    await asyncio.sleep(max(0, due - monotonic()))
    is_still_due = _bot_to_move(live) == seat and live.table.moment(seat) == moment
    if is_still_due and live.change(partial(live.table.play, seat, move, "bot")):
        await asyncio.sleep(_AFTER_A_FAILURE)
