"""Checking an evening: each hand, how the hands follow each other, and several players' files."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, zip_longest
from typing import NamedTuple

from fulldeck.errors import FileError, FulldeckError, quoted
from fulldeck.games._cards.masks import CODES
from fulldeck.games._evenings.cards import check_own, proofs_of
from fulldeck.games._evenings.file import Evening, EveningError, Fields, earliest, read_evening
from fulldeck.games._evenings.limits import unchecked_between, unchecked_in, warnings_of
from fulldeck.games._evenings.replay import replay
from fulldeck.games._evenings.succession import Succession
from fulldeck.games._evenings.version_1 import upgraded
from fulldeck.games._referee.catalogue import AnyGame, find_rulebook
from fulldeck.games._referee.referee import Referee
from fulldeck.games._referee.setup import checked_names
from fulldeck.games._referee.start import read_game, read_standing
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.rules import CASUAL_MODULES, MODULES

_Kinds = dict[str, type[Rulebook]]
_CARD_WORDS = {*CODES, "??"}


class Findings(NamedTuple):
    hands: dict[str, int]  # how many of each game were replayed
    compared: int  # how many were in more than one file
    warnings: list[str]
    unchecked: list[str]


def verify(files: Mapping[str, str], own_games: Sequence[AnyGame] = ()) -> Findings:
    """Replay the evenings that players saved at a table, given each file's name and text.

    It raises an `EveningError` for the first hand and move that is wrong.
    """
    evenings = [read_evening(text, repr(name)) for name, text in files.items()]
    kinds = {kind.name: kind for kind in map(find_rulebook, own_games)}
    faults = []
    for evening in evenings:
        if evening.table != evenings[0].table:
            raise FileError(f"{evenings[0].source} and {evening.source} are from different tables")
        try:
            _check_hands(evening, kinds)
        except EveningError as fault:
            faults.append(fault)
    for pair in combinations(evenings, 2):
        faults += _differences(*pair)
    if faults:
        raise earliest(faults)
    return _findings(evenings)


def _findings(evenings: Sequence[Evening]) -> Findings:
    finished, warnings, unchecked = [], [], []
    for evening in evenings:
        hands = [hand for hand in evening.hands if hand["end"]]
        if not any(receipt["opened"] for hand in hands for receipt in hand["shuffles"]):
            raise FileError(f"{evening.source} has no finished hand that opens a card")
        finished += hands
        whose = f"in {evening.source}, " * (len(evenings) > 1)
        warnings += [f"{evening.source}: " * bool(whose) + each for each in warnings_of(evening)]
        unchecked += [whose + each for each in unchecked_in(evening)]
    games = Counter({hand["number"]: hand["game"]["name"] for hand in finished}.values())
    compared = sum(count > 1 for count in Counter(hand["number"] for hand in finished).values())
    return Findings(dict(games), compared, warnings, [*unchecked, *unchecked_between(evenings)])


def _check_hands(evening: Evening, kinds: _Kinds) -> None:
    succession = Succession()
    for hand in evening.hands:
        played = _about_to_deal(hand, kinds, f"{evening.source}, hand {quoted(hand['number'])}")
        if evening.version == 1:
            hand = upgraded(hand, played.terms)
        try:
            succession.check(hand, played)
            _check_hand(hand, played, [o for o in evening.own if o["hand"] == hand["number"]])
        except EveningError as fault:
            raise fault.found_in(evening.source, hand["number"]) from None
        succession.go_past(hand, played)
    for number in {own["hand"] for own in evening.own} - {h["number"] for h in evening.hands}:
        missing = EveningError("the player gave a salt for it, but it is missing")
        raise missing.found_in(evening.source, number)


def _check_hand(hand: Fields, played: Referee, own_parts: list[Fields]) -> None:
    proofs, faults = proofs_of(hand, played), []
    try:
        for own in own_parts:
            check_own(hand, own)
    except EveningError as fault:
        faults.append(fault)
    try:
        if hand["end"]:
            replay(hand, played, proofs)
    except EveningError as fault:
        faults.append(fault)
    if faults:
        raise earliest(faults)


def _about_to_deal(hand: Fields, kinds: _Kinds, where: str) -> Referee:
    game = hand["game"]
    kind = kinds.get(game["name"]) if game["source"] == "own" else None
    if game["source"] == "own" and kind is None:
        raise FileError(f"{where} is of {quoted(game['name'])}; give its rules with --game FILE")
    if kind is None and game["name"] not in MODULES | CASUAL_MODULES:
        raise FileError(f"{where} is of {quoted(game['name'])}, which this fulldeck does not have")
    try:
        rulebook = read_game(game, kind)
        if hand["seat"] not in (None, *range(rulebook.players)):
            raise FileError(f"there is no seat {quoted(hand['seat'])}")
        names = checked_names(hand["names"], rulebook.players)
        return Referee(rulebook, names, read_standing(hand["start"], rulebook))
    except FulldeckError as error:
        raise FileError(f"{where}: {error}") from None


def _differences(one: Evening, other: Evening) -> Iterator[EveningError]:
    """Where two players were told different things of what everyone can see."""
    causes = {each["hash"]: each["cause"] for each in other.given_up if each["cause"]}
    for each in one.given_up:
        if each["cause"] and each["cause"] != causes.get(each["hash"], each["cause"]):
            fault = EveningError(f"{other.source} was told of another cause for giving it up")
            yield fault.found_in(one.source, each["hand"])
    others = {hand["number"]: hand for hand in other.hands}
    for hand in one.hands:
        if twin := others.get(hand["number"]):
            is_whole = hand["end"] and twin["end"]
            ours, theirs = _public(hand), _public(twin)
            for mine, yours in zip_longest(ours, theirs) if is_whole else [(ours[0], theirs[0])]:
                if mine != yours:
                    what, move, _ = mine or yours
                    fault = EveningError(f"{other.source} was shown a different {what}", move)
                    yield fault.found_in(one.source, hand["number"])
                    break


def _public(hand: Fields) -> list[tuple[str, int | None, object]]:
    """In the order of play: a name for each thing, its move, and its value."""
    shuffles = [(each["hash"], each["salts"]) for each in hand["shuffles"]]
    moved: dict[int | None, list[object]] = {}
    for transfer in hand["transfers"]:
        moved.setdefault(transfer["after"], []).append(transfer["positions"])
    told: list[tuple[str, int | None, object]] = [
        ("shuffle", 0, shuffles[:1]),
        ("game", 0, [hand.get(name) for name in ("match", "game", "names", "start", "ledger")]),
    ]
    for place, move in enumerate(hand["moves"]):
        words = [word for word in move["text"].split() if word not in _CARD_WORDS]
        told.append(("move", place + 1, (move["seat"], move["by"], words, moved.get(place))))
    return [*told, ("reshuffle", None, shuffles[1:]), ("ending", None, hand["end"])]
