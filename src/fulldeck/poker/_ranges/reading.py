"""A range's text: its pieces, and the ways in which tools write their weights."""

import re
from collections.abc import Iterator
from typing import NoReturn

from fulldeck._ranking.games import HOLDEM, Game
from fulldeck.errors import PokerError, quoted
from fulldeck.poker._ranges import holdem, omaha
from fulldeck.poker._ranges.weights import LEAST_WEIGHT, Weights, last_given, space_of

_LONGEST_RANGE = 100_000
_LONGEST_SOUGHT = 100  # more than a message quotes
_MOST_OMAHA_RUNS = 500
_NUMBER = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)"
_LOOSE_SPACE = re.compile(r" (?=[:%+@]|- )|(?<=[-:@!]) ")  # not in "AA -KK"
_TWO_WAYS = re.compile(r"(:0,[0-9]++)(?![^\s,;\]])|([^\s,;\[{(%] [0-9.]++%)(?![-(])|(% \()")
_GAP = re.compile("[ ,;]")
_TAG = re.compile(rf"\[(/?{_NUMBER})\]")
_PIECE = re.compile(r"[^\s,;\[\]{}()]*+\([^()]*+\)[^\s,;\[\]{}]*|[^\s,;\[\]{}]+")
_GROUP = re.compile(r"([^()]*)\(([^()]*)\)")
_WEIGHT = re.compile(rf"({_NUMBER}(?:e-?[0-9]{{1,2}})?)(%?)")
_BAND = re.compile(rf"(?:({_NUMBER})%?-)?({_NUMBER})%")


class _PieceError(Exception):
    """A piece, as it stands once its spaces are tidied, and what is wrong with it."""


def read_range(text: str, game: Game) -> Weights:
    if len(text) > _LONGEST_RANGE:
        raise PokerError(f"the range is too long: the limit is {_LONGEST_RANGE:,} characters")
    plain = text.replace("\u2013", "-")
    try:
        return _read(_LOOSE_SPACE.sub("", " ".join(plain.split())), game)
    except _PieceError as error:
        piece, complaint = error.args
        spaced = r"\s*+".join(map(re.escape, piece.replace(" ", "")[:_LONGEST_SOUGHT]))
        found = piece not in text and re.search(spaced, plain)
        typed = text[found.start() : found.end()] if found else piece
        raise PokerError(f"{quoted(typed)} {complaint}") from None


def _read(tidy: str, game: Game) -> Weights:
    if not game.is_like_holdem and len(re.findall(r"\+|(?<!e)-", tidy)) > _MOST_OMAHA_RUNS:
        raise PokerError(f"an Omaha range has at most {_MOST_OMAHA_RUNS} runs, with + or -")
    if found := _TWO_WAYS.search(tidy):
        whole = (
            _GAP.split(tidy[: found.start()])[-1] + found[0] + _GAP.split(tidy[found.end() :])[0]
        )
        if found[1]:
            _refuse_both(
                whole, "a weight (write a point)", "two pieces (put a space after the comma)"
            )
        _refuse_both(whole, "a weight (write AA:50% or 50%(AA))", "the best hands (add a comma)")
    named = list(
        dict.fromkeys(reversed([each for part in _tagged(tidy) for each in _weighted(*part)]))
    )
    if not named:
        raise PokerError(f"the range is empty; {_advice(game)}")
    return last_given(
        (_hands(hands, game), 0.0 if hands[0] == "!" else weight) for hands, weight in named
    )


def _tagged(text: str) -> Iterator[tuple[str, float]]:
    """Each stretch of text, and the weight that tags such as [40]...[/40] give it."""
    stretch, *rest = _TAG.split(text)
    yield stretch, 1.0
    parts = list(zip(rest[::2], rest[1::2], strict=True))
    for at, (tag, after) in enumerate(parts):
        if tag[0] == "/":
            if not at or parts[at - 1][0][0] == "/" or float(parts[at - 1][0]) != float(tag[1:]):
                raise PokerError(f"'[{tag[:20]}]' closes no weight")
            yield after, 1.0
        elif at + 1 < len(parts) and parts[at + 1][0][0] == "/":
            yield after, _weight(f"{tag}%", f"[{tag}]")
        elif after.strip()[:1] in ("", ",", ";"):  # a hand such as 99, in brackets
            yield tag + after, 1.0
        else:
            raise PokerError(f"the weight {quoted(f'[{tag}]')} is never closed by [/{tag[:20]}]")


def _weighted(text: str, usual: float) -> Iterator[tuple[str, float]]:
    for piece in _PIECE.findall(text):
        if group := _GROUP.fullmatch(piece):
            weight = _weight(group[1], piece) if group[1] else usual
            yield from ((hands, weight) for hands in _PIECE.findall(group[2]) or [piece])
            continue
        head, _, tail = piece.partition(":")
        if re.fullmatch(_NUMBER, head) and tail and not _is_weight(tail):  # "60: AJs, ATs"
            if holdem.hands_named(head) and re.fullmatch(_NUMBER, tail):
                _refuse_both(
                    piece,
                    f"{head} at {tail}% (write {piece}%)",
                    f"{tail} at {head}% (write {tail}:{head}%)",
                )
            usual, piece = _weight(f"{head}%", piece), tail
        hands, *weight_text = re.split("([:@])", piece, maxsplit=1)
        yield hands or piece, _written_weight(*weight_text, piece=piece) if weight_text else usual


def _written_weight(mark: str, text: str, *, piece: str) -> float:
    if mark == ":" or text.endswith("%"):
        return _weight(text, piece)
    if _is_weight(text) and float(text):
        _refuse_both(piece, f"{text}% (add the %)", f"a weight of {text} (write : for @)")
    return _weight(f"{text}%", piece)


def _value(text: str) -> float:
    match = _WEIGHT.fullmatch(text.lower())
    return float(match[1]) / (100 if match[2] else 1) if match else -1


def _is_weight(text: str) -> bool:
    return _value(text) == 0 or LEAST_WEIGHT <= _value(text) <= 1


def _weight(text: str, piece: str) -> float:
    if not _is_weight(text):
        raise _PieceError(
            piece,
            f"has a bad weight: give 0, or from {LEAST_WEIGHT} to 1, or a percentage such as 50%",
        )
    return _value(text)


def _hands(piece: str, game: Game) -> int:
    """Those named first, less those after each `!`."""
    first, *excluded = piece.removeprefix("!").split("!")
    held = _named(first, piece, game)
    for name in excluded:
        held &= ~_named(name, piece, game)
    return held


def _named(name: str, piece: str, game: Game) -> int:
    in_pack = space_of(game.hole_sizes[0]).within(game.numbers)
    if name.lower() == "random":
        return in_pack
    if band := name.endswith("%") and _BAND.fullmatch(name):
        if game.name != HOLDEM.name:
            raise _PieceError(
                name, f"means the best hands, which are listed for holdem, not {game.name}"
            )
        start, stop = float(band[1] or 0), float(band[2])
        held = holdem.best_hands(start, stop) if stop <= 100 else 0
    else:
        held = (holdem if game.is_like_holdem else omaha).hands_named(name)
    if not held:
        raise _PieceError(name or piece, f"is not a hand or a range; {_advice(game)}")
    if not (held := held & in_pack):
        raise _PieceError(name, f"has no hand in the {game.name} pack")
    return held


def _advice(game: Game) -> str:
    return holdem.ADVICE if game.is_like_holdem else omaha.ADVICE


def _refuse_both(text: str, one: str, other: str) -> NoReturn:
    raise _PieceError(text, f"can be read two ways: as {one[:80]}, or as {other[:80]}")
