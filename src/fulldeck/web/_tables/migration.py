"""Tables that earlier releases stored.

Schema 2 had no ledger, and its sheet had no names. Schema 1 had no referee, so each of its tables
becomes free play, or poker with real chips. A deal in progress kept a log of transfers. Those are
made again, and the rules go on from there.
"""

import json
from typing import Any

from fulldeck import Hand, games, packs, poker
from fulldeck.games._referee import Account, Referee, settled
from fulldeck.games.rules.free_play import FreePlay
from fulldeck.games.rules.poker.real_chips import DealtPoker
from fulldeck.web._tables.room.catalogue import Setup
from fulldeck.web._tables.room.seating import bot_number
from fulldeck.web._tables.room.stored import Ledger, Person, Room, StoredHand

_PLACES_IN_A_SHUFFLE = 1000  # a place was a position, plus this for each earlier shuffle


def read_room(text: str) -> Room:
    fields = json.loads(text)
    if "schema_version" not in fields:
        return _migrated(fields)
    if fields["schema_version"] == 2:
        lineups = [(1, fields["hand"]["names"])] if fields["hand"] else []
        fields |= {"schema_version": 3, "lineups": lineups}
    return Room.model_validate(fields)


def open_ledger(room: Room, played: Referee) -> None:
    """For a cash game of schema 2. Each seat's results so far go to whoever has that seat."""
    if room.hand is None or room.hand.ledger or room.ledger.owners:
        return
    start, stacks = played.start, played.rulebook.starting_scores()
    more = start["notes"].get("bought", [0] * len(stacks))
    accounts = []
    for seat, (name, chips) in enumerate(zip(played.names, start["scores"], strict=True)):
        bought = stacks[seat] + more[seat]
        accounts.append(Account(name, seat, chips, bought, chips - bought))
    if played.points is not None:
        accounts = settled(accounts, played.points, played.state.scores)
    owners = [person or bot_number(seat) for seat, person in enumerate(room.hand.holders)]
    room.ledger = Ledger(owners=owners, accounts=accounts)


def _migrated(old: dict[str, Any]) -> Room:
    people = [Person(id=seat["id"], name=seat["name"], key=seat["key"]) for seat in old["seats"]]
    room = Room(setup=_setup(old["setup"]), people=people, host=old["host"])
    room.seats, room.people_made = [person.id for person in people], old["seats_made"]
    for line in old["history"]:
        room.tell(line)
    if deal := old["deal"]:
        room.seats = [each if each in room.seats else None for each in deal["seats"]]
        room.matches_made = room.hands_made = 1
        seats = list(range(len(room.seats)))
        start = {"hand_number": 1, "dealer": seats[-1], "seats": seats, "scores": [0] * len(seats)}
        room.hand = StoredHand(
            number=1,
            match=1,
            setup=room.setup.model_copy(update={"players": len(seats)}),
            rules_version=1,
            names=room.seat_names(),
            holders=room.seats,
            start=start | {"notes": {}},
            receipts=[shuffle["receipt"] for shuffle in deal["shuffles"]],
            is_stopped=deal["result"] is not None,
            older={"log": deal["log"], "folded": deal["folded"]},
        )
    return room


def _setup(old: dict[str, Any]) -> Setup:
    if old["game"] is not None:
        return Setup(game="dealt-poker", options={"poker_game": poker.find_game(old["game"]).name})
    names = games.about(FreePlay).options["pack_name"].words
    name = next((n for n in names if packs.of(n) == packs.of(old["pack"])), "standard")
    options = {"pack_name": name, "copies": old["decks"], "jokers": old["jokers"]}
    return Setup(game="free-play", options=options | {n: old[n] for n in ("cards", "turn_up")})


def older_rulebook(hand: StoredHand) -> games.Rulebook:
    rules: Any = DealtPoker if hand.setup.game == "dealt-poker" else FreePlay
    first, older = hand.receipts[0], hand.older or {}

    def prepare(self: Any) -> None:
        rules.prepare(self)
        self.pack, self.cards_each, self.routes = tuple(Hand(first["pack"])), 0, None

    def open_play(_: Any, state: games.State, piles: object) -> games.Steps[None]:
        yield from _made_again(state, piles, older["log"], hand.receipts)
        for number in older["folded"]:
            state.sit_out(number - 1, "folded")

    def plan(self: Any) -> Any:
        shared = tuple(name for name in first["plan"] if _place(name)[1] is None)
        rounds = (len(first["plan"]) - len(shared)) // self.players
        return rules._plan(self)._replace(rounds=rounds, shared=shared)

    members = {"prepare": prepare, "open_play": open_play, "_plan": plan, "name": "older-hand"}
    kind = type("OlderHand", (rules,), members)
    kind.name = rules.name  # type: ignore[attr-defined]
    made: games.Rulebook = kind(hand.setup.players, **hand.setup.options)
    return made


def _made_again(
    state: games.State, piles: object, log: list[dict[str, Any]], receipts: list[dict[str, Any]]
) -> games.Steps[None]:
    laid_out = [state.stock, *state.hands]
    for each in vars(piles).values():
        laid_out += each if isinstance(each, list) else [each]
    by_place = {(p.name, p.owner): p for p in laid_out if isinstance(p, games.Pile)}

    def found(old_name: str) -> games.Pile:
        name, owner = place = _place(old_name)
        if place not in by_place:  # such as a play in poker
            by_place[place] = state.pile(name, "spread", face_up=True, owner=owner)
        return by_place[place]

    for transfer in log:
        source, target = found(transfer["source"]), found(transfer["target"])
        places = [divmod(place, _PLACES_IN_A_SHUFFLE) for place in transfer["places"]]
        if target is state.stock:
            yield from state.reshuffle(source, keep=len(source) - len(places))
        elif source is state.stock:
            state.draw(target, len(places))
        else:
            cards = [receipts[shuffle]["opened"][at]["card"] for shuffle, at in places]
            # Hidden cards that move together are sorted, and the old order must be kept.
            for moved in [cards] if source.face_up else cards:
                state.move(source, target, moved)


def _place(old_name: str) -> tuple[str, int | None]:
    name, _, number = old_name.partition(" ")
    return name, int(number) - 1 if number else None
