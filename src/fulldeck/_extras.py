"""The check that a feature's optional dependencies are installed."""

from functools import cache
from importlib.util import find_spec

from fulldeck.errors import MissingExtraError

_MODULES = {"sim": ("numpy", "numba", "scipy", "ijson"), "plot": ("matplotlib",)}


@cache
def is_installed(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


@cache
def require(extra: str, feature: str) -> None:
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            raise MissingExtraError(
                f"{feature} needs the '{extra}' extra, and {module} is not installed; "
                f'in a clone of fulldeck, run: pip install ".[{extra}]", '
                f'or else: pip install "fulldeck[{extra}] @ git+URL", with its git URL'
            )
