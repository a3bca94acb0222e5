"""Exact chances, by counting."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from fulldeck import packs
from fulldeck._counts import checked_count
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, NotEnoughCardsError, quoted
from fulldeck.hand import Cards, to_cards, without
from fulldeck.odds._conditions import Condition

_LARGEST_DRAW = 1_000
_MOST_CONDITIONS = 100
_MOST_STEPS = 3_000_000


def chance(
    *conditions: Condition, draw: int, deck: Cards = packs.STANDARD, seen: Cards = ()
) -> Fraction:
    """The chance that `draw` cards meet all the conditions at once.

    `deck` is a pack, or a `Deck` for the cards left in it. The `seen` cards are gone from it.

    >>> from fulldeck import odds
    >>> chance(odds.at_least(1, "aces"), draw=5)
    Fraction(18472, 54145)
    """
    checked_count(len(conditions), "the number of conditions", most=_MOST_CONDITIONS)
    for condition in conditions:
        if not isinstance(condition, Condition):
            raise ArgumentError(
                f"{quoted(condition)} is not a condition such as odds.at_least(1, 'aces')"
            )
    cards, draw = cards_to_draw(deck, seen, draw)
    checked_count(draw, "the number of cards drawn", most=_LARGEST_DRAW)
    return Fraction(_count_draws(conditions, cards, draw), comb(len(cards), draw))


def cards_to_draw(deck: Cards, seen: Cards, draw: int) -> tuple[list[Card], int]:
    """The cards that can still come, and how many will."""
    whole = deck.pack if isinstance(deck, Deck) else packs.of(deck)
    left = deck.in_pack_order() if isinstance(deck, Deck) else whole
    cards = without(left, to_cards(seen), "in the deck")
    draw = checked_count(draw, "the number of cards drawn")
    if draw > len(cards):
        raise NotEnoughCardsError(asked=draw, left=len(cards), dealt=len(whole) - len(cards))
    return cards, draw


def _count_draws(conditions: Sequence[Condition], cards: list[Card], draw: int) -> int:
    """Decide, group by group, how many cards each gives. A group's cards are in the same sets.

    A state is the count so far for each condition, the last being the size of the draw. States
    merge as soon as a condition is sure to hold, and are dropped as soon as it is sure to fail.
    """
    # Small sets first, so that each is settled early and few counts are open at a time.
    ordered = sorted(conditions, key=lambda condition: len(condition.cards))
    ordered.append(Condition(frozenset(cards), draw, draw))
    groups: Counter[tuple[bool, ...]] = Counter()
    for card, copies in Counter(cards).items():
        groups[tuple(card in condition.cards for condition in ordered)] += copies
    to_come = [sum(size for sets, size in groups.items() if sets[i]) for i in range(len(ordered))]
    if any(condition.least > left for condition, left in zip(ordered, to_come, strict=True)):
        return 0

    ways: dict[tuple[int | None, ...], int] = {(0,) * len(ordered): 1}
    steps = 0
    for sets, size in sorted(groups.items(), reverse=True):
        to_come = [left - size * member for left, member in zip(to_come, sets, strict=True)]
        choices = [comb(size, taken) for taken in range(min(size, draw) + 1)]
        steps += len(ways) * (len(choices) if to_come[-1] else 1)
        if steps > _MOST_STEPS:
            raise ArgumentError(
                f"these conditions take over {_MOST_STEPS:,} steps to count, which is the limit; "
                "estimate the chance with odds.simulate"
            )
        ways = _after_group(ways, choices, ordered, sets, to_come)
    return sum(ways.values())


def _after_group(
    ways: dict[tuple[int | None, ...], int],
    choices: list[int],
    conditions: list[Condition],
    sets: tuple[bool, ...],
    to_come: list[int],
) -> dict[tuple[int | None, ...], int]:
    """The states once a group has given its cards. A settled condition's count is None."""
    touched = [(i, conditions[i], to_come[i]) for i, member in enumerate(sets[:-1]) if member]
    after: dict[tuple[int | None, ...], int] = defaultdict(int)
    for state, count in ways.items():
        drawn = state[-1] or 0
        wanted = conditions[-1].least - drawn
        for taken in range(max(0, wanted - to_come[-1]), min(len(choices), wanted + 1)):
            counts = [*state[:-1], drawn + taken]
            for index, condition, left in touched:
                if (held := state[index]) is not None:
                    fewest = held + taken
                    most = fewest + min(left, wanted - taken)
                    if fewest > condition.most or most < condition.least:
                        break
                    settled = condition.least <= fewest and most <= condition.most
                    counts[index] = None if settled else fewest
            else:
                after[tuple(counts)] += count * choices[taken]
    return after
