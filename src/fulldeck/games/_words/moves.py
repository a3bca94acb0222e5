"""A move as text: a word, then any cards, then any choice or amount."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fulldeck._base.notation import parse_numbers
from fulldeck._base.ranks_and_suits import RANK_PLURALS, RANK_WORDS, SUIT_WORDS, Rank, Suit
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, CardError, quoted
from fulldeck.games._cards.events import Moved
from fulldeck.games._cards.masks import CODES

LONGEST_MOVE = 1_000
_MOST_NAMED = 15  # choices, in a refusal


class Reading(NamedTuple):
    text: str  # the one spelling that lists and records use
    cards: tuple[int, ...]
    mask: int
    choice: int | None  # its place among the choices
    amount: int
    ending: str


class Shape(NamedTuple):
    """The parts that one kind of move has."""

    word: str
    has_cards: bool
    choices: tuple[str, ...]
    has_amount: bool

    @lru_cache(1 << 14)  # noqa: B019 (shapes are few, and last)
    def reading(self, cards: tuple[int, ...], choice: int | None, amount: int) -> Reading:
        ending = str(amount) if self.has_amount else "" if choice is None else self.choices[choice]
        text = " ".join([self.word, *[CODES[number] for number in cards], ending]).rstrip()
        return Reading(text, cards, sum({1 << number for number in cards}), choice, amount, ending)


@lru_cache(1024)
def shape_of(word: str, has_cards: bool, choices: tuple[str, ...], has_amount: bool) -> Shape:
    if not isinstance(word, str) or not re.fullmatch("[a-z]+(?:[ -][a-z]+)*", word):
        raise ArgumentError(f"a move is named in lower-case words, like 'play', not {quoted(word)}")
    return Shape(word, has_cards, choices, has_amount)


def text_of_move(move: Moved) -> str:
    """With `??` for each card that is hidden."""
    cards = ["??"] * move.size if move.cards is None else [CODES[n] for n in sorted(move.cards)]
    return " ".join([move.word, *cards, move.ending]).rstrip()


def text_of_choice(choice: object) -> str:
    if isinstance(choice, tuple):
        return " ".join(map(text_of_choice, choice))
    if isinstance(choice, Suit | Rank):
        return choice.plural if isinstance(choice, Rank) else choice.name.lower()
    return choice.code if isinstance(choice, Card) else " ".join(str(choice).split())


@lru_cache(1 << 14)  # a game has few moves, and reads each of them often
def read(text: str, shape: Shape) -> Reading | str | None:
    """The move; or what is wrong with it; or None if it does not start with the shape's word."""
    words, name = text.lower().split(), shape.word.split()
    if words[: len(name)] != name:
        return None
    words, choice, amount = words[len(name) :], None, 0
    if shape.has_amount:
        if not words or not re.fullmatch(r"[0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9}", words[-1]):
            return f"Give a whole number to {shape.word}"
        amount = int(words.pop().replace(",", ""))
    elif shape.choices:
        if (found := _choice_at_end(words, shape.choices)) is None:
            named = ", ".join(shape.choices[:_MOST_NAMED])
            if len(shape.choices) > _MOST_NAMED:
                named += ", ..."
            if shape.has_cards:
                return f"After the cards, say one of these: {named}"
            return f"You can {shape.word} one of these: {named}"
        choice, words = found, words[: -len(shape.choices[found].split())]
    if words and not shape.has_cards:
        return f"Say just {shape.reading((), choice, amount).text!r}"
    try:
        return shape.reading(tuple(sorted(parse_numbers(" ".join(words)))), choice, amount)
    except CardError as error:
        return str(error)


def with_all_choices(shape: Shape, shapes: Iterable[Shape]) -> Shape:
    """The shape, with the choices of all that share its word, so that a refusal names them all."""
    choices = [*{c: None for each in shapes if each.word == shape.word for c in each.choices}]
    if all(map(str.isdecimal, choices)):
        choices.sort(key=int)
    return shape._replace(choices=tuple(choices))


def _choice_at_end(words: list[str], choices: tuple[str, ...]) -> int | None:
    spellings = [{word, _OTHER_SPELLINGS.get(word.rstrip("\ufe0f"))} for word in words]
    for place, choice in sorted(enumerate(choices), key=lambda each: -len(each[1])):
        wanted = choice.lower().split()
        typed = spellings[-len(wanted) :]
        if len(typed) == len(wanted) and all(map(set.__contains__, typed, wanted)):
            return place
    return None


_OTHER_SPELLINGS = {
    word: text_of_choice(meaning)
    for word, meaning in [*RANK_WORDS.items(), *RANK_PLURALS.items(), *SUIT_WORDS.items()]
}
