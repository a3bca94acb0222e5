"""Poker hands, and why one beats another, in English."""

from functools import cache

from fulldeck._ranking.rankings import (
    ACE_HIGH,
    BADUGI,
    GROUPS,
    Category,
    Ranking,
    Strength,
    rank_of,
)

# For each category: its title, its phrase in a sentence, and how many values those name.
# {0} is the most telling value in the singular, {0s} in the plural.
_WORDING = {
    Category.HIGH_CARD: ("High card, {0}", "{0} high", 1),
    Category.ONE_PAIR: ("Pair of {0s}", "a pair of {0s}", 1),
    Category.TWO_PAIR: ("Two pair, {0s} and {1s}", "two pair, {0s} and {1s}", 2),
    Category.THREE_OF_A_KIND: ("Three of a kind, {0s}", "three {0s}", 1),
    Category.STRAIGHT: ("Straight, {0} high", "{a} {0}-high straight", 1),
    Category.FLUSH: ("Flush, {0} high", "{a} {0}-high flush", 1),
    Category.FULL_HOUSE: ("Full house, {0s} full of {1s}", "a full house, {0s} full of {1s}", 2),
    Category.FOUR_OF_A_KIND: ("Four of a kind, {0s}", "four {0s}", 1),
    Category.STRAIGHT_FLUSH: ("Straight flush, {0} high", "{a} {0}-high straight flush", 1),
    Category.FIVE_OF_A_KIND: ("Five of a kind, {0s}", "five {0s}", 1),
    **{each: (f"{each}, {{all}}", f"a {str(each).lower()}", 0) for each in BADUGI.categories},
}
_UNPAIRED_LOW = ("{0}-{1} low", "{0}-{1} low", 2)
_ORDINALS = ("top", "second", "third", "fourth", "fifth")


def title(ranking: Ranking, strength: Strength) -> str:
    """Such as "Two pair, kings and fours"."""
    if _is_royal(strength):
        return "Royal flush"
    return _fill(_wording(ranking, strength)[0], strength).capitalize()


def reason(ranking: Ranking, hands: list[Strength], prize: str = "pot") -> str:
    """Why the first of these hands, which run from best to worst, wins or shares the prize."""
    best, winners = hands[0], hands.count(hands[0])
    phrase = _phrase(ranking, best)
    if len(hands) == 1:
        return f"The only {'low is' if ranking.qualifier else 'hand has'} {phrase}"
    if winners == 1:
        return _why_it_wins(ranking, best, hands[1], heads_up=len(hands) == 2)
    if winners < len(hands):
        who = f"The best {winners} hands have"
    else:
        who = "Both have" if winners == 2 else f"All {winners} hands have"
    cards = "cards" if ranking.is_badugi else "best five cards"
    return f"{who} {phrase}, and their {cards} tie; the {prize} is split"


def _why_it_wins(ranking: Ranking, best: Strength, second: Strength, *, heads_up: bool) -> str:
    phrase, place = _phrase(ranking, best), -1
    if best.category is second.category:
        place = next(i for i, value in enumerate(best.values) if value != second.values[i])
    if place < _wording(ranking, best)[2]:
        return f"{phrase}{',' * (',' in phrase)} beats {_phrase(ranking, second)}".capitalize()
    winner, loser = _name(best.values[place]), _name(second.values[place])
    is_unpaired_low = ranking.is_low and max(GROUPS[best.category]) == 1
    if best.category is Category.FLUSH or is_unpaired_low:
        detail = f"on the {_ORDINALS[place]} card, the {winner} beats the {loser}"
    else:
        detail = f"the {winner} kicker beats the {loser}"
    return f"{'Both have' if heads_up else 'The best two have'} {phrase}; {detail}"


def _wording(ranking: Ranking, strength: Strength) -> tuple[str, str, int]:
    is_unpaired_low = ranking.is_low and strength.category is Category.HIGH_CARD
    return _UNPAIRED_LOW if is_unpaired_low else _WORDING[strength.category]


def _phrase(ranking: Ranking, strength: Strength) -> str:
    return (
        "a royal flush" if _is_royal(strength) else _fill(_wording(ranking, strength)[1], strength)
    )


def _fill(template: str, strength: Strength) -> str:
    names = list(map(_name, strength.values))
    words = {f"{place}s": _plural(value) for place, value in enumerate(strength.values)}
    words |= {"a": "an" if names[0][0] in "ae" else "a", "all": "-".join(names)}
    return template.format(*names, **words)


def _is_royal(strength: Strength) -> bool:
    return strength.category is Category.STRAIGHT_FLUSH and strength.values[0] == ACE_HIGH


@cache
def _name(value: int) -> str:
    return rank_of(value).name.lower()


@cache
def _plural(value: int) -> str:
    return rank_of(value).plural
