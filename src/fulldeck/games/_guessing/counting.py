"""A guess in which every deal that fits is equally likely.

Follow the events with a blank at each position of the shuffle. A card that is seen fills a blank,
and a move that shows a lack limits the blanks of that hand. The unseen cards then fill the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from fulldeck.games._cards.events import Carried, Event, Mixed, Moved, Noted, Shuffled
from fulldeck.games._cards.masks import CODES
from fulldeck.games._guessing.limited_deal import deal_within_limits

Record = tuple[list[list[int]], list[tuple[int, str]]]


class DeadEndError(Exception):
    """The choices that were made on the way cannot be completed."""


@dataclass(eq=False)
class _LostCard:
    """A card that was known to be in a hand, until some of that hand went face down."""

    card: int
    origin: int
    neighbours: list[int]  # the positions of that hand
    places: set[int]  # those where it can still be


def can_count(events: Iterable[Event]) -> bool:
    """Whether all that was learnt is lacks, and no card has been chosen in secret twice."""
    has_chosen_cards: set[int | None] = set()
    for event in events:
        if type(event) is Mixed:
            return False
        if type(event) is Noted and any(most for _, _, most in event.bounds):
            return False
        if type(event) is Moved or type(event) is Carried:
            is_secret = event.cards is None and not getattr(event, "is_from_top", False)
            if is_secret and event.source in has_chosen_cards:
                return False
            if is_secret or (event.source in has_chosen_cards and event.cards is None):
                has_chosen_cards.add(event.target)
    return True


def counted(events: Iterable[Event], chance: Random) -> "Guess":
    guess = Guess(chance)
    for event in events:
        if type(event) is Moved:
            if event.lacking:
                guess.limit(event.source, event.lacking)
            positions = guess.carry(event, guess.choose(event)) if event.size else ()
            guess.timeline.append((event, positions))
        elif type(event) is Carried:
            guess.carry(event, guess.take_top(event) if event.is_from_top else guess.choose(event))
        elif type(event) is Noted:
            for cards, _, _ in event.bounds:
                guess.limit(event.pile, cards)
        elif type(event) is Shuffled:
            guess.restock(event)
    guess.fill()
    return guess


class Guess:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.timeline: list[_LostCard | tuple[Moved, Sequence[int]]] = []
        self.blanks: list[int] = []  # the positions whose cards were never seen
        self._piles: dict[int, list[int]] = defaultdict(list)
        self._cards: list[int] = []  # by position; -1 is a blank
        self._banned: list[int] = []  # by position: the cards that cannot be there
        self._unseen: list[list[int]] = []  # by position: its shuffle's cards that are not placed
        self._spans: list[range] = []  # the positions of each shuffle
        self._lost: list[_LostCard] = []  # the lost_cards that have not been seen again

    def restock(self, event: Shuffled) -> None:
        size = len(event.cards)
        if event.source is not None:
            del self._piles[event.source][:size]
        self._spans.append(range(len(self._cards), len(self._cards) + size))
        self._cards += [-1] * size
        self._banned += [0] * size
        self._unseen += [list(event.cards)] * size

    def carry(self, event: Moved | Carried, positions: Sequence[int]) -> Sequence[int]:
        if event.target is not None:
            if event.source:
                for position in positions:
                    self._piles[event.source].remove(position)
            self._piles[event.target] += positions
        return positions

    def take_top(self, event: Carried) -> Sequence[int]:
        pile = self._piles[event.source]
        positions = event.positions or pile[len(pile) - event.size :]
        for position, card in zip(positions, event.cards or (), strict=False):
            if self._cards[position] != card:
                self._place(card, [position])
        return positions

    def choose(self, event: Moved | Carried) -> list[int]:
        pile, cards = self._piles[event.source], self._cards
        chosen: list[int] = []
        if event.cards is None:
            self._lose_track(pile)
            return self._chance.sample(pile, event.size)
        for card in event.cards:
            known = [p for p in pile if cards[p] == card and p not in chosen]
            chosen.append(known[-1] if known else self._place(card, pile))  # the top copy
        return chosen

    def limit(self, pile: int, lacking: int) -> None:
        for position in self._piles[pile]:
            self._banned[position] |= lacking
        for lost in self._lost:
            if lacking >> lost.card & 1:
                lost.places.difference_update(self._piles[pile])

    def fill(self) -> None:
        """Deal the unseen cards into the blanks."""
        self.blanks = [position for position, card in enumerate(self._cards) if card < 0]
        for span in self._spans:
            unseen, lost_cards = self._unseen[span[0]], [s for s in self._lost if s.origin in span]
            in_play = sum({1 << card for card in unseen})
            groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
            for p in span:
                if self._cards[p] < 0:
                    homes = [p in lost.places for lost in lost_cards] if lost_cards else ()
                    groups[self._banned[p] & in_play, *homes].append(p)
            classes: dict[tuple[int, ...], list[int]] = defaultdict(list)
            limited, everywhere = 0, tuple(range(len(groups)))
            for key in groups:
                limited |= key[0]
            for card in unseen:
                fits = everywhere
                if limited >> card & 1:
                    fits = tuple([at for at, key in enumerate(groups) if not key[0] >> card & 1])
                classes[fits].append(card)
            for place, lost in enumerate(lost_cards, 1):
                classes[tuple(at for at, key in enumerate(groups) if key[place])].append(lost.card)
            dealt = deal_within_limits(classes, [len(g) for g in groups.values()], self._chance)
            if dealt is None:
                raise DeadEndError
            for positions, cards in zip(groups.values(), dealt, strict=True):
                self._chance.shuffle(cards)
                for position, card in zip(positions, cards, strict=True):
                    self._cards[position] = card

    def exchange(self, one: int, other: int) -> bool:
        """Exchange the cards in two blanks, if the limits allow."""
        cards, banned = self._cards, self._banned
        is_barred = banned[one] >> cards[other] & 1 or banned[other] >> cards[one] & 1
        if is_barred or self._unseen[one] is not self._unseen[other]:
            return False
        cards[one], cards[other] = cards[other], cards[one]
        return True

    def record(self) -> Record:
        """Go back through the hand, and return each lost to where it was last seen."""
        cards, moves = self._cards[:], []
        for step in reversed(self.timeline):
            if isinstance(step, _LostCard):
                found = next((p for p in step.neighbours if cards[p] == step.card), None)
                if found is None:
                    raise DeadEndError
                cards[found], cards[step.origin] = cards[step.origin], cards[found]
            else:
                move, positions = step
                words = [move.word, *[CODES[cards[p]] for p in positions], move.ending]
                moves.append((move.seat, " ".join(words).rstrip()))
        return [cards[span.start : span.stop] for span in self._spans], moves[::-1]

    def _place(self, card: int, positions: list[int]) -> int:
        """Put a card that has been seen in one of these positions, and return that one."""
        cards, banned, unseen = self._cards, self._banned, self._unseen
        for lost in self._lost:
            blanks = [p for p in positions if cards[p] < 0 and p in lost.places]
            if lost.card == card and blanks:
                self._lost.remove(lost)
                position = self._most_limited(blanks)
                break
        else:
            blanks = [p for p in positions if cards[p] < 0 and not banned[p] >> card & 1]
            if len(self._spans) > 1:
                blanks = [p for p in blanks if card in unseen[p]]
            position = self._most_limited(blanks)
            if card not in unseen[position]:
                raise DeadEndError
            unseen[position].remove(card)
        cards[position] = card
        return position

    def _most_limited(self, blanks: list[int]) -> int:
        """Any of the blanks that suit the fewest cards, which leaves the rest the most freedom."""
        if not blanks:
            raise DeadEndError
        bans = [self._banned[position] for position in blanks]
        if bans.count(bans[0]) < len(bans):
            most = max(bans, key=int.bit_count)
            blanks = [position for position in blanks if self._banned[position] == most]
        return blanks[int(self._chance.random() * len(blanks))]

    def _lose_track(self, pile: list[int]) -> None:
        banned = 0
        for position in pile:
            banned |= self._banned[position]
        for position in pile:
            if self._cards[position] >= 0:
                neighbours = [p for p in pile if self._unseen[p] is self._unseen[position]]
                lost = _LostCard(self._cards[position], position, neighbours, set(neighbours))
                self.timeline.append(lost)
                self._lost.append(lost)
                self._cards[position], self._banned[position] = -1, banned
