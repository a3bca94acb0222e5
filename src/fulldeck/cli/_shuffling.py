"""`fulldeck mixing` and `fulldeck audit`."""

import importlib
import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import asdict
from math import ceil, log2
from typing import Annotated, Any

import typer

from fulldeck import PACK_SIZE, ArgumentError, fair, packs, shuffles
from fulldeck._counts import checked_count
from fulldeck._extras import require
from fulldeck.cli import _options as options
from fulldeck.cli._output import bar, say, say_json, say_table, warn
from fulldeck.cli._progress import progress_bar
from fulldeck.errors import quoted
from fulldeck.fair._audit.audit import Source
from fulldeck.fair._audit.report import CAVEAT, THRESHOLD
from fulldeck.fair._mixing import MOST_RIFFLES

commands = typer.Typer()

_AUDIT_STATUS = {True: 0, False: 1, None: 2}


@commands.command()
def mixing(
    cards: Annotated[int, options.count_option("--cards", "The pack's size.")] = PACK_SIZE,
    riffles: Annotated[
        int | None, options.count_option("--riffles", "The last row.  [default: until well mixed]")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Show how many riffles are enough.

    The distance is the most by which any event's chance can differ from its chance under a
    perfect shuffle: 1 is unmixed, and 0 is perfect.

    \b
    Examples:
      fulldeck mixing
      fulldeck mixing --cards 312
    """
    checked_count(cards, "--cards", least=1, most=packs.MAX_CARDS)
    last = ceil(1.5 * log2(cards)) + 4 if riffles is None else riffles
    checked_count(last, "--riffles", least=1, most=MOST_RIFFLES)
    distances = {count: fair.riffle_distance(count, cards) for count in range(1, last + 1)}
    if as_json:
        rows = [{"riffles": count, "distance": far} for count, far in distances.items()]
        say_json({"cards": cards, "distances": rows})
        return
    table = [(str(count), f"{far:.3f}", bar(far)) for count, far in distances.items()]
    say_table([("Riffles", "Distance", ""), *table], ">><")
    for limit in (0.5, 0.05):
        if enough := next((count for count, far in distances.items() if far < limit), None):
            say(f"For a pack of {cards:,}, the distance is under {limit} from riffle {enough} on.")


@commands.command()
def audit(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="A log with one deck on each line, or - for standard input."
        ),
    ] = None,
    method: options.Method = None,
    function: Annotated[
        str | None,
        typer.Option(
            "--function", metavar="WHERE:NAME", help="A Python function, in a module or a .py file."
        ),
    ] = None,
    trials: Annotated[
        int | None, options.count_option("--trials", "Decks to shuffle.  [default: 10000]")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help="The order before each shuffle.  [default: pack order]"),
    ] = None,
    seed: options.Seed = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the evidence as PNG, SVG or PDF.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Test a log of decks, a shuffle method or a function for bias.

    Exits 0 for a pass, 1 for a fail, and 2 for bad input or too little of it.

    \b
    Examples:
      fulldeck audit decks.csv --plot audit.png
      fulldeck audit --shuffle riffle:7
      fulldeck audit --function random:shuffle
    """
    sources: list[Source] = [] if file is None else [file]
    sources += [] if method is None else [shuffles.Shuffle(method)]
    sources += [] if function is None else [_users_function(function)]
    if len(sources) != 1:
        raise ArgumentError("give just one of FILE, --shuffle and --function")
    if plot is not None:  # before the long work, not after it
        require("plot", "--plot")
        from fulldeck.fair._audit.plot import picture_format

        picture_format(plot)
    with progress_bar("Auditing") as progress:
        report = fair.audit(sources[0], trials, start=start, seed=seed, progress=progress)
    if as_json:
        say_json(_as_json(report))
    elif report.passed is not None:
        say(str(report))
    if report.passed is None:
        warn(report.verdict)
    elif plot is not None and report.positions:
        report.plot(plot)
    raise typer.Exit(_AUDIT_STATUS[report.passed])


def _users_function(reference: str) -> Callable[[list[Any]], object]:
    """The function, with its own failures put in one line."""
    where, _, name = reference.rpartition(":")
    if not where:
        raise ArgumentError(
            f"name a function as random:shuffle or game.py:mix, not {quoted(reference)}"
        )

    def guarded(work: Callable[[], Any]) -> Any:
        try:
            with redirect_stdout(sys.stderr):  # its own printing must not mix with the report
                return work()
        except Exception as error:
            raise ArgumentError(f"{quoted(reference)}: {type(error).__name__}: {error}") from None

    is_file = where.endswith(".py")
    names = guarded(
        lambda: runpy.run_path(where) if is_file else vars(importlib.import_module(where))
    )
    if not callable(function := names.get(name)):
        raise ArgumentError(f"{quoted(where)} has no function {quoted(name)}")
    return lambda cards: guarded(lambda: function(cards))


def _as_json(report: fair.Report) -> dict[str, object]:
    checks = [
        asdict(check)
        | {
            "passed": check.passed,
            "distribution": check.distribution and check.distribution._asdict(),
        }
        for check in report.checks
    ]
    return {
        "passed": report.passed,
        "verdict": report.verdict,
        "caveat": CAVEAT,
        "decks": report.decks,
        "cards": report.cards,
        "start": report.start,
        "threshold": THRESHOLD,
        "checks": checks,
        "positions": report.positions,
    }
