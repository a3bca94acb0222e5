"""Deals whose hands meet conditions."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import chain, count, islice
from typing import Generic, TypeVar

from fulldeck import packs
from fulldeck._base.checks import checked_seconds
from fulldeck._base.seeds.stream import Stream, seed_text
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand
from fulldeck.odds._chance import cards_to_draw
from fulldeck.odds._conditions import Condition
from fulldeck.odds._deals.partnerships import Seating, checked_partnerships
from fulldeck.odds._deals.seats import Seat, checked_seats, checker_of
from fulldeck.odds._deals.supply import check_supply
from fulldeck.odds._deals.ways import Ways
from fulldeck.odds._needs import Work
from fulldeck.odds._shapes import check_shapes_fit

_Name = TypeVar("_Name")


def deals(
    hands: Mapping[_Name, Condition | None],
    *,
    cards: int | Mapping[_Name, int],
    deck: Cards = packs.STANDARD,
    seen: Cards = (),
    placed: Mapping[_Name, Cards] | None = None,
    together: Mapping[tuple[_Name, ...], Condition] | None = None,
    keep: Callable[[dict[_Name, Hand]], object] | None = None,
    seed: int | str | None = None,
    max_seconds: float = 5,
) -> "Deals[_Name]":
    """Endless deals in which each named hand meets its condition. All that fit are equally likely.

    `cards` is the size of every hand, or of each by name. A hand starts with the cards `placed` in
    it, and the `seen` cards go to no hand. `together` has conditions on the pooled cards of
    partners, by a tuple of their names. A deal is dropped unless `keep(deal)` is true.
    Counting, and then the search for each deal, may take about `max_seconds`.

    >>> from fulldeck import odds
    >>> found = deals({"me": odds.at_least(3, "aces"), "you": None}, cards=5, seed=1)
    >>> len(next(found)["me"].select("aces")), found.chance
    (3, Fraction(19, 10829))
    """
    max_seconds = checked_seconds(max_seconds)
    if keep is not None and not callable(keep):
        raise ArgumentError(f"keep is a function of a deal, not {quoted(keep)}")
    seats, seed = checked_seats(hands, cards, {} if placed is None else placed), seed_text(seed)
    gone = [*to_cards(seen), *(card for seat in seats for card in seat.placed)]
    free, _ = cards_to_draw(deck, gone, sum(seat.wanted for seat in seats))
    partnerships = checked_partnerships({} if together is None else together, seats)
    for seat in [*seats, *partnerships]:
        if seat.condition is not None:
            check_shapes_fit(seat.condition, seat.size, chain(free, seat.placed))
    check_supply(seats, free)
    seating = Seating(seats, partnerships, free, Work(max_seconds))
    if partnerships:
        check_supply(seating.dealt, free)
    ways = _count_rarest(seating.dealt, free, max_seconds)
    return Deals(seating, ways, keep, seed, max_seconds)


class Deals(Iterator[dict[_Name, Hand]], Generic[_Name]):
    """What `odds.deals` returns: an endless iterator, whose `seed` repeats it.

    `chance` is the exact chance that an ordinary deal fits, once any placed cards are in their
    hands. It is None if there is a `keep`, or if the conditions could not be counted together.
    """

    def __init__(
        self,
        seating: Seating,
        ways: Ways,
        keep: Callable[[dict[_Name, Hand]], object] | None,
        seed: str,
        max_seconds: float,
    ) -> None:
        self._seating, self._ways, self._keep, self._max_seconds = seating, ways, keep, max_seconds
        self._others = [seat for seat in seating.dealt if seat not in ways.seats]
        self._checkers = {
            s: checker_of(s.condition) for s in self._others if s.condition is not None
        }
        self._streams = (Stream(f"deals {seed}", attempt) for attempt in count())
        sizes, counted = [len(g.cards) for g in ways.groups], [seat.wanted for seat in ways.seats]
        self._most_taken = {at: min(n, sum(counted)) for at, n in enumerate(sizes) if n > 1}
        # Each draw of an attempt, as the cards there and those wanted: one call is the quickest.
        draws = [(sizes[group], most) for group, most in self._most_taken.items()]
        draws.append((sum(sizes) - sum(counted), sum(seat.wanted for seat in self._others)))
        draws += zip(counted, counted, strict=True)
        self._bounds = [there - gone for there, wanted in draws for gone in range(wanted)]
        self.seed = seed
        self._uncounted = [*self._checkers, *seating.checkers]
        self.chance: Fraction | None = None if keep or self._uncounted else ways.chance

    def __next__(self) -> dict[_Name, Hand]:
        deadline, tries = time.monotonic() + self._max_seconds, 1
        while (deal := self._attempt(next(self._streams))) is None:
            if time.monotonic() > deadline:
                raise ArgumentError(self._why_none(tries))
            tries += 1
        return deal

    def _attempt(self, stream: Stream) -> dict[_Name, Hand] | None:
        """Deal the counted hands to fit and the others blind. If one fails, all start again."""
        ways, places = self._ways, iter(stream.below(self._bounds))

        def draw(cards: list[Card], wanted: int) -> list[Card]:
            return list(map(cards.pop, islice(places, wanted)))

        groups = [group.cards.copy() for group in ways.groups]
        for group, most in self._most_taken.items():
            groups[group] += draw(groups[group], most)  # hands take from the end
        counted: list[list[Card]] = [[] for _ in ways.seats]
        for hand, group, taken in ways.walk(stream.below_large(ways.count)):
            counted[hand] += groups[group][-taken:]
            del groups[group][-taken:]
        rest, held = list(chain.from_iterable(groups)), {}
        for seat in self._others:
            held[seat] = seat.placed + draw(rest, seat.wanted)
            if seat in self._checkers and not self._checkers[seat](held[seat]):
                return None
        for seat, cards in zip(ways.seats, counted, strict=True):
            held[seat] = seat.placed + draw(cards, seat.wanted)  # not in the groups' order
        if (hands := self._seating.hands(held)) is None:
            return None
        deal = {seat.name: unchecked_hand(hands[seat]) for seat in self._seating.seats}
        return deal if self._keep is None or self._keep(deal) else None

    def _why_none(self, tries: int) -> str:
        names = ", ".join(quoted(seat.name) for seat in self._uncounted)
        causes = [f"these hands could not be counted with the rest: {names}"] if names else []
        if self._keep:
            causes.append("keep may drop every deal")
        return (
            f"no deal was found in {tries:,} tries and {self._max_seconds:g} s, so one is very "
            f"rare or impossible ({'; '.join(causes)}); ask for less"
        )


def _count_rarest(seats: list[Seat], cards: list[Card], max_seconds: float) -> Ways:
    """Count together as many of the hands as the time allows, the rarest first."""
    best, work = Ways([], cards, Work(float("inf"))), Work(max_seconds)
    alone: dict[Seat, Fraction] = {}
    with suppress(ArgumentError):  # out of steps, so the other hands are left to luck
        for seat in [seat for seat in seats if seat.condition is not None]:
            ways = Ways([seat], cards, work)
            alone[seat] = ways.chance
            if not best.seats or ways.chance < best.chance:
                best = ways
        rarest = sorted(alone, key=alone.__getitem__)
        while best.count and len(best.seats) < len(rarest):
            best = Ways(rarest[: len(best.seats) + 1], cards, work)
    if best.count:
        return best
    first, *others = best.seats
    if not others:
        raise ArgumentError(
            f"no deal fits: no {first.size} cards meet the condition of hand {quoted(first.name)}"
        )
    names = ", ".join(quoted(seat.name) for seat in seats if seat in best.seats)
    raise ArgumentError(f"no deal fits: these hands cannot all be dealt from one pack: {names}")
