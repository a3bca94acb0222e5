"""A hand's events as sentences."""

from collections.abc import Iterable, Iterator, Sequence

from fulldeck.games._cards.events import Carried, Event, Moved, Shuffled
from fulldeck.games._cards.masks import in_symbols
from fulldeck.games._cards.pile import STOCK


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
