"""Finding and seeding the random generators that users' bots draw from.

A bot that is copied to many workers takes its generator along, and every copy then draws the same
numbers. Its luck is counted many times over, and looks like skill.
"""

import gc
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

_HOLD_NO_BOT = {*sys.stdlib_module_names, "fulldeck", "numpy"}


def shared_generators() -> dict[str, Any]:
    """The generators behind `random.choice` and, once it is imported, `numpy.random.choice`."""
    modules = filter(None, map(sys.modules.get, ("random", "numpy.random.mtrand")))
    return {each.__name__: each.choice.__self__ for each in modules if hasattr(each, "choice")}


def generators_of(bots: object) -> dict[str, Any]:
    """The shared generators and the bots' own, by names that are the same in every process."""
    shared = shared_generators()
    seen, waiting, own = {id(each): each for each in shared.values()}, [bots], list[object]()
    kinds: tuple[type, ...] = (random.Random,)
    if numpy := sys.modules.get("numpy.random"):
        kinds += (numpy.BitGenerator, numpy.RandomState)
    while waiting:
        part = waiting.pop()
        if id(part) in seen:
            continue
        seen[id(part)] = part
        if not issubclass(type(part), kinds):
            waiting += filter(gc.is_tracked, _parts_of(part))
        elif not isinstance(part, random.SystemRandom):
            own.append(part)
    return shared | {str(number): each for number, each in enumerate(own)}


def seed_all(generators: dict[str, Any], seed: str) -> None:
    """Start each generator on a stream of its own."""
    for name, generator in generators.items():
        number = int.from_bytes(sha256(f"{seed} {name}".encode()).digest())
        if isinstance(generator, random.Random):
            generator.seed(number)
        elif hasattr(generator, "set_state"):
            generator.set_state(type(generator._bit_generator)(number).state)
        else:
            generator.state = type(generator)(number).state


@contextmanager
def states_kept(generators: dict[str, Any]) -> Iterator[None]:
    states = [(each, _state_of(each)) for each in generators.values()]
    try:
        yield
    finally:
        for generator, state in states:
            if isinstance(generator, random.Random):
                generator.setstate(state)
            elif hasattr(generator, "set_state"):
                generator.set_state(state)
            else:
                generator.state = state


def _state_of(generator: Any) -> Any:
    if isinstance(generator, random.Random):
        return generator.getstate()
    return generator.get_state(legacy=False) if hasattr(generator, "get_state") else generator.state


def _parts_of(part: Any) -> Iterable[object]:
    """What code can reach through `part`. Of a module, that is only what a function names."""
    kind = type(part)
    if issubclass(kind, ModuleType | FrameType):
        return []
    if kind is FunctionType:
        held = [part.__closure__, part.__defaults__, part.__kwdefaults__, vars(part)]
        if _is_library(part):
            return held
        return [*held, *_named(sorted(_names_in(part.__code__)), part.__globals__)]
    if issubclass(kind, type):
        if _is_library(part):
            return []
        return [*part.__bases__, *(value for _, value in sorted(vars(part).items()))]
    # An unfinished call can hold its module's whole namespace.
    return [each for each in gc.get_referents(part) if not _is_namespace(each)]


def _named(names: list[str], namespace: dict[str, Any]) -> list[object]:
    """The values of these names, here and in the modules that they lead to."""
    found, namespaces = [], [namespace]
    for each in namespaces:
        for value in (each[name] for name in names if name in each):
            if not issubclass(type(value), ModuleType):
                found.append(value)
            elif not any(vars(value) is known for known in namespaces):
                namespaces.append(vars(value))
    return found


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def _is_namespace(part: object) -> bool:
    return type(part) is dict and "__builtins__" in part


def _is_library(code: object) -> bool:
    return str(getattr(code, "__module__", "")).partition(".")[0] in _HOLD_NO_BOT
