"""An evening's cash games: each player's chips and results, whichever seat they have, or none."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fulldeck.games.rulebook import Rulebook

ACCOUNT = {"name": str, "seat": (int, None), "chips": int, "bought": int, "net": int}


class Account(NamedTuple):
    """It keeps its place in the ledger all evening. `chips` are those of the present match."""

    name: str
    seat: int | None = None
    chips: int = 0
    bought: int = 0
    net: int = 0


def dealt_in(
    ledger: Sequence[Account],
    players: Sequence[tuple[str, int | None]],
    rulebook: Rulebook,
    hand_number: int,
) -> list[Account]:
    """The ledger as a hand starts, given a name and a seat for each account, and for any new ones.

    A new match starts with new stacks. Whoever sits down with no chips buys in.
    """
    accounts = []
    for place, (name, seat) in enumerate(players):
        old = ledger[place] if place < len(ledger) else Account(name)
        chips = old.chips if hand_number > 1 else 0
        bought = 0 if chips or seat is None else rulebook.starting_scores()[seat]
        accounts.append(Account(name, seat, chips + bought, old.bought + bought, old.net))
    return accounts


def start_from(
    ledger: Sequence[Account], rulebook: Rulebook, due: dict[str, Any]
) -> dict[str, Any]:
    """How the hand starts. `due` is how it would if nobody had come or gone."""
    sitting = {each.seat: each for each in ledger if each.seat is not None}
    scores, bought = [0] * rulebook.players, [0] * rulebook.players
    for seat, account in sitting.items():
        scores[seat] = account.chips
        # The rules take a net to be the chips, less the first stack and this.
        bought[seat] = account.chips - account.net - rulebook.starting_scores()[seat]
    dealer = min(sitting, key=lambda seat: (seat < due["dealer"], seat))
    return due | {
        "dealer": dealer,
        "seats": sorted(sitting),
        "scores": scores,
        "notes": {"bought": bought},
    }


def settled(ledger: Sequence[Account], won: Sequence[int], scores: Sequence[int]) -> list[Account]:
    """The ledger after a hand. Any chips that were not won were bought."""

    def after(account: Account, seat: int) -> Account:
        bought = account.bought + scores[seat] - account.chips - won[seat]
        return account._replace(chips=scores[seat], bought=bought, net=account.net + won[seat])

    return [each if each.seat is None else after(each, each.seat) for each in ledger]
