"""People's names and messages: any writing is welcome, and nothing that hides or steers."""

import re
import unicodedata

from fulldeck import ArgumentError
from fulldeck._opponents.names import BIRDS

LONGEST_NAME, LONGEST_MESSAGE = 20, 200
_MOST_CODE_POINTS = 4  # for each character that shows: a family emoji or a flag has several

_UNPRINTABLE = re.compile(
    "[\0-\x1f\x7f-\x9f\ud800-\uf8ff]"
)  # controls, halves of pairs, private use
# These come unseen with pasted text, and could turn a sentence round.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# These take no room, though Unicode does not class them as format characters.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def checked_text(text: str, what: str, longest: int, shortest: int = 1) -> str:
    text = " ".join(_DIRECTION_MARKS.sub("", text).split())
    shown = [char for char in _visible(text).strip() if unicodedata.category(char)[0] != "M"]
    is_right_length = shortest <= len(shown) <= longest and len(text) <= _MOST_CODE_POINTS * longest
    if _UNPRINTABLE.search(text) or not is_right_length:
        raise ArgumentError(f"{what} has {shortest} to {longest} characters that can be seen.")
    return text


def look_of(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or what cannot be seen."""
    return "".join(_folded(name).split())


def is_like_a_bots(name: str) -> bool:
    """Talbot and Crowe are people. "Ann (bot)", "Owlbot" and "Owl", as a seat shows it, are not."""
    words = re.findall(r"[^\W\d_]+", _folded(name))
    return "bot" in words or "".join(words).removesuffix("bot").capitalize() in BIRDS


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", _visible(name)).casefold()


def _visible(text: str) -> str:
    return "".join(char for char in _BLANK.sub("", text) if unicodedata.category(char) != "Cf")
