"""Which moves an offer allows, and the rule against any other."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fulldeck.errors import ArgumentError
from fulldeck.games._cards.masks import EVERY_CARD, SYMBOLS, mask_of, numbers_of
from fulldeck.games._cards.pile import Pile
from fulldeck.games._words.moves import Reading, read, with_all_choices
from fulldeck.games.offers import Move, Offer, OfferView, Only
from fulldeck.hand import to_cards

_MOST_JUDGED = 50_000


def open_to(seat: int, offer: Offer, pile: Pile) -> list[OfferView]:
    """What is left of an offer for a seat that takes its cards from this pile."""
    if offer._fixed is not None:
        return offer._fixed
    view = None if isinstance(offer.refuse, str) else _unrefused(offer, pile)
    views = [] if view is None else [view]
    if view is not None and (offer.refuse is not None or offer._holds):
        return _less_refusals(view, seat, offer, pile)
    if not (offer._shape.has_cards or offer.rules or offer._holds):
        offer._fixed = views
    return views


def by_source(view: OfferView, piles: Sequence[Pile], reach: Pile) -> Iterator[OfferView]:
    """A view of several piles' cards, as one for each pile that has any of them."""
    left = set(view._numbers)
    for pile in piles:
        numbers = sorted(left.intersection(_within(pile, reach)))
        if numbers:
            left.difference_update(numbers)
            groups = view._groups and [(number,) for number in numbers]
            yield replace(
                view, source=pile._index, _numbers=numbers, _groups=groups, _readings=None
            )


def run_from(piles: Sequence[Pile], reach: Pile, number: int) -> tuple[Pile, list[int]]:
    """The first pile with the card in reach, and the positions of it and any that go along."""
    pile = next(pile for pile in piles if number in _within(pile, reach))
    copies = [p for p in pile._positions if p in reach._positions and pile._numbers[p] == number]
    at = pile._positions.index(copies[-1])
    return pile, pile._positions[at:] if pile.kind == "column" else pile._positions[at : at + 1]


def _within(pile: Pile, reach: Pile) -> list[int]:
    if not pile._mask & reach._mask:
        return []
    return [pile._numbers[position] for position in pile._positions if position in reach._positions]


def _unrefused(offer: Offer, pile: Pile) -> OfferView | None:
    groups = None if offer._groups is None else _groups_of(offer)
    if groups == []:
        return None
    numbers: list[int] = []
    sizes: Sequence[int] = offer._sizes
    if offer._shape.has_cards:
        numbers = numbers_of(_allowed(offer.rules, pile._mask))
        if not numbers and 0 not in sizes and groups is None:
            return None
        if len(pile._positions) > pile._mask.bit_count():  # it holds copies
            numbers = sorted([card.number for card in pile if card.number in numbers])
        sizes = sizes[: bisect(sizes, len(numbers))]
    if offer.rules and 0 in sizes and isinstance(under_rules(offer.rules, 0, pile._mask), str):
        sizes = sizes[1:]
    if groups is not None:
        groups = [each for each in groups if all(each.count(n) <= numbers.count(n) for n in each)]
        sizes, numbers = _sizes_and_cards(groups)
    if not sizes or (offer.amounts is not None and not offer.amounts):
        return None
    return OfferView(
        offer.word,
        sizes,
        offer.other,
        offer.choices,
        offer.amounts,
        None if offer.source is None else offer.source._index,
        None if offer.to is None else offer.to._index,
        None if offer.pressed_on is None else offer.pressed_on._index,
        offer.label,
        offer.passive,
        offer.for_bots,
        offer.shortcuts,
        offer._shape,
        numbers,
        groups,
    )


def _less_refusals(view: OfferView, seat: int, offer: Offer, pile: Pile) -> list[OfferView]:
    """`refuse` judges only whole moves. Choices that keep the same cards share a view."""
    if view.count > _MOST_JUDGED:
        raise ArgumentError(
            f"{offer.word!r} has over {_MOST_JUDGED:,} moves for refuse to judge; "
            "give cards=[...], a list of the groups that are allowed"
        )
    kept = [each for each in view._listed() if not _own_objection(offer, seat, each, pile)]
    groups_by_choice: dict[int | None, dict[tuple[int, ...], None]] = {}
    for reading in kept:
        groups_by_choice.setdefault(reading.choice, {})[reading.cards] = None
    places_by_groups: dict[tuple[tuple[int, ...], ...], list[int]] = {}
    for place, cards in groups_by_choice.items():
        places_by_groups.setdefault(tuple(cards), []).extend([] if place is None else [place])
    views = []
    for groups, places in places_by_groups.items():
        sizes, numbers = _sizes_and_cards(groups)
        views.append(
            replace(
                view,
                sizes=sizes,
                choices=view.choices and tuple([view.choices[place] for place in places]),
                _shape=view._shape._replace(choices=tuple([view.endings[p] for p in places])),
                _numbers=numbers,
                _groups=groups if view._shape.has_cards else None,
                _readings=None if places else kept,
            )
        )
    return views


