"""`fulldeck range`."""

import click

from fulldeck import Hand, poker
from fulldeck._answers import equity as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import bar, say, say_json, say_table


@click.command()
@click.argument("pieces", metavar="RANGE", nargs=-1, required=True)
@options.dead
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
    """Show a range of poker hands as a grid.

    Suited hands are above the pairs, and offsuit hands below.

    \b
    Examples:
      fulldeck range "22+,ATs+,KQo:0.5"
      fulldeck range "QQ+,AK" --dead As
      fulldeck range 15% --board Jh7h2c
    """
    hands = poker.Range(" ".join(pieces), dead=dead + board, game=game)
    answer = answers.hand_range(hands, Hand(board), game)
    if as_json:
        say_json(answer)
        return
    cells, weight = hands.grid() if answer["grid"] else [], answer["weight"]
    for row in cells:
        say(" ".join(f"{_cell(name, share):<4}" for name, share in row).rstrip())
    say("" if cells else answer["text"])
    say(f"{len(hands):,} combinations" + (f", weighing {weight:g}" if weight < len(hands) else ""))
    if partial := [f"{name} {share:.0%}" for row in cells for name, share in row if 0 < share < 1]:
        say(f"* means that the range holds only part of a hand: {', '.join(partial)}")
    shares = answer["hits"] or {}
    hits = [(name, f"{share:.1%}", bar(share)) for name, share in shares.items() if share]
    for heading, are_draws in (("Made hands", False), ("Draws", True)):
        if rows := [row for row in hits if (row[0] in poker.DRAWS) == are_draws]:
            say(f"\n{heading} on {Hand(board).code}:")
            say_table(rows, "<><")


def _cell(name: str, share: float) -> str:
    if not share:
        return "."
    return f"{name}*" if share < 1 else name
