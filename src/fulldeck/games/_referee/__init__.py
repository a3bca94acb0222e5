"""The referee. The server and the commands may use only what is named here."""

from fulldeck.games._referee.hand_record import HAND, TERMS
from fulldeck.games._referee.ledger import ACCOUNT, Account, dealt_in, settled, start_from
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.staging import count_pauses, staged
from fulldeck.games._referee.start import GAME

__all__ = [
    "ACCOUNT",
    "GAME",
    "HAND",
    "TERMS",
    "Account",
    "Referee",
    "count_pauses",
    "dealt_in",
    "settled",
    "staged",
    "start_from",
]
