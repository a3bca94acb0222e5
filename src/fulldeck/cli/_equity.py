"""`fulldeck equity` and `fulldeck range`."""

from dataclasses import asdict
from typing import Annotated

import typer

from fulldeck import ArgumentError, Hand, poker
from fulldeck._ranking.games import FLOP_SIZE, Game, find_game
from fulldeck.cli import _options as options
from fulldeck.cli._output import bar, codes, printable, say, say_json, say_table
from fulldeck.cli._progress import progress_bar
from fulldeck.errors import quoted
from fulldeck.poker._equity.question import read_player
from fulldeck.poker._range import grid

commands = typer.Typer()

Dead = Annotated[
    list[str] | None, typer.Option("--dead", metavar="CARDS", help="Cards that nobody can get.")
]


@commands.command()
def equity(
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER...", help="2 to 10 hands or ranges, or random.")
    ],
    board: options.Board = None,
    dead: Dead = None,
    game: options.Game = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Be exact, however long it takes.")
    ] = False,
    samples: Annotated[int | None, options.count_option("--samples", "Sample N deals.")] = None,
    error: Annotated[
        float | None,
        typer.Option(metavar="E", help="Sample down to a standard error, such as 1e-4."),
    ] = None,
    seed: options.Seed = None,
    workers: Annotated[
        int | None, options.count_option("--workers", "Threads.  [default: every core]")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Say how often each hand or range wins.

    The answer is exact when that takes about two seconds or less, and is otherwise sampled.

    \b
    Examples:
      fulldeck equity AhKh QsQd --board 2h7h9c
      fulldeck equity "QQ+,AKs" "22+,ATs+" random
      fulldeck equity AhAdKhKd "9s8s" --game omaha
    """
    shared, gone, rules = Hand(board or ()), Hand(dead or ()), find_game(game)
    known = [_known_cards(player, rules) for player in players]
    _check_quoting(players, known, shared, rules)
    with progress_bar("Dealing") as progress:
        result = poker.equity(
            players,
            shared,
            dead=gone,
            game=game,
            exact=exact or None,
            samples=samples,
            error=error,
            seed=seed,
            workers=workers,
            progress=progress,
        )
    all_known = len(set(known)) == 1 and known[0] in rules.hole_sizes
    has_outs = all_known and FLOP_SIZE <= len(shared) < rules.board_size
    outs = poker.outs(players, shared, dead=gone, game=game) if has_outs else []
    if as_json:
        seats = [
            {"hand": hand} | asdict(found) | {"outs": _outs_as_json(outs[seat]) if outs else None}
            for seat, (hand, found) in enumerate(zip(players, result.players, strict=True))
        ]
        say_json(asdict(result) | {"players": seats})
        return
    names = [printable(" ".join(player.split())) for player in players]
    rows = [
        (name, *(f"{share:.3%}" for share in asdict(found).values()), bar(found.equity))
        for name, found in zip(names, result.players, strict=True)
    ]
    for label, cards in (("Board", shared), ("Dead", gone)):
        if cards:
            say(f"{label}: {cards.code}")
    say_table([("Player", "Equity", "Win", "Tie", "Error", ""), *rows], "<>>>><")
    say(
        "Exact."
        if result.exact
        else f"Sampled: {result.samples:,} deals. Error is the standard error."
    )
    for name, found in zip(names, outs, strict=False):
        say(f"Outs for {name}: {_described(found, leaders=sum(seat.leads for seat in outs))}")


@commands.command("range")
def show_range(
    pieces: Annotated[list[str], typer.Argument(metavar="RANGE", help="Such as 22+,ATs+,KQo:0.5")],
    dead: Dead = None,
    board: options.Board = None,
    game: options.Game = None,
    as_json: options.Json = False,
) -> None:
    """Show a range as a grid: suited hands above the pairs, offsuit below.

    \b
    Examples:
      fulldeck range "22+,ATs+,KQo:0.5"
      fulldeck range "QQ+,AK" --dead As
    """
    hands = poker.Range(" ".join(pieces), dead=Hand(dead or ()) + (board or ()), game=game)
    cells, weight = grid(hands), sum(hands.values())
    if as_json:
        listed = {"".join(codes(pair)): share for pair, share in hands.items()}
        shares = {name: share for row in cells for name, share in row}
        say_json({"count": len(hands), "weight": weight, "grid": shares, "combinations": listed})
        return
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


def _known_cards(player: str, game: Game) -> int:
    cards = read_player(player, game)
    return len(cards) if isinstance(cards, list) else 0


def _check_quoting(players: list[str], known: list[int], board: Hand, game: Game) -> None:
    """Refuse what is most likely one argument that the shell has split into more players."""
    advice = 'put quotes round what belongs together, as in --board "2h 7h 9c" or "QQ+, AKs"'
    for player, count in zip(players, known, strict=True):
        if not player.strip() or (count == 1 and game.board_size):
            raise ArgumentError(
                f"{quoted(player)} is not a hand; {advice}, and write random for an unknown hand"
            )
    for player, count in zip(players[:-1], known, strict=False):
        if not count and player.endswith(",") and " " not in player:
            raise ArgumentError(f"the range {quoted(player)} ends in a comma; {advice}")
    if game.board_size and 0 < len(board) < FLOP_SIZE:
        raise ArgumentError(f"the board {quoted(board.code)} is less than a flop; {advice}")


def _described(outs: poker.Outs, leaders: int) -> str:
    parts = ["leads now" if leaders == 1 else "shares the lead now"] if outs.leads else []
    for cards, result in ((outs.win, "win"), (outs.tie, "tie")):
        parts += [f"{len(cards)} to {result} ({cards.code})"] if cards else []
    return "; ".join(parts) or "none"


def _outs_as_json(outs: poker.Outs) -> dict[str, object]:
    return {"leads": outs.leads, "win": codes(outs.win), "tie": codes(outs.tie)}
