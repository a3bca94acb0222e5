"""A game's options: how they are declared, put to players, and checked."""

import inspect
from collections.abc import Container, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args, get_origin

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, RulebookError, quoted

_LARGEST_OPTION = 10**12
_TAKEN_NAMES = (
    *("seed", "decks", "hands", "names", "deals", "save", "bots", "game", "help", "json"),
    *("workers", "executor", "progress", "matches"),
)


class HouseRule(NamedTuple):
    """An option in players' words, as in `bags: Annotated[bool, HouseRule("Bags", "...")] = True`.

    `names` has words for some of its values. `at_table` is what a browser table first offers, if
    that is not the default.
    """

    label: str
    help: str = ""
    names: Mapping[Any, str] = {}
    at_table: bool | int | str | None = None


class Option(NamedTuple):
    """A house rule. Its kind is that of its default: a switch, a number, numbers, or a word."""

    default: bool | int | str | tuple[int, ...]
    words: tuple[str, ...] = ()
    takes_several: bool = False
    wording: HouseRule = HouseRule("")


_TARGET = HouseRule("Play to", "The match ends when someone reaches this score.")


def options_of(kinds: Sequence[Any], setup: Container[str]) -> dict[str, Option]:
    """Of a rulebook and its bases, the rulebook first. The names in `setup` are no options."""
    kind, hints = kinds[0], dict[str, Any](target=int)
    for base in reversed(kinds):
        hints |= inspect.get_annotations(base, eval_str=True)
    options = {}
    for name, annotation in hints.items():
        hint, *notes = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
        is_setup = name != "target" and name in setup
        if is_setup or name.startswith("_") or ClassVar in (hint, get_origin(hint)):
            continue
        default = getattr(kind, name, None)
        if name in _TAKEN_NAMES:
            raise RulebookError(f"{kind.name}: an option cannot be called {name!r}, which is taken")
        if not isinstance(default, int | str | tuple):
            raise RulebookError(
                f"{kind.name}: the option {name!r} needs a default that is a bool, an int, a str "
                f"or a tuple of ints, not {quoted(default)}; annotate a constant with ClassVar"
            )
        words = get_args(hint) if get_origin(hint) is Literal else ()
        is_several = isinstance(default, tuple) or (not words and bool(get_args(hint)))
        plain = HouseRule(name.replace("_", " ").capitalize())
        if name == "target":
            plain = _TARGET if default else _TARGET._replace(names={0: "No limit"})
        wording = next((note for note in notes if isinstance(note, HouseRule)), plain)
        options[name] = Option(default, words, is_several, wording)
    return options


def checked_option(name: str, value: Any, option: Option) -> Any:
    if option.takes_several and isinstance(value, list | tuple):
        return tuple(checked_count(each, name, most=_LARGEST_OPTION) for each in value)
    if isinstance(option.default, tuple):
        raise ArgumentError(
            f"{name} is several numbers, like {option.default}, not {quoted(value)}"
        )
    if option.words and value not in option.words:
        raise ArgumentError(f"{name} is one of {option.words}, not {quoted(value)}")
    if type(option.default) is int:
        least = -_LARGEST_OPTION if option.default < 0 else 0
        return checked_count(value, name, least=least, most=_LARGEST_OPTION)
    if type(value) is not type(option.default):
        raise ArgumentError(f"{name} is a value like {option.default!r}, not {quoted(value)}")
    return value
