"""Which bot moves for a seat, and what takes its place when it fails."""

import random

from fulldeck import FulldeckError
from fulldeck._opponents.own_bot import BotError, BotStoppedError
from fulldeck.games._referee import Referee
from fulldeck.web._tables.connections.live_table import LiveTable
from fulldeck.web._tables.play.guard import guarded
from fulldeck.web._tables.play.thinking import bots_move, own_bots_move
from fulldeck.web._tables.room.catalogue import OWN_BOT
from fulldeck.web._workers import Workers

_WHERE_TO_LOOK = "The server has printed the cause"


def passive_move(played: Referee, seat: int) -> str | None:
    return next((offer.word for offer in played.offers(seat) if offer.is_passive), None)


async def chosen_move(live: LiveTable, played: Referee, seat: int, workers: Workers) -> str:
    table, game, hand = live.table, played.rulebook.name, live.table.room.hands_made
    with guarded(game):
        passive = passive_move(played, seat)
        if passive and (table.is_played_for_someone(seat) or table.rulebook.is_casual):
            return passive  # a stand-in risks none of the player's chips
        legal = played.legal(seat)
    level = "strong" if table.room.sitter(seat) else table.level  # a stand-in does its best
    if level == OWN_BOT:
        try:
            return await own_bots_move(table, seat, workers)
        except BotError as error:
            _report_own_bot(live, error)
            level = "easy"
    if live.hand_without_advice != hand:
        try:
            return await bots_move(table, seat, workers, level)
        except FulldeckError as error:
            if game in table.catalogue.sources:  # it would fail again, and perhaps as slowly
                live.hand_without_advice = hand
                live.report(error, "A bot could not think, so bots play this hand at random")
            else:
                live.report(error, "A bot could not think, so it moved at random")
    return random.choice(legal)


def _report_own_bot(live: LiveTable, error: BotError) -> None:
    room, name = live.table.room, live.table.catalogue.levels()[OWN_BOT]
    if isinstance(error, BotStoppedError):
        if room.level == OWN_BOT:
            room.level = "easy"  # which the report stores
        live.report(error, f"{name} stopped answering, so easy bots play now. {_WHERE_TO_LOOK}")
    elif live.hand_with_bots_fault != room.hands_made:
        live.hand_with_bots_fault = room.hands_made
        live.report(error, f"{name} failed, so an easy bot moved for it. {_WHERE_TO_LOOK}")
