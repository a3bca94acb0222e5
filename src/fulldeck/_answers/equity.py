"""Equity and ranges."""

from dataclasses import asdict
from itertools import chain
from math import fsum
from typing import Any

from fulldeck import CardError, Hand, poker
from fulldeck._answers.cards import Answer, codes
from fulldeck._ranking.games import FLOP_SIZE
from fulldeck.card import CARDS, Card
from fulldeck.poker._outs import why_no_outs
from fulldeck.poker._ranges.holdem import square
from fulldeck.poker._ranges.pairs import listed


def equity(
    players: list[Any], board: Hand, dead: Hand, game: str | None, by: str | None, **how: Any
) -> Answer:
    """`how` goes to `poker.equity`. A breakdown `by` hand or card is always exact."""
    asked: dict[str, Any] = {"dead": dead, "game": game}
    asked |= {name: how.pop(name, None) for name in ("workers", "progress", "max_seconds")}
    written = [each if isinstance(each, str) else Hand(each).code for each in players]
    result = poker.equity(players, board, **asked, **(how | {"exact": True} if by else how))
    answer = _with_outs(result, written, board, dead, game)
    if by == "hand":
        answer |= _by_hand(poker.equity_by_hand(players, board, **asked), game)
    if by == "card":
        cases = poker.equity_by_card(players, board, **asked)
        answer["by_card"] = {card.code: case._asdict() for card, case in cases.items()}
    return answer


def _with_outs(
    result: poker.Equity, players: list[str], board: Hand, dead: Hand, game: str | None
) -> Answer:
    """With each seat's outs, if the cards known allow any."""
    rules, sizes = poker.find_game(game), [len(known_cards(player)) for player in players]
    outs: list[Answer | None] = [None] * len(players)
    are_whole = not rules.board_size or (len(set(sizes)) == 1 and sizes[0] in rules.hole_sizes)
    if are_whole and not why_no_outs(rules, sizes, len(board)):
        outs = [
            {"leads": seat.leads, "win": codes(seat.win), "tie": codes(seat.tie)}
            for seat in poker.outs(players, board, dead=dead, game=game)
        ]
    seats = zip(players, result.players, outs, strict=True)
    listed = [{"hand": hand} | asdict(found) | {"outs": own} for hand, found, own in seats]
    return asdict(result) | {"players": listed}


def _by_hand(cases: dict[tuple[Card, ...], poker.Case], game: str | None) -> Answer:
    """With the grid of hands such as AKs, each null if the first seat cannot hold it."""
    grid: dict[str, Answer | None] = {}
    for name, hands in chain(*square(poker.find_game(game).ranking.values)):
        own = [cases[key] for a, b in listed(hands) if (key := (CARDS[a], CARDS[b])) in cases]
        chance = fsum(case.chance for case in own)
        mean = fsum(case.equity * case.chance / chance for case in own)
        grid[name] = {"equity": mean, "chance": chance} if own else None
    return {
        "by_hand": {"".join(codes(hand)): case._asdict() for hand, case in cases.items()},
        "grid": grid,
    }


def hand_range(hands: poker.Range, board: Hand, game: str | None) -> Answer:
    rules = poker.find_game(game)
    meets_a_board = hands and rules.name == "holdem" and FLOP_SIZE <= len(board) <= rules.board_size
    return {
        "text": str(hands),
        "count": len(hands),
        "weight": sum(hands.values()),
        "grid": dict(chain(*hands.grid())) if rules.is_like_holdem else None,
        "combinations": {"".join(codes(cards)): weight for cards, weight in hands.items()},
        "hits": poker.hits(hands, board) if meets_a_board else None,
    }


def is_blank(player: str | list[str]) -> bool:
    """Neither cards nor a range, such as "" or ",". The library would deal it a random hand."""
    try:
        return not Hand(player)
    except CardError:
        return False


def known_cards(player: str) -> Hand:
    """No cards, for a player who is not written as cards."""
    try:
        return Hand(player)
    except CardError:
        return Hand()
