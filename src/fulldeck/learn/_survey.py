"""Finding a game's words, piles and facts, by playing it from fixed seeds."""

from collections import defaultdict
from random import Random
from typing import Any

from fulldeck import games
from fulldeck.errors import RulebookError, quoted
from fulldeck.games._bots.check import AimlessPlayer
from fulldeck.games._bots.search import first_advice
from fulldeck.games._referee.referee import Referee
from fulldeck.games._words.moves import text_of_choice

_MOST_MATCHES, _MATCHES_WITH_NOTHING_NEW = 1_000, 15
_HANDS_IN_A_MATCH, _MOVES_IN_A_MATCH = 4, 150
_MOST_NAMES = 500
_SPREAD_SIZES = ("a quarter", "half", "three quarters")  # of the way from the least to the most


class Survey:
    """Of each fact it keeps a bound on its numbers, and each text that it has been."""

    def __init__(self, rulebook: games.Rulebook) -> None:
        self.words, self.choices = set[str](), set[str]()
        self.sizes, self.names_seats = set[str](), bool(rulebook.rare_words)
        self.piles: set[tuple[str, bool]] = set()  # each name, and whether it has an owner
        self.ordered: set[str] = set()
        self.numbers: dict[tuple[str, bool], int] = defaultdict(int)
        self.texts: set[tuple[str, bool, str]] = set()
        self._play_until_all_is_found(rulebook)
        words, piles = _declared(rulebook, "rare_words"), _declared(rulebook, "rare_piles")
        self.sizes |= {"least", "most"} if words else set()
        self.words |= words
        self.choices |= words
        self.piles |= {(name, is_owned) for name in piles for is_owned in (False, True)}

    def _play_until_all_is_found(self, rulebook: games.Rulebook) -> None:
        """The longer that new names have kept coming, the longer it waits for another."""
        names = facts = enough = 0
        for number in range(_MOST_MATCHES):
            # Aimless play may never reach some endings, such as a knock.
            is_advised = number == 0 and rulebook.players > 1
            match = games.new(rulebook, seed=number, hands=_HANDS_IN_A_MATCH)
            self._play(match, Random(number), is_advised=is_advised)
            if names < (names := len(self.words) + len(self.choices) + len(self.piles)):
                enough = 3 * number + _MATCHES_WITH_NOTHING_NEW
            if facts < (facts := len(self.numbers) + len(self.texts)):
                enough = max(enough, number + _MATCHES_WITH_NOTHING_NEW)
            if names > _MOST_NAMES:
                raise RulebookError(
                    f"{rulebook.name} has over {_MOST_NAMES} words, choices and piles, so they "
                    "cannot be known in advance; make them from short, fixed lists"
                )
            if number >= enough:
                return

    def _play(self, match: games.Match, chance: Random, *, is_advised: bool) -> None:
        player = AimlessPlayer(chance)
        for _ in range(_MOVES_IN_A_MATCH):
            hand = match._referee
            self._note_table(hand)
            if match.is_over:
                return
            for seat in hand.waiting:
                for offer in hand._offered(seat):  # even those that are refused this time
                    self._note_offer(offer)
            seat = chance.choice(hand.waiting)
            advice = is_advised and first_advice(games.View(hand, seat))
            match.play(advice or player.move(hand, seat), seat)
            if hand is not match._referee:
                self._note_table(hand)

    def _note_offer(self, offer: games.Offer) -> None:
        self.words.add(offer.word)
        self.choices.update(choice_in(ending, offer.other) for ending in offer._shape.choices)
        self.choices.discard("")
        self.names_seats |= offer.other is not None
        if offer.amounts is not None:
            between = () if isinstance(offer.refuse, str) else offer.shortcuts or _SPREAD_SIZES
            self.sizes.update(("least", "most", *between))

    def _note_table(self, hand: Referee) -> None:
        for pile in hand.tracker.piles:
            self.piles.add((pile.name, pile.owner is not None))
            if pile.kind == "column" or (pile.face_up and pile.kind != "hand"):
                self.ordered.add(pile.name)
        for place, facts in enumerate([hand.state.facts, *hand.state.seat_facts]):
            for name, fact in facts.items():
                key = name, place > 0
                if type(fact) is int:
                    self.numbers[key] = max(self.numbers[key], 1 << fact.bit_length())
                elif len(self.texts) < _MOST_NAMES:
                    self.texts.add((*key, str(fact)))


def _declared(rulebook: games.Rulebook, attribute: str) -> set[str]:
    names = getattr(rulebook, attribute)
    if isinstance(names, str):
        raise RulebookError(f"{rulebook.name}: {attribute} is a list, such as [{quoted(names)}]")
    return set(map(text_of_choice, names))


def choice_in(ending: str, other: int | None) -> str:
    return ending if other is None else ending.partition(" ")[2]


def sizes_of(offer: games.OfferView, amounts: range) -> dict[str, int]:
    """A few of its amounts, by name. No amount has two names."""
    last = len(amounts) - 1
    spread = {name: amounts[last * part // 4] for part, name in enumerate(_SPREAD_SIZES, 1)}
    between = offer.shortcuts if offer._shortcuts else spread
    names = {amount: name for name, amount in between.items()}
    names |= {amounts[-1]: "most", amounts[0]: "least"}
    return {name: amount for amount, name in names.items()}


def undeclared(rulebook: games.Rulebook, attribute: str, name: Any) -> RulebookError:
    return RulebookError(
        f"{rulebook.name}: {quoted(name)} did not come up in random play, so the arrays have no "
        f"place for it; declare it in the rulebook, as {attribute} = [{quoted(name)}]"
    )
