"""`fulldeck commit`, `fulldeck reveal` and `fulldeck verify`."""

import json
import re

import click

from fulldeck import ArgumentError, Card, Hand, VerificationError, fair, packs
from fulldeck._answers import fairness as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_hands, say_json, warn

_DISPROVED = 1

_secret_file = click.argument("secret_file", metavar="SECRET")
_always_json = click.option(
    "--json", is_flag=True, expose_value=False, help="The output is JSON in any case."
)


@click.command()
@_secret_file
@click.option(
    "--source",
    "sources",
    metavar="NAME",
    multiple=True,
    help="A player, or a public value not yet known, that will give a salt. Repeatable.",
)
@options.hands
@options.cards_each
@options.pack
@click.option("--again", is_flag=True, help="Only print an existing secret's commitment.")
@_always_json
def commit_command(
    secret_file: str,
    sources: tuple[str, ...],
    hands: int | None,
    cards: int | None,
    pack: str | None,
    decks: int | None,
    jokers: int | None,
    again: bool,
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


@click.command()
@_secret_file
@_always_json
def reveal_command(secret_file: str) -> None:
    """After play, print the receipt to publish.

    \b
    Examples:
      fulldeck reveal game.secret > receipt.json
    """
    say_json(json.loads(fair.Secret.load(secret_file).receipt()))


@click.command()
@click.argument("receipt")
@click.argument("commitment")
@options.salts
@options.as_json
def verify_command(receipt: str, commitment: str, salts: tuple[str, ...], as_json: bool) -> None:
    """Check a receipt against its commitment, and show the deal.

    RECEIPT is a file, or - for standard input. COMMITMENT is a file, or the text itself.
    Exits 1 when they disagree. Give every salt that you know: the dealer could have swapped
    the others.

    \b
    Examples:
      fulldeck verify receipt.json commitment.json --salt "north=my own text"
    """
    if re.fullmatch("[0-9a-f]{64}", commitment):
        raise ArgumentError("give the whole commitment, with its terms, and not only its hash")
    pasted = commitment.strip().strip("`").removeprefix("json").strip()  # from a code block
    published = pasted if pasted.startswith("{") else fair.read(commitment)
    known = options.salts_by_source(salts, fair.sources(published))
    try:
        proof = fair.check(fair.read(receipt), published, salts=known)
    except VerificationError as error:
        if as_json:
            say_json(answers.disproved(error))
        warn(f"NOT verified: {error}")
        raise click.exceptions.Exit(_DISPROVED) from None
    if as_json:
        say_json(answers.proven(proof))
        return
    say("Verified: the deal follows from the commitment and the receipt's salts.")
    say(f"Pack: {_described(proof.pack)}")
    for name, salt in proof.salts.items():
        say(f"Salt from {name!r}: {salt!r} ({'NOT ' * (name in proof.unchecked)}checked)")
    say_hands(proof.piles.values())
    say(f"Rest of the deck: {Hand(proof.order[sum(map(len, proof.piles.values())) :]).code}")
    if proof.unchecked:
        say("The dealer could have chosen any salt that is not checked: give it with --salt.")


def _described(pack: tuple[Card, ...]) -> str:
    """Any pack but the standard one in full, so that a missing ace can be seen."""
    return "standard" if pack == packs.STANDARD else f"{len(pack)} cards, {Hand(pack).code}"
