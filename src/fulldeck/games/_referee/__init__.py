"""The referee. The server and the commands may use only what is named here."""

from fulldeck.games._referee import ledger, staging
from fulldeck.games._referee.hand_record import HAND, TERMS
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.start import GAME

__all__ = ["GAME", "HAND", "TERMS", "Referee", "ledger", "staging"]
