"""What makes a package's names public: where they say they live, and when they load."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module


def adopt(package: str, values: Iterable[object]) -> None:
    """Have classes name `package` as their home, in tracebacks and in pickles."""
    for value in values:
        if isinstance(value, type):
            value.__module__ = package


def on_first_use(package: str, names: dict[str, str]) -> Callable[[str], object]:
    """A `__getattr__` that imports the names listed for each module, when one is asked for."""
    homes = {name: module for module, listed in names.items() for name in listed.split()}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        found = {each: getattr(import_module(home, package), each) for each, home in homes.items()}
        adopt(package, found.values())
        vars(sys.modules[package]).update(found)
        return found[name]

    return load
