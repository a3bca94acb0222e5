"""Deals as PBN boards."""

from collections.abc import Iterable, Mapping

from fulldeck._base.storage.files import FilePath, replace_file
from fulldeck.errors import ArgumentError
from fulldeck.hand import Cards, Hand
from fulldeck.packs import STANDARD
from fulldeck.pbn._boards import Board, board
from fulldeck.pbn._reading import SEATS

_MOST_BOARDS = 100_000  # so that endless deals are refused


def write(
    path: FilePath,
    deals: Iterable[Mapping[str, Cards] | Iterable[Cards]],
    *,
    dealer: str | None = None,
) -> None:
    """Save `text(deals)` as a file, in place of any that has this name."""
    replace_file(path, text(deals, dealer=dealer).encode(), private=False)


def text(
    deals: Iterable[Mapping[str, Cards] | Iterable[Cards]], *, dealer: str | None = None
) -> str:
    """Boards numbered from 1, with the usual turn of dealer and vulnerability.

    A deal is four hands of thirteen, named as in `SEATS` or listed in that order. If you name a
    `dealer`, that seat deals every board.

    >>> from fulldeck import Deck
    >>> print(text([Deck(shuffled=False).deal(4, 13)]).splitlines()[12])
    [Deal "N:T62.AK95.J73.Q84 J73.T62.Q84.AK95 Q84.J73.AK95.T62 AK95.Q84.T62.J73"]
    """
    if isinstance(deals, Mapping | str) or not isinstance(deals, Iterable):
        raise ArgumentError("give a list of deals, even for one deal")
    lines = ["% PBN 2.1", "% EXPORT"]
    for number, deal in enumerate(deals, 1):
        if number > _MOST_BOARDS:
            raise ArgumentError(f"a file has at most {_MOST_BOARDS:,} boards; islice takes fewer")
        tags = _tags(board(number, dealer=dealer), _hands(number, deal))
        lines += [f'[{name} "{value}"]' for name, value in tags]
        lines.append("")
    return "\r\n".join(lines) + "\r\n"


def _hands(number: int, deal: Mapping[str, Cards] | Iterable[Cards]) -> list[Hand]:
    if isinstance(deal, Mapping):
        deal = [deal[seat] for seat in SEATS] if set(deal) == set(SEATS) else ()
    hands = [Hand(cards) for cards in deal] if isinstance(deal, Iterable) else []
    cards = {card for hand in hands for card in hand}
    if list(map(len, hands)) != [13] * 4 or cards != set(STANDARD):
        raise ArgumentError(
            f"deal {number} is not a bridge deal: PBN takes one standard pack, as 13 cards each "
            f"for {', '.join(SEATS)}"
        )
    return hands


def _tags(written: Board, hands: list[Hand]) -> list[tuple[str, object]]:
    """The fifteen that the standard requires, in its order. "?" is its word for unknown."""
    dealer = SEATS.index(written.dealer)
    from_dealer = " ".join(map(_dotted, hands[dealer:] + hands[:dealer]))
    return [
        *(("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Board", written.number)),
        *((seat, "?") for seat in ("West", "North", "East", "South")),
        ("Dealer", "NESW"[dealer]),
        ("Vulnerable", written.vulnerable),
        ("Deal", f"{'NESW'[dealer]}:{from_dealer}"),
        *((name, "?") for name in ("Scoring", "Declarer", "Contract", "Result")),
    ]


def _dotted(hand: Hand) -> str:
    codes = {card.code for card in hand}
    return ".".join("".join(r for r in "AKQJT98765432" if r + suit in codes) for suit in "shdc")
