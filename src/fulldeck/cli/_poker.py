"""`fulldeck poker` and `fulldeck showdown`."""

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from fulldeck import ArgumentError, FileError, FulldeckError, Hand, poker
from fulldeck._ranking.games import MOST_RANKED, find_game
from fulldeck._storage.files import name_of, read_text
from fulldeck.cli import _options as options
from fulldeck.cli._output import codes, say, say_hand, say_hands, say_json

commands = typer.Typer()

_BOARD_PART = re.compile(r"\s*board\b\s*:?", re.IGNORECASE)


@commands.command("poker")
def play_poker(
    hands: Annotated[int, options.count_option("--hands", "Hands to deal.")] = poker.HAND_COUNT,
    game: options.Game = "five-card",
    seed: options.Seed = None,
    method: options.Method = None,
    as_json: options.Json = False,
) -> None:
    """Shuffle, deal poker hands, and say who wins and why.

    \b
    Examples:
      fulldeck poker
      fulldeck poker --game holdem --hands 6 --seed 42
    """
    rules = find_game(game)
    deck = options.shuffled_deck(rules.pack, seed, method)
    grid, order = deck.grid(), codes(deck)
    dealt, board = poker.deal(deck, hands, game=rules.name)
    result = poker.showdown(dealt, board, game=rules.name)
    if as_json:
        facts = {"game": rules.name, "seed": deck.seed, "deck": order}
        say_json(facts | _as_json(dealt, board, result))
    else:
        say(grid, end="")
        _say_showdown(dealt, board, result)


@commands.command()
def showdown(
    hands: Annotated[
        list[str] | None, typer.Argument(metavar="HAND...", help="Each player's cards.")
    ] = None,
    board: options.Board = None,
    game: options.Game = None,
    file: Annotated[
        str | None,
        typer.Option(
            "--file",
            metavar="FILE",
            help="One showdown on each line, hands parted by |, or - for standard input. "
            "A part that starts with 'board:' is that line's board.",
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Judge the given hands.

    \b
    Examples:
      fulldeck showdown "Ah 2d" "Kh Kd" --board "3c 4d 5h 9s Jc"
      fulldeck showdown --file showdowns.txt
    """
    find_game(game)
    shared = Hand(board or ())
    if (file is None) == (not hands):
        raise ArgumentError('give either hands, such as "Ah Kd Qs Js Ts", or --file')
    if file is not None:
        _judge_file(file, shared, game, as_json)
        return
    held = [Hand(hand) for hand in hands or ()]
    result = poker.showdown(held, shared, game=game)
    if as_json:
        say_json(_as_json(held, shared, result))
    else:
        _say_showdown(held, shared, result)


def _judge_file(file: str, board: Hand, game: str | None, as_json: bool) -> None:
    judged = list(_showdowns_in(file, board, game))  # all of them, so a bad line prints nothing
    if not judged:
        raise FileError(f"{name_of(file)} holds no showdown")
    if as_json:
        say_json([{"line": line} | _as_json(*found) for line, found in judged])
    else:
        for line, (_, _, result) in judged:
            say(f"Line {line}: {_verdict(result)}")


def _showdowns_in(
    file: str, usual_board: Hand, game: str | None
) -> Iterator[tuple[int, tuple[list[Hand], Hand, poker.Showdown]]]:
    for number, line in enumerate(read_text(file, errors="replace").split("\n"), 1):
        content = line.partition("#")[0].strip(" \t\ufeff\xa0\x1a")
        if not content:
            continue
        try:
            hands, board = _read_line(content, usual_board)
            yield number, (hands, board, poker.showdown(hands, board, game=game))
        except FulldeckError as error:
            raise FileError(f"{name_of(file)}, line {number}: {error}") from None


def _read_line(line: str, usual_board: Hand) -> tuple[list[Hand], Hand]:
    hands, boards = [], []
    for part in line.split("|"):
        if label := _BOARD_PART.match(part):
            boards.append(Hand(part[label.end() :]))
        else:
            hands.append(Hand(part))
    if len(hands) == 1 and len(hands[0]) > MOST_RANKED:
        raise ArgumentError(f"{len(hands[0])} cards are too many for one hand; part hands with |")
    if len(hands) == 1 and not boards and _has_groups(line):
        raise ArgumentError("this may be one hand or several; part hands with |")
    if len(boards) > 1:
        raise ArgumentError("a showdown has only one board")
    return hands, boards[0] if boards else usual_board


def _has_groups(line: str) -> bool:
    """Such as "Ah Kd, Qc Qs", where a hand with commas would have one between all its cards."""
    sizes = [size for part in re.split("[,;\t]", line) if (size := len(Hand(part)))]
    return 1 < len(sizes) < sum(sizes)


def _say_showdown(hands: list[Hand], board: Hand, result: poker.Showdown) -> None:
    say_hands(hands)
    if board:
        say_hand("Board", board)
    say()
    for seat, rank in enumerate(result.ranks, 1):
        say(f"Hand {seat} has: {rank} ({rank.cards.code})")
    say()
    say(_verdict(result))


def _verdict(result: poker.Showdown) -> str:
    *others, last = (str(seat + 1) for seat in result.winners)
    who = f"Hands {', '.join(others)} and {last} split" if others else f"Hand {last} wins"
    return f"{who}. {result.reason}."


def _as_json(hands: list[Hand], board: Hand, result: poker.Showdown) -> dict[str, object]:
    return {
        "hands": [codes(hand) for hand in hands],
        "board": codes(board),
        "ranks": [
            {
                "category": str(rank.category),
                "description": str(rank),
                "score": rank.score,
                "cards": codes(rank.cards),
            }
            for rank in result.ranks
        ],
        "winners": result.winners,
        "reason": result.reason,
    }
