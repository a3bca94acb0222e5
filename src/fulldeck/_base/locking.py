"""How threads share an object."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)

# The first two make the lock. `__eq__` would hold one lock while it waited for another.
_UNLOCKED = ("__init__", "__setstate__", "__eq__")


def one_thread_at_a_time(cls: _Class) -> _Class:
    """Have the public methods, special methods and properties of a class hold `self._lock`."""
    for name, member in list(vars(cls).items()):
        if name in _UNLOCKED or (name.startswith("_") and not name.endswith("__")):
            continue
        if isinstance(member, FunctionType):
            setattr(cls, name, _locked(member))
        elif isinstance(member, property) and member.fget:
            setattr(cls, name, property(_locked(member.fget)))
    return cls


def _locked(method: Callable[..., Any]) -> Callable[..., Any]:
    def locked(self: Any, /, *arguments: Any, **options: Any) -> Any:
        with self._lock:
            return method(self, *arguments, **options)

    def locked_with_no_arguments(self: Any) -> Any:  # in half the time
        with self._lock:
            return method(self)

    return wraps(method)(locked if method.__code__.co_argcount > 1 else locked_with_no_arguments)
