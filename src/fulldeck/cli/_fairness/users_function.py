"""The function that `fulldeck audit --function` names."""

import importlib
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any

from fulldeck import ArgumentError, FileError
from fulldeck._users_code.loading import load_file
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
        except FileError:
            raise
        except (Exception, SystemExit) as error:
            raise ArgumentError(f"{quoted(reference)}: {type(error).__name__}: {error}") from None

    if where.endswith(".py"):
        module = guarded(lambda: load_file(where))
    else:
        sys.path.insert(0, str(Path.cwd()))  # as `python -m game` would
        module = guarded(lambda: importlib.import_module(where))
    if not callable(function := vars(module).get(name)):
        raise ArgumentError(f"{quoted(where)} has no function {quoted(name)}")
    return wraps(function)(lambda *cards: guarded(lambda: function(*cards)))
