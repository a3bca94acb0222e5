"""FreeCell."""

from functools import partial
from itertools import cycle, pairwise

from fulldeck.games import Move, Offer, Pile, Route, State, Steps
from fulldeck.games.advice.freecell import advise, play_strongly
from fulldeck.games.rules import solitaire

NO_CELL = Offer("free", cards=1, refuse="Every free cell is full")


class FreeCell(solitaire.Solitaire):
    """Take every card home, from the ace up to the king of each suit. Nearly every deal can be won.

    The whole pack is dealt face up, in eight columns. Build down in alternate colours: a red six
    goes on a black seven. Any card goes to an empty column. Each of the four free cells holds one
    card. A card may come back from home.

    A run moves as a whole if it could be moved one card at a time. That is one more card than there
    are empty cells, doubled for each other empty column. The score is the number of cards at home.
    """

    name, title = "freecell", "FreeCell"
    advise, _play_strongly = staticmethod(advise), staticmethod(play_strongly)
    routes = (
        Route("stock", "column"),
        Route("column", "cell", move="free", cards=1, from_top=True),
        *(Route(name, "home", move="home", cards=1, from_top=True) for name in ("cell", "column")),
        *(Route(name, "column", move="move", cards=1) for name in ("cell", "home", "column")),
        Route("column", "column", after="move", from_top=True),
    )

    def play_hand(self, state: State) -> Steps[None]:
        cells = [state.pile(f"cell {at + 1}", face_up=True, place=(at, 0)) for at in range(4)]
        homes = solitaire.lay_homes(state, 4)
        columns = [
            state.pile(f"column {at + 1}", "column", face_up=True, place=(at, 1)) for at in range(8)
        ]
        for column, _ in zip(cycle(columns), self.pack):
            state.draw(column)
        in_play, anywhere = [*cells, *columns], [*cells, *columns, *homes]
        refuse = partial(rule_against_run, columns, cells)
        frees = [
            Offer("free", cards=1, source=columns, to=cell, says="puts {cards} in a free cell")
            for cell in cells
        ]

        while sum(map(len, homes)) < len(self.pack):
            move = yield from state.ask(
                0,
                *solitaire.home_offers(homes, in_play),
                *solitaire.column_offers(columns, anywhere, [], refuse),
                next((free for free, cell in zip(frees, cells, strict=True) if not cell), NO_CELL),
                solitaire.RESIGN,
            )
            if move.word == "resign":
                break
        solitaire.score(state, homes)


def rule_against_run(columns: list[Pile], cells: list[Pile], move: Move) -> str | None:
    target = columns[move.choice - 1]
    source = next((column for column in columns if move.card in column), None)
    if source is target:
        return f"The {move.card.symbol} is in that column already"
    run = [] if source is None else source[source.index(move.card) :]
    if not all(solitaire.goes_on(card, beneath) for beneath, card in pairwise(run)):
        return "Only a run that goes down in alternate colours moves as a whole"
    spare_columns = sum(not column for column in columns if column is not target)
    most = (sum(not cell for cell in cells) + 1) * 2**spare_columns
    return (
        f"That run has {len(run)} cards, and you have room to move {most}"
        if len(run) > most
        else None
    )
