"""Sending users' bots and rulebooks to another process, which cannot import their files."""

import pickle
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from fulldeck.errors import ArgumentError

_CACHED = type(cache(len))


def packed(value: object, users_code: Iterable[object]) -> bytes:
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, part: Any) -> Any:
            if isinstance(part, _CACHED) and _is_script(part):  # cloudpickle would only name it
                return _cached, (part.__wrapped__, part.cache_parameters())
            return super().reducer_override(part)

    for each in filter(_is_script, users_code):
        cloudpickle.register_pickle_by_value(sys.modules[each.__module__])
    try:
        Pickler(file := BytesIO()).dump(value)
    except Exception as error:
        raise _unsendable(error) from None
    return file.getvalue()


def unpacked(sent: bytes) -> Any:
    try:
        return pickle.loads(sent)
    except Exception as error:
        raise _unsendable(error) from None


def _is_script(code: object) -> bool:
    module = sys.modules.get(getattr(code, "__module__", ""))
    return module is not None and (module.__spec__ is None or module.__name__ == "__main__")


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def _unsendable(error: Exception) -> ArgumentError:
    return ArgumentError(f"a bot cannot be sent to another process ({error}); use one worker")
