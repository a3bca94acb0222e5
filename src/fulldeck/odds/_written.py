"""Conditions written as text, for the command line and the server."""

import re

from fulldeck._base.checks import MAX_CARDS
from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._conditions import Condition, between, points
from fulldeck.odds._shapes import SHAPE, shape

_COUNT = "[0-9]{1,9}"
_AMOUNT = (
    f"(?:at[ _-]least ++(?P<least>{_COUNT})|(?P<or_more>{_COUNT})\\+"
    f"|at[ _-]most ++(?P<most>{_COUNT})"
    f"|exactly ++(?P<exact>{_COUNT})"
    f"|(?P<bare>{_COUNT})(?! ++of )"  # "2 of hearts" is a card
    f"|(?P<from>{_COUNT}) *+- *+(?P<to>{_COUNT}))"
)
_PHRASE = rf"\s*+(?P<not>not ++)?(?:(?P<shape>{SHAPE})\s*+|{_AMOUNT} (?P<counted>.+))"
_POINTS = ("points", "point", "hcp")


def condition(text: str) -> Condition:
    """Read an amount of a set or of points, or a shape. Any of them may follow `not`.

    An amount is `at least 5` or `5+`, `at most 5`, `exactly 5` or `5`, or `5-6`.

    >>> from fulldeck import odds
    >>> condition("at least 1 aces") == odds.at_least(1, "aces")
    True
    >>> condition("15-17 points") == odds.points(15, 17)
    True
    """
    plain = text.lower().replace("\N{EN DASH}", "-") if isinstance(text, str) else ""
    match = re.fullmatch(_PHRASE, plain)
    if match is None:
        raise ArgumentError(
            f"{quoted(text)} is not a condition such as 'at least 1 aces', '5+ hearts', "
            "'15-17 points', 'balanced' or '5-4-3-1'"
        )
    found = shape(match["shape"]) if match["shape"] else _amount(match)
    return ~found if match["not"] else found


def _amount(match: re.Match[str]) -> Condition:
    exact = match["exact"] or match["bare"]
    least = int(exact or match["least"] or match["or_more"] or match["from"] or 0)
    most = exact or match["most"] or match["to"]
    if match["counted"].strip() in _POINTS:
        return points(least, int(most) if most else None)
    return between(least, int(most or MAX_CARDS), match["counted"])
