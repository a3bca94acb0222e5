"""`fulldeck poker` and `fulldeck showdown`."""

import click

from fulldeck import ArgumentError, poker
from fulldeck._answers import showdowns as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_hand, say_hands, say_json


@click.command()
@options.hands
@options.game
@options.seed
@options.method
@options.as_json
def poker_command(
    hands: int | None, game: str | None, seed: str | None, method: str | None, as_json: bool
) -> None:
    """Shuffle, deal poker hands, and say who wins and why.

    \b
    Examples:
      fulldeck poker
      fulldeck poker --game holdem --hands 6 --seed 42
    """
    rules = poker.find_game("five-card" if game is None else game)
    deck = options.shuffled_deck(rules.pack, seed, method)
    grid, order = deck.grid(), deck[:]
    dealt, board = poker.deal(deck, poker.HAND_COUNT if hands is None else hands, game=rules.name)
    result = poker.showdown(dealt, board, game=rules.name)
    if as_json:
        say_json(answers.dealt_round(rules.name, deck.seed, order, result))
    else:
        say(grid, end="")
        _say_showdown(result)


@click.command()
@click.argument("hands", metavar="HAND...", nargs=-1)
@options.board
@options.game
@click.option(
    "--file",
    metavar="FILE",
    help="One showdown on each line, hands separated by |, or - for standard input. "
    "A part that starts with 'board:' is that line's board.",
)
@options.as_json
def showdown_command(
    hands: tuple[str, ...],
    board: tuple[str, ...],
    game: str | None,
    file: str | None,
    as_json: bool,
) -> None:
    """Judge the given hands.

    \b
    Examples:
      fulldeck showdown "Ah 2d" "Kh Kd" --board "3c 4d 5h 9s Jc"
      fulldeck showdown --file showdowns.txt
    """
    if (file is None) == (not hands):
        raise ArgumentError('give either hands, such as "Ah Kd Qs Js Ts", or --file')
    if file is not None:
        _judge_file(poker.read_showdowns(file, board, game=game), as_json)
        return
    result = poker.showdown(hands, board, game=game)
    if as_json:
        say_json(answers.showdown(result))
    else:
        _say_showdown(result)


def _judge_file(judged: dict[int, poker.Showdown], as_json: bool) -> None:
    if as_json:
        say_json(answers.by_line(judged))
    else:
        for line, result in judged.items():
            say(f"Line {line}: {_verdict(result)}")


def _say_showdown(result: poker.Showdown) -> None:
    say_hands(result.hands)
    if result.board:
        say_hand("Board", result.board)
    say()
    for seat, rank in enumerate(result.ranks, 1):
        say(f"Hand {seat} has: {rank} ({rank.cards.code})")
    say()
    say(_verdict(result))


def _verdict(result: poker.Showdown) -> str:
    *others, last = (str(seat + 1) for seat in result.winners)
    who = f"Hands {', '.join(others)} and {last} split" if others else f"Hand {last} wins"
    return f"{who}. {result.reason}."
