"""`fulldeck equity` and `fulldeck range`."""

from typing import Any

import click

from fulldeck import ArgumentError, Hand, poker
from fulldeck._answers import equity as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import bar, printable, say, say_json, say_table
from fulldeck.cli._progress import progress_bar
from fulldeck.errors import quoted

_dead = options.cards_option("--dead", "Cards that nobody can get.")


@click.command()
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@options.board
@_dead
@options.game
@click.option("--exact", is_flag=True, help="Be exact, however long it takes.")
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
    as_json: bool,
    **how: Any,
) -> None:
    """Say how often each of 2 to 10 hands or ranges wins.

    The answer is exact when that takes about two seconds or less, and is otherwise sampled.

    \b
    Examples:
      fulldeck equity AhKh QsQd --board 2h7h9c
      fulldeck equity "QQ+,AKs" "22+,ATs+" random
      fulldeck equity AhAdKhKd "9s8s" --game omaha
    """
    shared, gone = Hand(board), Hand(dead)
    _check_quoting(players, shared, poker.find_game(game))
    with progress_bar("Dealing") as progress:
        result = poker.equity(
            players, shared, dead=gone, game=game, exact=exact or None, progress=progress, **how
        )
    answer = answers.equity(result, list(players), shared, gone, game)
    if as_json:
        say_json(answer)
        return
    for label, cards in (("Board", shared), ("Dead", gone)):
        if cards:
            say(f"{label}: {cards.code}")
    _say_equity(answer)


def _say_equity(answer: dict[str, Any]) -> None:
    seats, columns = answer["players"], ["equity", "win", "tie", "error"]
    if seats[0]["low"] is not None:
        columns[3:3] = ["high", "low"]
    names = [printable(" ".join(seat["hand"].split())) for seat in seats]
    rows = [
        (name, *(f"{seat[column]:.3%}" for column in columns), bar(seat["equity"]))
        for name, seat in zip(names, seats, strict=True)
    ]
    say_table([("Player", *map(str.title, columns), ""), *rows], f"<{'>' * len(columns)}<")
    if answer["exact"]:
        say("Exact.")
    else:
        say(f"Sampled: {answer['samples']:,} deals. Error is the standard error.")
    outs = [seat["outs"] for seat in seats if seat["outs"]]
    for name, own in zip(names, outs, strict=False):
        say(f"Outs for {name}: {_described(own, leaders=sum(seat['leads'] for seat in outs))}")


@click.command()
@click.argument("pieces", metavar="RANGE", nargs=-1, required=True)
@_dead
@options.board
@options.game
@options.as_json
def range_command(
    pieces: tuple[str, ...],
    dead: tuple[str, ...],
    board: tuple[str, ...],
    game: str | None,
    as_json: bool,
) -> None:
    """Show a range as a grid: suited hands above the pairs, offsuit below.

    \b
    Examples:
      fulldeck range "22+,ATs+,KQo:0.5"
      fulldeck range "QQ+,AK" --dead As
    """
    hands = poker.Range(" ".join(pieces), dead=dead + board, game=game)
    if as_json:
        say_json(answers.hand_range(hands))
        return
    cells, weight = hands.grid(), sum(hands.values())
    for row in cells:
        say(
            " ".join(
                f"{name + '*' * (share < 1) if share else '.':<4}" for name, share in row
            ).rstrip()
        )
    say(
        f"\n{len(hands):,} combinations" + (f", weighing {weight:g}" if weight < len(hands) else "")
    )
    if partial := [f"{name} {share:.0%}" for row in cells for name, share in row if 0 < share < 1]:
        say(f"* in part: {', '.join(partial)}")


def _check_quoting(players: tuple[str, ...], board: Hand, game: poker.Game) -> None:
    """Refuse what is most likely one argument that the shell has split into more players."""
    known = [len(answers.known_cards(player)) for player in players]
    advice = 'put quotes round what belongs together, as in --board "2h 7h 9c" or "QQ+, AKs"'
    for player, count in zip(players, known, strict=True):
        if not player.strip() or (count == 1 and game.board_size):
            raise ArgumentError(
                f"{quoted(player)} is not a hand; {advice}, and write random for an unknown hand"
            )
    for player, count in zip(players[:-1], known, strict=False):
        if not count and player.endswith(",") and " " not in player:
            raise ArgumentError(f"the range {quoted(player)} ends in a comma; {advice}")
    if game.board_size and len(board) in (1, 2) and len(board) != game.exposed:
        raise ArgumentError(f"the board {quoted(board.code)} is less than a flop; {advice}")


def _described(outs: dict[str, Any], leaders: int) -> str:
    parts = ["leads now" if leaders == 1 else "shares the lead now"] if outs["leads"] else []
    for result in ("win", "tie"):
        if cards := outs[result]:
            parts.append(f"{len(cards)} to {result} ({' '.join(cards)})")
    return "; ".join(parts) or "none"
