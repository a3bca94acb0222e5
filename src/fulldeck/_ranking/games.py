"""Poker games as data, and the checks that cards fit a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from fulldeck import packs
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.plans import round_the_table
from fulldeck._ranking.rankings import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HAND_SIZE,
    HIGH,
    SHORT_DECK,
    SHORT_DECK_TRIPS,
    Ranking,
)
from fulldeck.card import Card
from fulldeck.errors import PokerError, quoted

MOST_RANKED = 7
FLOP_SIZE = 3


@dataclass(frozen=True, repr=False)
class Game:
    """A poker game's pack and cards. `poker.find_game` gives one."""

    name: str
    ranking: Ranking
    hole_sizes: tuple[int, ...]  # the first is the usual one
    board_size: int = 0
    hole_cards_played: int | None = None  # None: any number of them may play
    low: Ranking | None = None  # for the other half of the pot
    pack: tuple[Card, ...] = packs.STANDARD
    exposed: int = 0  # board cards that are shown with the deal
    face_up: tuple[int, ...] = ()  # which of a hand's cards are dealt face up, from 0

    @property
    def is_hi_lo(self) -> bool:
        return self.low is not None

    @property
    def is_like_holdem(self) -> bool:
        """Whether hands have two cards, which the quickest kernels need."""
        return self.hole_sizes == (2,)

    @cached_property
    def numbers(self) -> frozenset[int]:
        """The numbers of the pack's cards."""
        return frozenset(card.number for card in self.pack)

    def plan(self, hands: int, cards: int | None = None, *, burn: bool) -> list[str]:
        """Where each card goes, from the top: "hand 1", "hand 2" and so on, "burn" and "board"."""
        hands = checked_count(hands, "the number of hands", least=1, most=MAX_CARDS)
        size = self.hole_sizes[0] if cards is None else checked_count(cards, "the number of cards")
        if size not in self.hole_sizes:
            raise wrong_hole_size(self, size)
        plan = list(round_the_table(hands, size))
        for street in (FLOP_SIZE, 1, 1) if self.board_size else ():
            if burn:
                plan.append("burn")
            plan += ["board"] * street
        return plan

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        return find_game, (self.name,)

    def __setstate__(self, state: dict[str, str]) -> None:
        vars(self).update(vars(find_game(state["name"])))  # the first pickles hold every field

    def __repr__(self) -> str:
        return f"<Game: {self.name}>"


HOLDEM = Game("holdem", HIGH, (2,), board_size=5)
OMAHA = Game("omaha", HIGH, (4, 5, 6), board_size=5, hole_cards_played=2)
_STUD = Game("stud", HIGH, (7,), face_up=(2, 3, 4, 5))
_COURCHEVEL = replace(OMAHA, name="courchevel", hole_sizes=(5,), exposed=1)

# Each game, with the other names that players use.
_ROWS = [
    (Game("five-card", HIGH, (5,)), "draw fivecarddraw"),
    (_STUD, "sevencardstud"),
    (HOLDEM, "nlhe lhe texasholdem"),
    (OMAHA, "plo"),
    (replace(HOLDEM, name="short-deck", ranking=SHORT_DECK, pack=packs.SHORT_DECK), "sixplus"),
    (replace(HOLDEM, name="short-deck-trips", ranking=SHORT_DECK_TRIPS, pack=packs.SHORT_DECK), ""),
    (replace(OMAHA, name="omaha-hi-lo", low=EIGHT_OR_BETTER), "plo8 o8 omaha8"),
    (replace(OMAHA, name="big-o", hole_sizes=(5,), low=EIGHT_OR_BETTER), ""),
    (_COURCHEVEL, ""),
    (replace(_COURCHEVEL, name="courchevel-hi-lo", low=EIGHT_OR_BETTER), "courchevel8"),
    (replace(_STUD, name="stud-hi-lo", low=EIGHT_OR_BETTER), "stud8"),
    (replace(_STUD, name="razz", ranking=ACE_TO_FIVE), ""),
    (Game("ace-to-five", ACE_TO_FIVE, (5,)), "a5"),
    (Game("deuce-to-seven", DEUCE_TO_SEVEN, (5,)), "27"),
    (Game("badugi", BADUGI, (4,)), ""),
]
GAMES = tuple(game.name for game, _ in _ROWS)
_BY_NAME = {
    name: game
    for game, others in _ROWS
    for name in (game.name, game.name.replace("-", ""), *others.split())
}


def find_game(name: str | None) -> Game:
    """The game of that name, in any letter case and punctuation. None is hold'em."""
    if name is None:
        return HOLDEM
    if isinstance(name, str) and (
        found := _BY_NAME.get(name) or _BY_NAME.get("".join(filter(str.isalnum, name.lower())))
    ):
        return found
    raise PokerError(f"{quoted(name)} is not a poker game; choose from {', '.join(GAMES)}")


def check_cards(game: Game, cards: Iterable[Card], wild: frozenset[int] = frozenset()) -> None:
    """Refuse jokers that are not wild, cards outside the game's pack, and repeated cards."""
    unseen = set(game.numbers)
    for card in cards:
        if card.number in unseen:
            unseen.remove(card.number)
        elif not card.is_joker:
            problem = "appears twice" if card in game.pack else f"is not in the {game.name} pack"
            raise PokerError(f"{card} ({card.code}) {problem}")
        elif card.number not in wild:
            raise PokerError(f"{card} ({card.code}) cannot play, since it is not wild here")


def check_sizes(game: Game, hole: int, board: int) -> None:
    """Refuse a hand that has the wrong number of cards to be ranked."""
    if game.face_up and (hole + 1, board) == (*game.hole_sizes, 1):
        return  # when the pack runs short in stud, the last card is shared
    if board or game.ranking.hand_size < HAND_SIZE:
        check_board_size(game, board, least=min(FLOP_SIZE, game.board_size))
        if hole not in game.hole_sizes:
            raise wrong_hole_size(game, hole)
    elif game.hole_cards_played is not None:
        raise PokerError(f"{game.name} needs a board of {FLOP_SIZE} to {game.board_size} cards")
    elif not HAND_SIZE <= hole <= MOST_RANKED:
        raise PokerError(
            f"with no board, a hand has {HAND_SIZE} to {MOST_RANKED} cards, not {hole}"
        )


def check_board_size(game: Game, board: int, *, least: int) -> None:
    if board and not game.board_size:
        raise PokerError(f"{game.name} has no board")
    if not least <= board <= game.board_size:
        raise PokerError(f"a board has {least} to {game.board_size} cards, not {board}")


def wrong_hole_size(game: Game, hole: int) -> PokerError:
    least, most = min(game.hole_sizes), max(game.hole_sizes)
    sizes = str(least) if least == most else f"{least} to {most}"
    could_be_omaha = game.is_like_holdem and most < hole in OMAHA.hole_sizes
    hint = "; for Omaha, set the game to omaha" if could_be_omaha else ""
    kind = "hole cards" if game.board_size else "cards"
    return PokerError(f"a hand in {game.name} has {sizes} {kind}, not {hole}{hint}")
