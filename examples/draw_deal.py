"""Draw the README's picture: `python examples/draw_deal.py > docs/deal.svg`."""

from html import escape

from fulldeck import Deck, poker

WIDTH, HEIGHT = 410, 140  # of one hand with its caption


def picture() -> str:
    hands = Deck(seed=42).deal(hands=4, cards=5)
    result = poker.showdown(hands)
    parts = []
    for seat, (hand, rank) in enumerate(zip(hands, result.ranks, strict=True)):
        row, column = divmod(seat, 2)
        colour = "#ffd54f" if seat in result.winners else "#fff"
        parts.append(
            f'<g transform="translate({15 + column * WIDTH} {38 + row * HEIGHT})">'
            f'<text x="4" y="-8" fill="{colour}">Hand {seat + 1}: {escape(str(rank))}</text>'
            f"{hand._repr_svg_()}</g>"
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * WIDTH}" height="{2 * HEIGHT + 50}" '
        'font-family="sans-serif" font-size="15">'
        f'<rect width="100%" height="100%" rx="12" fill="#1b5e3b"/>{"".join(parts)}'
        f'<text x="19" y="{2 * HEIGHT + 30}" fill="#ffd54f">{escape(result.reason)}.</text></svg>'
    )


if __name__ == "__main__":
    print(picture())
