"""`fulldeck commit`, `fulldeck reveal` and `fulldeck verify`."""

import json
import re
from typing import Annotated

import typer

from fulldeck import ArgumentError, Card, Hand, VerificationError, fair, packs
from fulldeck._storage.files import read_text
from fulldeck.cli import _options as options
from fulldeck.cli._output import codes, say, say_hands, say_json, warn
from fulldeck.fair._terms import COMMITMENT
from fulldeck.fair._verify import proven_deal

commands = typer.Typer()

_DISPROVED = 1

SecretFile = Annotated[str, typer.Argument(metavar="SECRET", help="The dealer's secret file.")]
AlwaysJson = Annotated[bool, typer.Option("--json", help="The output is JSON in any case.")]


@commands.command()
def commit(
    secret_file: SecretFile,
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--source",
            metavar="NAME",
            help="A player, or a public value not yet known, that will give a salt. Repeatable.",
        ),
    ] = None,
    hands: options.Hands = None,
    cards: options.CardsEach = None,
    pack: options.Pack = None,
    decks: options.Decks = None,
    jokers: options.Jokers = None,
    again: Annotated[
        bool, typer.Option("--again", help="Only print an existing secret's commitment.")
    ] = False,
    as_json: AlwaysJson = False,
) -> None:
    """Make a secret file, and print the commitment to publish.

    \b
    Examples:
      fulldeck commit game.secret --source north --source south > commitment.json
      fulldeck commit game.secret --again
    """
    if again:
        options.refuse_beside(
            "--again: the terms are already fixed",
            source=sources,
            hands=hands,
            cards=cards,
            pack=pack,
            decks=decks,
            jokers=jokers,
        )
        secret = fair.Secret.load(secret_file)
    else:
        if not sources:
            raise ArgumentError("name at least 1 salt source, as in --source north")
        hands, cards = options.chosen_shape(hands, cards)
        chosen = options.chosen_pack(pack, decks, jokers)
        secret = fair.Secret.new(sources, pack=chosen, hands=hands, cards=cards)
        secret.save(secret_file)
    say_json(json.loads(secret.commitment))


@commands.command()
def reveal(secret_file: SecretFile, as_json: AlwaysJson = False) -> None:
    """After play, print the receipt to publish.

    \b
    Examples:
      fulldeck reveal game.secret > receipt.json
    """
    say_json(json.loads(fair.Secret.load(secret_file).receipt()))


@commands.command()
def verify(
    receipt: Annotated[
        str, typer.Argument(metavar="RECEIPT", help="The receipt's file, or - for standard input.")
    ],
    commitment: Annotated[
        str,
        typer.Argument(
            metavar="COMMITMENT", help="As it was published: a file, or the text itself."
        ),
    ],
    salts: options.Salts = None,
    as_json: options.Json = False,
) -> None:
    """Check a receipt against its commitment, and show the deal.

    Exits 1 when they disagree. Give every salt that you know: the dealer could have swapped
    the others.

    \b
    Examples:
      fulldeck verify receipt.json commitment.json --salt "north=my own text"
    """
    if re.fullmatch("[0-9a-f]{64}", commitment):
        raise ArgumentError("give the whole commitment, with its terms, and not only its hash")
    pasted = commitment.strip().strip("`").removeprefix("json").strip()  # from a code block
    published = pasted if pasted.startswith("{") else read_text(commitment)
    sources = COMMITMENT.loads(published, "the commitment")["sources"]
    known = options.salts_by_source(salts, sources)
    try:
        terms, used, deck = proven_deal(read_text(receipt), published, known)
    except VerificationError as error:
        if as_json:
            say_json({"verified": False, "reason": str(error)})
        warn(f"NOT verified: {error}")
        raise typer.Exit(_DISPROVED) from None
    order = deck[:]
    hands = deck.deal(terms.hands, terms.cards)
    unchecked = [name for name in used if name not in known]
    if as_json:
        deal = {"pack": codes(terms.pack), "order": codes(order), "hands": list(map(codes, hands))}
        say_json({"verified": True, "salts": used, "unchecked": unchecked} | deal)
        return
    say("Verified: the deal follows from the commitment and the receipt's salts.")
    say(f"Pack: {_described(terms.pack)}")
    for name, salt in used.items():
        say(f"Salt from {name!r}: {salt!r} ({'NOT checked' if name in unchecked else 'checked'})")
    say_hands(hands)
    say(f"Rest of the deck: {deck[:].code}")
    if unchecked:
        say("The dealer could have chosen any salt that is not checked: give it with --salt.")


def _described(pack: tuple[Card, ...]) -> str:
    """Any pack but the standard one in full, so that a missing ace can be seen."""
    return "standard" if pack == packs.STANDARD else f"{len(pack)} cards, {Hand(pack).code}"
