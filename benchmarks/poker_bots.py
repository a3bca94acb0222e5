"""How the poker bots fare, in big blinds won in 100 hands. Each deal is played from both sides.

python benchmarks/poker_bots.py holdem --players 6        against the bullies and rocks
python benchmarks/poker_bots.py razz stud --against easy
python benchmarks/poker_bots.py all --level easy --against random
"""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import cache
from statistics import fmean, stdev
from time import process_time

from fulldeck import Card, games, poker

Bot = Callable[[games.View], str]
BIG_BLIND = 2


@cache
def best_starts(share: str) -> set[frozenset[Card]]:
    return {frozenset(cards) for cards in poker.Range(share)}


def is_good(view: games.View, starts: str = "15%") -> bool:
    """In hold'em: a good start, and later top pair or better, made with a card of its own."""
    board = view.pile("board")
    if not board:
        return frozenset(view.hand) in best_starts(starts)
    top = max(14 if card.code[0] == "A" else int(card.rank) for card in board)
    first, second = (14 if card.code[0] == "A" else int(card.rank) for card in view.hand)
    pairs = sum(any(card.rank is other.rank for other in board) for card in view.hand)
    is_big = poker.rank(view.hand, board) >= poker.rank("As 2d 3c 4h 5s")
    is_set = first == second and pairs > 0
    return is_big or is_set or pairs == 2 or top in (first, second) or first == second > top


def station(view: games.View) -> str:
    return next(move for move in ("check", "call", "bring in") if move in view.moves)


def gives_up(view: games.View) -> str:
    return "fold" if "fold" in view.moves else station(view)


def raises(view: games.View, pots: float) -> str:
    ends = [move for move in view.legal if move.amount]
    if not ends:
        return station(view)
    level = max(facts.get("Bet", 0) for facts in view.seat_facts)
    wanted = level + round(pots * (view.facts.get("Pot", 0) + view.facts.get("To call", 0)))
    return f"{ends[0].word} {min(max(wanted, ends[0].amount), ends[-1].amount)}"


def faces_a_bet(view: games.View) -> bool:
    """More than a blind."""
    if view.pile("board"):
        return "call" in view.moves
    return any(move.startswith("raise") for _, move in view.history)


def resists(view: games.View) -> str:
    return station(view) if is_good(view) else gives_up(view)


def bully(view: games.View, pots: float = 2 / 3) -> str:
    """Min-raises any two cards, bets every street, and meets a bet only with a good hand."""
    return resists(view) if faces_a_bet(view) else raises(view, pots if view.pile("board") else 0)


def overbettor(view: games.View) -> str:
    return bully(view, 2)


def reraiser(view: games.View) -> str:
    """Raises once in each round, checking first if it can. Only a good hand goes further."""
    if view.seat_facts[view.seat].get("Bet", 0) > BIG_BLIND:
        return resists(view)
    if "check" in view.moves and view.history[-1][1] != "check":
        return "check"
    return raises(view, 0.8)


def rock(view: games.View) -> str:
    """Plays the best tenth, and bets the pot with good hands only."""
    if not is_good(view, "10%"):
        return gives_up(view)
    return station(view) if faces_a_bet(view) and not is_good(view, "3%") else raises(view, 1)


def limper(view: games.View) -> str:
    """Sees cheap flops with half of its hands, and then bets only good ones."""
    if view.pile("board"):
        return rock(view)
    return station(view) if is_good(view, "15%" if faces_a_bet(view) else "50%") else gives_up(view)


FOR_HOLDEM: dict[str, Bot] = {
    bot.__name__: bot for bot in (bully, overbettor, reraiser, rock, limper)
}
FOR_ANY_GAME: dict[str, Bot] = {
    "station": station,
    "min-raiser": lambda view: raises(view, 0),
    "shover": lambda view: raises(view, 1000),
}


def winnings(game: str, ours: Bot, theirs: Bot, seed: str, **options: object) -> float:
    """For each of our seats, which are the even ones and then the odd."""
    won, easy = [], games.bot("easy", seed=seed)
    for side in (0, 1):
        match = games.new(game, seed=seed, hands=1, **options)
        before = match.scores
        while (seat := match.turn) is not None:
            view = match.view(seat)
            bot = ours if seat % 2 == side else theirs
            is_simple = bot in FOR_ANY_GAME.values()
            match.play(easy(view) if is_simple and "stand pat" in view.moves else bot(view))
        won += [match.scores[seat] - before[seat] for seat in range(side, len(before), 2)]
    return 100 * fmean(won) / BIG_BLIND


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=["all", *poker.GAMES])
    parser.add_argument(
        "--against", nargs="+", choices=[*FOR_HOLDEM, *FOR_ANY_GAME, *games.BOT_LEVELS]
    )
    parser.add_argument("--level", default="strong")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--stacks", type=int, default=200)
    parser.add_argument("--limit", choices=["no", "pot", "fixed"])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="report")
    asked = parser.parse_args()
    options = {"players": asked.players, "stacks": asked.stacks}
    if asked.limit:
        options["limit"] = asked.limit
    for game in poker.GAMES if "all" in asked.games else asked.games:
        simple = FOR_HOLDEM | FOR_ANY_GAME if game == "holdem" else FOR_ANY_GAME
        results: dict[str, list[float]] = {name: [] for name in asked.against or simple}
        start = process_time()
        for deal in range(asked.deals):  # outermost, since the bots cache their work on a board
            seed = f"{asked.seed}-{deal}"
            for name, found in results.items():
                theirs = simple.get(name) or games.bot(name, seed=seed)
                ours = games.bot(asked.level, seed=seed)
                found.append(winnings(game, ours, theirs, seed, **options))
        print(f"{game}, {asked.players} seats, {asked.deals:,} deals", end=", ")
        print(f"{process_time() - start:.0f} s")
        for name, found in results.items():
            mean, error = fmean(found), stdev(found) / len(found) ** 0.5
            print(f"  {asked.level} against {name}: {mean:+.0f} ± {2 * error:.0f}", flush=True)


if __name__ == "__main__":
    main()
