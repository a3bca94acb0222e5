"""The referee of one hand. It runs the rules until they need a move or a shuffle, and waits."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from fulldeck._base.seeds import methods
from fulldeck._base.seeds.stream import Stream
from fulldeck._users_code.blame import blamed_on
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._cards.events import ANY_NUMBER, Moved, Noted
from fulldeck.games._cards.masks import numbers_of
from fulldeck.games._cards.pile import Pile
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games._referee import hand_record, legality, start
from fulldeck.games._referee.scoring import ending_of
from fulldeck.games._referee.trick import CARD_PLAYED, Trick
from fulldeck.games._words.moves import LONGEST_MOVE, Reading, read, shape_of
from fulldeck.games.offers import Move, Offer, OfferView, moves_of
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import MatchWon, MovesWanted, ShuffleWanted, Standing, State, TrickWanted
from fulldeck.games.view import View

MOST_MOVES = 2_000
_STEPS_OF_AN_OFFER = 4  # to make, and again to read


class _Allowed(NamedTuple):
    offer: Offer
    reading: Reading
    source: Pile
    lacking: int


class Referee:
    """One hand, from its shuffle to its score. Its shuffles and its moves are all its record.

    While `to_shuffle` has card numbers, it waits for `shuffled`. While `waiting` has seats, it
    waits for `play`. When it has `points`, the hand is over.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        names: Sequence[str],
        standing: Standing | None = None,
        is_last: bool = False,
    ) -> None:
        self.rulebook, self.names, self.is_last = rulebook, names, is_last
        self._hidden_seed: str | None = None
        self.standing = standing or start.first_standing(rulebook)
        self._start()

    def _start(self) -> None:
        rulebook, (_, dealer, seats, *_) = self.rulebook, self.standing
        self._order = [s for s in seats if s > dealer] + [s for s in seats if s <= dealer]
        self.tracker = Tracker(rulebook.players, rulebook._plan(), self._order, rulebook._routes)
        self.state = State(self.tracker, self.standing, self.names, rulebook._team_of)
        self.shuffles: list[Sequence[int]] = []
        self.moves: list[tuple[int, str]] = []
        self.steps = 0  # a rough count of its work, by which a search keeps to its budget
        self.to_shuffle: Sequence[int] = rulebook._pack_numbers
        self.waiting: tuple[int, ...] = ()
        self.points: tuple[int, ...] | None = None  # what each seat won
        self.next_standing: Standing | None = None
        self.winners: tuple[int, ...] | None = None  # once the match is over
        self._wanted = MovesWanted({})
        self._answers: dict[int, Move] = {}
        self._trick: Trick | None = None
        self._reshuffled: Pile | None = None
        self._mixed: Pile | None = None
        self._reaches: dict[tuple[int, bool, int], Pile] = {}  # many offers share one list of piles
        self._open: dict[int, list[OfferView]] = {}  # by seat, until the next move
        self._script = self._deal_and_play()

    @classmethod
    def starting_from(
        cls, rulebook: Rulebook, names: Sequence[str], fields: dict[str, Any] | None = None
    ) -> Referee:
        """A hand that starts as the stored `fields` say, or else the first of a match."""
        return cls(rulebook, names, start.read_standing(fields, rulebook))

    def shuffle_in_secret(self, secret: str, receipt: dict[str, Any]) -> None:
        """From now on, make hidden shuffles from the dealer's secret behind this receipt."""
        from fulldeck.fair._sealed import hidden_seed  # only tables need the proofs

        self._hidden_seed = hidden_seed(secret, receipt)

    def shuffled(self, order: Sequence[int]) -> None:
        """Answer `to_shuffle` with those cards in their new order, the top one first."""
        if sorted(order) != sorted(self.to_shuffle):
            raise ArgumentError("the shuffle does not hold the cards that were to be shuffled")
        self.to_shuffle = ()
        self.shuffles.append(order)
        try:
            if self._mixed is None:
                self.tracker.restock(order, self._reshuffled)
            else:
                self.tracker.mix(self._mixed, self.tracker.find(self._mixed, order))
            self._run(None)
        except Exception as error:
            raise self._blame(error) from error

    def play(self, seat: int, text: str, positions: Sequence[int] = ()) -> None:
        """Make a move, or refuse it and change nothing.

        `positions` says which cards it takes, when equal cards must be told apart.
        """
        if seat not in self.waiting:
            raise IllegalMoveError(self._why_no_move())
        made, trick = len(self.moves), self._trick
        self.steps, self._open = self.steps + 1, {}
        try:
            number = CARD_PLAYED.get(text)
            if trick and number is not None and trick.allowed >> number & 1 and not positions:
                self.moves.append((seat, text))
                trick.play(number)
                if trick.winner is None:
                    self.waiting = (trick.seat,)
                else:
                    self._run(trick.winner)
                return
            ruling = self._ruling(seat, text)
            if not isinstance(ruling, str):
                self._carry_out(seat, ruling, positions)
                return
        except Exception as error:  # the rules are at fault, and cannot go on from where they are
            blame, shuffles, moves = self._blame(error), self.shuffles, self.moves[:made]
            self._start()
            self.replay(shuffles, moves)
            raise blame from error
        raise IllegalMoveError(ruling)

    def replay(
        self, shuffles: Iterable[Sequence[int]], moves: Iterable[tuple[Any, ...]]
    ) -> Referee:
        """Give `play` each move, and answer each wait for a shuffle while there are `shuffles`."""
        orders, steps = iter(shuffles), iter(moves)
        while True:
            if self.to_shuffle and (order := next(orders, None)):
                self.shuffled(order)
            elif move := next(steps, None):
                self.play(*move)
            else:
                return self

    def restarted(self) -> Referee:
        return Referee(self.rulebook, self.names, self.standing, self.is_last)

    def view(self, seat: int | None) -> View:
        """All that a seat may know. None is an onlooker."""
        return View(self, seat)._detached()

    def offers(self, seat: int | None) -> list[OfferView]:
        if seat is None or seat not in self.waiting:
            return []
        if seat not in self._open:
            self._open[seat] = self._offers(seat)
        return self._open[seat][:]

    def _offers(self, seat: int) -> list[OfferView]:
        views: list[OfferView] = []
        try:
            for offer in self._offered(seat):
                source = self._source(seat, offer)
                self.steps += _STEPS_OF_AN_OFFER
                for view in legality.open_to(seat, offer, source):
                    self.steps += len(view._readings or view._groups or ())
                    views += (
                        legality.by_source(view, offer._sources, source)
                        if offer._sources
                        else [view]
                    )
        except Exception as error:
            raise self._blame(error) from error
        if not views:
            words = [offer.word for offer in self._offered(seat)]
            problem = f"{self.rulebook.name}: seat {seat} has no legal move of {words}"
            if any(offer._groups for offer in self._offered(seat)):
                problem += "; a group counts only if all its cards are in the offer's one source"
            raise RulebookError(problem)
        return views

    def legal(self, seat: int | None) -> Sequence[str]:
        """The text of each move that `offers` allows."""
        trick = self._trick
        if trick and seat == trick.seat and trick.allowed:
            return trick.moves()
        return moves_of(self.offers(seat))

    def any_move(self, seat: int, chance: Random) -> str:
        """A move at random: first a word, and then one of its moves. Nothing is listed."""
        if self._trick:
            return chance.choice(self.legal(seat))
        offers = self.offers(seat)
        offer = chance.choice([each for each in offers if each.is_for_bots] or offers)
        return offer._at(chance.randrange(offer.count)).text

    def forced_move(self, seat: int) -> str | None:
        """The seat's move, if it has only one."""
        if self._trick:
            return self._trick.moves()[0] if self._trick.allowed.bit_count() == 1 else None
        first, *others = self.offers(seat)
        return None if others or first.count > 1 else first._at(0).text

    def playable(self, seat: int | None) -> int:
        """The mask of the cards that are in any of a seat's moves."""
        if self._trick and seat == self._trick.seat:
            return self._trick.allowed
        return sum({1 << number for offer in self.offers(seat) for number in offer._numbers})

    def ways(self, seat: int) -> list[tuple[str, str, int]]:
        """The word, ending and target of each offer that takes from the layout, legal or not."""
        offers = [offer for offer in self._offered(seat) if offer._sources]
        return [
            (o.word, "".join(o._shape.choices[:1]), o.to._index) for o in offers if o.to is not None
        ]

    def why_not(self, seat: int) -> dict[Card, str]:
        """The rule against each card of a seat's hand that it may not use now."""
        hand, offered = self.tracker.hands[seat], self._offered(seat)
        usable = {n for view in self.offers(seat) if view.source is None for n in view._numbers}
        takers = [
            offer
            for offer in offered
            if offer._shape.has_cards and self._source(seat, offer) is hand
        ]
        try:
            return {
                CARDS[number]: legality.rule_against_card(seat, takers[0], number, hand)
                for number in numbers_of(hand._mask)
                if takers and number not in usable
            }
        except Exception as error:
            raise self._blame(error) from error

    @property
    def start(self) -> dict[str, Any]:
        """How the match stood before this hand, as it is stored."""
        return start.standing_fields(self.standing)

    @property
    def next_start(self) -> dict[str, Any]:
        """The same for the next hand. That is this one again, unless it was played out."""
        return start.standing_fields(self.next_standing or self.standing)

    @property
    def game(self) -> dict[str, Any]:
        """The game and its options, as they are stored."""
        return start.game_fields(self.rulebook)

    @property
    def teams(self) -> tuple[int, ...]:
        """By seat, the first seat of its team."""
        return self.rulebook._team_of

    @property
    def is_cash(self) -> bool:
        return self.rulebook._is_cash

    @property
    def is_freeze_out(self) -> bool:
        return self.rulebook._knocks_out and not self.is_cash

    @property
    def terms(self) -> dict[str, Any]:
        """What is fixed about the game before any shuffle."""
        return hand_record.terms_of(self.rulebook)

    @property
    def plan(self) -> list[str]:
        """The pile for each of the first cards, as a commitment names it."""
        rounds, shared = self.rulebook._plan()
        return [*[f"hand {seat + 1}" for seat in self._order] * rounds, *shared]

    def told_to(self, seat: int | None, *, is_ended: bool) -> hand_record.Told:
        """The hand's record as a seat may have it, and the positions that are opened for it."""
        return hand_record.told(View(self, seat), self.tracker, is_ended)

    def _deal_and_play(self) -> Generator[Any, Any, Any]:
        if self.rulebook.cards_each:
            self.tracker.deal(self._order, self.rulebook.cards_each)
        if self.rulebook.can_win_in_mid_hand:
            self.state._is_won = self.rulebook.is_over
        self.state._opens_cards = self.rulebook.opens_cards
        try:
            steps: Any = self.rulebook.play_hand(self.state)
            points = (yield from steps) if isinstance(steps, Generator) else steps
        except MatchWon:
            return None
        self.state._check_yielded()
        return points

    def _run(self, answer: object) -> None:
        """Give the rules what they were waiting for, and note what they want next."""
        self.waiting, self._trick, self._reaches = (), None, {}
        try:
            wanted = self._script.send(answer)
        except StopIteration as end:
            self._end(end.value)
            return
        if len(self.moves) >= MOST_MOVES:  # players can take and discard for ever
            self.state._throw_in(self.standing, f"after {MOST_MOVES:,} moves")
            self._end(None)
        elif type(wanted) is TrickWanted:
            self._trick = Trick(wanted, self.tracker)
            self.waiting = (self._trick.seat,)
        elif type(wanted) is MovesWanted:
            self._wanted, self._answers, self.waiting = wanted, {}, tuple(wanted.offers)
            self.steps += _STEPS_OF_AN_OFFER * sum(map(len, wanted.offers.values()))
        elif type(wanted) is ShuffleWanted and wanted.stays and self._hidden_seed is not None:
            positions = sorted(wanted.pile._positions)
            methods.uniform(positions, Stream(f"{self._hidden_seed} {self.tracker.mixes}", 0))
            self.tracker.mix(wanted.pile, positions)
            self._run(None)
        elif type(wanted) is ShuffleWanted:
            self._reshuffled, self._mixed = wanted.pile, wanted.pile if wanted.stays else None
            self.to_shuffle = sorted(card.number for card in wanted.pile[: wanted.size])
        else:
            problem = "write `yield from` before state.ask, trick, shuffle and their like"
            self._script.throw(ArgumentError(f"{problem}; this yields {type(wanted).__name__}"))

    def _end(self, returned: object) -> None:
        ending = ending_of(self.state, self.rulebook, returned, self.is_last)
        self.points, self.next_standing, self.winners = ending

    def _offered(self, seat: int) -> Sequence[Offer]:
        if seat not in self.waiting:
            return ()
        return [self._trick.offer()] if self._trick else self._wanted.offers[seat]

    def _source(self, seat: int, offer: Offer) -> Pile:
        if not offer._sources:
            return self.tracker.hands[seat] if offer.source is None else offer.source
        takes_runs = offer.to is not None and offer.to.kind == "column"
        key = id(offer._sources), takes_runs, len(self.moves)
        if key not in self._reaches:
            self._reaches[key] = self.tracker.within_reach(offer._sources, takes_runs=takes_runs)
        return self._reaches[key]

    def _ruling(self, seat: int, text: str) -> _Allowed | str:
        """The move under the first offer that allows it, or else the rule against it."""
        if len(text) > LONGEST_MOVE:
            return f"A move has at most {LONGEST_MOVE:,} characters"
        broken = misread = None
        for offer in self._offered(seat):
            reading = read(text, offer._shape)
            if reading is None or isinstance(reading, str):
                misread = (offer, reading) if reading else misread
                continue
            source = self._source(seat, offer)
            found = legality.judge(seat, offer, reading, source)
            if not isinstance(found, str):
                return _Allowed(offer, reading, source, found)
            broken = broken or found
        if broken:
            return broken
        if misread:
            return legality.misreading(text, *misread, self._offered(seat))
        return self._nowhere_to_go(seat, text) or self._not_offered(seat, text)

    def _nowhere_to_go(self, seat: int, text: str) -> str | None:
        """If the text is just a card of a layout, the rule that keeps it where it is."""
        reading = read(f"move {text}", shape_of("move", True, (), False))
        takers = [(o, self._source(seat, o)) for o in self._offered(seat) if o._sources]
        if not takers or not isinstance(reading, Reading) or len(reading.cards) != 1:
            return None
        if self.playable(seat) & reading.mask:
            return None
        return legality.rule_against_moving(seat, takers, reading.cards[0])

    def _carry_out(self, seat: int, allowed: _Allowed, positions: Sequence[int]) -> None:
        offer, reading, source, lacking = allowed
        run: list[int] = []
        if offer._sources:
            source, run = legality.run_from(offer._sources, source, reading.cards[0])
            positions = run[:1]
        taken = self.tracker.find(source, reading.cards, positions) if reading.cards else []
        self.moves.append((seat, reading.text))
        if trick := self._trick:
            trick.play(reading.cards[0], taken[0])
            self.waiting = (trick.seat,)
            if trick.winner is not None:
                self._run(trick.winner)
            return
        target, cards = None if offer.to is None else offer.to._index, reading.cards
        if source.face_up and len(taken) > 1 and not positions:  # a run keeps its order
            taken.sort(key=source._positions.index)
            cards = tuple([self.tracker.numbers[position] for position in taken])
        if offer._holds:
            held = legality.claimed_by(offer, reading), 1, ANY_NUMBER
            self.tracker.announce(Noted(source._index, (held,)))
        said = offer.word, offer._deed(reading, self.names), cards, len(taken), reading.ending
        self.tracker.play(Moved._make((seat, *said, source._index, target, lacking)), taken)
        if run[1:]:
            self.tracker.carry(source, offer.to, run[1:], is_from_top=True)
        self._answers[seat] = Move(seat, offer, reading)
        if self._wanted.takes_first or len(self.waiting) == 1:
            self._run(self._answers)
        else:
            self.waiting = tuple([each for each in self.waiting if each != seat])

    def _why_no_move(self) -> str:
        if self.waiting:
            return "It is not your turn"
        return "The cards are waiting to be shuffled" if self.to_shuffle else "The hand is over"

    def _not_offered(self, seat: int, text: str) -> str:
        *others, last = dict.fromkeys(view.word for view in self.offers(seat))
        words = f"{', '.join(others)} or {last}" if others else last
        return f"{quoted(text)} is not a move now: you can {words}"

    def _blame(self, error: Exception) -> RulebookError:
        blame = blamed_on(self.rulebook, error)
        try:
            self.state._check_yielded()
        except ArgumentError as likely_cause:
            if "yield from" not in str(blame):
                return RulebookError(f"{blame}; {likely_cause}")
        return blame
