"""The function that `fulldeck audit --function` names."""

import importlib
import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any

from fulldeck import ArgumentError
from fulldeck.errors import quoted


def users_function(reference: str) -> Callable[..., object]:
    """The function, with its own failures put in one line."""
    where, _, name = reference.rpartition(":")
    if not where:
        raise ArgumentError(
            f"name a function as random:shuffle or game.py:mix, not {quoted(reference)}"
        )

    def guarded(work: Callable[[], Any]) -> Any:
        try:
            with redirect_stdout(sys.stderr):  # its own printing must not mix with the report
                return work()
        except (Exception, SystemExit) as error:
            raise ArgumentError(f"{quoted(reference)}: {type(error).__name__}: {error}") from None

    is_file = where.endswith(".py")
    # As `python game.py` and `python -m game` would, so that it finds the modules beside it.
    sys.path.insert(0, str(Path(where).resolve().parent if is_file else Path.cwd()))
    names = guarded(
        lambda: runpy.run_path(where) if is_file else vars(importlib.import_module(where))
    )
    if not callable(function := names.get(name)):
        raise ArgumentError(f"{quoted(where)} has no function {quoted(name)}")
    return wraps(function)(lambda *cards: guarded(lambda: function(*cards)))
