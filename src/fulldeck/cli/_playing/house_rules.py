"""A game's options as flags, and its help."""

from collections.abc import Sequence
from typing import Any

import click

from fulldeck import games
from fulldeck._text import printable
from fulldeck.cli._options import whole_number


def read_house_rules(
    kind: type[games.Rulebook], arguments: Sequence[str]
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The options that these arguments set, and the arguments that are not options."""
    flags = [_flag(name, option) for name, option in games.about(kind).options.items()]
    command = click.Command(
        kind.name, params=[*flags, click.Argument(["rest_"], nargs=-1)], add_help_option=False
    )
    given = command.make_context(kind.name, list(arguments)).params
    rest = given.pop("rest_")
    return {name: value for name, value in given.items() if value is not None}, rest


def rules_text(kind: type[games.Rulebook]) -> str:
    formatter = click.HelpFormatter()
    paragraphs = games.about(kind).help.replace("`", "").split("\n\n")
    formatter.write_text("\n\n".join(printable(" ".join(each.split())) for each in paragraphs))
    with formatter.section("Options"):
        formatter.write_dl(
            [("--players N", player_range(kind))]
            + [_described(name, option) for name, option in games.about(kind).options.items()]
        )
    return formatter.getvalue().strip()


def player_range(kind: type[games.Rulebook]) -> str:
    counts = games.about(kind).players
    return f"{counts[0]} to {counts[-1]}" if counts[1:] else str(counts[0])


def _flag(name: str, option: games.Option) -> click.Option:
    flag = name.replace("_", "-")
    if isinstance(option.default, bool):
        return click.Option([f"--{flag}/--no-{flag}", name], default=None)
    if isinstance(option.default, str):
        return click.Option([f"--{flag}", name])
    kind = _numbers if option.takes_several else whole_number
    return click.Option([f"--{flag}", name], type=kind)


def _numbers(text: str) -> int | list[int]:
    if "," in text:  # 100,200 could be one number or two
        raise click.BadParameter("separate numbers with /, as in 1/2, and use no comma")
    listed = [whole_number(each) for each in text.split("/")]
    return listed if listed[1:] else listed[0]


def _described(name: str, option: games.Option) -> tuple[str, str]:
    flag, default = name.replace("_", "-"), option.default
    if isinstance(default, bool):
        return f"--no-{flag}" if default else f"--{flag}", _switch_help(option)
    shown = "/".join(map(str, default)) if isinstance(default, tuple) else default
    kind = "|".join(option.words) or ("TEXT" if isinstance(default, str) else "N")
    if option.takes_several:
        kind += "/N..."
    return f"--{flag} {kind}", f"{option.wording.help} {shown} unless given.".strip()


def _switch_help(option: games.Option) -> str:
    label, help_text = option.wording[:2]
    return f'Without the rule "{help_text or label}"' if option.default else help_text
