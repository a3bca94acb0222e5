"""Play with `fulldeck play examples/golf.py`."""

from fulldeck import Card, Rank, games

PLACES = range(1, 7)
POINTS = {Rank.TWO: -2, Rank.JACK: 10, Rank.QUEEN: 10, Rank.KING: 0}

Grid = dict[int, games.Pile]  # by the number of each place


class Golf(games.Rulebook):
    """Swap your six cards for lower ones. The lowest score after nine hands wins.

    Your cards lie face down, with places 1 to 3 above 4 to 6. Flip two of them. On your turn, draw
    from the stock or take the discard, and swap it for the card in any place. A card that you drew
    may be discarded instead. The hand ends when a player's cards are all face up.

    An ace counts 1, a two -2, a jack or queen 10, and a king 0. A pair in a column counts 0.
    """

    players, fewest_players, most_players = 2, 2, 4
    low_score_wins, target = True, 0
    routes = (  # optional: each player's browser then checks that cards go only these ways
        games.Route("stock", "place", cards=24),
        games.Route("stock", "discard", cards=1),
        games.Route("stock", "hand", after="draw", cards=1),
        games.Route("discard", "hand", after="take", cards=1, from_top=True),
        games.Route("hand", "discard", move="discard", cards=1),
        games.Route("place", "discard", after="swap", cards=1),
        games.Route("hand", "place", after="swap", cards=1),
        games.Route("discard", "stock"),
    )

    def is_over(self, state: games.State) -> bool:
        return state.hand_number >= 9

    def play_hand(self, state: games.State) -> games.Steps[dict[int, int]]:
        order = state.around(state.left_of(state.dealer))
        grids = {seat: deal_grid(state, seat) for seat in state.seats}
        face_down = {seat: set(PLACES) for seat in order}
        heap = state.pile("discard", face_up=True)
        state.draw(heap)

        for seat in order:
            for _ in range(2):
                flips = [offer_at("flip", at, grids[seat]) for at in sorted(face_down[seat])]
                at = (yield from state.ask(seat, *flips)).choice
                state.show(grids[seat][at])
                face_down[seat].remove(at)

        seat = order[0]
        while all(face_down.values()):
            swapped = yield from take_turn(state, seat, grids[seat], heap)
            face_down[seat] -= {swapped}
            seat = state.left_of(seat)

        for seat in order:
            for at in sorted(face_down[seat]):
                state.show(grids[seat][at])
        return {seat: score(grid) for seat, grid in grids.items()}


def deal_grid(state: games.State, seat: int) -> Grid:
    grid: Grid = {}
    for at in PLACES:
        down, across = divmod(at - 1, 3)
        grid[at] = state.pile(f"place {at}", owner=seat, place=(across, down))
        state.draw(grid[at])
    return grid


def offer_at(word: str, at: int, grid: Grid) -> games.Offer:
    says = f"{word}s place {{choice}}"
    return games.Offer(word, choices=[at], pressed_on=grid[at], says=says)


def take_turn(
    state: games.State, seat: int, grid: Grid, heap: games.Pile
) -> games.Steps[int | None]:
    """Returns the place whose card was swapped, if any."""
    if not state.stock:
        yield from state.reshuffle(heap)
    hand, offers = state.hands[seat], [offer_at("swap", at, grid) for at in PLACES]
    draw = games.Offer("draw", pressed_on=state.stock)
    take = games.Offer("take", pressed_on=heap, says="takes the discard")
    if (yield from state.ask(seat, draw, take)).word == "draw":
        state.draw(hand)
        offers.append(games.Offer("discard", cards=1, to=heap))
    else:
        state.move(heap, hand, 1)
    at: int | None = (yield from state.ask(seat, *offers)).choice
    if at is not None:
        state.move(grid[at], heap)
        state.move(hand, grid[at])
        state.show(grid[at])
    return at


def score(grid: Grid) -> int:
    columns = [(grid[at].top, grid[at + 3].top) for at in (1, 2, 3)]
    return sum(points(one) + points(other) for one, other in columns if one.rank != other.rank)


def points(card: Card) -> int:
    return POINTS.get(card.rank, int(card.rank))
