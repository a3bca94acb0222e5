"""A seat's offers as buttons. They give each move's shape, since some have too many to list."""

from collections.abc import Iterator
from typing import Any

from fulldeck import games
from fulldeck.games._masks import CODES, SYMBOLS, in_symbols, numbers_of
from fulldeck.games._move_text import Reading, read
from fulldeck.games._offers import move_of
from fulldeck.games._piles import STOCK
from fulldeck.games._round import Round

_POT_SHARES = {"½ pot": 0.5, "¾ pot": 0.75, "Pot": 1}


def buttons(hand: Round, seat: int) -> list[dict[str, Any]]:
    return [button for offer in hand.asked.get(seat, ()) for button in _buttons(hand, seat, offer)]


def why_not(hand: Round, seat: int, offered: list[dict[str, Any]]) -> dict[str, str]:
    """The rule against each card that no button takes, by the first offer that takes cards."""
    own = hand.cloth.hands[seat]
    takers = [o for o in hand.asked.get(seat, ()) if o._shape.has_cards and o.source is None]
    usable = {code for button in offered if button["cards"] for code in button["cards"]["among"]}
    rules = {}
    for number in numbers_of(own._mask) if takers else ():
        if CODES[number] not in usable:
            offer = takers[0]
            reading = offer._shape.reading((number,), 0 if offer.choices else None, 0)
            rule = offer._under_rules(reading.mask, own._mask)
            if not isinstance(rule, str):
                move = move_of(seat, offer.word, offer.choices, reading)
                rule = (
                    offer._refusal(move, reading)
                    or f"You cannot {offer.word} the {SYMBOLS[number]}"
                )
            rules[CODES[number]] = rule
    return rules


def _buttons(hand: Round, seat: int, offer: games.Offer) -> Iterator[dict[str, Any]]:
    pile, shape = hand.cloth.hands[seat] if offer.source is None else offer.source, offer._shape
    base = {
        "word": offer.word,
        "cards": None,
        "amounts": None if offer.amounts is None else _amounts(hand, seat, offer.amounts),
        "target": None if offer.to is None else offer.to._index,
        "pile": _pressed_pile(hand, offer),
    }

    def button(ending: str, shown: str, **more: object) -> dict[str, Any]:
        label = offer.label or f"{offer.word.capitalize()} {shown}".rstrip()
        if offer.label and len(offer.choices) > 1:
            label += f" {shown}"
        return base | {"ending": ending, "label": label} | more

    is_from_hand = shape.has_cards and offer.source is None
    if is_from_hand and not (offer.refuse or offer._groups):
        among = [CODES[number] for number in numbers_of(offer._allowed(pile))]
        if among and offer._sizes and offer._sizes[0] <= len(pile):
            sizes = {"fewest": offer._sizes[0], "most": min(offer._sizes[-1], len(pile))}
            for ending in shape.choices or [""]:
                yield button(ending, ending, cards=sizes | {"among": among, "groups": None})
        return
    by_ending: dict[str, list[tuple[int, ...]]] = {}
    for text in offer._legal(seat, pile):
        if isinstance(reading := read(text, shape), Reading):
            by_ending.setdefault("" if shape.has_amount else reading.ending, []).append(
                reading.cards
            )
    for ending, listed in by_ending.items():
        groups = [[CODES[number] for number in cards] for cards in dict.fromkeys(listed)]
        if is_from_hand:
            sizes = {"fewest": min(map(len, groups)), "most": max(map(len, groups))}
            among = list(dict.fromkeys(code for group in groups for code in group))
            yield button(ending, ending, cards=sizes | {"among": among, "groups": groups})
        else:  # any cards are another pile's, and each group of them is a button
            for cards, codes in zip(dict.fromkeys(listed), groups, strict=True):
                yield button(
                    " ".join([*codes, ending]).strip(), f"{in_symbols(cards)} {ending}".strip()
                )


def _pressed_pile(hand: Round, offer: games.Offer) -> int | None:
    if offer.source is not None:
        return offer.source._index
    stacks = [p for p in hand.cloth.piles if p.face_up and p.kind == "stack" and p.owner is None]
    return {"draw": STOCK, "take": stacks[0]._index if len(stacks) == 1 else None}.get(offer.word)


def _amounts(hand: Round, seat: int, amounts: range) -> dict[str, Any] | None:
    if not amounts:
        return None
    least, most, facts = amounts[0], amounts[-1], hand.state.facts
    wanted = {"Least": least}
    pot, owed = facts.get("Pot"), facts.get("To call", 0)
    bet, chips = (hand.state.seat_facts[seat].get(name, 0) for name in ("Bet", "Chips"))
    if all(isinstance(each, int) for each in (pot, owed, bet, chips)):
        wanted |= {
            name: bet + owed + round(part * (pot + owed)) for name, part in _POT_SHARES.items()
        }
        wanted["All in"] = bet + chips
    labels = {most: "Most"} | {amount: name for name, amount in wanted.items() if amount in amounts}
    shortcuts = [{"label": labels[amount], "amount": amount} for amount in sorted(labels)]
    return {
        "least": least,
        "most": most,
        "step": amounts.step,
        "shortcuts": shortcuts * (least < most),
    }
