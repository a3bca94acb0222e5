"""Hearts to 100, against three bots that imagine the hands they cannot see.

Play with `python examples/hearts.py`.
"""

import argparse
import itertools
import random
from collections.abc import Callable
from contextlib import suppress

from fulldeck import Card, FulldeckError, Hand, Suit, Table, sort_keys, tricks

SEATS = ["you", "west", "north", "east"]
RULES = tricks.Rules()
PENALTIES = "hearts, Qs"
BY_SUIT = sort_keys.by(suits="c d s h", suit_first=True)

Player = Callable[[Table, str], Card]
luck = random.Random()


def after(seat: str, steps: int = 1) -> str:
    return SEATS[(SEATS.index(seat) + steps) % len(SEATS)]


def points(cards: Hand) -> int:
    return cards.count(Suit.HEARTS) + 13 * ("Qs" in cards)


def legal(table: Table, seat: str) -> Hand:
    hand, trick = table[seat], table["trick"]
    if "2c" in hand:
        return Hand("2c")
    cards = RULES.playable(hand, trick)
    if len(hand) == 13:  # no points on the first trick
        return cards - cards.select(PENALTIES) or cards
    if not trick and not table.notes["hearts broken"]:
        return cards - cards.select("hearts") or cards
    return cards


def play(table: Table, seat: str, card: Card) -> str:
    """Play a card, and return whose turn it is."""
    table.move(seat, "trick", card)
    table.notes["hearts broken"] |= card.suit is Suit.HEARTS
    if len(table["trick"]) < len(SEATS):
        return after(seat)
    winner = after(seat, 1 + RULES.winner(table["trick"]))
    table.move("trick", f"{winner} won")
    return winner


def scores(table: Table) -> dict[str, int]:
    taken = {seat: points(table[f"{seat} won"]) for seat in SEATS}
    shot_the_moon = 26 in taken.values()
    return {seat: 26 - own for seat, own in taken.items()} if shot_the_moon else taken


def at_random(table: Table, seat: str) -> Card:
    return luck.choice(legal(table, seat))


def bot(table: Table, seat: str, worlds: int = 12) -> Card:
    """The card that costs least, over some deals of the cards that this seat has not seen."""
    choices, others = legal(table, seat), [other for other in SEATS if other != seat]
    guesses = [table.redealt(others, seed=luck.getrandbits(64)) for _ in range(worlds)]

    def cost(card: Card, world: Table) -> int:
        turn = play(world, seat, card)
        while world[turn]:
            turn = play(world, turn, at_random(world, turn))
        return scores(world)[seat]

    if len(choices) == 1:
        return choices[0]
    return min(choices, key=lambda card: sum(cost(card, guess.copy()) for guess in guesses))


def ask(prompt: str, choices: Hand, count: int) -> Hand:
    while True:
        with suppress(FulldeckError):
            cards = Hand(input(f"{prompt} ({Hand(sorted(choices, key=BY_SUIT)).code}): "))
            if len(choices.select(cards)) == len(cards) == count:
                return cards
        print(f"Type {count} of those.")


def person(table: Table, seat: str) -> Card:
    print("You hold", *(card.symbol for card in sorted(table[seat], key=BY_SUIT)))
    return ask("Play", legal(table, seat), 1)[0]


def play_hand(table: Table, players: dict[str, Player], pass_to: int) -> dict[str, int]:
    table.shuffle()
    table.deal(SEATS, 13)
    table.notes["hearts broken"] = False
    if pass_to:
        passed = {seat: Hand(sorted(table[seat], key=sort_keys.ace_high)[-3:]) for seat in SEATS}
        if players["you"] is person:
            passed["you"] = ask(f"Pass three to {after('you', pass_to)}", table["you"], 3)
        for seat, cards in passed.items():
            table.move(seat, after(seat, pass_to), cards)
    turn = next(seat for seat in SEATS if "2c" in table[seat])
    while table[turn]:
        card = players[turn](table, turn)
        print(f"  {turn}: {card.symbol}")
        turn = play(table, turn, card)
        if not table["trick"]:
            print(f"Trick to {turn}.\n")
    return scores(table)


def new_table(seed: str | None) -> Table:
    luck.seed(seed)
    return Table(seed=seed, piles=["trick", *(f"{seat} won" for seat in SEATS)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", help="replay a game")
    table, totals = new_table(parser.parse_args().seed or None), dict.fromkeys(SEATS, 0)
    players: dict[str, Player] = {seat: person if seat == "you" else bot for seat in SEATS}
    passes = itertools.cycle([1, 3, 2, 0])  # left, right, across, and none
    with suppress(EOFError, KeyboardInterrupt):
        while max(totals.values()) < 100:
            for seat, score in play_hand(table, players, next(passes)).items():
                totals[seat] += score
            print("Scores:", totals)
        print("Won by:", *(seat for seat in SEATS if totals[seat] == min(totals.values())))


if __name__ == "__main__":
    main()
