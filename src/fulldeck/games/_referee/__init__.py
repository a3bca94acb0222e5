"""The referee. `Referee` is all that the server and the commands may use of it."""

from fulldeck.games._referee.referee import Referee

__all__ = ["Referee"]
