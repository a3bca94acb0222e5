"""How the later cards are dealt, whether the chips are ours or the players' own."""

from fulldeck import Hand, packs, poker
from fulldeck._ranking.games import FLOP_SIZE
from fulldeck.games import Move, Pile, Route, State
from fulldeck.games._cards.tracker import Plan
from fulldeck.games.rules.folding import FOLD_ROUTES

STUD_CARDS = 7
THIRD_STREET = 3
BOARD_PLAN = ("burn", "board", "board", "board", "burn", "board", "burn", "board")
ROUTES = (Route("hand", "shown"), *FOLD_ROUTES)
DRAW_ROUTES = (
    *ROUTES,
    Route("hand", "muck", move="discard"),
    Route("stock", "hand", after="discard", cards="same"),
)


def expose_board(state: State, game: poker.Game, burn: Pile, board: Pile) -> None:
    """In Courchevel, the flop is begun before any bet."""
    if game.exposed:
        state.draw(burn)
        state.draw(board, game.exposed)


def deal_board(state: State, burn: Pile, board: Pile) -> None:
    """The flop or the rest of it, or else the turn or the river."""
    if not 0 < len(board) < FLOP_SIZE:
        state.draw(burn)
    state.draw(board, max(1, FLOP_SIZE - len(board)))


def deal_stud_street(
    state: State, game: poker.Game, live: list[int], shown: list[Pile], board: Pile | None = None
) -> Hand:
    """Deal each live seat a card. If the pack is short, deal and return one that they share."""
    if len(state.stock) < len(live):
        if board is None:
            board = state.pile("board", "spread", face_up=True)
        state.tell("The pack is short, so everyone shares the last card")
        return state.draw(board)
    for seat in live:
        hand = state.hands[seat]
        is_face_up = len(hand) + len(shown[seat]) in game.face_up
        state.draw(hand)
        if is_face_up:
            state.move(hand, shown[seat], 1)
    return Hand()


def replace_discards(state: State, move: Move) -> None:
    if move.cards:
        state.draw(state.hands[move.seat], len(move.cards))


def stud_plan(players: int) -> Plan:
    """If the pack cannot serve everyone, it sets no card aside for a player who may fold."""
    return Plan(STUD_CARDS if players * STUD_CARDS <= len(packs.STANDARD) else THIRD_STREET)


def stud_routes(players: int) -> tuple[Route, ...]:
    if stud_plan(players).rounds == STUD_CARDS:
        return ROUTES
    return (*ROUTES, Route("stock", "hand"), Route("stock", "board", cards=1))
