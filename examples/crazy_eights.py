"""Crazy eights against the computer. The game is saved at each turn: run it again to resume.

Play with `python examples/crazy_eights.py`.
"""

import argparse
from collections import Counter
from pathlib import Path

from fulldeck import Card, CardError, FulldeckError, Rank, Suit, Table

PLAYERS = ["you", "computer"]


def new_game(seed: str | None) -> Table:
    table = Table(seed=seed)
    table.deal(PLAYERS, cards=7)
    table.draw("discard")
    table.notes = {"turn": "you", "suit": table.top("discard").suit.code}
    return table


def playable(table: Table, player: str) -> list[Card]:
    ranks = (Rank.EIGHT, table.top("discard").rank)
    return [
        card
        for card in table[player]
        if card.rank in ranks or card.suit is Suit(table.notes["suit"])
    ]


def ask_card(table: Table, choices: list[Card]) -> Card:
    table.sort("you")
    print(f"\nOn top: {table.top('discard')}. Suit to follow: {Suit(table.notes['suit']).label}.")
    print(f"You hold {table['you'].code}; the computer has {len(table['computer'])} cards.")
    while True:
        answer = input(f"Play one of {' '.join(card.code for card in choices)}, or (q)uit: ")
        if answer.strip().lower() in {"q", "quit"}:
            raise EOFError
        try:
            if Card(answer) in choices:
                return Card(answer)
            print(f"You cannot play the {Card(answer)}.")
        except CardError as error:
            print(error)


def ask_suit() -> Suit:
    while True:
        try:
            return Suit(input("Name a suit (h, c, d, s): "))
        except CardError as error:
            print(error)


def take_turn(table: Table, player: str) -> None:
    """Play a card, or draw one if none can be played."""
    choices = playable(table, player)
    if choices:
        card = ask_card(table, choices) if player == "you" else choices[0]
        suit = card.suit
        if card.rank is Rank.EIGHT:
            longest = Counter(held.suit for held in table[player]).most_common(1)[0][0]
            suit = ask_suit() if player == "you" else longest
        table.move(player, "discard", card)
        table.notes["suit"] = suit.code
        print(f"{player.title()} played the {card}.")
        return
    if not table.stock:
        table.recycle("discard")
    if table.stock:
        table.draw(player)
        print(f"{player.title()} drew a card.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("crazy-eights.json"))
    parser.add_argument("--seed", help="for a new game")
    options = parser.parse_args()
    try:
        table = Table.load(options.file) if options.file.exists() else new_game(options.seed)
        while all(table[player] for player in PLAYERS):
            table.save(options.file)
            take_turn(table, table.notes["turn"])
            table.notes["turn"] = "computer" if table.notes["turn"] == "you" else "you"
    except (EOFError, KeyboardInterrupt):
        print(f"\nSaved in {options.file}.")
    except FulldeckError as error:
        raise SystemExit(error) from None
    else:
        print("The computer wins." if table["you"] else "You win!")
        options.file.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
