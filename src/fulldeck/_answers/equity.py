"""Equity and ranges."""

from dataclasses import asdict

from fulldeck import CardError, Hand, poker
from fulldeck._answers.cards import Answer, codes
from fulldeck._ranking.games import FLOP_SIZE


def equity(
    result: poker.Equity, players: list[str], board: Hand, dead: Hand, game: str | None
) -> Answer:
    """With each seat's outs, if all the hands are known and the board is a flop or a turn."""
    rules, sizes = poker.find_game(game), {len(known_cards(player)) for player in players}
    outs: list[Answer | None] = [None] * len(players)
    all_known = len(sizes) == 1 and min(sizes) in rules.hole_sizes
    if all_known and FLOP_SIZE <= len(board) < rules.board_size:
        outs = [
            {"leads": seat.leads, "win": codes(seat.win), "tie": codes(seat.tie)}
            for seat in poker.outs(players, board, dead=dead, game=game)
        ]
    seats = zip(players, result.players, outs, strict=True)
    listed = [{"hand": hand} | asdict(found) | {"outs": own} for hand, found, own in seats]
    return asdict(result) | {"players": listed}


def hand_range(hands: poker.Range) -> Answer:
    return {
        "count": len(hands),
        "weight": sum(hands.values()),
        "grid": {name: share for row in hands.grid() for name, share in row},
        "combinations": {"".join(codes(cards)): weight for cards, weight in hands.items()},
    }


def known_cards(player: str) -> Hand:
    """No cards, for a player who is not written as cards."""
    try:
        return Hand(player)
    except CardError:
        return Hand()