def judge(seat: int, offer: Offer, reading: Reading, pile: Pile) -> str | int:
    """The rule that a move breaks; or else the cards that it shows the pile to lack."""
    cards, held, named = reading.cards, pile._mask, reading.mask
    if isinstance(offer.refuse, str):
        return offer.refuse
    if named & ~held and offer._sources:
        return f"The {SYMBOLS[numbers_of(named & ~held)[0]]} is not free to move"
    if named & ~held:
        return f"There is no {SYMBOLS[numbers_of(named & ~held)[0]]} in {_name_of(offer)}"
    if len(cards) > named.bit_count():
        in_pile = [pile._numbers[position] for position in pile._positions]
        for number in cards:
            if cards.count(number) > in_pile.count(number):
                return f"There is no other {SYMBOLS[number]} in {_name_of(offer)}"
    if offer._groups is None and len(cards) not in offer._sizes:
        return _wrong_size(offer, len(cards))
    if offer.amounts is not None and reading.amount not in offer.amounts:
        return _wrong_amount(offer.word, offer.amounts)
    lacking = under_rules(offer.rules, named, held) if offer.rules else 0
    if isinstance(lacking, str):
        return lacking
    if rule := _own_objection(offer, seat, reading, pile):
        return rule
    if offer._groups is not None and cards not in (_groups_of(offer) or ()):
        return f"You cannot {offer.word} {'that card' if len(cards) == 1 else 'those cards'}"
    return lacking


def rule_against_card(seat: int, offer: Offer, number: int, pile: Pile) -> str:
    """Why a card of the pile is in none of an offer's moves."""
    rule = under_rules(offer.rules, 1 << number, pile._mask)
    if isinstance(rule, str):
        return rule
    reading = offer._shape.reading((number,), 0 if offer._shape.choices else None, 0)
    return (
        _own_objection(offer, seat, reading, pile)
        or f"You cannot {offer.word} the {SYMBOLS[number]}"
    )


def rule_against_moving(seat: int, takers: Sequence[tuple[Offer, Pile]], number: int) -> str:
    """Why none of these offers, each with the cards in its reach, takes a card."""
    reaching = [(offer, reach) for offer, reach in takers if reach._mask >> number & 1]
    if not reaching:
        return f"The {SYMBOLS[number]} is not free to move"
    for offer, reach in reaching:
        if _allowed(offer.rules, reach._mask) >> number & 1:  # it fits, and is refused all the same
            return rule_against_card(seat, offer, number, reach)
    places = {
        offer.to.name.rstrip(" 0123456789"): 0 for offer, _ in reaching if offer.to is not None
    }
    return f"The {SYMBOLS[number]} fits on no {' or '.join(places)}"


def misreading(text: str, offer: Offer, fault: str, offered: Sequence[Offer]) -> str:
    """What is wrong with text that starts with an offer's word, and reads as no offer's move."""
    if offer.other is not None:
        example = offer._shape.reading((), 0, 0).text
        return f"Name a seat that you can {offer.word}, as in {example!r}"
    if not offer.choices:
        return fault
    again = read(text, with_all_choices(offer._shape, [each._shape for each in offered]))
    return again if isinstance(again, str) else fault


def claimed_by(offer: Offer, reading: Reading) -> int:
    """The cards, one of which a move under `Holds` shows its player to have."""
    return mask_of(offer.choices[reading.choice or 0])


def under_rules(rules: Sequence[Only], named: int, held: int) -> str | int:
    """The rule that these cards break; or else the cards that playing them shows a lack of."""
    allowed, lacking = EVERY_CARD, 0
    for rule in rules:
        wanted = allowed & rule._mask
        if named and named & wanted == named:
            allowed = wanted
        elif rule._gives_way and not held & wanted:
            lacking |= wanted
        elif named or rule._gives_way:
            return rule.rule
    return lacking


def _allowed(rules: Sequence[Only], held: int) -> int:
    for rule in rules:
        if held & rule._mask or not rule._gives_way:
            held &= rule._mask
    return held


def _own_objection(offer: Offer, seat: int, reading: Reading, pile: Pile) -> str | None:
    if offer._holds and not pile._mask & claimed_by(offer, reading):
        return offer._holds.rule
    if callable(offer.refuse):
        return offer.refuse(Move(seat, offer, reading))
    return offer.refuse


def _groups_of(offer: Offer) -> list[tuple[int, ...]] | None:
    if offer._groups is None:
        return None
    groups = offer._groups()
    if not groups:
        return []
    return sorted({tuple(sorted([card.number for card in to_cards(group)])) for group in groups})


def _sizes_and_cards(groups: Sequence[tuple[int, ...]]) -> tuple[list[int], list[int]]:
    return sorted({len(group) for group in groups}), sorted({n for group in groups for n in group})


def _name_of(offer: Offer) -> str:
    if offer.source is None:
        return "your hand"
    return "that hand" if offer.source.name == "hand" else f"the {offer.source.name}"


def _wrong_size(offer: Offer, size: int) -> str:
    if not offer._sizes:
        return f"You cannot {offer.word}"
    least, most = offer._sizes[0], offer._sizes[-1]
    many = str(least) if least == most else f"{least} to {most}"
    return f"You must {offer.word} {many} {'card' if most == 1 else 'cards'}, and not {size}"


def _wrong_amount(word: str, amounts: range) -> str:
    if not amounts:
        return f"You cannot {word}"
    if amounts[0] == amounts[-1]:
        return f"You can {word} only {amounts[0]}"
    steps = "" if amounts.step == 1 else f", in steps of {amounts.step}"
    return f"You can {word} from {amounts[0]} to {amounts[-1]}{steps}"
