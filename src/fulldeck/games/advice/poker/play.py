"""The two poker players. Neither is a solver, and neither remembers an earlier hand."""

from collections.abc import Iterator
from random import Random

from fulldeck.games import View
from fulldeck.games._cards.events import Moved
from fulldeck.games.advice.poker.plans import plan_for, streets_left
from fulldeck.games.advice.poker.ranges import Ranges
from fulldeck.games.advice.poker.spots import RAISES, Spot, read_betting
from fulldeck.games.advice.poker.starts import cards_to_keep

# How much of each kind of move is taken to be made with any cards at all.
_WILD_RAISES, _WILD_CALLS, _WILD_OWN_MOVES = 0.12, 0.3, 0.05
_BIG_POT = 150  # big blinds


def advise(view: View) -> Iterator[str]:
    """A plain player: takes the others' cards to be any, bets good hands, and never bluffs."""
    if routine := _routine(view):
        yield routine
        return
    _, spot = read_betting(view)
    ranges, rivals = Ranges(view), spot.rivals[:2]
    ranges.deal(spot)
    share = ranges.share_against(rivals, Random(view.hand.code), 100)
    is_raised = spot.owed > view.rulebook.stakes(view.hand_number)[1]
    if share * (len(rivals) + 1) > (1.55 if is_raised else 1.25):
        yield _raise(view, _amount(spot, 0.5))
    else:  # the larger the bet, the more it must mean
        needed = 1.7 * spot.price if spot.price > 0.36 else spot.price
        yield _stay(view) if share > needed else _leave(view)


def play_strongly(view: View, chance: Random) -> str:
    """Reads a range into every seat, its own included, and plays its hand as a part of that."""
    if routine := _routine(view):
        return routine
    if "bring in" in view.moves:  # with any cards, so that it says nothing
        return "bring in"
    past, spot = read_betting(view)
    ranges = _read_ranges(view, past, spot)
    amount = _usual_amount(view, spot)
    plan, holding = plan_for(view.rulebook.game, spot, amount, ranges), ranges.own_holding()
    raises = _can_raise(view) and chance.random() < plan.raises(holding)
    is_defender = holding.strength >= plan.to_defend
    if spot.is_unopened or not spot.owed:
        if raises:
            return _raise(view, amount)
        return _stay(view) if is_defender else _leave(view)

    # Most of those who have not yet put in a chip of their own accord will fold.
    entered = {move.seat for _, move in past if move.word != "bring in"}
    rivals = [seat for seat in spot.rivals if spot.street or seat in entered]
    share = ranges.share_against(rivals, chance, 600 // (len(rivals) + 1))
    is_bluff = holding.strength < plan.to_value_bet
    if raises and (is_bluff or share > 1.05 / (len(rivals) + 1)):
        return _raise(view, amount)
    return _stay(view) if share >= _share_needed(view, spot, is_defender) else _leave(view)


def _read_ranges(view: View, past: list[tuple[Spot, Moved]], now: Spot) -> Ranges:
    ranges, street = Ranges(view), None
    for spot, move in [*past, (now, None)]:
        if spot.street != street:
            street = spot.street
            ranges.deal(spot)
            ranges.rate()
        if move is None or move.word == "fold":
            continue
        if move.word in RAISES:
            plan = plan_for(view.rulebook.game, spot, int(move.ending), ranges)
            likelihood, wild = plan.raises, _WILD_RAISES
        elif spot.is_unopened:  # people limp with anything
            continue
        else:
            plan = plan_for(view.rulebook.game, spot, _usual_amount(view, spot), ranges)
            likelihood, wild = plan.calls, _WILD_CALLS
        ranges[spot.seat].weigh(likelihood, _WILD_OWN_MOVES if spot.seat == now.seat else wild)
    return ranges


def _share_needed(view: View, spot: Spot, is_defender: bool) -> float:
    """A hand that the range must defend gets the benefit of the doubt, until the pot is big."""
    doubt = 1.12
    if is_defender:
        blinds = (spot.pot + spot.owed) / view.rulebook.stakes(view.hand_number)[1]
        doubt = (0.75 if spot.street else 0.9) + 0.4 * min(1, blinds / _BIG_POT)
        if spot.street and spot.raises > 1:
            doubt += 0.1
    if spot.bet + spot.owed >= spot.most or not streets_left(view.rulebook.game, spot):
        return spot.price * (doubt if spot.street else 1)
    lost = 0.1 if spot.has_position else 0.2  # of the share, to later bets
    if spot.street and view.rulebook.limit == "fixed":  # it looks cheap, but more bets must be met
        lost = 0.3
    if not spot.street:
        lost += 0.05 + 0.025 * spot.waiting
    return spot.price * doubt / (1 - lost)


def _usual_amount(view: View, spot: Spot) -> int:
    """The same with any cards, so that it gives nothing away."""
    if view.rulebook.limit == "fixed":
        big = view.rulebook.stakes(view.hand_number)[1]
        is_late = spot.street >= 2 or not streets_left(view.rulebook.game, spot)
        return int(spot.bet + spot.owed + (2 * big if is_late else big))
    amount = _amount(spot, 0.9 if spot.raises == 1 and not spot.street else 0.7)
    is_committed = amount > (0.2 if spot.is_unopened else 0.45) * spot.most
    if is_committed:
        return spot.most if view.rulebook.limit == "no" else _amount(spot, 1)
    return amount


def _amount(spot: Spot, of_pot: float) -> int:
    return spot.bet + spot.owed + round(of_pot * (spot.pot + spot.owed))


def _routine(view: View) -> str | None:
    if "buy in" in view.moves:
        return "buy in"
    if "stand pat" not in view.moves:
        return None
    thrown = view.hand - cards_to_keep(view.rulebook.game, list(view.hand))
    return f"discard {thrown.code}" if thrown else "stand pat"


def _can_raise(view: View) -> bool:
    return any(offer.amounts for offer in view.offers)


def _raise(view: View, amount: int) -> str:
    """Or the nearest thing that the rules allow."""
    for offer in view.offers:
        if offer.amounts:
            return f"{offer.word} {min(max(amount, offer.amounts[0]), offer.amounts[-1])}"
    return _stay(view)


def _stay(view: View) -> str:
    return next(move for move in ("check", "call", "bring in") if move in view.moves)


def _leave(view: View) -> str:
    return "fold" if "fold" in view.moves else _stay(view)
