"""Equity and ranges."""

from dataclasses import asdict

from fulldeck import CardError, Hand, poker
from fulldeck._answers.cards import Answer, codes
from fulldeck.poker._outs import why_no_outs


def equity(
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
