"""Cards as the Deck of Cards API writes them."""

from collections.abc import Iterable

from fulldeck import RANKS, Card
from fulldeck.errors import quoted
from fulldeck.web._replies import RefusedError

STANDARD = [Card(rank, suit) for suit in "sdch" for rank in RANKS]
JOKERS = [Card("X1"), Card("X2")]

CODES = {card: card.code.upper().replace("T", "0") for card in STANDARD}
CODES |= dict(zip(JOKERS, ["X1", "X2"], strict=True))
BY_CODE = {code: card for card, code in CODES.items()}
PICTURES = CODES | {Card("Ad"): "aceDiamonds"}  # ad blockers block AD.png


def read(text: str) -> list[Card]:
    codes = text.upper().split(",") if text else []
    for code in codes:
        if code not in BY_CODE:
            raise RefusedError(400, f"{quoted(code)} is not a card code such as AS, 0H or X1.")
    return [BY_CODE[code] for code in codes]


def written(cards: Iterable[Card], server: str) -> list[dict[str, object]]:
    return [_written(card, f"{server}static/img/{PICTURES[card]}") for card in cards]


def _written(card: Card, picture: str) -> dict[str, object]:
    if card.is_joker:
        value, suit = "JOKER", "RED" if card.is_red else "BLACK"
    else:
        value = str(card.rank.value) if 2 <= card.rank <= 10 else card.rank.name
        suit = card.suit.name
    images = {"svg": f"{picture}.svg", "png": f"{picture}.png"}
    return {
        "code": CODES[card],
        "image": images["png"],
        "images": images,
        "value": value,
        "suit": suit,
    }
