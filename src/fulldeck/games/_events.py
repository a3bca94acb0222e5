"""What happens in a hand, as a seat may be told it. Cards are numbers, or None when hidden.

No event says where in the shuffle a card lay, unless the card is leaving the stock.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from fulldeck.games._masks import in_symbols
from fulldeck.games._piles import STOCK


class Moved(NamedTuple):
    """A seat made a move. Any cards went from one pile to another, or else were shown."""

    seat: int
    word: str
    says: str | None  # the verb for a sentence, if it is not the word's own
    cards: tuple[int, ...] | None
    size: int
    ending: str  # the choice or the amount
    source: int
    target: int | None
    lacking: int  # the cards that the move shows the source not to have held


class Carried(NamedTuple):
    """The rules moved cards, or showed them where they lie."""

    cards: tuple[int, ...] | None
    size: int
    source: int
    target: int | None
    is_from_top: bool  # or else they were chosen for what they are
    positions: tuple[int, ...] = ()  # if they left the stock


class Noted(NamedTuple):
    """Everyone learnt whether a pile holds any of a set, beside the cards just shown."""

    pile: int
    cards: int
    holds_any: bool


class Shuffled(NamedTuple):
    """These cards were shuffled, and went under the stock."""

    cards: tuple[int, ...]
    source: int | None  # the bottom of a pile, or else a new pack


Event: TypeAlias = Moved | Carried | Noted | Shuffled | str  # text is a sentence told to all

# An event for those who see its cards, and for the rest; who sees them; and their positions.
Entry: TypeAlias = tuple[Event, Event, int, Sequence[int]]


def seen_by(log: Iterable[Entry], viewer: int) -> list[Event]:
    return [shown if who & viewer else hidden for shown, hidden, who, _ in log]


def sentences(events: Iterable[Event], names: Sequence[str], seat: int | None) -> Iterator[str]:
    for event in events:
        if isinstance(event, str):
            yield event
        elif isinstance(event, Moved):
            verb, ending = event.says or _verb(event.word), event.ending
            if "{cards}" in verb:  # then it is all that is said
                verb, _, ending = map(str.strip, verb.partition("{cards}"))
            parts = names[event.seat], verb, _cards(event), ending
            yield " ".join(filter(None, parts))
        elif isinstance(event, Carried) and seat is not None and event.target == seat + 1:
            if event.cards and (event.source == STOCK or event.is_from_top):
                yield f"You get {in_symbols(sorted(event.cards))}"
        elif isinstance(event, Shuffled) and event.source is not None:
            yield f"{len(event.cards)} cards are shuffled into the stock"


def _cards(move: Moved) -> str:
    if move.cards is not None:
        return in_symbols(move.cards)
    return "a card" if move.size == 1 else f"{move.size} cards"


def _verb(words: str) -> str:
    verb, space, rest = words.partition(" ")
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s") + space + rest
