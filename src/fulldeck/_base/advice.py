"""What people try on a card, a hand or a deck that does not work, and what to write instead.

`Card`, `Hand` and `Deck` each inherit a part of this table. Type checkers are not shown it, so
they still flag these names. A `__getattr__` could do the same job, but it would slow every lookup.
"""

from collections.abc import Callable, Container
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, cast

from fulldeck._base.notation import parse_numbers
from fulldeck._base.ranks_and_suits import RANK_PLURALS, RANK_WORDS, SUIT_WORDS, Rank, Suit
from fulldeck.errors import FulldeckError, quoted

_Method = TypeVar("_Method", bound=Callable[..., Any])

_RANK_VALUES = range(Rank.ACE, Rank.KING + 1)
_DRAWING = "deck.draw() gives the top card, and deck.draw(5) a hand of five"
_ORDER = (
    "cards have no order of their own. To compare two, write a.rank.ace_high > b.rank.ace_high. "
    "For sorted, max or min, give a key from fulldeck.sort_keys, as in key=sort_keys.ace_high"
)
_INSTEAD = {
    "Card": {
        "value points": "write card.rank.ace_high for 2 to 14, or int(card.rank) for 1 to 13",
        "name show": "str(card) is its name, and print(card) shows it",
        "color colour": "write card.is_red",
        "face": "write card.rank, or card.is_face",
        "is_ace": "write card.rank == Rank.ACE",
        "save": 'write Path("card.png").write_bytes(card.png())',
        "__add__ __radd__": 'for text, write f"You drew {card}"; for a total, add int(card.rank)',
        "__lt__ __le__ __gt__ __ge__": _ORDER,
    },
    "Hand": {
        "cards": "a hand is its own list of cards: write for card in hand, hand[0] or list(hand)",
        "shuffle": "write random.shuffle(hand)",
        "size is_empty": "write len(hand), or if hand:",
        "add_card": "write hand.add(card)",
        "draw deal play remove_card": "write hand.pop(0) for its first card, or hand.remove(card)",
        "value total score": "that depends on the game: add up a value for each card in hand",
        "rank suit": "hand[0] is its first card; deck.draw(), with no count, gives a single card",
        "show": "write print(hand)",
    },
    "Deck": {
        "pop draw_card deal_card deal_one deal_hand": _DRAWING,
        "cards_left remaining size": "write len(deck)",
        "is_empty has_cards": "write if deck: to ask whether it has cards",
        "cards": "a deck is its own list of cards: write for card in deck, deck[0] or list(deck)",
        "append add extend insert": "deck.put_back(cards) returns dealt cards; a Hand takes any",
        "remove __delitem__": "write deck.take(cards) to take out named cards",
        "reset": "deck.shuffle() takes every card back",
        "sort": "deck.in_pack_order() lists the cards left, and Deck(shuffled=False) is in order",
        "show": "write print(deck), or print(deck.grid())",
        "__setitem__": "a deck orders its own cards: write deck.shuffle(), which takes every card "
        "back, or deck.shuffle_remaining()",
    },
}


class _Missing:
    """An attribute that is not there, and says what is."""

    def __init__(self, message: str) -> None:
        self.__doc__ = message

    def __get__(self, *_: object) -> NoReturn:
        raise AttributeError(self.__doc__)


def _refusal(message: str) -> Callable[..., NoReturn]:
    def refuse(*_: object) -> NoReturn:
        raise TypeError(message)

    refuse.__doc__ = message
    return refuse


class Advice:
    __slots__ = ()

    def __init_subclass__(cls, *, on: str = "") -> None:
        super().__init_subclass__()
        for names, advice in _INSTEAD.get(on, {}).items():
            for name in names.split():
                if name.startswith("__"):
                    setattr(cls, name, _refusal(advice))
                else:
                    setattr(cls, name, _Missing(f"a {on} has no {name!r}; {advice}"))

    def __dir__(self) -> list[str]:
        """Without the missing names, so that no editor or traceback suggests one."""
        return [name for name in super().__dir__() if hasattr(self, name)]


class CardAdvice(Advice, on="Card"):
    __slots__ = ()

    if not TYPE_CHECKING:

        def __eq__(self, other: object) -> bool:
            if type(other) is type(self):
                return self is other
            if isinstance(other, Rank | Suit):
                kind = type(other).__name__
                raise TypeError(
                    f"a card never equals a {kind.lower()}; "
                    f"write card.{kind.lower()} == {kind}.{other.name}"
                )
            if type(other) is int and other in _RANK_VALUES:
                raise TypeError(f"a card never equals a number; write card.rank == {other}")
            if isinstance(other, HandAdvice):
                raise TypeError("a card never equals a whole hand; write card in hand, or hands[0]")
            refuse_text(other)
            return NotImplemented


# A `Container[object]` tells type checkers that `"2c" in hand` makes sense.
class HandAdvice(Advice, Container[object], on="Hand"):
    __slots__ = ()


class DeckAdvice(Advice, Container[object], on="Deck"):
    __slots__ = ()


def needs_both_counts(deal: _Method) -> _Method:
    """Have `deck.deal()` and `deck.deal(5)` name the call to use."""

    @wraps(deal)
    def checked(deck: object, hands: int | None = None, cards: int | None = None) -> object:
        if hands is None or cards is None:
            raise TypeError(f"deal needs two counts, as in deck.deal(hands=4, cards=5); {_DRAWING}")
        return deal(deck, hands, cards)

    return cast("_Method", checked)


def refuse_text(value: object) -> None:
    """Raise if `value` is text that names a rank, a suit or cards, which can equal none of them."""
    if isinstance(value, str) and (advice := _advice_on(value)):
        raise TypeError(f"{quoted(value)} is text, and equals no card, rank or suit; {advice}")


@lru_cache
def _advice_on(text: str) -> str | None:
    word = text.strip(" \ufe0f").lower()
    if rank := RANK_WORDS.get(word) or RANK_PLURALS.get(word):
        return (
            f'write card.rank == Rank.{rank.name}, or card.rank_name == "{rank}". '
            "Rank(text) reads what a player typed"
        )
    if suit := SUIT_WORDS.get(word):
        return (
            f'write card.suit == Suit.{suit.name}, or card.suit_name == "{suit}". '
            "Suit(text) reads what a player typed"
        )
    if word in ("joker", "red", "black"):
        return "write card.is_joker" if word == "joker" else "ask card.is_red"
    try:
        count = len(parse_numbers(text))
    except FulldeckError:
        return None
    if count == 1:
        return f"write card == Card({quoted(text)})"
    return f"write hand == Hand({quoted(text)})" if count else None
