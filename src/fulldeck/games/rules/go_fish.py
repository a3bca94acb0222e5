"""Go fish."""

from fulldeck import RANKS, Hand, sort_keys
from fulldeck.games import Holds, Offer, Pile, Route, Rulebook, State, Steps, View
from fulldeck.games.advice.go_fish import advise, play_strongly

HOLD_ONE = Holds("Ask only for a rank that you hold")


class GoFish(Rulebook):
    """Collect books, which are all four cards of a rank.

    Two or three players get seven cards each, and more get five. On your turn, ask another player
    for a rank that you hold. If they have any, they give you them all, and you ask again. If not,
    go fish: draw a card. If it is the rank that you asked for, show it and ask again.

    A book is laid down at once, and scores 1. If you have no cards when it is your turn, draw one.
    The hand ends when all thirteen books are down. When someone has reached the target, the most
    books win.
    """

    players, fewest_players, most_players = 4, 2, 6
    routes = (
        Route("stock", "hand"),
        Route("hand", "hand", after="ask", cards=3, any_seat=True),
        Route("stock", "catch", after="ask", cards=1),
        Route("catch", "hand", after="ask", cards=1),
        Route("hand", "books"),
    )
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)

    target: int = 1

    def prepare(self) -> None:
        self.cards_each = 7 if self.players < 4 else 5

    def play_hand(self, state: State) -> Steps[None]:
        books, seat = state.piles("books", face_up=True), state.left_of(state.dealer)
        catch = state.pile("catch")
        for each in state.around(seat):
            lay_books(state, each, books[each])
        while state.stock or any(state.hands):
            others = [other for other in state.around(seat)[1:] if state.hands[other]]
            goes_again = False
            if state.hands[seat] and others:
                goes_again = yield from ask(state, seat, others, catch)
            elif state.stock:
                state.draw(state.hands[seat])
                goes_again = bool(others)
            lay_books(state, seat, books[seat])
            if not goes_again:
                seat = state.left_of(seat)

    def arrange(self, view: View) -> list[Hand]:
        return [Hand(sorted(view.hand, key=sort_keys.ace_low))]


def ask(state: State, seat: int, others: list[int], catch: Pile) -> Steps[bool]:
    """Ask for a rank, and say whether the seat got it."""
    says = "asks {seat} for {choice}"
    offer = Offer("ask", seats=others, choices=RANKS, rules=[HOLD_ONE], says=says)
    move = yield from state.ask(seat, offer)
    hand, theirs, rank = state.hands[seat], state.hands[move.other], move.choice
    if found := state.find(theirs, rank):
        state.move(theirs, hand, found)
        return True
    state.tell(f"{state.names[move.other]} says go fish")
    if not state.stock:
        return False
    # The card is looked at on its own, so that everyone learns only whether it is of that rank.
    state.draw(catch)
    is_lucky = bool(state.find(catch, rank))
    state.move(catch, hand)
    return is_lucky


def lay_books(state: State, seat: int, books: Pile) -> None:
    for book in state.find_sets(state.hands[seat], 4):
        state.move(state.hands[seat], books, book)
        state.score(seat, 1, f"a book of {book[0].rank.plural}")
