"""Gin rummy in which every hand can knock."""

from fulldeck.games.rules import gin_rummy


class QuickGin(gin_rummy.GinRummy):
    def most_to_knock(self, upcard):
        return 100

    def advise(self, view):
        return [move for move in view.moves if not move.startswith("knock")]
