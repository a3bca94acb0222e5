"""The Board and Deal tags of a PBN file, picked out from its comments and other tags."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fulldeck.errors import FileError, quoted

_WANTED = ("board", "deal")
_MOST_LINES_IN_A_TAG = 10
# A part that is not closed runs to the end of the text, so nothing is scanned twice.
_PART = re.compile(
    r"""\[ \s*+ (?P<name>\w*+) \s*+
          (?: " (?P<value>(?: \\"(?!\]\s*+\Z) | \\\\ | [^"] | "(?!\s*+\]) )*+) (?P<closed>"\s*+\])?
            | \Z )
      | (?P<broken>\[\s*+(?:deal|board)\b)
      | \{[^}]*+\} | (?P<comment>\{.*) | ;.* | "(?:\\.|[^"])*+"? """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_SWALLOWED = re.compile(r'\[\s*+(?:deal|board)\s*+"', re.IGNORECASE)


class Tag(NamedTuple):
    name: str
    value: str
    line: int


def tags_in(lines: Iterable[tuple[int, str]]) -> Iterator[Tag | None]:
    """Each Board and Deal tag, and None for each empty line."""
    comment_from = None
    unclosed, unclosed_from = "", 0  # a tag that may go on in the next line
    for number, line in lines:
        if comment_from:
            _, closed, line = line.partition("}")
            comment_from = None if closed else comment_from
        elif line.startswith("%"):
            continue
        elif line.isspace():
            yield None
        is_too_long = number - unclosed_from >= _MOST_LINES_IN_A_TAG
        if unclosed and (line.isspace() or line.lstrip().startswith("[") or is_too_long):
            _check_not_wanted(unclosed, unclosed_from)
            unclosed = ""
        text, carried, unclosed = unclosed + line, len(unclosed), ""
        for part in _PART.finditer(text):
            start = unclosed_from if part.start() < carried else number
            if part["broken"] or _SWALLOWED.search(part["value"] or ""):
                raise _not_whole(text, start)
            if part["comment"]:
                comment_from = number
            elif part["closed"] and part["name"].lower() in _WANTED:
                yield Tag(part["name"].lower(), part["value"].strip(), start)
            elif part["name"] is not None and not part["closed"]:
                unclosed, unclosed_from = part[0], start
    if comment_from:
        raise FileError(f"line {comment_from}: a comment opens with {{ and is not closed")
    _check_not_wanted(unclosed, unclosed_from)


def _check_not_wanted(unclosed: str, line: int) -> None:
    if re.match(r"\[\s*(?:deal|board)\b", unclosed, re.IGNORECASE):
        raise _not_whole(unclosed, line)


def _not_whole(text: str, line: int) -> FileError:
    return FileError(f"line {line}: {quoted(text.strip())} is not a whole tag")
