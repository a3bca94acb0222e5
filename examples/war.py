"""Two players play War, and aces are high: `python examples/war.py [SEED]`."""

import random
import sys

from fulldeck import Deck, Hand

FACE_DOWN = 3
MOST_ROUNDS = 2000  # the cards could go back and forth for ever


def play_round(first: Hand, second: Hand) -> None:
    """Turn up cards until one is higher. A player who runs out in a war loses it."""
    pot = Hand()
    while first and second:
        first_card, second_card = first.pop(0), second.pop(0)
        pot.add([first_card, second_card])
        print(f"{first_card} against {second_card}")
        if first_card.rank != second_card.rank:
            winner = first if first_card.rank.ace_high > second_card.rank.ace_high else second
            random.shuffle(pot)  # or else many games would go round in a circle
            winner.add(pot)
            return
        print("War!")
        for hand in (first, second):
            for _ in range(min(FACE_DOWN, len(hand) - 1)):  # keep one card to turn up
                pot.add(hand.pop(0))
    for hand in (first, second):
        if hand:
            hand.add(pot)


def play_game(first: Hand, second: Hand) -> None:
    rounds = 0
    while first and second and rounds < MOST_ROUNDS:
        play_round(first, second)
        rounds += 1
    print(f"\nAfter round {rounds}, player 1 has {len(first)} and player 2 has {len(second)}.")
    if len(first) > len(second):
        print("Player 1 wins.")
    elif len(second) > len(first):
        print("Player 2 wins.")
    else:
        print("It is a draw.")


if __name__ == "__main__":
    seed = sys.argv[1] if len(sys.argv) > 1 else None
    random.seed(seed)
    first, second = Deck(seed=seed).deal(hands=2, cards=26)
    play_game(first, second)
