"""The deals in a PBN file. Every other tag is skipped."""

from collections.abc import Iterable, Iterator

from fulldeck._base.notation import dotted_hand
from fulldeck._base.storage.files import FilePath, name_of, numbered_lines, open_text
from fulldeck.card import CARDS
from fulldeck.errors import FileError, FulldeckError, quoted
from fulldeck.hand import Hand, unchecked_hand
from fulldeck.pbn._tags import Tag, tags_in

SEATS = ("north", "east", "south", "west")

_UNKNOWN = ("", "-", "?", "...")


def read(path: FilePath) -> list[dict[str, Hand]]:
    """The deals of a file, each a hand for "north", "east", "south" and "west".

    A hand that the file does not know is left out. A board that is in the file once for each
    table that played it is given once.
    """
    # A byte that is not text can only be in a name or a comment, or else is refused with its hand.
    with open_text(path, errors="replace") as file:
        try:
            return [
                {seat: unchecked_hand([CARDS[n] for n in cards]) for seat, cards in hands.items()}
                for _, hands in boards_in(numbered_lines(file))
            ]
        except FulldeckError as error:
            raise FileError(f"{name_of(path)}: {error}") from None


def boards_in(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, dict[str, list[int]]]]:
    """Each deal's line, and the cards of each hand that is known. A board comes only once."""
    seen: set[int] = set()
    latest = dict.fromkeys(("board", "deal"), "")
    is_empty = True
    for game in _games(lines):
        for tag in game.values():
            if tag.value not in ("#", "##"):  # these repeat the game before
                latest[tag.name] = tag.value.removeprefix("##")
        if "deal" in game and (hands := hands_in(game["deal"].line, latest["deal"])):
            is_empty = False
            if "board" in game and latest["board"] not in _UNKNOWN:
                key = hash((latest["board"], *((s, *sorted(h)) for s, h in hands.items())))
                if key in seen:
                    continue
                seen.add(key)
            yield game["deal"].line, hands
    if is_empty:
        raise FileError('it holds no deal; PBN has a tag such as [Deal "N:..."] for each')


def _games(lines: Iterable[tuple[int, str]]) -> Iterator[dict[str, Tag]]:
    """Each game's Board and Deal. A tag that a game already has is ignored, as PBN says.

    An empty line ends a game. Some files have none, so a game also ends when the tag that opened
    it comes again: any Board, or a Deal of other cards.
    """
    game: dict[str, Tag] = {}
    for tag in tags_in(lines):
        first = next(iter(game.values()), None)
        if tag is None or (first and _opens_another_game(tag, first)):
            yield game
            game = {}
        if tag is not None:
            game.setdefault(tag.name, tag)
    yield game


def _opens_another_game(tag: Tag, first: Tag) -> bool:
    return tag.name == first.name and (tag.name == "board" or tag.value != first.value)


def hands_in(line: int, deal: str) -> dict[str, list[int]]:
    """The known hands in the value of a Deal tag, from north to west."""
    if deal in _UNKNOWN:
        return {}
    first, _, rest = deal.upper().partition(":")
    if first.strip() not in tuple("NESW") or len(written := rest.split()) != len(SEATS):
        raise FileError(f"line {line}: {quoted(deal)} is not a seat, a colon and four hands")
    turn, hands = "NESW".index(first.strip()), {}
    for at, seat in enumerate(SEATS):
        if (text := written[at - turn]) not in _UNKNOWN:
            hands[seat] = dotted_hand(text)
            if not hands[seat]:
                raise FileError(f"line {line}: {quoted(text)} is not a hand such as AK3.Q52..T98")
    if len(sizes := {len(hand) for hand in hands.values()}) > 1:
        raise FileError(f"line {line}: one hand has {min(sizes)} cards, and another {max(sizes)}")
    cards = [card for hand in hands.values() for card in hand]
    if len(set(cards)) < len(cards):
        repeated = CARDS[max(cards, key=cards.count)]
        raise FileError(f"line {line}: the deal holds the {repeated} more than once")
    return hands
