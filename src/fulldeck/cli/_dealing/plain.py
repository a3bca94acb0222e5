"""`fulldeck draw`, `fulldeck deck` and `fulldeck deal`."""

import sys
from contextlib import suppress
from typing import Any

import click

from fulldeck import ArgumentError, Deck, Hand
from fulldeck._answers import cards as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import draw_cards, say, say_hand, say_hands, say_json, warn
from fulldeck.errors import quoted


# Unknown options pass, so that "-1" is refused as a count and not as an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("count", metavar="[N]", type=options.whole_number, required=False)
@options.pack
@options.seed
@options.method
@options.as_json
def draw_command(count: int | None, as_json: bool, **deck_options: Any) -> None:
    """Shuffle, and print N cards, one on each line. Asks for N if it is absent.

    \b
    Examples:
      fulldeck draw 5
      fulldeck draw 3 --pack euchre --jokers 1 --seed 42
    """
    deck = _chosen_deck(**deck_options)
    asked = _ask_how_many() if count is None else count
    cards = deck.draw(min(asked, len(deck)))
    if asked > len(cards):
        warn(f"asked for {quoted(asked)} cards, but the deck has {len(cards)}: dealing them all")
    if as_json:
        say_json(answers.drawn(deck, cards))
    else:
        say("".join(f"{card}\n" for card in cards), end="")
        draw_cards(cards)


@click.command()
@options.count("--draw", "Draw N cards. Repeatable.", multiple=True)
@options.pack
@options.seed
@options.method
@options.as_json
def deck_command(draw: tuple[int, ...], as_json: bool, **deck_options: Any) -> None:
    """Shuffle, draw, and list the cards that are left.

    \b
    Examples:
      fulldeck deck
      fulldeck deck --draw 5 --draw 60 --draw 2
    """
    deck = _chosen_deck(**deck_options)
    answer = answers.draws(deck, draw)
    for made in answer["draws"]:
        if made["error"]:
            warn(made["error"])
        elif not as_json:
            say_hand(f"Draw {made['asked']}", Hand(made["cards"]))
    if as_json:
        say_json(answer)
    else:
        say(f"Cards left: {len(deck)}\n{deck}")


@click.command()
@options.hands
@options.cards_each
@options.where
@options.count("--count", "Deals to make.  [default: 1]")
@click.option(
    "--pbn",
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help="Print bridge boards as PBN, or write them to FILE beside the diagrams.",
)
@click.option("--force", is_flag=True, help="Let --pbn replace a FILE that exists.")
@click.option("--dealer", metavar="SEAT", help="Who deals every bridge board.  [default: in turn]")
@options.pack
@options.seed
@options.method
@click.option(
    "--secret", "secret_file", metavar="FILE", help="Make the deal that `commit` promised."
)
@options.salts
@options.show
@options.as_json
def deal_command(
    hands: int | None,
    cards: int | None,
    where: tuple[str, ...],
    count: int | None,
    pbn: str | None,
    force: bool,
    dealer: str | None,
    method: str | None,
    secret_file: str | None,
    salts: tuple[str, ...],
    show: tuple[str, ...],
    as_json: bool,
    **deck_options: Any,
) -> None:
    """Deal hands for any game, one card at a time round the table, or to order.

    --where takes a seat (a number, or north, east, south or west) or partners (north+south), and
    conditions such as 15-17 points, 5+ hearts, no aces, balanced, 5431 or 5=4=x=x. Join them with
    and, or, not and brackets. A comma is an "and" that binds loosest.

    \b
    Examples:
      fulldeck deal --hands 4 --cards 13
      fulldeck deal --pack euchre --shuffle riffle:7
      fulldeck deal --cards 13 --where "north: 20+ points" --count 32 --pbn boards.pbn
      fulldeck deal --where "north+south: 25+ points" --dealer north --count 8
      fulldeck deal --secret game.secret --salt "north=some text" --salt "south=more"
    """
    if force and pbn in (None, "-"):
        raise ArgumentError("--force goes with --pbn FILE")
    if secret_file is not None:
        reason = "--secret: the commitment fixes the deal"
        options.refuse_beside(reason, hands=hands, cards=cards, **deck_options, shuffle=method)
        options.refuse_beside(reason, where=where, count=count, pbn=pbn, dealer=dealer)
        from fulldeck.cli._fairness.proofs import (
            deal_committed,
        )  # a plain deal does not load proofs

        deal_committed(secret_file, salts, show, as_json)
        return
    if salts or show:
        raise ArgumentError("--salt and --show go with --secret")
    if where or count is not None or pbn is not None or dealer is not None:
        options.refuse_beside("--where, --count, --dealer or --pbn", shuffle=method)
        from fulldeck.cli._dealing.to_order import Boards, deal_to_order  # nor the odds
        from fulldeck.cli._odds.where import is_bridge

        seed = deck_options.pop("seed")
        if cards is None and (pbn is not None or dealer is not None or is_bridge(where)):
            cards = 13
        shape = options.chosen_shape(hands, cards)
        pack, count = options.chosen_pack(**deck_options), 1 if count is None else count
        boards = Boards(pbn, force, dealer)
        deal_to_order(pack, shape, where, count=count, seed=seed, boards=boards, as_json=as_json)
        return
    deck = _chosen_deck(method=method, **deck_options)
    dealt = deck.deal(*options.chosen_shape(hands, cards))
    if as_json:
        say_json(answers.dealt(deck, dealt))
    else:
        say_hands(dealt)


def _chosen_deck(seed: str | None, method: str | None, **pack_options: Any) -> Deck:
    return options.shuffled_deck(options.chosen_pack(**pack_options), seed, method)


def _ask_how_many() -> int:
    while True:
        # On standard error, so that standard output holds only cards.
        print("How many cards? ", end="", file=sys.stderr, flush=True)
        answer = ""
        try:
            answer = sys.stdin.readline() if sys.stdin else ""
        finally:
            if not answer and sys.stderr and sys.stderr.isatty():
                print(file=sys.stderr)  # Ctrl-C and Ctrl-D leave the cursor after the prompt
        if not answer:
            raise ArgumentError("the input ended before a number of cards was given")
        with suppress(click.BadParameter):
            if (count := options.whole_number(answer.lstrip("\ufeff"))) >= 0:
                return count
        warn(f"{quoted(answer.strip())} is not a number of cards; type one such as 5")
