"""`fulldeck equity`."""

import re
from typing import Any

import click

from fulldeck import SUITS, ArgumentError, Hand, poker
from fulldeck._answers import equity as answers
from fulldeck._text import printable
from fulldeck.cli import _options as options
from fulldeck.cli._output import bar, say, say_json, say_table, shaded
from fulldeck.cli._progress import progress_bar
from fulldeck.errors import quoted

_LEAST_NAME, _LEAST_BAR = 12, 10  # columns


@click.command()
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@options.board
@options.dead
@options.game
@click.option("--exact", is_flag=True, help="Be exact, however long it takes.")
@click.option(
    "--by",
    type=click.Choice(["hand", "card"]),
    help="Break the first player's exact equity down: by the hand held, or by the next card.",
)
@options.count("--samples", "Sample N deals.")
@click.option(
    "--error", metavar="E", type=float, help="Sample down to a standard error, such as 1e-4."
)
@options.seed
@click.option("--wild", hidden=True)  # to say why not
@options.count("--workers", "Threads.  [default: every core]")
@options.as_json
def equity_command(
    players: tuple[str, ...],
    board: tuple[str, ...],
    dead: tuple[str, ...],
    game: str | None,
    exact: bool,
    by: str | None,
    as_json: bool,
    **how: Any,
) -> None:
    """Say how often each of 2 to 10 hands or ranges wins.

    The answer is exact when that takes about two seconds or less, and is otherwise sampled.

    \b
    Examples:
      fulldeck equity AhKh QsQd --board 2h7h9c
      fulldeck equity "QQ+,AKs" "22+,ATs+" random
      fulldeck equity 15% AhKh --board 2h7h9c --by hand
      fulldeck equity AhAdKhKd "9s8s" --game omaha
    """
    shared, gone = Hand(board), Hand(dead)
    _check_quoting(players, shared, poker.find_game(game))
    if by is not None:
        options.refuse_beside("--by, which is exact", samples=how["samples"], error=how["error"])
    with progress_bar("Dealing") as progress:
        how |= {"exact": exact or None, "progress": progress}
        answer = answers.equity(list(players), shared, gone, game, by, **how)
    if as_json:
        say_json(answer)
        return
    for label, cards in (("Board", shared), ("Dead", gone)):
        if cards:
            say(f"{label}: {cards.code}")
    _say_equity(answer)
    if by is not None:
        ranks = "AKQJT98765432"[: len(poker.find_game(game).pack) // len(SUITS)]
        if by == "hand":
            say("\nThe first player's equity with each hand, in percent. Suited are at top right.")
            _say_grid(ranks, ranks, list(answer["grid"].values()))
        else:
            say("\nThe first player's equity after each next card, in percent.")
            _say_grid("shdc", ranks, [answer["by_card"].get(r + s) for s in "shdc" for r in ranks])


def _say_grid(rows: str, columns: str, cases: list[dict[str, float] | None]) -> None:
    say(" " + "".join(f"{name:>6}" for name in columns))
    cells = [shaded(f"{100 * c['equity']:6.1f}", c["equity"]) if c else f"{'.':>6}" for c in cases]
    for place, name in enumerate(rows):
        say(name + "".join(cells[place * len(columns) :][: len(columns)]))


def _say_equity(answer: dict[str, Any]) -> None:
    seats, columns = answer["players"], ["equity", "win", "tie", "error"]
    if seats[0]["low"] is not None:
        columns[3:3] = ["high", "low"]
    names = [printable(" ".join(seat["hand"].split())) for seat in seats]
    figures = [[f"{seat[column]:.3%}" for column in columns] for seat in seats]
    bars = [bar(seat["equity"]) for seat in seats]
    _say_fitted(["Player", *names], [list(map(str.title, columns)), *figures], ["", *bars])
    if answer["exact"]:
        say("Exact.")
    else:
        say(f"Sampled: {answer['samples']:,} deals. Error is the standard error.")
    outs = [seat["outs"] for seat in seats if seat["outs"]]
    for name, own in zip(names, outs, strict=False):
        say(f"Outs for {name}: {_outs_text(own, leaders=sum(seat['leads'] for seat in outs))}")


def _say_fitted(names: list[str], figures: list[list[str]], bars: list[str]) -> None:
    """A table no wider than the terminal: the bars shrink, and then long names take more lines."""
    import shutil  # slow to load, and only this table needs it

    taken = sum(max(map(len, column)) + 2 for column in zip(*figures, strict=True)) + 2
    room, longest_bar = shutil.get_terminal_size().columns - taken, max(map(len, bars))
    width = min(max(map(len, names)), max(room - _LEAST_BAR, _LEAST_NAME))
    scale = min(1, max(0, room - width) / longest_bar)
    rows = []
    for name, own, whole_bar in zip(names, figures, bars, strict=True):
        first, *rest = re.findall(rf".{{1,{width}}}(?:$|(?<=[, ]))|.{{{width}}}", name)
        rows.append([first, *own, whole_bar[: round(len(whole_bar) * scale)]])
        rows += [[line, *[""] * len(own), ""] for line in rest]
    say_table(rows, f"<{'>' * len(figures[0])}<")


def _check_quoting(players: tuple[str, ...], board: Hand, game: poker.Game) -> None:
    """Refuse what is most likely one argument that the shell has split into more players."""
    known = [len(answers.known_cards(player)) for player in players]
    advice = 'put quotes round what belongs together, as in --board "2h 7h 9c" or "QQ+, AKs"'
    for player, count in zip(players, known, strict=True):
        if answers.is_blank(player) or (count == 1 and game.board_size):
            raise ArgumentError(
                f"{quoted(player)} is not a hand; {advice}, and write random for an unknown hand"
            )
    for player, count in zip(players[:-1], known, strict=False):
        if not count and player.endswith(",") and " " not in player:
            raise ArgumentError(f"the range {quoted(player)} ends in a comma; {advice}")
    if game.board_size and len(board) in (1, 2) and len(board) != game.exposed:
        raise ArgumentError(f"the board {quoted(board.code)} is less than a flop; {advice}")


def _outs_text(outs: dict[str, Any], leaders: int) -> str:
    parts = ["leads now" if leaders == 1 else "shares the lead now"] if outs["leads"] else []
    for result in ("win", "tie"):
        if cards := outs[result]:
            parts.append(f"{len(cards)} to {result} ({' '.join(cards)})")
    return "; ".join(parts) or "none"
