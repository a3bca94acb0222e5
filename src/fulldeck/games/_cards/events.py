"""What happens in a hand, as a seat may be told it. Cards are numbers, or None when hidden.

No event says where in the shuffle a card lay, unless the card is leaving the stock.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias


class Moved(NamedTuple):
    """A seat made a move. Any cards went from one pile to another, or else were shown."""

    seat: int
    word: str
    says: str | None  # what follows the name in the story, unless that is just the move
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


class Faced(NamedTuple):
    """Cards came face up, which the story tells under a label such as "Board:"."""

    label: str
    cards: tuple[int, ...]


Bound: TypeAlias = tuple[int, int, int]  # a set of cards, and the least and the most of them
ANY_NUMBER = 10**6
CARDS_GO_HERE = "\0"  # in `Moved.says`


class Noted(NamedTuple):
    """Everyone learnt how many cards of some sets a pile holds."""

    pile: int
    bounds: tuple[Bound, ...]


class Mixed(NamedTuple):
    """A pile was shuffled where it lies, and nobody knows its order."""

    pile: int


class Shuffled(NamedTuple):
    """These cards were shuffled, and went under the stock."""

    cards: tuple[int, ...]
    source: int | None  # the bottom of a pile, or else a new pack


# Text is a sentence that is told to all.
Event: TypeAlias = Moved | Carried | Faced | Noted | Mixed | Shuffled | str


# A line of the log: the event for those who see its cards, and for the rest; who sees them; and
# their positions. It is a plain tuple, since every card that is played makes one.
Entry: TypeAlias = tuple[Event, Event, int, Sequence[int]]

# Makes a named tuple from a plain one, in a third of the time that its class takes.
record = tuple.__new__


def seen_by(log: Iterable[Entry], viewer: int) -> list[Event]:
    return [shown if viewers & viewer else hidden for shown, hidden, viewers, _ in log]
