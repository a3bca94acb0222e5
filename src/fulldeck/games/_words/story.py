"""A hand's events as sentences."""

from collections.abc import Iterable, Iterator, Sequence

from fulldeck.games._cards.events import (
    CARDS_GO_HERE,
    Carried,
    Event,
    Faced,
    Moved,
    Noted,
    Shuffled,
)
from fulldeck.games._cards.masks import in_symbols


def sentences(events: Iterable[Event], names: Sequence[str], seat: int | None) -> Iterator[str]:
    # Cards that are dealt one at a time make one sentence.
    got: dict[int, list[int]] = {}
    faced: dict[tuple[str, int], list[int]] = {}
    for event in (*events, ""):
        if isinstance(event, Carried):
            if event.cards and event.target and event.target <= len(names):  # to a hand
                got.setdefault(event.target - 1, []).extend(event.cards)
        elif isinstance(event, Faced):
            apart = 0 if len(event.cards) == 1 else len(faced) + 1  # two melds are not one
            faced.setdefault((event.label, apart), []).extend(event.cards)
        elif not isinstance(event, Noted):
            for taker, cards in got.items():
                who = "You get" if taker == seat else f"{names[taker]} gets"
                yield f"{who} {in_symbols(sorted(cards))}"
            if faced:
                yield "; ".join(f"{key[0]} {in_symbols(cards)}" for key, cards in faced.items())
            got, faced = {}, {}
            if sentence := _sentence(event, names):
                yield sentence


def _sentence(event: Event, names: Sequence[str]) -> str:
    if isinstance(event, Moved) and event.says != "":
        deed = event.says or f"{verb_for(event.word)} {CARDS_GO_HERE} {event.ending}"
        before, place, after = deed.partition(CARDS_GO_HERE)
        parts = names[event.seat], before.strip(), place and _cards(event), after.strip()
        sentence, owner = " ".join(filter(None, parts)), event.source - 1
        is_anothers = event.size and not event.says and owner != event.seat
        return f"{sentence} for {names[owner]}" if is_anothers and owner < len(names) else sentence
    if isinstance(event, Shuffled) and event.source is not None:
        return f"{len(event.cards)} cards are shuffled into the stock"
    return event if isinstance(event, str) else ""


def _cards(move: Moved) -> str:
    if move.cards is not None:
        return in_symbols(move.cards)
    return "a card" if move.size == 1 else f"{move.size} cards"


def verb_for(words: str) -> str:
    verb, space, rest = words.partition(" ")
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s") + space + rest
