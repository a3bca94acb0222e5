"""A seat's offers as buttons. They give each move's shape, since some have too many to list."""

from collections.abc import Iterator
from typing import Any

from fulldeck import Hand, games
from fulldeck._answers.cards import codes


def buttons(view: games.View) -> list[dict[str, Any]]:
    return [button for offer in view.offers for button in _buttons(offer)]


def _buttons(offer: games.OfferView) -> Iterator[dict[str, Any]]:
    is_from_hand = offer.source is None and bool(offer.cards)
    shared = {
        "word": offer.word,
        "is_passive": offer.is_passive,
        "cards": _cards_to_choose(offer) if is_from_hand else None,
        "amounts": None if offer.amounts is None else _amounts(offer, offer.amounts),
        "gives_up": not offer.is_for_bots,
        "other": offer.other,
        "source": offer.source,
        "target": offer.target,
        "pile": offer.pressed_on,
    }
    # Another pile's cards are not picked one by one: each group of them is a button.
    picks = [Hand()] if is_from_hand else offer.picks()
    is_label_enough = (
        offer.label and offer.other is None and len(picks) * len(offer.endings or [""]) == 1
    )
    for cards in picks:
        for ending in offer.endings or [""]:
            choice = ending if offer.other is None else ending.partition(" ")[2]
            shown = " ".join([*(card.symbol for card in cards), choice]).strip()
            label = offer.label or offer.word.capitalize()
            if not is_label_enough:
                label = f"{label} {shown}".rstrip()
            card = cards.code if len(cards) == 1 else None
            yield shared | {
                "card": card,
                "ending": f"{cards.code} {ending}".strip(),
                "label": label,
            }


def _cards_to_choose(offer: games.OfferView) -> dict[str, Any]:
    return {
        "fewest": offer.sizes[0],
        "most": offer.sizes[-1],
        "among": list(dict.fromkeys(codes(offer.cards))),
        "groups": None if offer.groups is None else list(map(codes, offer.groups)),
    }


def _amounts(offer: games.OfferView, amounts: range) -> dict[str, Any]:
    least, most = amounts[0], amounts[-1]
    labels = {most: "Most", least: "Least"} | {n: name for name, n in offer.shortcuts.items()}
    shortcuts = [{"label": labels[amount], "amount": amount} for amount in sorted(labels)]
    return {
        "least": least,
        "most": most,
        "step": amounts.step,
        "shortcuts": shortcuts if least < most else [],
    }
