"""`fulldeck salt`, `fulldeck commit`, `fulldeck deal --secret` and `fulldeck reveal`."""

import json
import re
from typing import Any

import click

from fulldeck import ArgumentError, Hand, fair
from fulldeck._answers import fairness as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_json, say_piles
from fulldeck.errors import quoted

_secret_file = click.argument("secret_file", metavar="SECRET")
_always_json = click.option(
    "--json", is_flag=True, expose_value=False, help="The output is JSON in any case."
)


@click.command()
@options.as_json
def salt_command(as_json: bool) -> None:
    """Make a salt and its pledge.

    Give the dealer the pledge now, and the salt only when you have the commitment.

    \b
    Examples:
      fulldeck salt
    """
    salt = fair.new_salt()
    if as_json:
        say_json(answers.salt(salt))
    else:
        say(f"Pledge, to give now: {fair.pledge(salt)}\nSalt, to keep until the commitment: {salt}")


@click.command()
@_secret_file
@click.option(
    "--source",
    "sources",
    metavar="NAME",
    multiple=True,
    help="A player, or a public value not yet known, that will give a salt. Repeatable.",
)
@click.option(
    "--pledge",
    "pledges",
    metavar="NAME=PLEDGE",
    multiple=True,
    help="A source, with its pledge. Repeatable.",
)
@options.game
@click.option("--plan", metavar="PILES", help="A pile for each card from the top: ann,kitty,ann.")
@options.hands
@options.cards_each
@options.pack
@click.option("--again", is_flag=True, help="Only print an existing secret's commitment.")
@_always_json
def commit_command(
    secret_file: str,
    sources: tuple[str, ...],
    pledges: tuple[str, ...],
    plan: str | None,
    again: bool,
    **terms: Any,
) -> None:
    """Make a secret file, and print the commitment to publish.

    With --game, --plan or --pledge the deal is sealed, and its cards can be opened one by one.

    \b
    Examples:
      fulldeck commit game.secret --game holdem --hands 2 --pledge ann=PLEDGE --pledge bob=PLEDGE
      fulldeck commit game.secret --source north --source south > commitment.json
      fulldeck commit game.secret --again
    """
    if again:
        reason = "--again: the terms are already fixed"
        options.refuse_beside(reason, source=sources, pledge=pledges, plan=plan, **terms)
        secret = fair.Secret.load(secret_file)
    else:
        pledged = options.by_source(pledges, sources, "pledge")
        if not sources and not pledged:
            raise ArgumentError("name at least 1 salt source, as in --source north")
        pack = [terms.pop(name) for name in ("pack", "decks", "jokers")]
        secret = fair.Secret.new(
            [*sources, *(name for name in pledged if name not in sources)],
            pack=None if pack == [None, None, None] else options.chosen_pack(*pack),
            plan=None if plan is None else [name.strip() for name in plan.split(",")],
            pledges=pledged or None,
            **terms,
        )
        secret.save(secret_file)
    say_json(json.loads(secret.commitment))


@click.command()
@_secret_file
@options.show
@_always_json
def reveal_command(secret_file: str, show: tuple[str, ...]) -> None:
    """Print a receipt: for the piles shown, or else for every card.

    \b
    Examples:
      fulldeck reveal game.secret --show "hand 1" --show board > ann.json
      fulldeck reveal game.secret > receipt.json
    """
    say_json(
        json.loads(fair.Secret.load(secret_file).receipt(show=_piles_and_positions(show) or None))
    )


def deal_committed(
    secret_file: str, salts: tuple[str, ...], show: tuple[str, ...], as_json: bool
) -> None:
    secret = fair.Secret.load(secret_file)
    given = options.by_source(salts, secret.sources)
    for name, salt in given.items():
        if not salt.strip():  # most likely an unset shell variable, and a deal cannot be redone
            raise ArgumentError(f"the salt from {quoted(name)} is blank")
    answer = answers.committed_deal(secret, given, _piles_and_positions(show))
    if as_json:
        say_json(answer)
    else:
        say_piles({name: Hand(cards) for name, cards in answer["piles"].items()})


def _piles_and_positions(show: tuple[str, ...]) -> list[str | int]:
    found: list[str | int] = []
    for text in show:
        span = re.fullmatch("([0-9]{1,5})(?:-([0-9]{1,5}))?", text)
        found += (span and range(int(span[1]), int(span[2] or span[1]) + 1)) or [text]
    return found
