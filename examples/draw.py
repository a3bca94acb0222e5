"""Ask how many cards to draw, and draw them: `python examples/draw.py [SEED]`."""

import sys

from fulldeck import Deck


def ask_how_many() -> int:
    while True:
        try:
            answer = input("How many cards? ").strip()
        except EOFError:
            sys.exit("\nThe input ended before a number was given.")
        if answer.isdecimal():
            return int(answer)
        print("Please type a whole number, such as 5.")


seed = sys.argv[1] if len(sys.argv) > 1 else None
deck = Deck(seed=seed)  # a new deck is already shuffled

for _ in range(ask_how_many()):
    if not deck:
        print("The deck is empty.")
        break
    print(deck.draw())

print(f"Cards left: {len(deck)}")
