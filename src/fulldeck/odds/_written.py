"""Conditions written as text: phrases, joined by commas, `and`, `or`, `not` and brackets.

list   = series ("," series)*
series = term ("and" term)* | term ("or" term)*
term   = ["not"] (phrase | "(" list ")")
"""

import re
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._conditions import Condition
from fulldeck.odds._phrases import is_amount, is_set, not_a_condition, phrase, two_readings

_LONGEST_TEXT = 10_000
_DEEPEST_BRACKETS = 20
_MARK = re.compile(r"([(),]|\b(?:and|not|or(?! (?:more|fewer|less)\b))\b)")
_JOINS = (",", "and", "or")
_END = ""


def condition(text: str) -> Condition:
    """Read phrases such as `5+ hearts`, `15-17 points`, `no clubs`, `balanced` or `5332`.

    Join them with `and`, `or`, `not` and brackets. A comma is an `and` that binds loosest.
    Text that can be read in two ways is refused, and the error gives both.

    >>> from fulldeck import odds
    >>> condition("at least 1 aces") == odds.at_least(1, "aces")
    True
    >>> condition("15 to 17 points and not 4333") == odds.points(15, 17) & ~odds.shape("4-3-3-3")
    True
    """
    if not isinstance(text, str):
        raise not_a_condition(text)
    checked_count(len(text), "the length of a condition's text", most=_LONGEST_TEXT)
    return _Reader(text).read_list(until=_END, depth=0)


class _Term(NamedTuple):
    condition: Condition
    words: str


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        plain = " ".join(text.lower().replace("\N{EN DASH}", "-").split())
        self._tokens = [token for part in _MARK.split(plain) if (token := part.strip())]
        self._at = 0

    def read_list(self, until: str, depth: int) -> Condition:
        checked_count(depth, "the depth of brackets", most=_DEEPEST_BRACKETS)
        parts = [self._read_series(depth)]
        while self._peek() == ",":
            self._take()
            parts.append(self._read_series(depth))
        self._expect(until)
        return reduce(and_, parts)

    def _read_series(self, depth: int) -> Condition:
        terms, joins = [self._read_term(depth)], []
        while self._peek() in ("and", "or"):
            joins.append(self._take())
            terms.append(self._read_term(depth))
        _check_one_reading([term.words for term in terms], joins)
        return reduce(or_ if "or" in joins else and_, (term.condition for term in terms))

    def _read_term(self, depth: int) -> _Term:
        start = self._at
        if is_negated := self._peek() == "not":
            self._take()
        if self._peek() == "(":
            self._take()
            found = self.read_list(until=")", depth=depth + 1)
        else:
            found = self._read_phrase()
        return _Term(~found if is_negated else found, _spelled(self._tokens[start : self._at]))

    def _read_phrase(self) -> Condition:
        words = self._take()
        if words == _END or _MARK.fullmatch(words):
            raise self._missing("a condition", before=words)
        if is_amount(words) and self._peek() == "(":  # 5+ (hearts or spades)
            self._take()
            start = self._at
            while self._peek() not in ("(", ")", _END):
                self._take()
            cards = _spelled(self._tokens[start : self._at])
            self._expect(")")
            return phrase(f"{words} ({cards})")
        more_sets = []
        while self._peek() in _JOINS and self._peek(2) != "(" and is_set(self._peek(1)):
            more_sets.append((self._take(), self._take()))
        return phrase(words, more_sets)

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else _END

    def _take(self) -> str:
        token = self._peek()
        self._at += 1
        return token

    def _expect(self, wanted: str) -> None:
        token = self._take()
        if token == wanted:
            return
        if token == _END:
            raise self._missing("')'", before=token)
        raise self._missing("'('" if token == ")" else "'and', 'or' or a comma", before=token)

    def _missing(self, what: str, before: str) -> ArgumentError:
        place = f"before {quoted(before)}" if before else "at the end"
        return ArgumentError(f"{quoted(self._text.strip())} lacks {what} {place}")


def _check_one_reading(terms: list[str], joins: list[str]) -> None:
    """Refuse a series that needs brackets, and show them at the first place in doubt."""
    for at, join in enumerate(joins):
        left, right = terms[at : at + 2]
        if join != joins[0]:
            first = f"{terms[at - 1]} {joins[0]}"
            raise two_readings(
                f"{first} {left} {join} {right}",
                f"({first} {left}) {join} {right}",
                f"{first} ({left} {join} {right})",
            )
        if left.startswith("not ") and not right.startswith("not "):
            raise two_readings(
                f"{left} {join} {right}",
                f"({left}) {join} {right}",
                f"not ({left.removeprefix('not ')} {join} {right})",
            )


def _spelled(tokens: list[str]) -> str:
    return " ".join(tokens).replace("( ", "(").replace(" )", ")").replace(" ,", ",")
