"""What a table writes down as hands end: the sheet, the places, the ledger and earlier matches."""

from typing import Any

from fulldeck import games
from fulldeck._opponents.names import bot_name
from fulldeck.games._referee import Referee, dealt_in, settled
from fulldeck.web._tables.room.seating import Seats, bot_number
from fulldeck.web._tables.room.stored import EarlierMatch, Ledger, Room, SideScore, StoredHand

_SHEET_KEPT, _MATCHES_KEPT = 200, 20


def enter_hand(room: Room, hand: StoredHand, played: Referee) -> None:
    """One that was played to its end."""
    number, won, scores = played.standing.hand_number, played.points or (), played.state.scores
    room.sheet = [*room.sheet, (number, list(won))][-_SHEET_KEPT:]
    names, present = list(hand.names), {person.id: person.name for person in room.people}
    for seat, holder in enumerate(hand.holders):
        names[seat] = present.get(holder or 0, names[seat])  # who may have a new name by now
        if played.is_cash and seat not in played.standing.seats:
            names[seat] = ""
    if not room.lineups or room.lineups[-1][1] != names:
        room.lineups = [*room.lineups, (number, names)][-_SHEET_KEPT:]
    if played.is_cash:
        before = hand.ledger or room.ledger
        accounts = settled(before.accounts, won, scores)
        room.ledger = Ledger(owners=before.owners, accounts=accounts)
        for person in filter(None, map(room.sitter, range(len(scores)))):
            person.wants_seat = scores[room.seats.index(person.id)] > 0
    else:
        _enter_places(room, played)


def _enter_places(room: Room, played: Referee) -> None:
    """Of two who go out together, the one who began the hand with more is placed higher."""
    left, had = played.next_start["seats"], played.standing.scores
    if played.winners is not None and played.is_freeze_out:
        left = [seat for seat, chips in enumerate(played.state.scores) if chips]
    out = [seat for seat in played.standing.seats if seat not in left]
    for seat in out:
        room.places[seat] = len(left) + 1 + sum(had[other] > had[seat] for other in out)


def close_match(room: Room, played: Referee | None) -> None:
    if played and room.hand and room.sheet and played.rulebook.players > 1:
        is_played = played.points is not None
        scores = played.state.scores if is_played else played.standing.scores
        seats = played.standing.seats if played.is_cash else range(len(scores))
        sides = [
            SideScore(
                name=" & ".join(played.names[s] for s in seats if played.teams[s] == team),
                score=scores[team],
                has_won=team in (played.winners or ()),
            )
            for team in dict.fromkeys(played.teams[seat] for seat in seats)
        ]
        title, hands = games.about(type(played.rulebook)).title, room.sheet[-1][0]
        ended = EarlierMatch(number=room.hand.match, title=title, hands=hands, sides=sides)
        room.earlier = [*room.earlier, ended][-_MATCHES_KEPT:]
    room.sheet, room.lineups, room.places, room.last_seats = [], [], {}, {}


def ledger_for(room: Room, seats: Seats, rulebook: games.Rulebook, due: dict[str, Any]) -> Ledger:
    """As a cash hand starts with these people and bots."""
    old = room.ledger
    owners = list(dict.fromkeys([*old.owners, *filter(None, seats)]))
    names = {owner: account.name for owner, account in zip(old.owners, old.accounts, strict=True)}
    names |= {bot_number(seat): bot_name(seat) for seat in range(len(seats))}
    names |= {person.id: person.name for person in room.people}
    players = [(names[each], seats.index(each) if each in seats else None) for each in owners]
    accounts = dealt_in(old.accounts, players, rulebook, due["hand_number"])
    return Ledger(owners=owners, accounts=accounts)


def note_new_name(room: Room, old: str, new: str) -> None:
    """So that the sheet does not take it for a seat that has changed hands."""
    for _, names in room.lineups:
        names[:] = [new if name == old else name for name in names]
