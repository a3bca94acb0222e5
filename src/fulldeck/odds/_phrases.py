"""One phrase of a written condition: a shape, or an amount of points or of some cards.

The words come in lower case, with single spaces.
"""

import re
from collections.abc import Sequence

from fulldeck._base.card_sets import numbers_in
from fulldeck._base.checks import MAX_CARDS
from fulldeck._base.ranks_and_suits import RANK_WORDS, SUIT_WORDS, Suit
from fulldeck.errors import ArgumentError, CardError, quoted
from fulldeck.odds._conditions import Condition, between, points
from fulldeck.odds._shapes import SHAPE, shape

_COUNT = "[0-9]{1,9}"
_AMOUNT = (
    f"(?P<amount>at[ _-]least (?P<least>{_COUNT})|(?P<or_more>{_COUNT})(?:\\+| or more)"
    f"|at[ _-]most (?P<most>{_COUNT})|(?P<or_fewer>{_COUNT}) or (?:fewer|less)"
    f"|exactly (?P<exact>{_COUNT})|(?P<none>no)"
    f"|(?P<from>{_COUNT})(?: ?- ?| to )(?P<to>{_COUNT})"
    f"|(?P<bare>{_COUNT})(?! of ))"  # "2 of hearts" is a card
)
_PHRASE = re.compile(f"{_AMOUNT} (?P<counted>(?![0-9]+[ -][0-9]+\\b).+)")
_POINTS = ("points", "point", "hcp")
_TWO_SUITS = {
    "red": ("hearts", "diamonds"),
    "black": ("spades", "clubs"),
    "major": ("spades", "hearts"),
    "minor": ("diamonds", "clubs"),
}
_TWO_SUITER = re.compile(f"([4-9])(?: ?- ?| )([4-9]) ({'|'.join(_TWO_SUITS)})s?")
_KIND_OF_SUIT = re.compile("(?:cards? )?(major|minor)s?(?: suits?)?")
_BETWEEN_SETS = re.compile(", | or (?!more|fewer|less)")
_SECOND_AMOUNT = re.compile(f"(?:^| ){_AMOUNT}[ -](?!of )(?P<counted>[^0-9].*)")
_NUMBER_WORD = re.compile(r"\b(?:two|three|four|five|six|seven|eight|nine|ten)\b")


def phrase(words: str, more_sets: Sequence[tuple[str, str]] = ()) -> Condition:
    """Read the words. `more_sets` follow with no amount of their own, each after its join."""
    _check_not_two_suiter(words)
    match = _PHRASE.fullmatch(words)
    if more_sets and (match is None or match["counted"] in _POINTS):
        phrase(words)
        raise not_a_condition(more_sets[0][1])
    if re.fullmatch(SHAPE, words):
        return shape(words)
    if match is None:
        raise not_a_condition(words)
    least, most = _limits(match)
    amount, counted = match["amount"], match["counted"]
    if counted in _POINTS:
        return points(least, most)
    sets = counted.strip("()") + "".join(_with_join(join, cards) for join, cards in more_sets)
    for cards in _BETWEEN_SETS.split(sets):
        _check_one_amount(amount, cards)
        _check_not_kind_of_suit(amount, cards, "or" if least else "and")
    if more_sets:
        _check_one_total(match, more_sets)
    _check_not_plural(amount, sets, max(least, most or 0))
    return between(least, MAX_CARDS if most is None else most, sets)


def is_amount(words: str) -> bool:
    return re.fullmatch(_AMOUNT, words) is not None


def is_set(words: str) -> bool:
    """Whether the words name some cards, and no amount of them."""
    if _PHRASE.fullmatch(words) or re.fullmatch(SHAPE, words):
        return False
    try:
        return bool(numbers_in(words))
    except CardError:
        return False


def not_a_condition(text: object) -> ArgumentError:
    return ArgumentError(
        f"{quoted(text)} is not a condition such as 'at least 1 aces', '5+ hearts', "
        "'15-17 points', 'balanced' or '5-4-3-1'"
    )


def two_readings(words: str, one: str, other: str) -> ArgumentError:
    # Not `quoted`, which would cut short what the user is to copy.
    return ArgumentError(f"{words!r} can be read two ways; write {one!r} or {other!r}")


