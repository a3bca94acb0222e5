"""What makes a package's names public: where they say they live, and when they load."""

from collections.abc import Iterable


def adopt(package: str, values: Iterable[object]) -> None:
    """Have classes name `package` as their home, in tracebacks and in pickles."""
    for value in values:
        if isinstance(value, type):
            value.__module__ = package
