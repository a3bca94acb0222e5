"""Poker hands, and why one beats another, in English."""

from fulldeck._ranking.rankings import ACE_HIGH, Category, Strength, rank_of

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
}
_ORDINALS = ("top", "second", "third", "fourth", "fifth")


def title(strength: Strength) -> str:
    """Such as "Two pair, kings and fours"."""
    return "Royal flush" if _is_royal(strength) else _fill(_WORDING[strength.category][0], strength)


def why_it_wins(best: Strength, second: Strength, *, heads_up: bool) -> str:
    """The reason that `best` beats the next best hand."""
    both = "Both have" if heads_up else "The best two have"
    if best.category is not second.category:
        return _beats(best, second)
    place = next(i for i, value in enumerate(best.values) if value != second.values[i])
    if place < _WORDING[best.category][2]:
        return _beats(best, second)
    winner, loser = _name(best.values[place]), _name(second.values[place])
    if best.category is Category.FLUSH:
        detail = f"on the {_ORDINALS[place]} card, the {winner} beats the {loser}"
    else:
        detail = f"the {winner} kicker beats the {loser}"
    return f"{both} {_phrase(best)}; {detail}"


def why_it_splits(strength: Strength, *, winners: int, hands: int) -> str:
    if winners < hands:
        who = f"The best {winners} hands have"
    else:
        who = "Both have" if hands == 2 else f"All {hands} hands have"
    return f"{who} {_phrase(strength)}, and their best five cards tie; the pot is split"


def why_it_stands(strength: Strength) -> str:
    return f"The only hand has {_phrase(strength)}"


def _beats(best: Strength, second: Strength) -> str:
    phrase = _phrase(best)
    return f"{phrase}{',' if ',' in phrase else ''} beats {_phrase(second)}".capitalize()


def _phrase(strength: Strength) -> str:
    if _is_royal(strength):
        return "a royal flush"
    return _fill(_WORDING[strength.category][1], strength)


def _fill(template: str, strength: Strength) -> str:
    first, second = strength.values[:2]
    words = {
        "a": "an" if _name(first)[0] in "ae" else "a",
        "0s": rank_of(first).plural,
        "1s": rank_of(second).plural,
    }
    return template.format(_name(first), **words)


def _is_royal(strength: Strength) -> bool:
    return strength.category is Category.STRAIGHT_FLUSH and strength.values[0] == ACE_HIGH


def _name(value: int) -> str:
    return rank_of(value).name.lower()
