"""`fulldeck verify` and `fulldeck checker`."""

import re
from collections.abc import Iterator, Sequence

import click

from fulldeck import ArgumentError, Card, Hand, VerificationError, fair, packs
from fulldeck._answers import fairness as answers
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_json, say_piles, verdict, warn

_DISPROVED = 1
_IS_EVENING = re.compile(r'"format"\s*:\s*"fulldeck-evening"')
_IS_PROOF = re.compile(r'\A[^{]*\{[^{]*"format"\s*:\s*"fulldeck-(receipt|commitment)"')


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="EVENING... | RECEIPT COMMITMENT")
@options.salts
@click.option(
    "--game", "games", metavar="FILE", multiple=True, help="An evening's own game. Repeatable."
)
@options.as_json
def verify_command(
    files: tuple[str, ...], salts: tuple[str, ...], games: tuple[str, ...], as_json: bool
) -> None:
    """Check an evening at the table, or a receipt against its commitment.

    EVENING is a file that a player saved at the table. Each hand is played again under the
    rules. Give several players' files to check that they were shown the same game.

    RECEIPT is a file, or - for standard input. COMMITMENT is a file, or the text itself.
    Give every salt that you know: the dealer could have swapped the others.

    Exits 1 when the check fails.

    \b
    Examples:
      fulldeck verify evening.json
      fulldeck verify receipt.json commitment.json --salt "north=my own text"
    """
    first = fair.read(files[0])
    if len(files) == 2 and not _IS_EVENING.search(first):
        if games:
            raise ArgumentError("--game is for an evening's file, and not for a receipt")
        _verify_receipt(first, files[1], salts, as_json)
    elif _IS_PROOF.search(first) and not _IS_EVENING.search(first):
        raise ArgumentError("give a receipt and then its commitment, or else an evening's file")
    elif salts:
        raise ArgumentError("an evening's file holds its own salts, so leave out --salt")
    else:
        _verify_evenings(files, [first, *map(fair.read, files[1:])], games, as_json)


def _verify_evenings(
    paths: Sequence[str], texts: Sequence[str], own_games: Sequence[str], as_json: bool
) -> None:
    from fulldeck import games  # a receipt need not wait for the referee

    try:
        found = games.verify(dict(zip(paths, texts, strict=True)), own_games)
    except games.EveningError as error:
        if as_json:
            say_json(answers.disproved(error) | {"hand": error.hand, "move": error.move or None})
        warn(f"NOT verified: {error}")
        raise click.exceptions.Exit(_DISPROVED) from None
    if as_json:
        say_json({"verified": True} | found._asdict())
        return
    say(f"Verified: the cards, moves and scores of {_hands(sum(found.hands.values()))}.")
    say(f"Games: {', '.join(f'{name} ({count:,})' for name, count in found.hands.items())}")
    if len(paths) > 1:
        say(f"The files have {_hands(found.compared)} in common, and agree.")
    for warning in found.warnings:
        say(f"Note: {warning}")
    for limit in found.unchecked:
        say(f"Not checked: {limit}")


def _hands(count: int) -> str:
    return "1 hand" if count == 1 else f"{count:,} hands"


def _verify_receipt(receipt: str, commitment: str, salts: Sequence[str], as_json: bool) -> None:
    if re.fullmatch("[0-9a-f]{64}", commitment):
        raise ArgumentError("give the whole commitment, with its terms, and not only its hash")
    pasted = commitment.strip().strip("`").removeprefix("json").strip()  # from a code block
    published = pasted if pasted.startswith("{") else fair.read(commitment)
    known = options.by_source(salts, fair.sources(published))
    try:
        proof = fair.check(receipt, published, salts=known)
    except VerificationError as error:
        if as_json:
            say_json(answers.disproved(error))
        warn(f"NOT verified: {error}")
        raise click.exceptions.Exit(_DISPROVED) from None
    if as_json:
        say_json(answers.proven(proof))
        return
    is_sealed, count = proof.version > 1, f"{len(proof.opened):,} of {len(proof.pack):,} cards"
    subject = "the deal follows" if proof.complete else f"{count} are opened, and follow"
    say(f"Verified: {subject} from the commitment and the receipt's salts.")
    say(f"Pack: {_pack_text(proof.pack)}")
    if proof.game:
        hands = len(set(proof.plan) - {"burn", "board"})
        burns = ", with burns and a board" if "board" in proof.plan else ""
        say(f"Plan: {proof.game}, {hands} hands of {proof.plan.count('hand 1')}{burns}")
    elif is_sealed:
        say(f"Plan: {list(proof.plan)}")
    for name, salt in proof.salts.items():
        notes = ["NOT checked" if name in proof.unchecked else "checked"]
        if is_sealed:
            notes.append("pledged" if name in proof.pledged else "NOT pledged")
        say(f"Salt from {name!r}: {salt!r} ({', '.join(notes)})")
    whole = answers.whole_piles(proof)
    say_piles(whole)
    if proof.complete:
        say(f"Rest of the deck: {Hand(list(proof.opened.values())[len(proof.plan) :]).code}")
    for at, card in () if proof.complete else proof.opened.items():
        if at >= len(proof.plan):
            say(f"Position {at}, past the plan: {card}")
        elif proof.plan[at] not in whole:
            say(f"Position {at}, part of {proof.plan[at]!r}: {card}")
    seats, result = answers.showdown_in(proof)
    if result:
        say(f"Among the opened hands, as dealt: {verdict(result, seats)}")
    for limit in _caveats(proof):
        say(limit)


@click.command()
@options.as_json
def checker_command(as_json: bool) -> None:
    """Print an HTML file that checks sealed deals, with no network.

    \b
    Examples:
      fulldeck checker > checker.html
    """
    if as_json:
        say_json({"html": fair.checker_page()})
    else:
        print(fair.checker_page(), end="")


def _caveats(proof: fair.Proof) -> Iterator[str]:
    if proof.version > 1:
        yield "Not checked: whose hand is whose. That must have been agreed before the salts."
    if not proof.complete:
        yield "Not checked: the unopened cards, or that they complete the pack."
    if len(proof.pledged) < len(proof.salts):
        if set(proof.unchecked) - set(proof.pledged):
            yield "The dealer could have chosen any salt that is not checked: give it with --salt."
        if proof.version > 1:
            yield "A source with no pledge could have chosen its salt last, with the dealer's help."
    elif len(proof.unchecked) == len(proof.salts):
        yield "The dealer could have made every salt and pledge: give your own with --salt."


def _pack_text(pack: tuple[Card, ...]) -> str:
    """Any pack but the standard one in full, so that a missing ace can be seen."""
    return "standard" if pack == packs.STANDARD else f"{len(pack)} cards, {Hand(pack).code}"
