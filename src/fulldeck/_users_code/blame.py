"""Saying where a rulebook went wrong."""

import sys
from collections.abc import Iterable
from pathlib import PurePath
from traceback import walk_tb
from types import FrameType

from fulldeck.errors import FulldeckError, RulebookError

_PACKAGE = PurePath(__file__).parent.parent
_RULES = _PACKAGE / "games" / "rules"


def blamed_on(rulebook: object, error: BaseException) -> RulebookError:
    """The error, with the last line of the author's own code that it came through."""
    if isinstance(error, RulebookError):
        return error
    where = authors_line(walk_tb(error.__traceback__)) or str(getattr(rulebook, "name", rulebook))
    cause = str(error) if isinstance(error, FulldeckError) else f"{type(error).__name__}: {error}"
    return RulebookError(f"{where}: {cause.removesuffix(': ')}")


def authors_line(calls: Iterable[tuple[FrameType, int]]) -> str | None:
    """The last of these that is not the referee's, Python's or a library's."""
    where = None
    for frame, line in calls:
        # Code that was sent to another process has lost its own file name.
        file = PurePath(frame.f_globals.get("__file__") or frame.f_code.co_filename)
        is_ours = _PACKAGE in file.parents and _RULES not in file.parents
        is_pythons = frame.f_globals.get("__name__", "").split(".")[0] in sys.stdlib_module_names
        is_library = "site-packages" in file.parts and _RULES not in file.parents
        if not (is_ours or is_pythons or is_library or file.name.startswith("<")):
            where = f"{file.name}, line {line}"
    return where
