"""The list of commands, and the one place where errors become an exit status."""

import io
import os
import sys
from typing import Annotated

import typer

from fulldeck import FulldeckError, __version__
from fulldeck.cli import _dealing, _equity, _odds, _output, _poker, _proofs, _shuffling

BAD_INPUT = 2
_CLOSED_PIPE = 141

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for group in (_poker, _dealing, _equity, _odds, _proofs, _shuffling):
    app.add_typer(group.commands)


@app.callback(invoke_without_command=True)
def fulldeck(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Playing cards: deal, judge, prove a deal fair, and work out the odds.

    \b
    Examples:
      fulldeck poker
      fulldeck showdown "Ah Kd" "Qc Qs" --board "Kh 7d 2c 9s 4h"
      fulldeck deal --help
    """
    if version:
        print(f"fulldeck {__version__}")
        raise typer.Exit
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
        return int(app(arguments, prog_name="fulldeck", standalone_mode=False) or 0)
    except FulldeckError as error:
        _output.warn(str(error))
    except typer.TyperException as error:
        _output.warn(error.format_message())
    except MemoryError:
        _output.warn("not enough memory")
    return BAD_INPUT
