"""Blackjack from a six-deck shoe. The dealer stands on 17, and a blackjack pays 3 to 2.

Play with `python examples/blackjack.py`.
"""

import argparse
from contextlib import suppress

from fulldeck import Deck, Hand, Rank, packs

BET = 10


def total(hand: Hand) -> int:
    """Court cards count 10, and one ace counts 11 if that does not bust the hand."""
    points = sum(min(card.rank, 10) for card in hand)
    return points + 10 if Rank.ACE in hand and points <= 11 else points


def is_blackjack(hand: Hand) -> bool:
    return len(hand) == 2 and total(hand) == 21


def winnings(player: Hand, dealer: Hand) -> int:
    if total(player) > 21:
        return -BET
    if is_blackjack(player) != is_blackjack(dealer):
        return BET * 3 // 2 if is_blackjack(player) else -BET
    if total(player) == total(dealer):
        return 0
    return BET if total(player) > total(dealer) or total(dealer) > 21 else -BET


def wants_a_card() -> bool:
    while (answer := input("(h)it, (s)tand or (q)uit? ").strip().lower()[:1]) not in {
        "h",
        "s",
        "q",
    }:
        print("Type h, s or q.")
    if answer == "q":
        raise EOFError
    return answer == "h"


def play_round(shoe: Deck) -> int:
    player, dealer = shoe.deal(hands=2, cards=2)
    print(f"\nDealer shows {dealer[0]}\nYou have {player}: {total(player)}")
    if not is_blackjack(player) and not is_blackjack(dealer):
        while total(player) < 21 and wants_a_card():
            player.add(shoe.draw())
            print(f"You have {player}: {total(player)}")
        while total(player) <= 21 and total(dealer) < 17:
            dealer.add(shoe.draw())
    print(f"Dealer has {dealer}: {total(dealer)}")
    return winnings(player, dealer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", help="replay a shoe")
    shoe = Deck(packs.standard(decks=6), seed=parser.parse_args().seed or None, cut_card=78)
    chips = 0
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if shoe.cut_card_out:
                print("\nThe cut card is out: shuffling.")
                shoe.shuffle()
            won = play_round(shoe)
            chips += won
            print(f"This round: {won:+}. In all: {chips:+}.")
    print(f"\nYou leave with {chips:+}.")


if __name__ == "__main__":
    main()
