"""An equity question, checked and put in card numbers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple, TypeAlias

from fulldeck._ranking.games import Game, check_board_size, check_cards, find_game, wrong_hole_size
from fulldeck.card import Card
from fulldeck.errors import CardError, NotEnoughCardsError, PokerError, quoted
from fulldeck.hand import Cards, to_cards
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._range import Range, weights_of
from fulldeck.poker._ranges.holdem import opens_like_a_range
from fulldeck.poker._ranges.weights import Space, Weights, only, space_of, takes_ranges
from fulldeck.poker._showdown import seats_of

Player: TypeAlias = Cards | Range

FEWEST_PLAYERS, MOST_PLAYERS = 2, 10
CANNOT_COEXIST = "these ranges cannot all be dealt at once: they need more of some cards than exist"

_PAIR_TEXT_SECONDS, _OMAHA_TEXT_SECONDS = 2e-6, 1e-5  # to read one character of a range


class Question(NamedTuple):
    game: Game
    hole: int  # cards in each hand
    known: list[list[int]]  # for each seat; the rest come from its range, or else at random
    ranges: dict[int, Weights]  # by seat, less every card that is known or dead
    board: list[int]
    dead: list[int]
    seen: set[int]  # every card that is known, dead or on the board

    @property
    def pool(self) -> list[int]:
        """The cards that can still be dealt."""
        return sorted(self.game.numbers - self.seen)

    @property
    def to_come(self) -> int:
        """How many cards the board still takes."""
        return self.game.board_size - len(self.board)

    @property
    def missing(self) -> list[int]:
        """How many cards each seat, and last the board, takes at random."""
        hands = [self.hole - len(own) for own in self.known]
        for seat in self.ranges:
            hands[seat] = 0
        return [*hands, self.to_come]

    @property
    def space(self) -> Space:
        return space_of(self.hole)

    def with_hands(self, hands: Sequence[Sequence[int]]) -> "Question":
        """The question once each range has turned out to be one of these hands."""
        chosen = dict(zip(self.ranges, hands, strict=True))
        known = [list(chosen.get(seat, own)) for seat, own in enumerate(self.known)]
        return self._replace(known=known, ranges={}, seen=self.seen.union(*hands))

    def with_card(self, card: int) -> "Question":
        """The question once this card has come on the board. A range may then be empty."""
        ranges = {seat: only(held, ~self.space.using([card])) for seat, held in self.ranges.items()}
        return self._replace(board=[*self.board, card], ranges=ranges, seen=self.seen | {card})


def read_question(
    players: Iterable[Player],
    board: Cards | None,
    dead: Cards | None,
    game: str | None,
    budget: Budget | None = None,
) -> Question:
    rules = find_game(game)
    seats = seats_of(players)
    if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        raise PokerError(
            f"equity needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(seats)}"
        )
    shared = [] if board is None else to_cards(board)
    check_board_size(rules, len(shared), least=0)
    if budget and takes_ranges(rules):
        each = _PAIR_TEXT_SECONDS if rules.is_like_holdem else _OMAHA_TEXT_SECONDS
        budget.spend(each * sum(len(seat) for seat in seats if isinstance(seat, str)))
    # Opponents often share one range, and a long one is slow to read.
    read_text = cache(partial(read_player, game=rules))
    read = [read_text(s) if isinstance(s, str) else read_player(s, rules) for s in seats]
    known = [[] if isinstance(cards, dict) else cards for cards in read]
    gone = [] if dead is None else to_cards(dead)
    check_cards(rules, chain(*known, shared, gone))

    *hands, on_board, out = ([card.number for card in cards] for cards in (*known, shared, gone))
    seen = set(chain(*hands, on_board, out))
    left = len(rules.pack) - len(seen)
    hole = max(rules.hole_sizes[0], *map(len, known))
    needed = hole * len(seats) - sum(map(len, known)) + rules.board_size - len(shared)
    if needed > left:
        raise NotEnoughCardsError(asked=needed, left=left, dealt=len(seen))
    ranges: dict[int, Weights] = {}
    for seat, weights in enumerate(read):
        if isinstance(weights, dict):
            if hole != rules.hole_sizes[0]:
                raise PokerError(f"Omaha ranges have four cards, and cannot play hands of {hole}")
            live = space_of(hole).within(rules.numbers) & ~space_of(hole).using(seen)
            first = next(at for at, each in enumerate(read) if each is weights)
            ranges[seat] = ranges[first] if first in ranges else only(weights, live)
            if not ranges[seat]:
                raise PokerError(
                    f"the range {quoted(str(seats[seat]))} has no hand left: "
                    "each has no weight, or needs a card that is held, dead or on the board"
                )
            if list(ranges[seat].values()) == [live]:  # every hand alike, which is `random`
                del ranges[seat]
    return Question(rules, hole, hands, ranges, on_board, out, seen)


def read_player(player: Player, game: Game) -> list[Card] | Weights:
    """A player's known cards, or range. Text is read as cards first."""
    if isinstance(player, Mapping):
        if not takes_ranges(game):
            raise PokerError(f"{game.name} takes known cards, not the range {quoted(player)}")
        return weights_of(player, game)
    if not isinstance(player, str):
        cards = to_cards(player)
    elif player.strip().lower() == "random":
        return []
    elif game.is_like_holdem and opens_like_a_range(player):
        return weights_of(player, game)
    else:
        try:
            cards = to_cards(player)
        except CardError as error:
            if not takes_ranges(game):
                raise CardError(f"{error}; {game.name} takes known cards, not ranges") from None
            return weights_of(player, game)
        size = game.hole_sizes[0]
        if takes_ranges(game) and len(cards) > size and _is_list_of(size, player):
            return weights_of(player, game)
        if game.board_size and len(cards) > 2 and "," in player and _is_list_of(2, player):
            raise PokerError(
                f"{quoted(player)} may be one hand or several: write one hand without commas, "
                "and give each player separately"
            )
    if len(cards) > max(game.hole_sizes):
        shown = " ".join(card.code for card in cards)
        raise PokerError(f"{quoted(shown)}: {wrong_hole_size(game, len(cards))}")
    return cards


def _is_list_of(size: int, text: str) -> bool:
    """Such as "AhKh,QsQd", which is a range although it also reads as four cards."""
    try:
        return all(len(to_cards(piece)) == size for piece in text.replace(",", " ").split())
    except CardError:
        return False
