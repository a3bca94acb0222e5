"""The two poker players. Neither is a solver, and neither remembers an earlier hand."""

from collections.abc import Iterator
from random import Random

from fulldeck.games import View
from fulldeck.games._cards.events import Moved
from fulldeck.games.advice.poker.plans import narrow, plan_for, streets_left
from fulldeck.games.advice.poker.ranges import Ranges
from fulldeck.games.advice.poker.spots import RAISES, Spot, read_betting
from fulldeck.games.advice.poker.starts import cards_to_keep


def advise(view: View) -> Iterator[str]:
    """A plain player: takes the others' cards to be any, bets good hands, and never bluffs."""
    if routine := _routine(view):
        yield routine
        return
    _, spot = read_betting(view)
    ranges, rivals = Ranges(view, (spot.seat, *spot.rivals)), spot.rivals[:2]
    ranges.deal(spot.street)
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
    ranges = Ranges(view, (now.seat, *now.rivals))
    for street in range(now.street + 1):
        ranges.deal(street)
        ranges.rate()
        for spot, move in past:
            is_raise = move.word in RAISES
            is_telling = is_raise or not spot.is_unopened  # people limp with anything
            if spot.street == street and spot.seat in ranges and is_telling:
                amount = int(move.ending) if is_raise else _usual_amount(view, spot)
                plan = plan_for(view.rulebook.game, spot, amount, ranges)
                narrow(ranges[spot.seat], plan, move.word)
    return ranges


def _share_needed(view: View, spot: Spot, is_defender: bool) -> float:
    """A hand that the range must defend gets the benefit of the doubt, but not for a stack."""
    is_all_in = spot.bet + spot.owed >= spot.most
    left = streets_left(view.rulebook.game, spot)
    if is_all_in or not left:
        return spot.price * ((0.9 if left else 0.75) if is_defender else 1.12)
    lost = 0.1 if spot.has_position else 0.2  # of the share, to later bets
    if not spot.street:
        lost += 0.08 + 0.02 * spot.waiting
    if view.rulebook.limit == "fixed":
        lost *= 0.8
    doubt = (0.7 if spot.street else 0.85) if is_defender else 1.05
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
