"""FreeCell with sixteen cards, which is quickly won however it is dealt."""

from fulldeck import packs
from fulldeck.games.rules.freecell import FreeCell


class Tiny(FreeCell):
    name, title = "tiny", "Tiny"
    pack = tuple(card for card in packs.STANDARD if card.rank <= 4)
