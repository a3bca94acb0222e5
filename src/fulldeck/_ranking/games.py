"""Poker games as data, and the checks that cards fit a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from fulldeck import packs
from fulldeck._ranking.rankings import HAND_SIZE, SHORT_DECK_ORDER, STANDARD_ORDER, HandOrder
from fulldeck.card import Card
from fulldeck.errors import PokerError, quoted

MOST_RANKED = 7
FLOP_SIZE = 3


@dataclass(frozen=True)
class Game:
    """A poker game's pack and cards. `poker.find_game` gives one."""

    name: str
    pack: tuple[Card, ...]
    order: HandOrder
    hole_sizes: tuple[int, ...]  # the first is the usual one
    board_size: int = 0
    hole_cards_played: int | None = None  # None: any number of them may play

    @property
    def is_like_holdem(self) -> bool:
        """Whether hands have two cards, which ranges and the quickest kernels need."""
        return self.hole_sizes == (2,)

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        return find_game, (self.name,)

    @cached_property
    def numbers(self) -> frozenset[int]:
        """The numbers of the pack's cards."""
        return frozenset(card.number for card in self.pack)


HOLDEM = Game("holdem", packs.STANDARD, STANDARD_ORDER, (2,), board_size=5)
FIVE_CARD = Game("five-card", packs.STANDARD, STANDARD_ORDER, (5,))
STUD = Game("stud", packs.STANDARD, STANDARD_ORDER, (7,))
OMAHA = Game("omaha", packs.STANDARD, STANDARD_ORDER, (4, 5, 6), board_size=5, hole_cards_played=2)
SHORT_DECK = Game("short-deck", packs.SHORT_DECK, SHORT_DECK_ORDER, (2,), board_size=5)

_BY_NAME = {game.name: game for game in (FIVE_CARD, STUD, HOLDEM, OMAHA, SHORT_DECK)}
GAMES = tuple(_BY_NAME)


def find_game(name: str | None) -> Game:
    """The game of that name, in any letter case and punctuation. None is hold'em."""
    if name is None:
        return HOLDEM
    if isinstance(name, str):
        if name in _BY_NAME:
            return _BY_NAME[name]
        for game in _BY_NAME.values():
            if game.name.replace("-", "") == "".join(filter(str.isalnum, name.lower())):
                return game
    raise PokerError(f"{quoted(name)} is not a poker game; choose from {', '.join(GAMES)}")


def check_cards(game: Game, cards: Iterable[Card]) -> None:
    """Refuse jokers, cards outside the game's pack, and repeated cards."""
    unseen = set(game.numbers)
    for card in cards:
        if card.number not in unseen:
            problem = "appears twice" if card in game.pack else f"is not in the {game.name} pack"
            raise PokerError(f"{card} ({card.code}) {'cannot play' if card.is_joker else problem}")
        unseen.remove(card.number)


def check_sizes(game: Game, hole: int, board: int) -> None:
    """Refuse a hand that has the wrong number of cards to be ranked."""
    if board:
        check_board_size(game, board, least=FLOP_SIZE)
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
    could_be_omaha = game.board_size and most < hole in OMAHA.hole_sizes
    hint = "; for Omaha, set the game to omaha" if could_be_omaha else ""
    kind = "hole cards" if game.board_size else "cards"
    return PokerError(f"a hand in {game.name} has {sizes} {kind}, not {hole}{hint}")
