"""How well the bots play. Name matches to run only those: each takes up to ten minutes."""

import sys
from collections.abc import Callable
from functools import partial
from statistics import fmean, quantiles, stdev
from time import process_time

import pyspiel
from loky import ProcessPoolExecutor
from spiel import Euchre, GinRummy, HeartsWithoutPassing, Mirror

from fulldeck import Card, games

DEALS = {"hearts": 40, "spades": 40, "euchre": 200, "gin-rummy": 600, "crazy-eights": 1000}
DEALS |= {"cribbage": 100, "oh-hell": 40, "go-fish": 300, "cheat": 60}


def said(match: str, gaps: list[float], note: str = "") -> None:
    mean, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
    told(match, mean, error, len(gaps), note)


def told(match: str, mean: float, error: float, deals: int, note: str = "") -> None:
    verdict = "beats it" if mean > 2 * error else "DOES NOT clearly beat it"
    print(
        f"{match}: {mean:+.2f} ± {2 * error:.2f} a hand, {deals:,} deals; {verdict}{note}",
        flush=True,
    )


def versus(game: str, one: object, other: object, deals: int, **options: object) -> None:
    ours, theirs = games.tournament(game, [one, other], deals=deals, seed="report", **options).bots
    told(f"{game}, {ours.name} against {theirs.name}", 2 * ours.mean, 2 * ours.error, deals)


def their_move(both: Mirror, step: Callable[[pyspiel.State], int]) -> str:
    """One of our moves, from as many of OpenSpiel's actions as make it up."""
    state, view = both.state.clone(), both.match.view(both.match.turn)

    def act() -> str:
        action = step(state) if state.legal_actions()[1:] else state.legal_actions()[0]
        text = state.action_to_string(action).rpartition(": ")[2]
        state.apply_action(action)
        return text

    first = act()
    if len(first) == 2:
        return f"{'play' if view.moves[0].startswith('play') else 'discard'} {Card(first).code}"
    if first == "Knock":
        return f"knock {act()}"
    if isinstance(both, Euchre) and first != "Pass":
        while "Alone" not in map(state.action_to_string, state.legal_actions()):  # the discard
            is_own = state.current_player() == view.seat
            state.apply_action(step(state) if is_own else state.legal_actions()[0])
        bid = "order" if "order" in view.moves else f"call {first.lower()}"
        return bid + " alone" * (act() == "Alone")
    return {"Pass": "pass", "Draw upcard": "take", "Draw stock": "draw"}[first]


def against_spiel(
    peer: type[Mirror], effort: int, seed: int
) -> tuple[float, list[float], list[float]]:
    """Our lead over one deal played both ways, and each side's times for its real choices."""
    lead, times = 0.0, ([], [])
    for side in (0, 1):
        both, ours = peer(seed), games.bot("strong", seed=seed)
        if peer is GinRummy:
            theirs = pyspiel.make_simple_gin_rummy_bot(both.game.get_parameters(), 1 - side)
        else:
            evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
            reach = both.game.max_utility() - both.game.min_utility()
            theirs = pyspiel.ISMCTSBot(seed, evaluator, reach / 4, effort)
        while not both.match.is_over and not both.state.is_terminal():
            view, start = both.match.view(both.match.turn), process_time()
            move = ours(view) if view.seat % 2 == side else their_move(both, theirs.step)
            if view.moves[1:]:
                times[view.seat % 2 != side].append(process_time() - start)
            shared = [each for each in view.moves if each in both.their_moves()]
            move = next(
                (each for each in shared if set(each.split()) == set(move.split())), shared[0]
            )
            both.play(move)
        scores, sign = both.match.scores, -1 if both.match.rulebook.low_score_wins else 1
        lead += sign * (fmean(scores[side::2]) - fmean(scores[1 - side :: 2])) / 2
    return lead, *times


def simulations(peer: type[Mirror], seconds: float) -> int:
    """As many as OpenSpiel's search makes in that time, on average over a hand."""
    state, spent, steps = peer(0).state, 0.0, 0
    bot = pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), 2, 200)
    while not state.is_terminal():
        is_choice, start = len(state.legal_actions()) > 1, process_time()
        state.apply_action(bot.step(state))
        spent, steps = spent + (process_time() - start) * is_choice, steps + is_choice
    return round(200 * seconds * steps / spent)


def our_seconds(peer: type[Mirror]) -> float:
    game, times, bot = peer.name, [], games.bot("strong", seed=1)
    for seed in range(1 if game != "euchre" else 6):
        match = games.new(game, seed=seed, hands=1, **peer.options)
        while not match.is_over:
            view, start = match.view(match.turn), process_time()
            match.play(bot(view))
            times += [process_time() - start] * (len(view.moves) > 1)
    usual, most = quantiles(times, n=10)[-1], max(times)
    print(
        f"{game}, a strong move: mean {fmean(times):.2f} s, 90% under {usual:.2f}, most {most:.2f}"
    )
    return fmean(times)


def spiel_match(peer: type[Mirror], deals: int) -> None:
    seconds = our_seconds(peer)
    effort = 0 if peer is GinRummy else simulations(peer, seconds)
    with ProcessPoolExecutor(2) as pool:
        found = list(pool.map(partial(against_spiel, peer, effort), range(deals)))
    ours, theirs = (fmean(time for deal in found for time in deal[side]) for side in (1, 2))
    name = "simple bot" if peer is GinRummy else "ISMCTS"
    note = f"; a move took {ours:.2f} s and {theirs:.2f} s"
    said(f"{peer.name}, strong against OpenSpiel's {name}", [deal[0] for deal in found], note)


def levels(game: str) -> None:
    versus(game, "easy", "random", 300)
    versus(game, "strong", "easy", DEALS[game])


MATCHES = {game: partial(levels, game) for game in DEALS} | {
    "spiel-euchre": partial(spiel_match, Euchre, 150),
    "spiel-hearts": partial(spiel_match, HeartsWithoutPassing, 40),
    "spiel-gin": partial(spiel_match, GinRummy, 80),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or MATCHES:
        MATCHES[name]()
