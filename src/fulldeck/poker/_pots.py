"""Who is paid what: main and side pots."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fulldeck import sort_keys
from fulldeck._ranking.games import check_cards, find_game
from fulldeck._ranking.hand_rank import HandRank
from fulldeck._ranking.rankings import ACE_TO_FIVE
from fulldeck._ranking.wild import wild_numbers
from fulldeck.errors import ArgumentError, PokerError, quoted
from fulldeck.hand import Cards, CardSet, Hand
from fulldeck.poker._money import Money, checked_money, in_chips
from fulldeck.poker._showdown import judged, seats_of, showdown

_MOST_SEATS = 100
ACE_HIGH_BY_SUIT = sort_keys.by(suits="c d h s")
ACE_LOW_BY_SUIT = sort_keys.by(ranks="A 2 3 4 5 6 7 8 9 T J Q K", suits="c d h s")


@dataclass(frozen=True)
class Pot:
    """An `amount` that these `seats` play for. `paid` has an entry for every seat at the table."""

    amount: Money
    seats: tuple[int, ...]
    paid: tuple[Money, ...]
    reason: str


@dataclass(frozen=True)
class Settlement:
    """What each seat is paid, and the pots: the main one first, and uncalled bets last."""

    paid: tuple[Money, ...]
    pots: tuple[Pot, ...]


class Payout(NamedTuple):
    seats: list[int]  # that play for the pot
    won: dict[int, int]  # in chips, by seat
    reason: str
    low: Mapping[int, int] = {}  # the part of that which is for the low half


def settle(
    hands: Iterable[Cards | None],
    stakes: Iterable[Money | str],
    board: Cards | None = None,
    *,
    game: str | None = None,
    chip: Money | str = 1,
    dead_money: Money | str = 0,
    wild: CardSet | None = None,
) -> Settlement:
    """Pay out a hand. `stakes` is all that each seat put in, and None is a folded hand.

    >>> settle(["Ah Kd", None, "Qh Qd"], stakes=[20, 60, 200], board="Ac 9d 7s 4h 2c").paid
    (60, 0, 220)
    """
    held = [None if hand is None else Hand(hand) for hand in seats_of(hands)]
    if isinstance(stakes, str) or not isinstance(stakes, Iterable):
        raise ArgumentError(f"give a list of stakes, such as [20, 60], not {quoted(stakes)}")
    amounts = [checked_money(stake, "a stake") for stake in seats_of(stakes)]
    if not len(amounts) == len(held) <= _MOST_SEATS:
        raise ArgumentError(
            f"give one stake for each of up to {_MOST_SEATS} hands, "
            f"not {len(amounts)} for {len(held)}"
        )
    (dead, *staked), as_money = in_chips(
        [checked_money(dead_money, "dead money"), *amounts], checked_money(chip, "the chip")
    )
    live = {seat: hand for seat, hand in enumerate(held) if hand is not None}
    ranks = _ranks(live, Hand(board or ()), game, wild)
    paid_out, uncalled = payouts(dict(enumerate(staked)), list(live), ranks, dead)
    for seat, chips in uncalled.items():
        paid_out.append(Payout([seat], {seat: chips}, "An uncalled bet is returned"))
    pots, totals = [], [0] * len(held)
    for seats, won, reason, _ in paid_out:
        paid = [won.get(seat, 0) for seat in range(len(held))]
        totals = [total + more for total, more in zip(totals, paid, strict=True)]
        pots.append(Pot(as_money(sum(paid)), tuple(seats), tuple(map(as_money, paid)), reason))
    return Settlement(tuple(map(as_money, totals)), tuple(pots))


def _ranks(
    live: dict[int, Hand], board: Hand, game: str | None, wild: CardSet | None
) -> dict[int, HandRank]:
    rules = find_game(game)
    if not live:
        raise PokerError("every hand has folded, so nobody can be paid")
    if len(live) == 1:  # it wins unseen, at any street
        check_cards(rules, sum(live.values(), board), wild_numbers(rules, wild))
        return {}
    if 0 < len(board) < rules.board_size:
        raise PokerError(f"a pot is paid on a whole board of {rules.board_size}, not {len(board)}")
    return dict(zip(live, showdown(live.values(), board, game=game, wild=wild).ranks, strict=True))


def payouts(
    staked: dict[int, int], live: list[int], ranks: dict[int, HandRank], dead: int = 0
) -> tuple[list[Payout], dict[int, int]]:
    """The pots, the main one first, and each seat's uncalled chips. `live` is in order of play."""
    # A stake plays only as far as another seat matched it, and a live hand could win it.
    matched = sorted([0, *staked.values()])[-2]
    ceiling = min(matched, max([staked[seat] for seat in live]))
    pots, paid = [], 0
    for level in sorted({min(staked[seat], ceiling) for seat in live}):
        amount = dead + sum([min(stake, level) for stake in staked.values()]) - paid
        seats = [seat for seat in live if staked[seat] >= level]
        if amount and len(seats) == 1:
            pots.append(Payout(seats, {seats[0]: amount}, "No other hand is left in this pot"))
        elif amount:
            pots.append(_divided(amount, seats, [ranks[seat] for seat in seats]))
        paid += amount
    return pots, {seat: stake - ceiling for seat, stake in staked.items() if stake > ceiling}


def _divided(amount: int, seats: list[int], ranks: list[HandRank]) -> Payout:
    result = judged(ranks)
    if len(result.winners) == 1 and not result.low_winners:
        return Payout(seats, {seats[result.winners[0]]: amount}, result.reason)
    high = _odd_chip_order(result.high_winners, ranks, low=ranks[0]._ranking is ACE_TO_FIVE)
    low = _odd_chip_order(result.low_winners, ranks, low=True)
    halves = [high, low] if low else [high]
    half, spare = divmod(amount, len(halves))
    shares, odd = [0] * len(seats), [0] * len(seats)
    for winners in halves:
        each, left_over = divmod(half, len(winners))
        for place in winners:
            shares[place] += each
        for _ in range(left_over + spare):  # no winner gets a second while another has none
            odd[min(winners + high, key=odd.__getitem__)] += 1
        spare = 0  # it went to the high half
    won = {seat: chips for at, seat in enumerate(seats) if (chips := shares[at] + odd[at])}
    for_low = {seats[at]: half // len(low) + (0 if at in high else odd[at]) for at in low}
    return Payout(seats, won, result.reason, for_low)


def _odd_chip_order(winners: tuple[int, ...], ranks: list[HandRank], *, low: bool) -> list[int]:
    """Who has first claim on an odd chip. Stud has no button, so there the cards decide."""
    if not ranks[0]._game.face_up:
        return list(winners)
    if low:
        return sorted(winners, key=lambda place: min(map(ACE_LOW_BY_SUIT, ranks[place]._hole)))
    return sorted(winners, key=lambda place: -max(map(ACE_HIGH_BY_SUIT, ranks[place]._hole)))
