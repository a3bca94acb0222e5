"""Checking that each hand of an evening starts where the one before it left off."""

from fulldeck.errors import quoted
from fulldeck.games._evenings.file import EveningError, Fields
from fulldeck.games._referee.ledger import Account, dealt_in, settled, start_from
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.start import first_standing, standing_fields


class Succession:
    """Give it each hand before that is replayed, and again afterwards."""

    def __init__(self) -> None:
        self._last: Fields | None = None
        self._next_start: Fields = {}
        self._ledger: list[Account] | None = None  # until the file shows one

    def check(self, hand: Fields, start: Referee) -> None:
        due, where = self._due(hand, start)
        if hand["ledger"] is not None:
            due = start_from(self._checked_ledger(hand, start), start.rulebook, due)
            where = "its ledger says"
        elif start.is_cash and self._ledger:
            raise EveningError("it is a hand of a cash game, and has no ledger")
        for name, expected in due.items():
            if hand["start"][name] != expected:
                raise EveningError(
                    f"it does not start where {where}: it has {name} "
                    f"{quoted(hand['start'][name])}, and not {quoted(expected)}"
                )

    def go_past(self, hand: Fields, played: Referee) -> None:
        self._last, self._next_start = hand, played.next_start
        if played.is_cash and hand["ledger"] is None:  # it was stored before there were ledgers
            self._ledger = None
        elif played.is_cash and played.points is not None:
            self._ledger = settled(_ledger_of(hand), played.points, hand["scores"])

    def _due(self, hand: Fields, start: Referee) -> tuple[Fields, str]:
        first, last = standing_fields(first_standing(start.rulebook)), self._last
        if last and last["end"] is None:
            raise EveningError(f"it follows hand {last['number']}, which was never finished")
        before = last or {"number": 0, "match": 0}
        if hand["number"] <= before["number"] or hand["match"] < before["match"]:
            raise EveningError("it is out of order")
        if last is None and hand["match"] == start.standing.hand_number == 1:
            self._ledger = []
        if start.rulebook.is_casual:
            first["dealer"] = start.standing.dealer
        elif last and hand["match"] == last["match"]:
            seats = {} if hand["ledger"] is None else {"players": start.rulebook.players}
            if hand["game"] != last["game"] | seats or last["winners"] is not None:
                raise EveningError("its match was already over, or was of another game")
            return self._next_start, f"hand {last['number']} left off"
        elif last is None and 1 < start.standing.hand_number <= hand["number"]:
            return start.start, "it says"  # a table keeps only its latest hands
        return first, "a match starts"

    def _checked_ledger(self, hand: Fields, start: Referee) -> list[Account]:
        ledger = _ledger_of(hand)
        sitting = sorted((each.seat, each.name) for each in ledger if each.seat is not None)
        if not start.is_cash or sitting != [(s, start.names[s]) for s in start.standing.seats]:
            raise EveningError("its ledger is not of the players in its seats")
        if total := sum(account.net for account in ledger):
            raise EveningError(f"its ledger sums to {quoted(total)}, and not to 0")
        if self._ledger is not None:
            players = [(account.name, account.seat) for account in ledger]
            due = dealt_in(self._ledger, players, start.rulebook, start.standing.hand_number)
            if len(ledger) < len(self._ledger):
                raise EveningError("its ledger has lost a player")
            for told, owed in zip(ledger, due, strict=True):
                if told != owed:
                    raise EveningError(
                        f"its ledger gives {quoted(told.name)} the chips, buy-ins and net "
                        f"{quoted(told[2:])}, and not {quoted(owed[2:])}"
                    )
        return ledger


def _ledger_of(hand: Fields) -> list[Account]:
    return [Account(**fields) for fields in hand["ledger"]]
