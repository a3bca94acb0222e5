"""One card's face or back, drawn round the origin."""

from functools import cache

from fulldeck._base.pictures import courts
from fulldeck._base.pictures.marks import (
    BLACK,
    BLUE,
    GOLD,
    RED,
    WHITE,
    both_ways,
    dot,
    letter,
    line,
    pip,
    shape,
)
from fulldeck._base.ranks_and_suits import (
    PACK_SIZE,
    RANK_COUNT,
    RANKS,
    RED_JOKER,
    SUITS,
    Rank,
    Suit,
)

WIDTH, HEIGHT = 100, 140

_PAPER = '<rect x="-49.5" y="-69.5" width="99" height="139" rx="8" fill="#fff" stroke="#9aa0a8"/>'
_PANEL = '<rect x="-27" y="-59" width="54" height="118" rx="3" fill="#faf1dc"/>'
_COURTS = {Rank.JACK: courts.jack, Rank.QUEEN: courts.queen, Rank.KING: courts.king}
_ROBES = {
    Suit.HEARTS: (RED, BLUE),
    Suit.DIAMONDS: (RED, BLACK),
    Suit.CLUBS: (BLACK, "#2f7d5b"),
    Suit.SPADES: (BLACK, BLUE),
}
# For ranks 2 to 10: the heights of the pips in both outer columns, and in the middle one.
_PIP_HEIGHTS = {
    2: ((), (-42, 42)),
    3: ((), (-42, 0, 42)),
    4: ((-42, 42), ()),
    5: ((-42, 42), (0,)),
    6: ((-42, 0, 42), ()),
    7: ((-42, 0, 42), (-21,)),
    8: ((-42, 0, 42), (-21, 21)),
    9: ((-45, -15, 15, 45), (0,)),
    10: ((-45, -15, 15, 45), (-30, 30)),
}


@cache
def drawn(number: int | None) -> str:
    if number is None:
        return f"<title>Face down</title>{_PAPER}{_back()}"
    if number >= PACK_SIZE:
        name, colour = ("Red", RED) if number == RED_JOKER else ("Black", BLACK)
        word = "".join(
            letter(c, -42.5, -62 + 15 * at, 0.55, colour) for at, c in enumerate("JOKER")
        )
        half = word + pip(None, -39, 20, 0.65, colour) + courts.joker(colour)
        return f"<title>{name} Joker</title>{_PAPER}{_PANEL}{_mirrored_with_belt(half)}"
    rank, suit = RANKS[number % RANK_COUNT], SUITS[number // RANK_COUNT]
    colour = RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK
    # The corner is large, and within the strip that shows when a hand is fanned.
    corner = letter(rank.code, -44, -62, 1, colour) + pip(suit, -38, -28, 0.82, colour)
    title = f"<title>{rank.label} of {suit.label}</title>"
    return title + _PAPER + _middle(rank, suit, colour) + both_ways(corner)


def _middle(rank: Rank, suit: Suit, colour: str) -> str:
    if rank is Rank.ACE:
        return pip(suit, 0, 0, 2.4, colour)
    if rank in _COURTS:
        return _PANEL + _mirrored_with_belt(_COURTS[rank](suit, *_ROBES[suit]))
    outer, middle = _PIP_HEIGHTS[rank]
    spots = [(x, y) for x in (-16, 16) for y in outer] + [(0, y) for y in middle]
    return "".join(pip(suit, x, y, -0.95 if y > 0 else 0.95, colour) for x, y in spots)


def _mirrored_with_belt(half: str) -> str:
    return both_ways(half) + shape("M-27-1H27V1H-27Z", GOLD)


def _back() -> str:
    lattice = "".join(
        f"M{x} {y - 8}l6 8-6 8-6-8Z" for x in range(-30, 31, 12) for y in range(-48, 49, 16)
    )
    return (
        f'<rect x="-44.5" y="-64.5" width="89" height="129" rx="5" fill="{BLUE}"/>'
        + shape(lattice, "#4a76b8")
        + line("M-40-60H40V60H-40Z", WHITE, 1)
        + dot(0, 0, 19, WHITE)
        + dot(0, 0, 17, BLUE)
        + shape("M0-13L3.5-3.5 13 0 3.5 3.5 0 13-3.5 3.5-13 0-3.5-3.5Z", GOLD)
    )
