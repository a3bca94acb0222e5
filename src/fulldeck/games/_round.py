"""The referee of one hand. It runs the rules until they need a move or a shuffle, and waits."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._cloth import Cloth
from fulldeck.games._faults import blamed_on
from fulldeck.games._move_text import LONGEST_MOVE, read
from fulldeck.games._offers import Move, move_of
from fulldeck.games._piles import Pile
from fulldeck.games._rulebook import Rulebook
from fulldeck.games._state import Asking, Reshuffling, Standing, State

MOST_MOVES = 2_000


def first_standing(rulebook: Rulebook) -> Standing:
    seats = tuple(range(rulebook.players))
    return Standing(1, seats[-1], seats, tuple(rulebook.starting_scores()))


class Round:
    """One hand, from its shuffle to its score. Its shuffles and moves are all its record."""

    def __init__(
        self, rulebook: Rulebook, names: Sequence[str], standing: Standing, is_last: bool = False
    ) -> None:
        self.rulebook, self.names, self.standing, self.is_last = rulebook, names, standing, is_last
        self._start()

    def _start(self) -> None:
        rulebook, (_, dealer, seats, *_) = self.rulebook, self.standing
        self._order = [s for s in seats if s > dealer] + [s for s in seats if s <= dealer]
        self.plan = rulebook._plan(self._order)
        self.cloth = Cloth(rulebook.players, self.plan, rulebook.routes)
        self.state = State(self.cloth, self.standing, self.names, rulebook._team_of)
        self.shuffles: list[Sequence[int]] = []
        self.moves: list[tuple[int, str]] = []
        self.asked: Asking = {}
        self.to_shuffle: Sequence[int] = [
            card.number for card in rulebook.pack
        ]  # what it waits for
        self.points: tuple[int, ...] | None = None  # what each seat won, once the hand is over
        self.next_standing: Standing | None = None
        self.winners: tuple[int, ...] | None = None  # once the match is over
        self._answers: dict[int, Move] = {}
        self._reshuffled: Pile | None = None
        self._script = self._deal_and_play()

    def shuffled(self, order: Sequence[int]) -> None:
        """Answer `to_shuffle` with those cards in their new order, the top one first."""
        if sorted(order) != sorted(self.to_shuffle):
            raise ArgumentError("the shuffle does not hold the cards that were to be shuffled")
        self.to_shuffle = ()
        self.shuffles.append(order)
        try:
            self.cloth.restock(order, self._reshuffled)
            self._run(None)
        except Exception as error:
            raise self._blame(error) from error

    def legal(self, seat: int) -> list[str]:
        offers, hand = self.asked.get(seat), self.cloth.hands
        moves: list[str] = []
        if offers is None:
            return moves
        try:
            for offer in offers:
                moves += offer._legal(seat, hand[seat] if offer.source is None else offer.source)
        except Exception as error:
            raise self._blame(error) from error
        if not moves:
            words = [offer.word for offer in offers]
            raise RulebookError(f"{self.rulebook.name}: seat {seat} has no legal move of {words}")
        return moves if len(offers) == 1 else list(dict.fromkeys(moves))

    def make(self, seat: int, text: str) -> None:
        """Make a move, or refuse it and change nothing."""
        asked, made = self.asked, len(self.moves)
        if seat not in asked:
            raise IllegalMoveError("It is not your turn")
        try:
            move = self._try_quickly(seat, text) or self._try(seat, text)
            if not isinstance(move, str):
                self.moves.append((seat, move.text))
                self._answers[seat] = move
                del asked[seat]
                if not asked or self.rulebook._is_casual:
                    asked.clear()
                    answers, self._answers = self._answers, {}
                    self._run(answers)
                return
        except Exception as error:  # the rules are at fault, and cannot go on from where they are
            blame, record = self._blame(error), (self.shuffles, self.moves[:made])
            self._start()
            self.replay(*record)
            raise blame from error
        raise IllegalMoveError(move)

    def replay(self, shuffles: Iterable[Sequence[int]], moves: Iterable[tuple[int, str]]) -> Round:
        """Make these moves, and answer each wait for a shuffle while there are `shuffles`."""
        orders = iter(shuffles)
        for move in (*moves, None):
            while self.to_shuffle and (order := next(orders, None)):
                self.shuffled(order)
            if move:
                self.make(*move)
        return self

    def restarted(self) -> Round:
        return Round(self.rulebook, self.names, self.standing, self.is_last)

    def _try_quickly(self, seat: int, text: str) -> Move | None:
        """Most moves play one card face up, and are spelt as they were listed."""
        offer, cloth = self.asked[seat][0], self.cloth
        number, held = offer._quick.get(text), cloth.hands[seat]._mask
        if number is None or not held >> number & 1 or cloth.has_copies:
            return None
        lacking = offer._under_rules(1 << number, held)
        if isinstance(lacking, str):
            return None
        cloth.play_face_up(seat, offer, number, lacking)
        return Move(seat, offer.word, text, (number,), None, 0)

    def _try(self, seat: int, text: str) -> Move | str:
        """Carry out the move under the first offer that allows it, or give the rule against it."""
        if len(text) > LONGEST_MOVE:
            return f"A move has at most {LONGEST_MOVE:,} characters"
        broken = misread = None
        for offer in self.asked[seat]:
            reading = read(text, offer._shape)
            if reading is None or isinstance(reading, str):
                misread = reading or misread
                continue
            source = self.cloth.hands[seat] if offer.source is None else offer.source
            move = move_of(seat, offer.word, offer.choices, reading)
            found = offer._judge(reading, source)
            if isinstance(found, int) and not (rule := offer._refusal(move, reading)):
                self.cloth.play(seat, offer, reading, source, found)
                return move
            broken = broken or (found if isinstance(found, str) else rule)
        return broken or misread or self._not_offered(seat, text)

    def _not_offered(self, seat: int, text: str) -> str:
        offered = [offer.word for offer in self.asked[seat]]
        if not self.rulebook._is_casual:  # whose moves are too many to list
            legal = self.legal(seat)
            offered = [word for word in offered if any(move.startswith(word) for move in legal)]
        *others, last = dict.fromkeys(offered)
        words = f"{', '.join(others)} or {last}" if others else last
        return f"{quoted(text)} is not a move now: you can {words}"

    def _deal_and_play(self) -> Generator[Any, Any, Any]:
        for seat in self._order if self.rulebook.cards_each else ():
            self.cloth.draw(self.cloth.hands[seat], self.rulebook.cards_each)
        steps: Any = self.rulebook.play_hand(self.state)
        points = (yield from steps) if isinstance(steps, Generator) else steps
        self.state._check_yielded()
        return points

    def _run(self, answer: object) -> None:
        try:
            wanted = self._script.send(answer)
        except StopIteration as end:
            self._score(end.value)
            return
        if len(self.moves) >= MOST_MOVES:  # players can take and discard for ever
            self.state.tell(f"The hand is thrown in, after {MOST_MOVES:,} moves")
            self.state.notes, self.state._knocked_out = json.loads(self.standing.notes), set()
            self.state._top_ups = [0] * len(self.names)
            self._score(None)
        elif type(wanted) is dict:
            self.asked = wanted
        elif type(wanted) is Reshuffling:
            self._reshuffled = wanted.pile
            self.to_shuffle = sorted(card.number for card in wanted.pile[: wanted.size])
        else:
            problem = "write `yield from` before state.ask, ask_all, trick and reshuffle"
            self._script.throw(ArgumentError(f"{problem}; this yields {type(wanted).__name__}"))

    def _score(self, returned: object) -> None:
        state, rulebook, teams = self.state, self.rulebook, self.rulebook._team_of
        if not isinstance(returned, Mapping | None):
            raise ArgumentError(
                f"play_hand returns points by seat, as a dict, not {quoted(returned)}"
            )
        by_team = dict.fromkeys(teams, 0)
        for seat, points in (returned or {}).items():
            team = teams[checked_count(seat, "a seat that scores", most=len(teams) - 1)]
            by_team[team] += checked_count(points, "a seat's points", least=-(10**18))
        self.points = tuple([by_team[team] for team in teams])
        gains = [by_team[team] + state._top_ups[team] for team in teams]
        state.scores = tuple([had + gain for had, gain in zip(state.scores, gains, strict=True)])
        if rulebook._is_casual:
            return
        scored = [f"{self._team_name(team)} {won:+}" for team, won in by_team.items() if won]
        state.tell(f"This hand: {', '.join(scored) or 'no score'}")
        left = tuple([seat for seat in state.seats if seat not in state._knocked_out])
        if rulebook.is_over(state) or self.is_last or len(left) < min(2, len(teams)):
            self.winners = tuple(sorted({*map(state._checked_seat, rulebook.winners(state))}))
            names = [self.names[seat] for seat in self.winners] or ["Nobody"]
            state.tell(f"{' and '.join(names)} {'win' if names[1:] else 'wins'} the match")
            return
        dealer = state.next_dealer
        if dealer is None:
            dealer = min(left, key=lambda seat: (seat <= state.dealer, seat))
        notes = json.dumps(state.notes, default=repr)
        if json.loads(notes) != state.notes:
            raise ArgumentError(
                "state.notes holds only text, numbers, lists, and dicts keyed by text"
            )
        number = state.hand_number + 1
        self.next_standing = Standing(
            number, state._checked_seat(dealer), left, state.scores, notes
        )

    def _team_name(self, team: int) -> str:
        members = zip(self.names, self.rulebook._team_of, strict=True)
        return " and ".join([name for name, each in members if each == team])

    def _blame(self, error: Exception) -> RulebookError:
        blame = blamed_on(self.rulebook, error)
        try:
            self.state._check_yielded()
        except ArgumentError as likely_cause:
            if "yield from" not in str(blame):
                return RulebookError(f"{blame}; {likely_cause}")
        return blame
