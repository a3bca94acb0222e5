"""What Klondike and FreeCell share: four homes, and columns that are built down."""

from collections.abc import Callable, Sequence
from functools import cache

from fulldeck import SUITS, Card, Hand, Rank, packs
from fulldeck.games import Move, Offer, Only, Pile, Rulebook, State, View

RESIGN = Offer("resign", for_bots=False)
_PACK = Hand(packs.STANDARD)


class Solitaire(Rulebook):
    players, target = 1, 0

    def is_over(self, state: State) -> bool:
        return True

    def winners(self, state: State) -> Sequence[int]:
        return [0] if state.scores[0] == len(self.pack) else []

    def finish(self, view: View) -> str | None:
        """The game is won once every card is face up, and no column has a card on a lower one."""
        for pile in view.piles:
            ranks = [card.rank for card in pile.cards]
            is_open = pile.size == len(ranks) and ranks == sorted(ranks, reverse=True)
            if pile.name not in HOMES and pile.size and (pile.name == "stock" or not is_open):
                return None
        homes = [move for move in view.legal if move.word == "home"]
        return min(homes, key=lambda move: move.card.rank).text if homes else None


HOMES = [f"home {number}" for number in range(1, 5)]


def lay_homes(state: State, first: int) -> list[Pile]:
    """One for each suit, along the top row from this place."""
    return [state.pile(name, face_up=True, place=(at, 0)) for at, name in enumerate(HOMES, first)]


def home_offers(homes: list[Pile], sources: list[Pile]) -> list[Offer]:
    return [
        Offer(
            "home",
            cards=1,
            source=sources,
            to=home,
            rules=[_next_home(at, len(home))],
            says="takes {cards} home",
        )
        for at, home in enumerate(homes)
    ]


def column_offers(
    columns: list[Pile],
    sources: list[Pile],
    when_empty: list[Only],
    refuse: Callable[[Move], str | None] | None = None,
) -> list[Offer]:
    """Those to an empty column come last, since a front end takes the first that fits a card."""
    return [
        Offer(
            "move",
            cards=1,
            source=sources,
            to=column,
            choices=[number],
            rules=[fitting(column.top)] if column else when_empty,
            refuse=refuse,
            says="moves {cards} to column {choice}",
        )
        for number, column in sorted(enumerate(columns, 1), key=lambda each: not each[1])
    ]


def score(state: State, homes: list[Pile]) -> None:
    count = sum(map(len, homes))
    state.score(0, count, "a card at home" if count == 1 else f"{count} cards at home")


def goes_on(card: Card, other: Card) -> bool:
    return card.rank + 1 == other.rank and card.is_red != other.is_red


@cache
def fitting(top: Card) -> Only:
    if top.rank is Rank.ACE:
        return Only(Hand(), "Nothing goes on an ace")
    wanted = f"{'black' if top.is_red else 'red'} {Rank(top.rank - 1).label.lower()}"
    cards = Hand([card for card in _PACK if goes_on(card, top)])
    return Only(cards, f"Only a {wanted} goes on the {top.symbol}")


@cache
def _next_home(place: int, count: int) -> Only:
    rule = "A card goes home only after all the lower cards of its suit"
    return Only(_PACK.select(SUITS[place])[count : count + 1], rule)
