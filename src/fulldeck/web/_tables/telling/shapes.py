"""The one shape of all that a table tells a page. The page's gate is generated from it.

pages/types.d.ts explains the fields. `{str: shape}` is an object with any keys.
"""

from typing import get_args

from fulldeck.games._referee import ACCOUNT, GAME, HAND, TERMS
from fulldeck.web._tables.play.table import Prospect
from fulldeck.web._tables.room.stored import Pace, Why

_FACTS = {str: (str, float, bool)}
_PROSPECT = (*get_args(Prospect), None)
_PERSON = {
    "id": int,
    "name": str,
    "is_here": bool,
    "seat": (int, None),
    "wants_seat": bool,
    "prospect": _PROSPECT,
    "has_stand_in": bool,
    "is_ready": bool,
    "distrusts": bool,
    "pad": str,
}
_GAME = GAME | {
    "title": str,
    "help": [str],
    "house_rules": [str],
    "is_casual": bool,
    "is_cash": bool,
    "has_pegboard": bool,
    "deals_on": bool,
    "in_advance": str,
    "teams": [int],
    "score_name": str,
    "low_score_wins": bool,
    "fact_roles": {str: str},
    "terms": TERMS,
}
_DOOR = {
    "prospect": _PROSPECT,
    "has_left": bool,
    "removed_by": (str, None),
    "missed": [{"id": int, "name": str}],
    "knock": ({"code": int, "is_refused": bool}, None),
}
_SIDE = {"name": str, "score": int, "has_won": bool}
_SHUFFLE = {
    "number": int,
    "hand": int,
    "dealer": int,
    "seats": [int],
    "sources": [int],
    "waiting": [int],
    "commitment": (str, None),
}
_CARDS = {"fewest": int, "most": int, "among": [str], "groups": ([[str]], None)}
_AMOUNTS = {"least": int, "most": int, "step": int, "shortcuts": [{"label": str, "amount": int}]}
_BUTTON = {
    "word": str,
    "ending": str,
    "is_passive": bool,
    "label": str,
    "cards": (_CARDS, None),
    "amounts": (_AMOUNTS, None),
    "gives_up": bool,
    "card": (str, None),
    "other": (int, None),
    "source": (int, None),
    "target": (int, None),
    "pile": (int, None),
}
_VIEW = {
    "at": str,
    "waiting": [int],
    "sitting_out": [int],
    "seconds_left": (float, None),
    "groups": [[str]],
    "order": [str],
    "note": str,
    "score_lines": [{"seat": int, "points": int, "reason": str}],
    "facts": _FACTS,
    "seat_facts": [_FACTS],
    "last_moves": [str],
    "pauses": [{"transfers": int, "story": [str], "facts": _FACTS, "seat_facts": [_FACTS]}],
    "marks": {str: str},
    "has_result": bool,
    "buttons": [_BUTTON],
    "ways": [{"word": str, "ending": str, "target": int}],
    "finish": (str, None),
    "why_not": {str: str},
}
_STATE = {
    "version": int,
    "you": (int, None),
    "door": (_DOOR, None),
    "knocks": [{"code": int, "name": str, "was_removed": bool}],
    "host": int,
    "can_take_over": bool,
    "people": [_PERSON],
    "game": _GAME,
    "seats": [{"name": str, "person": (int, None), "is_empty": bool, "place": (int, None)}],
    "is_started": bool,
    "is_over_for_people": bool,
    "clock": int,
    "covers_absence": bool,
    "level": str,
    "levels": {str: str},
    "pace": get_args(Pace),
    "log": [{"id": int, "who": (str, None), "text": str}],
    "given_up": [{"hand": int, "hash": str, "why": get_args(Why), "person": int, "name": str}],
    "shuffle": (_SHUFFLE, None),
    "hand": (HAND, None),
    "view": (_VIEW, None),
    "sheet": [{"hand": int, "points": [int], "names": [str]}],
    "earlier": [{"number": int, "title": str, "hands": int, "sides": [_SIDE]}],
    "ledger": [ACCOUNT | {"owner": int}],
}
TOLD = {
    "change": {"type": "change", "patch": dict},
    "done": {"type": "done", "id": str, "answer": (str, None)},
    "refused": {"type": "refused", "id": (str, None), "error": str},
    "state": _STATE,
    "hands": {"hands": [HAND]},
    "step": {"game": _GAME, "hand": HAND, "view": _VIEW, "moves": int},
}
