"""`fulldeck poker` and `fulldeck showdown`."""

from __future__ import annotations

import click

from fulldeck import ArgumentError, packs, poker
from fulldeck._answers import showdowns as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_hand, say_hands, say_json, verdict

_FOLDED = ("fold", "folded", "-")


@click.command()
@options.hands
@options.game
@options.count("--cards", "Hole cards in Omaha: 4, 5 or 6.")
@click.option("--burn", is_flag=True, help="Burn a card before the flop, the turn and the river.")
@options.wild
@options.count("--jokers", "Wild jokers to add to the pack.")
@options.seed
@options.method
@options.as_json
def poker_command(
    hands: int | None,
    game: str | None,
    cards: int | None,
    burn: bool,
    wild: str | None,
    jokers: int | None,
    seed: str | None,
    method: str | None,
    as_json: bool,
) -> None:
    """Shuffle, deal poker hands, and say who wins and why.

    \b
    Examples:
      fulldeck poker
      fulldeck poker --game holdem --hands 6 --seed 42
    """
    rules = poker.find_game("five-card" if game is None else game)
    deck = options.shuffled_deck(packs.of(rules.pack, jokers=jokers or 0), seed, method)
    wilds = [each for each in (wild, "jokers" if jokers else None) if each is not None] or None
    grid, order = deck.grid(), deck[:]
    hands = poker.HAND_COUNT if hands is None else hands
    dealt, board = poker.deal(deck, hands, game=rules.name, cards=cards, burn=burn, wild=wilds)
    result = poker.showdown(dealt, board, game=rules.name, wild=wilds)
    if as_json:
        say_json(answers.dealt_round(rules.name, deck.seed, order, result))
    else:
        say(grid, end="")
        _say_showdown(result)


@click.command()
@click.argument("hands", metavar="HAND...", nargs=-1)
@options.board
@options.game
@options.wild
@click.option(
    "--stakes", metavar="AMOUNTS", help="What each seat put in, such as 20,60,200. Pays the pots."
)
@click.option("--chip", metavar="AMOUNT", help="The smallest amount that is paid.  [default: 1]")
@click.option("--dead-money", metavar="AMOUNT", help="More for the main pot, from no seat's stake.")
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
    wild: str | None,
    stakes: str | None,
    chip: str | None,
    dead_money: str | None,
    file: str | None,
    as_json: bool,
) -> None:
    """Judge the given hands.

    \b
    Examples:
      fulldeck showdown "Ah 2d" "Kh Kd" --board "3c 4d 5h 9s Jc"
      fulldeck showdown AhKd fold QhQd --board Ac9d7s4h2c --stakes 20,60,200
      fulldeck showdown --file showdowns.txt
    """
    if (file is None) == (not hands):
        raise ArgumentError('give either hands, such as "Ah Kd Qs Js Ts", or --file')
    if stakes is not None:
        options.refuse_beside("--stakes", file=file)
        held = [None if hand.lower() in _FOLDED else hand for hand in hands]
        amounts = stakes.replace(",", " ").split()
        settled = poker.settle(
            held, amounts, board, game=game, chip=chip or 1, dead_money=dead_money or 0, wild=wild
        )
        _say_settlement(settled, as_json)
        return
    if chip is not None or dead_money is not None:
        raise ArgumentError("--chip and --dead-money go with --stakes")
    if file is not None:
        _judge_file(poker.read_showdowns(file, board, game=game, wild=wild), as_json)
        return
    result = poker.showdown(hands, board, game=game, wild=wild)
    if as_json:
        say_json(answers.showdown(result))
    else:
        _say_showdown(result)


def _judge_file(judged: dict[int, poker.Showdown], as_json: bool) -> None:
    if as_json:
        say_json(answers.by_line(judged))
    else:
        for line, result in judged.items():
            say(f"Line {line}: {verdict(result)}")


def _say_showdown(result: poker.Showdown) -> None:
    say_hands(result.hands)
    if result.board:
        say_hand("Board", result.board)
    say()
    for seat, rank in enumerate(result.ranks, 1):
        say(f"Hand {seat} has: {'; '.join(map(_rank_with_cards, filter(None, [rank, rank.low])))}")
    say()
    say(verdict(result))


def _rank_with_cards(rank: poker.HandRank) -> str:
    pairs = zip(rank.cards, rank.plays_as, strict=True)
    return f"{rank} ({' '.join(a.code if a is b else f'{a.code}={b.code}' for a, b in pairs)})"


def _say_settlement(result: poker.Settlement, as_json: bool) -> None:
    if as_json:
        say_json(answers.settlement(result))
        return
    for number, pot in enumerate(result.pots, 1):
        shares = ", ".join(f"{won} to hand {seat}" for seat, won in enumerate(pot.paid, 1) if won)
        say(f"Pot {number}, of {pot.amount}: {shares}. {pot.reason}.")
    say()
    for seat, paid in enumerate(result.paid, 1):
        say(f"Hand {seat} is paid {paid}")
