"""Saying where a rulebook went wrong."""

from pathlib import PurePath

from fulldeck.errors import FulldeckError, RulebookError

_REFEREE = PurePath(__file__).parent
_PACKAGE = _REFEREE.parent


def blamed_on(rulebook: object, error: BaseException) -> RulebookError:
    """The error, with the last line of the author's own code that it came through."""
    if isinstance(error, RulebookError):
        return error
    where, trace = getattr(rulebook, "name", rulebook), error.__traceback__
    while trace is not None:
        frame = trace.tb_frame  # code that was sent to another process has lost its own file name
        file = PurePath(frame.f_globals.get("__file__") or frame.f_code.co_filename)
        is_ours = _PACKAGE in file.parents and file.parent != _REFEREE / "rules"
        if not is_ours and not file.name.startswith("<"):
            where = f"{file.name}, line {trace.tb_lineno}"
        trace = trace.tb_next
    cause = str(error) if isinstance(error, FulldeckError) else f"{type(error).__name__}: {error}"
    return RulebookError(f"{where}: {cause}")
