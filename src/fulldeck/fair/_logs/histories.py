"""A poker site's history: the first cards that each hand deals to the player."""

import re
from collections.abc import Iterable, Iterator

from fulldeck._base.ranks_and_suits import PACK_SIZE
from fulldeck.errors import FileError, quoted

# A tournament's summary is a history too, with no hands in it.
HISTORY_LINE = re.compile(r"Dealt to |Seat \d+: .* \(|[\w ]*Tournament #\d{5,},")
_HEADING = re.compile(r"[\w\ufeff ]*\b(?:Hand|Game) #(\w+)")
_DEALT = re.compile(r"Dealt to (.+) \[([^\[\]]*)\]")
_KEPT_CARDS = re.compile(r" \[(?:[2-9TJQKA][cdhs] ?)+\]$")
_SHORT_DECK = re.compile(r"6\+ ?Hold|Short ?Deck", re.IGNORECASE)


def first_deals(lines: Iterable[tuple[int, str]], pack_size: int) -> Iterator[tuple[int, str, str]]:
    """The line, the site's number and the cards of each hand that the player was dealt."""
    heading = player = None
    for number, line in lines:
        line = line.replace("\xa0", " ")
        if "#" in line and (found := _HEADING.match(line)):
            heading, player = found, None
        elif dealt := _fresh_hand(line):
            name, cards = dealt
            if heading is None:
                raise FileError(
                    f"line {number}: a hand must start with a line such as 'PokerStars Hand #123', "
                    "or its first deal cannot be told from a draw"
                )
            if pack_size >= PACK_SIZE and _SHORT_DECK.search(heading.string):
                raise FileError(
                    f"line {number}: this is a short deck; audit it apart, with --pack short-deck"
                )
            if player is None:
                player = name
                yield number, heading[1], cards
            elif name != player:
                raise FileError(
                    f"line {number}: the hand gives cards to both {quoted(player)} and "
                    f"{quoted(name)}; others' cards may be known only because they were shown, "
                    "so use a history that has just your own"
                )


def _fresh_hand(line: str) -> tuple[str, str] | None:
    """The name and cards, unless they are one up card at stud, or are added to cards kept."""
    dealt = _DEALT.fullmatch(line.strip())
    if dealt and len(dealt[2].split()) > 1 and not _KEPT_CARDS.search(dealt[1]):
        return dealt[1], dealt[2]
    return None
