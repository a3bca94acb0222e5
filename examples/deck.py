"""Draw some cards, try too many, and list what is left: `python examples/deck.py [SEED]`."""

import sys

from fulldeck import Deck, NotEnoughCardsError

COUNTS = [5, 40, 10, 3]  # only seven cards are left when we ask for ten

seed = sys.argv[1] if len(sys.argv) > 1 else None
deck = Deck(seed=seed)  # a new deck is already shuffled

for count in COUNTS:
    try:
        hand = deck.draw(count)
    except NotEnoughCardsError:
        print(f"Cannot draw {count}, with only {len(deck)} left.")
    else:
        print(f"Drew {count}: {hand}")

print(f"\nCards left: {len(deck)}")
print(deck)  # lists them in shuffled order, and then in pack order
