"""Sending users' bots and rulebooks to another process, which cannot import their files."""

import pickle
import secrets
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import SystemRandom
from typing import Any

from fulldeck.errors import ArgumentError
from fulldeck.games._bots.generators import shared_generators

_CACHED = type(cache(len))


@dataclass(frozen=True)
class Parcel:
    label: str  # no other parcel has it
    pickled: bytes
    folders: list[str]  # where the user's own modules are imported from


def packed(value: object, users_code: Iterable[object]) -> Parcel:
    import cloudpickle

    shared = {id(generator): module for module, generator in shared_generators().items()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, part: Any) -> Any:
            if isinstance(part, _CACHED) and _is_script(part):  # cloudpickle would only name it
                return _cached, (part.__wrapped__, part.cache_parameters())
            if id(part) in shared:  # after `from random import choice`, it would be copied
                return _shared_generator, (shared[id(part)],)
            if type(part) is SystemRandom:  # it has no state to pickle
                return SystemRandom, ()
            return super().reducer_override(part)

    for each in filter(_is_script, users_code):
        cloudpickle.register_pickle_by_value(sys.modules[each.__module__])
    try:
        Pickler(file := BytesIO()).dump(value)
    except Exception as error:
        raise _unsendable(error) from None
    return Parcel(secrets.token_hex(16), file.getvalue(), _users_folders())


def unpacked(sent: Parcel) -> Any:
    sys.path += [folder for folder in sent.folders if folder not in sys.path]
    try:
        return pickle.loads(sent.pickled)
    except ModuleNotFoundError as error:
        raise ArgumentError(
            f"a worker cannot import {error.name!r}: install it on every worker, or on Dask "
            "send its file first, with client.upload_file"
        ) from None
    except Exception as error:
        raise _unsendable(error) from None


def _users_folders() -> list[str]:
    folders = (Path(each).resolve() for each in sys.path)
    pythons = {Path(sys.prefix).resolve(), Path(sys.base_prefix).resolve()}
    return [str(folder) for folder in folders if pythons.isdisjoint(folder.parents)]


def _shared_generator(module: str) -> object:
    import_module(module)
    return shared_generators()[module]


def _is_script(code: object) -> bool:
    module = sys.modules.get(getattr(code, "__module__", ""))
    return module is not None and (module.__spec__ is None or module.__name__ == "__main__")


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def _unsendable(error: Exception) -> ArgumentError:
    return ArgumentError(f"a bot cannot be sent to another process ({error}); use one worker")
