"""`fulldeck draw`, `fulldeck deck` and `fulldeck deal`."""

import sys
from typing import Annotated

import typer

from fulldeck import ArgumentError, NotEnoughCardsError, fair
from fulldeck._counts import checked_count
from fulldeck.cli import _options as options
from fulldeck.cli._output import codes, draw_cards, say, say_hand, say_hands, say_json, warn
from fulldeck.errors import quoted

commands = typer.Typer()


# Unknown options pass, so that "-1" is refused as a count and not as an option.
@commands.command(context_settings={"ignore_unknown_options": True})
def draw(
    count: Annotated[
        int | None,
        typer.Argument(
            metavar="N", parser=options.whole_number, help="How many cards. Asked for if absent."
        ),
    ] = None,
    pack: options.Pack = None,
    decks: options.Decks = None,
    jokers: options.Jokers = None,
    seed: options.Seed = None,
    method: options.Method = None,
    as_json: options.Json = False,
) -> None:
    """Shuffle, and print N cards, one on each line.

    \b
    Examples:
      fulldeck draw 5
      fulldeck draw 3 --pack euchre --jokers 1 --seed 42
    """
    deck = options.shuffled_deck(options.chosen_pack(pack, decks, jokers), seed, method)
    asked = _ask_how_many() if count is None else count
    cards = deck.draw(min(asked, len(deck)))
    if asked > len(cards):
        warn(f"asked for {quoted(asked)} cards, but the deck has {len(cards)}: dealing them all")
    if as_json:
        say_json({"seed": deck.seed, "cards": codes(cards)})
    else:
        say("".join(f"{card}\n" for card in cards), end="")
        draw_cards(cards)


@commands.command("deck")
def exercise_deck(
    draws: Annotated[
        list[int] | None, options.count_option("--draw", "Draw N cards. Repeatable.")
    ] = None,
    pack: options.Pack = None,
    decks: options.Decks = None,
    jokers: options.Jokers = None,
    seed: options.Seed = None,
    method: options.Method = None,
    as_json: options.Json = False,
) -> None:
    """Shuffle, draw, and list the cards that are left.

    \b
    Examples:
      fulldeck deck
      fulldeck deck --draw 5 --draw 60 --draw 2
    """
    counts = [checked_count(count, "--draw") for count in draws or ()]
    deck = options.shuffled_deck(options.chosen_pack(pack, decks, jokers), seed, method)
    report = []
    for count in counts:
        try:
            cards, problem = deck.draw(count), None
        except NotEnoughCardsError as error:
            cards, problem = deck.draw(0), str(error)
            warn(problem)
        report.append({"asked": count, "cards": codes(cards), "error": problem, "left": len(deck)})
        if not as_json and problem is None:
            say_hand(f"Draw {count}", cards)
    if as_json:
        listings = {"shuffled_order": codes(deck), "pack_order": codes(deck.in_pack_order())}
        say_json({"seed": deck.seed, "draws": report, "left": len(deck)} | listings)
    else:
        say(f"Cards left: {len(deck)}\n{deck}")


@commands.command()
def deal(
    hands: options.Hands = None,
    cards: options.CardsEach = None,
    pack: options.Pack = None,
    decks: options.Decks = None,
    jokers: options.Jokers = None,
    seed: options.Seed = None,
    method: options.Method = None,
    secret_file: Annotated[
        str | None,
        typer.Option("--secret", metavar="FILE", help="Make the deal that `commit` promised."),
    ] = None,
    salts: options.Salts = None,
    as_json: options.Json = False,
) -> None:
    """Deal hands for any game, one card at a time round the table.

    \b
    Examples:
      fulldeck deal --hands 4 --cards 13
      fulldeck deal --pack euchre --shuffle riffle:7
      fulldeck deal --secret game.secret --salt "north=some text" --salt "south=more"
    """
    if secret_file is None:
        if salts:
            raise ArgumentError("--salt goes with --secret")
        deck = options.shuffled_deck(options.chosen_pack(pack, decks, jokers), seed, method)
        dealt = deck.deal(*options.chosen_shape(hands, cards))
    else:
        options.refuse_beside(
            "--secret: the commitment fixes the deal",
            hands=hands,
            cards=cards,
            pack=pack,
            decks=decks,
            jokers=jokers,
            seed=seed,
            shuffle=method,
        )
        secret = fair.Secret.load(secret_file)
        given = options.salts_by_source(salts, secret.sources)
        for name, salt in given.items():
            if not salt.strip():  # most likely an unset shell variable, and a deal cannot be redone
                raise ArgumentError(f"the salt from {quoted(name)} is blank")
        deck = secret.deck(given)
        dealt = deck.deal(secret.hands, secret.cards)
    if as_json:
        shown_seed = None if secret_file else deck.seed  # it would give away the undealt cards
        say_json({"seed": shown_seed, "hands": list(map(codes, dealt)), "left": len(deck)})
    else:
        say_hands(dealt)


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
        try:
            return checked_count(
                options.whole_number(answer.lstrip("\ufeff")), "the number of cards"
            )
        except (ArgumentError, typer.BadParameter):
            warn(f"{quoted(answer.strip())} is not a number of cards; type one such as 5")
