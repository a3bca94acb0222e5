"""How a sound player splits a range in a spot. The bot plays by this, and reads others by it."""

from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

from fulldeck import poker
from fulldeck.games.advice.poker.ranges import Holding, Ranges
from fulldeck.games.advice.poker.spots import Spot

# Bluffs, as a share of those that would make a call break even. Most players bluff too little,
# and give up too easily in a pot that nobody has yet bet at.
_RIVALS_BLUFFS, _OWN_FIRST_BLUFFS, _OWN_LATER_BLUFFS = 0.7, 1.25, 0.8


class Plan(NamedTuple):
    to_value_bet: float  # the least strength
    to_bluff: float  # the least promise
    to_defend: float  # the least strength
    eagerness: float  # how often a hand that may raise does so; the rest protect checks and calls

    def raises(self, holding: Holding) -> float:
        may_raise = holding.strength >= self.to_value_bet or holding.promise >= self.to_bluff
        return self.eagerness if may_raise else 0

    def calls(self, holding: Holding) -> float:
        """Or checks."""
        return 1 - self.raises(holding) if holding.strength >= self.to_defend else 0


def streets_left(game: poker.Game, spot: Spot) -> int:
    if game.face_up:
        return 4 - spot.street
    return (3 if game.board_size else 1) - spot.street


def plan_for(game: poker.Game, spot: Spot, amount: int, ranges: Ranges) -> Plan:
    """If any raise is to this amount."""
    own, rivals = ranges[spot.seat], [ranges[seat] for seat in spot.rivals]
    risk = max(1, min(amount, spot.most) - spot.bet)
    if spot.is_unopened:
        share = _opening_share(game, spot, risk)
        to_open = fmean(rival.cut(share).strength for rival in rivals)
        has_company = spot.waiting <= 1 or spot.waiting < len(spot.rivals) - bool(game.face_up)
        to_limp = fmean(rival.cut(min(0.85, 1.5 * share)).strength for rival in rivals)
        return Plan(to_open, inf, to_limp if has_company else inf, 1)

    left, to_call = streets_left(game, spot), max(0, risk - spot.owed)
    to_defend = -inf
    if spot.owed:
        folds = _folds(spot, left, spot.risked, spot.pot - spot.risked, spot.owed)
        # The duty to defend is shared, and falls more on those who act late.
        sharers = sqrt(spot.defenders * max(1, len(spot.rivals)))
        to_defend = own.cut(1 - folds ** (1 / sharers)).strength

    # A value bet beats about half of the hands that call it.
    called = 1 - _folds(spot, left, risk, spot.pot, to_call)
    share = max(0.07, min(0.28, 0.42 * called) if spot.raises else min(0.4, 0.56 * called))
    if spot.street:
        share /= sqrt(len(spot.rivals))
    to_value_bet = max(rival.cut(share).strength for rival in rivals)

    # There are more bluffs with bets to come, and fewer into a crowd or after a raise.
    price = min(0.4, to_call / (spot.pot + risk + to_call))
    bluffs = price / (1 - price) / len(spot.rivals)
    if spot.seat != ranges.viewer:
        bluffs *= _RIVALS_BLUFFS
    else:
        bluffs *= _OWN_LATER_BLUFFS if spot.is_contested or not spot.street else _OWN_FIRST_BLUFFS
    if spot.street and amount < spot.most:
        bluffs *= 1 + 0.5 * min(left, 2)
    weaker = [each for each in own.holdings if each.strength < to_value_bet]
    bluffs *= own.mean(lambda each: each.strength >= to_value_bet) * 0.7**spot.raises
    to_bluff = inf
    if weaker and bluffs and spot.can_bluff:
        to_bluff = own.cut(bluffs, sorted(weaker, key=lambda each: -each.promise)).promise
    return Plan(to_value_bet, to_bluff, to_defend, _eagerness(spot, left))


def _opening_share(game: poker.Game, spot: Spot, risk: int) -> float:
    """From 80% on the button with one rival, to 10% first of nine. Less, for a great raise."""
    limpers = len(spot.rivals) - spot.waiting
    share = 0.82 / max(1, spot.waiting + min(limpers, 1) + limpers)
    if game.face_up or not spot.has_position:
        share = min(share, 0.5)
    return share * min(1, sqrt(2.5 * max(1, spot.pot) / risk))


def _folds(spot: Spot, left: int, risk: int, pot: int, to_call: int) -> float:
    """How often a bet may win the pot at once, before it pays with any cards."""
    luck = 0.08 if spot.street else 0.2  # the share that a bluff still has when it is called
    loss = max(risk / 3, risk - luck * (pot + risk + to_call)) if left else risk
    return loss / max(1, loss + pot)


def _eagerness(spot: Spot, left: int) -> float:
    if spot.is_before_raiser:
        return 0.15
    if not spot.street:
        return 1
    if spot.owed:
        return 0.7 if left else 1
    return 0.85 if left or spot.waiting else 1
