"""`fulldeck mixing` and `fulldeck audit`."""

from collections.abc import Callable
from functools import partial
from math import ceil, log2
from pathlib import Path
from typing import Any

import click

from fulldeck import PACK_SIZE, ArgumentError, fair, shuffles
from fulldeck._answers import fairness as answers
from fulldeck.cli import _options as options
from fulldeck.cli._fairness.users_function import users_function
from fulldeck.cli._output import bar, say, say_json, say_table, warn
from fulldeck.cli._progress import progress_bar

_AUDIT_STATUS = {True: 0, False: 1, None: 2}


@click.command()
@options.count("--cards", "The pack's size.", default=PACK_SIZE, show_default=True)
@options.count("--riffles", "The last row.  [default: until well mixed]")
@options.as_json
def mixing_command(cards: int, riffles: int | None, as_json: bool) -> None:
    """Show how many riffles are enough.

    The distance is the most by which any event's chance can differ from its chance under a
    perfect shuffle: 1 is unmixed, and 0 is perfect.

    \b
    Examples:
      fulldeck mixing
      fulldeck mixing --cards 312
    """
    for flag, count in (("--cards", cards), ("--riffles", riffles)):
        if count is not None and count < 1:
            raise ArgumentError(f"{flag} must be at least 1, not {count}")
    last = ceil(1.5 * log2(cards)) + 4 if riffles is None else riffles
    fair.riffle_distance(0 if riffles is None else riffles, cards)  # past a limit, refuse at once
    distances = {count: fair.riffle_distance(count, cards) for count in range(1, last + 1)}
    if as_json:
        say_json(answers.mixing(cards, distances))
        return
    table = [(str(count), f"{far:.3f}", bar(far)) for count, far in distances.items()]
    say_table([("Riffles", "Distance", ""), *table], ">><")
    for limit in (0.5, 0.05):
        if enough := next((count for count, far in distances.items() if far < limit), None):
            say(f"For a pack of {cards:,}, the distance is under {limit} from riffle {enough} on.")


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("--hands", metavar="FILE", multiple=True, help="Files or a folder of dealt hands.")
@options.pack
@options.method
@click.option(
    "--function", metavar="WHERE:NAME", help="A Python function, in a module or a .py file."
)
@options.count("--trials", "Decks or deals to make.  [default: 10000]")
@click.option(
    "--start", metavar="CARDS", help="The order before each shuffle.  [default: pack order]"
)
@click.option("--columns", metavar="COLUMNS", help="Where the deck is: 2-53, or a header's names.")
@click.option("--key", metavar="NAME", help="The JSON key that holds the deck.")
@options.count("--cards", "Take every card in turn, N to a deck; or only the deals of N cards.")
@options.seed
@click.option("--plot", metavar="FILE", help="Draw the evidence as PNG, SVG or PDF.")
@options.as_json
def audit_command(
    files: tuple[str, ...],
    hands: tuple[str, ...],
    method: str | None,
    function: str | None,
    plot: str | None,
    as_json: bool,
    **how: Any,
) -> None:
    """Test a log of decks, dealt hands, a shuffle method or a function for bias.

    FILE is the log, or - for standard input. --hands reads a poker site's histories, PBN,
    or a deal on each line, with | between its hands.
    Exits 0 for a pass, 1 for a fail, and 2 for bad input or too little of it.

    \b
    Examples:
      fulldeck audit decks.csv --plot audit.png
      fulldeck audit --hands my_hands.txt
      fulldeck audit --hands HandHistory
      fulldeck audit --shuffle riffle:7
      fulldeck audit --function random:shuffle
    """
    sources: list[Any] = [list(map(Path, hands + files))] if hands else [*files]
    sources += [] if method is None else [shuffles.Shuffle(method)]
    sources += [] if function is None else [users_function(function)]
    if len(sources) != 1:
        raise ArgumentError("give just one of FILE, --hands, --shuffle and --function")
    run = _chosen_audit(how, is_hands=bool(hands), is_function=function is not None)
    if plot is not None:  # before the long work, not after it
        fair.Report.check_plot(plot)
    with progress_bar("Auditing") as progress:
        report = run(sources[0], progress=progress)
    if as_json:
        say_json(answers.audit(report))
    elif report.passed is not None:
        say(str(report))
    if report.passed is None:
        warn(report.verdict)
    elif plot is not None and report.positions:
        report.plot(plot)
    raise click.exceptions.Exit(_AUDIT_STATUS[report.passed])


def _chosen_audit(
    how: dict[str, Any], *, is_hands: bool, is_function: bool
) -> Callable[..., fair.Report]:
    pack = [how.pop(name) for name in ("pack", "decks", "jokers")]
    if not is_hands and pack == [None, None, None]:
        return partial(fair.audit, **how)
    if not (is_hands or is_function):
        raise ArgumentError("--pack, --decks and --jokers are for hands; for decks, use --start")
    trials, cards = how.pop("trials"), how.pop("cards")
    options.refuse_beside("--hands" if is_hands else "--pack", **how)
    return partial(fair.audit_hands, trials=trials, cards=cards, pack=options.chosen_pack(*pack))
