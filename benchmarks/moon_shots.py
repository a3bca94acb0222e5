"""How often a player who always goes for the moon, given the best hand of the four, shoots it.

python benchmarks/moon_shots.py --level easy --deals 1000
python benchmarks/moon_shots.py --level strong --deals 100 --shooters sly
"""

from argparse import ArgumentParser
from functools import partial
from statistics import fmean, stdev

from loky import ProcessPoolExecutor

from fulldeck import Card, Hand, Suit, games

QUEEN = Card("Qs")


def height(card: Card) -> int:
    return card.rank.ace_high


def is_point(card: Card) -> bool:
    return card is QUEEN or card.suit is Suit.HEARTS


def above(card: Card, cards: Hand) -> int:
    return sum(each.suit is card.suit and height(each) > height(card) for each in cards)


def length(card: Card, cards: Hand) -> int:
    return sum(each.suit is card.suit for each in cards)


def blunt(view: games.View) -> str:
    """Passes its lowest cards, and plays its highest whenever that could win."""
    if "Pass" in view.facts:
        return f"pass {Hand(sorted(view.hand, key=height)[:3]).code}"
    cards = sorted(view.playable, key=height)
    if view.trick and cards[0].suit is not view.trick[0][1].suit:
        return f"play {min(cards, key=is_point).code}"
    return f"play {cards[-1].code}"


def careful(view: games.View) -> str:
    """Passes its low hearts, cashes sure winners, wins cheaply, and leaves hearts for last."""

    def worth(card: Card) -> int:
        return height(card) + length(card, view.hand) - 3 * (card.suit is Suit.HEARTS)

    if "Pass" in view.facts:
        return f"pass {Hand(sorted(view.hand, key=worth)[:3]).code}"
    cards, played = sorted(view.playable, key=height), Hand([card for _, card in view.trick])
    masters = [card for card in cards if not above(card, view.outstanding)]
    if not played:
        card = max(
            masters or cards,
            key=lambda card: (not is_point(card), length(card, view.hand), height(card)),
        )
    elif cards[0].suit is not played[0].suit:
        card = min(cards, key=lambda card: (is_point(card), card in masters, worth(card)))
    elif winning := [card for card in cards if not above(card, played)]:
        card = winning[0] if len(played) == 3 else winning[-1]
    else:
        card = cards[0]
    return f"play {card.code}"


def sly(view: games.View) -> str:
    """Loses the first tricks on purpose, and only then plays as `careful` does."""
    is_quiet = "Hearts" not in view.facts and not any(is_point(card) for _, card in view.trick)
    if "Pass" not in view.facts and is_quiet and len(view.hand) > 9:
        losers = [c for c in view.playable if not is_point(c) and above(c, view.outstanding) > 1]
        if losers:
            return f"play {min(losers, key=lambda c: (length(c, view.hand), height(c))).code}"
    return careful(view)


SHOOTERS = {each.__name__: each for each in (blunt, careful, sly)}


def attempt(shooter: str, level: str, seed: str) -> tuple[bool, float]:
    """Whether it shot the moon, and its points less the others' mean."""
    match, bot = games.new("hearts", seed=seed, hands=1), games.bot(level, seed=seed)
    best = max(range(4), key=lambda seat: sum(map(height, match.view(seat).hand)))
    while (seat := match.turn) is not None:
        match.play((SHOOTERS[shooter] if seat == best else bot)(match.view(seat)), seat)
    total, own = sum(match.scores), match.scores[best]
    return total == 3 * 26 and own == 0, own - (total - own) / 3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="easy")
    parser.add_argument("--shooters", nargs="+", choices=SHOOTERS, default=list(SHOOTERS))
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", default="report")
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    seeds = [f"{asked.seed}-{number}" for number in range(asked.deals)]
    with ProcessPoolExecutor(asked.workers) as pool:
        for shooter in asked.shooters:
            found = pool.map(partial(attempt, shooter, asked.level), seeds)
            moons, points = zip(*found, strict=True)
            errors = [2 * stdev(each) / asked.deals**0.5 for each in (moons, points)]
            print(
                f"{shooter} against {asked.level}: shoots {fmean(moons):.1%} ± {errors[0]:.1%}, "
                f"and takes {fmean(points):+.1f} ± {errors[1]:.1f} points more than the others, "
                f"{asked.deals:,} deals",
                flush=True,
            )


if __name__ == "__main__":
    main()
