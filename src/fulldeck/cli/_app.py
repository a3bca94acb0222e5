"""The list of commands, and the one place where errors become an exit status."""

import io
import os
import sys
from importlib import import_module
from typing import cast

import click

from fulldeck import FulldeckError, __version__
from fulldeck._shell import with_wildcards_expanded
from fulldeck.cli import _output

BAD_INPUT = 2
_CLOSED_PIPE = 141

# The help's headings, each with its commands from the simplest on, and the module that holds
# each `NAME_command`. A module loads only when it is needed.
_HEADINGS = {
    "Dealing": {
        "draw": "_dealing.plain",
        "deck": "_dealing.plain",
        "deal": "_dealing.plain",
        "pictures": "_dealing.pictures",
    },
    "Poker and odds": {
        "poker": "_poker.showdowns",
        "showdown": "_poker.showdowns",
        "odds": "_odds.chances",
        "range": "_poker.ranges",
        "equity": "_poker.equity",
    },
    "Fairness": {
        "mixing": "_fairness.shuffling",
        "audit": "_fairness.shuffling",
        "salt": "_fairness.proofs",
        "commit": "_fairness.proofs",
        "reveal": "_fairness.proofs",
        "verify": "_fairness.verify",
        "checker": "_fairness.verify",
    },
    "Playing": {
        "play": "_playing.play",
        "serve": "_playing.serve",
        "tournament": "_playing.tournament",
    },
}
_MODULES = {name: module for group in _HEADINGS.values() for name, module in group.items()}


def _command(name: str) -> click.Command:
    module = import_module(f"fulldeck.cli.{_MODULES[name]}")
    return cast(click.Command, getattr(module, f"{name}_command"))


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:  # Click suggests from among the commands that it holds
            self.commands = {name: click.Command(name) for name in _MODULES}
            return None
        return _command(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _MODULES))  # so that the summaries line up under every heading
        for heading, names in _HEADINGS.items():
            summaries = {name: _command(name).get_short_help_str(sys.maxsize) for name in names}
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summaries[name]) for name in names])


def _completion_option(flag: str, description: str) -> click.Option:
    def act(context: click.Context, _: click.Parameter, shell: str | None) -> None:
        if shell is not None and not context.resilient_parsing:
            from fulldeck.cli import _completion

            action = _completion.install if "install" in flag else _completion.show
            action(context.command, shell)
            context.exit()

    return click.Option(
        [flag],
        is_flag=False,
        flag_value="",
        metavar="[SHELL]",
        expose_value=False,
        callback=act,
        help=description,
    )


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    params=[
        _completion_option("--install-completion", "Install completion for your shell."),
        _completion_option("--show-completion", "Print the script that it installs."),
    ],
)
@click.version_option(__version__, message="fulldeck %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """Playing cards: deal, judge, prove a deal fair, and work out the odds.

    \b
    Examples:
      fulldeck poker
      fulldeck showdown "Ah Kd" "Qc Qs" --board "Kh 7d 2c 9s 4h"
      fulldeck deal --help
    """
    if context.invoked_subcommand is None:
        print(context.get_help())


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # for consoles that are not UTF-8
    try:
        status = _run_reporting_errors(arguments)
        _output.flush()
    except OSError as error:
        # Python flushes once more on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        _output.warn(error.strerror or str(error))
        return BAD_INPUT
    return status


def _run_reporting_errors(arguments: list[str]) -> int:
    try:
        if request := os.environ.get("_FULLDECK_COMPLETE"):
            from fulldeck.cli import _completion

            return _completion.answer(app, request)
        # Not `app.main`, which ends with status 1 on a closed pipe: that means "bias found".
        with app.make_context("fulldeck", with_wildcards_expanded(arguments)) as context:
            app.invoke(context)
        return 0
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except FulldeckError as error:
        _output.warn(str(error))
    except click.ClickException as error:
        _output.warn(error.format_message())
    except MemoryError:
        _output.warn("not enough memory")
    return BAD_INPUT
