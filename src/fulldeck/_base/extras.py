"""The check that a feature's optional dependencies are installed."""

from functools import cache
from importlib.util import find_spec

from fulldeck.errors import MissingExtraError

_MODULES = {
    "sim": ("numpy", "numba", "scipy", "ijson"),
    "plot": ("matplotlib",),
    "learn": ("numpy", "gymnasium", "pettingzoo"),
    "png": ("resvg_py",),
}


@cache
def is_installed(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


@cache
def require(extra: str, feature: str) -> None:
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            raise MissingExtraError.of(extra, feature, module)
