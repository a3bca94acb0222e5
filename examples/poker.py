"""Deal four poker hands, and say who wins: `python examples/poker.py [SEED]`."""

import sys

from fulldeck import Deck, Hand, poker

HANDS = 4
CARDS_IN_A_HAND = 5

seed = sys.argv[1] if len(sys.argv) > 1 else None
deck = Deck(seed=seed, shuffled=False)
deck.shuffle()
print(deck.grid(), end="")

hands = [Hand(capacity=CARDS_IN_A_HAND) for _ in range(HANDS)]
for _ in range(CARDS_IN_A_HAND):
    for hand in hands:
        hand.add(deck.draw())

for number, hand in enumerate(hands, 1):
    print(f"Hand {number}: {hand}")

result = poker.showdown(hands)
winners = " and ".join(f"hand {seat + 1}" for seat in result.winners)
print(f"\nThe pot goes to {winners}. {result.reason}.")
