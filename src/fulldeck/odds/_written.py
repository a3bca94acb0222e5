"""Conditions written as text, for the command line and the server."""

import re

from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._conditions import Condition, at_least, at_most, exactly

_KINDS = {"least": at_least, "most": at_most, None: exactly}


def condition(text: str) -> Condition:
    """Read `at least 1 aces`, `at most 2 red kings` or `exactly 0 hearts`, each also after `not`.

    >>> condition("at least 1 aces") == at_least(1, "aces")
    True
    """
    pattern = r"\s*+(not )?(?:at[ _-](least|most)|exactly) ++([0-9]{1,9}) (.+)"
    match = re.fullmatch(pattern, text.lower()) if isinstance(text, str) else None
    if match is None:
        raise ArgumentError(f"{quoted(text)} is not a condition such as 'at least 1 aces'")
    found = _KINDS[match[2]](int(match[3]), match[4])
    return ~found if match[1] else found
