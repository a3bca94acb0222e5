"""Draw the README's picture: `python docs/draw_deal.py > docs/deal.svg`."""

from fulldeck import Deck, poker


def picture() -> str:
    return poker.showdown(Deck(seed=42).deal(hands=4, cards=5)).svg()


if __name__ == "__main__":
    print(picture())
