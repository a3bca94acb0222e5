"""How good a poker hand is, in any of the games, by dealing out the unseen cards many times."""

from collections import Counter
from random import Random

from fulldeck import Card, poker
from fulldeck._ranking.hand_rank import best_score
from fulldeck._ranking.rankings import HAND_SIZE, Category
from fulldeck.games import View

_SCORINGS = 500  # hands that are ranked, for each unit of effort
_BLUFFS = 0.12  # how often a bet is taken to mean nothing
_MADE = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE, Category.STRAIGHT_FLUSH)


def share_of_pot(view: View, keenness: dict[int, float], chance: Random, effort: int) -> float:
    """The seat's mean share against these opponents.

    One whose keenness is 2 is dealt three hands, and is taken to hold the best of them.
    """
    game, board = view.rulebook.game, list(view.pile("board"))
    own, size = [*view.hand, *view.pile("shown", view.seat)], view.rulebook.cards_each
    is_draw = not game.board_size and not game.face_up
    will_draw = is_draw and not has_drawn(view)
    size = game.hole_sizes[0] if game.face_up else size
    shown = {seat: list(view.pile("shown", seat)) for seat in keenness}
    hidden = {seat: len(own) - len(shown[seat]) for seat in keenness}
    per_hand, per_try = (8, 4) if game.hole_cards_played else (1, 1)
    if is_draw:
        per_hand = 3
    cost = per_hand * (len(keenness) + 1) + per_try * int(sum(keenness.values())) // 2
    unseen, total, trials = list(view.outstanding), 0.0, max(30, effort * _SCORINGS // cost)
    board_size = game.board_size
    to_deal = size * (len(shown) + 1) - len(own) - sum(map(len, shown.values()))
    if game.face_up and (board or to_deal > len(unseen)):  # the last card is shared
        size, board_size = size - 1, 1
    for _ in range(trials):
        stock = unseen[:]

        def take(count: int, stock: list[Card] = stock) -> list[Card]:
            return [stock.pop(int(chance.random() * len(stock))) for _ in range(count)]

        hands = [own]
        for seat, keen in keenness.items():
            tries = 1 if chance.random() < _BLUFFS else 1 + int(keen + chance.random())
            if is_draw and not will_draw:  # a draw improves a hand
                tries += 1
            choices = [chance.sample(stock, hidden[seat]) for _ in range(tries)]
            held = choices[0]
            if tries > 1:
                held = max(choices, key=lambda cards: _promise(game, cards + shown[seat], board))
            for card in held:
                stock.remove(card)
            hands.append(held + shown[seat])
        if will_draw:
            hands = [cards_to_keep(hand, game) for hand in hands]
        whole = board + take(board_size - len(board))
        hands = [hand + take(size - len(hand)) for hand in hands]
        rankings = [game.ranking, game.low] if game.low else [game.ranking]
        halves = [
            [best_score(game, ranking, hand, whole) for hand in hands] for ranking in rankings
        ]
        halves = [scores for scores in halves if max(scores)]
        total += sum((s[0] == max(s)) / s.count(max(s)) for s in halves) / len(halves)
    return total / trials


def has_drawn(view: View) -> bool:
    return any(move.startswith(("stand", "discard")) for _, move in view.history)


def _promise(game: poker.Game, cards: list[Card], board: list[Card]) -> float:
    """How good a hand looks so far."""
    if len(board) >= 3 or (not game.board_size and len(cards) >= game.ranking.hand_size):
        return best_score(game, game.ranking, cards, board)
    values = [game.ranking.value(card) for card in cards]
    repeats = len(values) - len(set(values))
    if game.ranking.is_low:
        return -sum(values) - 12 * repeats
    return sum(values) + max(values) / 2 + 14 * repeats - 2 * len({card.suit for card in cards})


def cards_to_keep(hand: list[Card], game: poker.Game) -> list[Card]:
    ranking = game.ranking
    if ranking.is_low:
        kept: list[Card] = []
        for card in sorted(hand, key=ranking.value):
            clashes = (
                c.rank is card.rank or (ranking.is_badugi and c.suit is card.suit) for c in kept
            )
            highest = 8
            if len(kept) == len(hand) - 1:  # a worse card will do to complete the hand
                highest = 13 if ranking.is_badugi else 10
            if not any(clashes) and ranking.value(card) <= highest:
                kept.append(card)
        is_spoilt = len(kept) == HAND_SIZE and poker.rank(kept, game=game.name).category in _MADE
        return kept[:-1] if is_spoilt else kept
    if poker.rank(hand, game=game.name).category in _MADE:
        return hand
    ranks, suits = Counter(card.rank for card in hand), Counter(card.suit for card in hand)
    paired = [card for card in hand if ranks[card.rank] > 1]
    suited = [card for card in hand if suits[card.suit] == HAND_SIZE - 1]
    return paired or suited or sorted(hand, key=ranking.value)[-2:]