def _limits(match: re.Match[str]) -> tuple[int, int | None]:
    exact = "0" if match["none"] else match["exact"] or match["bare"]
    least = exact or match["least"] or match["or_more"] or match["from"] or "0"
    most = exact or match["most"] or match["or_fewer"] or match["to"]
    return int(least), int(most) if most else None


def _with_join(join: str, words: str) -> str:
    return f", {words}" if join == "," else f" {join} {words}"


def _check_not_two_suiter(words: str) -> None:
    """To a bridge player "5-5 reds" is the lengths of two suits, and not a range."""
    if match := _TWO_SUITER.fullmatch(words):
        first, second, kind = match.groups()
        high, low = _TWO_SUITS[kind]
        lengths = f"{first} {high} and {second} {low}"
        if first > second:
            raise two_readings(words, lengths, f"{first} {low} and {second} {high}")
        total = first if first == second else f"{first} to {second}"
        raise two_readings(words, lengths, f"{total} ({high} or {low})")


def _check_one_amount(amount: str, cards: str) -> None:
    """A number before a word counts it, so the 5 of "no 5 hearts" is not taken for a rank."""
    in_digits = _NUMBER_WORD.sub(lambda word: str(int(RANK_WORDS[word[0]])), cards)
    second = _SECOND_AMOUNT.search(in_digits)
    if second is None:
        return
    words, counted = f"{amount} {cards}", second["counted"]
    if before := in_digits[: second.start()]:
        both = f"{amount} {before} and {second[0].strip()}"
        raise ArgumentError(f"{words!r} is two conditions; join them, as in {both!r}")
    least, most = _limits(second)
    if amount != "no" or least == 0 or most not in (least, None):
        as_count = f"not {in_digits}" if amount == "no" else in_digits
    else:
        as_count = f"at most {least - 1} {counted}"
    if second["bare"] and 2 <= least <= 10 and counted in SUIT_WORDS:
        suit = SUIT_WORDS[counted]
        mark = suit.symbol if suit is Suit.SPADES else suit.name[0].lower()  # "5s" may be fives
        raise two_readings(words, as_count, f"{amount} {least}{mark}")
    raise ArgumentError(f"{words!r} has two amounts; write one, as in {as_count!r}")


def _check_not_kind_of_suit(amount: str, cards: str, join: str) -> None:
    """In "5+ major" the amount may be of one suit, or of the two together."""
    if match := _KIND_OF_SUIT.fullmatch(cards):
        high, low = _TWO_SUITS[match[1]]
        each = f"{amount} {high} {join} {amount} {low}"
        raise two_readings(f"{amount} {cards}", each, f"{amount} ({high} or {low})")


def _check_one_total(match: re.Match[str], more_sets: Sequence[tuple[str, str]]) -> None:
    """In "5+ hearts or spades" the amount may be of each set, or of both together.

    Only "any of these" and "none of these" are plain without brackets.
    """
    is_any_or_none = _limits(match) in ((1, None), (0, 0))
    if is_any_or_none and all(join != "and" for join, _ in more_sets):
        return
    amount, words = match["amount"], match[0]
    sets = [match["counted"], *(cards for _, cards in more_sets)]
    raise two_readings(
        words + "".join(_with_join(join, cards) for join, cards in more_sets),
        words + "".join(_with_join(join, f"{amount} {cards}") for join, cards in more_sets),
        f"{amount} ({' or '.join(sets)})",
    )


def _check_not_plural(amount: str, sets: str, count: int) -> None:
    """The word "9s" is a rank or one spade, and so is "Ks" if several are asked for."""
    ranks = "[2-9]|10|[tjqka]" if count > 1 else "[2-9]|10"
    for cards in _BETWEEN_SETS.split(sets):
        if match := re.fullmatch(f"({ranks})s", cards):
            plural = RANK_WORDS[match[1]].plural
            spade = f"{match[1].upper()}\N{BLACK SPADE SUIT}"
            raise two_readings(f"{amount} {cards}", f"{amount} {plural}", f"{amount} {spade}")
