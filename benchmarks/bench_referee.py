"""The referee beside OpenSpiel: random hands, with legal moves and scores compared; and guesses."""

import random
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path
from time import perf_counter

import pyspiel
from spiel import PEERS, compare
from timing import best_times, report

from fulldeck import SUITS, games, tricks

COMPARED, TIMED = 2000, 300
NO_TRUMPS = tricks.Rules()


def ours(game: str | type[games.Rulebook], options: dict[str, object]) -> None:
    choose = random.Random(1).choice
    for seed in range(TIMED):
        match = games.new(game, seed=seed, hands=1, **options)
        while not match.is_over:
            match.play(choose(match.moves()))


def theirs(game: pyspiel.Game) -> None:
    choose = random.Random(1).choice
    for _ in range(TIMED):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


def guesses(game: str) -> None:
    times, choose = [], random.Random(1).choice
    for seed in range(40):
        match = games.new(game, seed=seed, hands=1)
        while not match.is_over:
            view, each = match.view(match.turn), []
            for _ in range(3):  # the same guess, to leave out the machine's pauses
                start = perf_counter()
                view.imagine(seed)
                each.append(1000 * (perf_counter() - start))
            times.append(min(each))
            match.play(choose(view.moves))
    print(
        f"imagine in {game}: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f}, most {max(times):.2f}"
    )


class ByTrick(games.Rulebook):
    cards_each = 13

    def play_hand(self, state: games.State) -> games.Steps[None]:
        leader = 0
        for _ in range(13):
            leader = yield from state.trick(leader)


class CardByCard(games.Rulebook):
    """The same game, without the referee's paths for the deal and for a trick."""

    def play_hand(self, state: games.State) -> games.Steps[None]:
        for hand in state.hands:
            state.draw(hand, 13)
        leader, trick, won = 0, state.pile("trick", "trick"), state.piles("won")
        lead = games.Offer("play", cards=1, to=trick)
        follow = {
            suit: games.Offer("play", cards=1, to=trick, rules=[games.Must(suit, "Follow suit")])
            for suit in SUITS
        }
        for _ in range(13):
            seats = state.around(leader)
            for seat in seats:
                yield from state.ask(seat, follow[trick[0].suit] if trick else lead)
            leader = seats[NO_TRUMPS.winner(trick.cards)]
            state.move(trick, won[leader])


def quick_paths() -> None:
    quick, general = best_times(partial(ours, ByTrick, {}), partial(ours, CardByCard, {}))
    report("13 tricks, each one step", quick / TIMED, "card by card", general / TIMED)


def strong_moves(game: str) -> None:
    times, bot, choose = [], games.bot("strong", seed=1), random.Random(1).choice
    for seed in range(3):
        match = games.new(game, seed=seed, hands=1)
        while not match.is_over:
            if len(match.moves()) > 1:
                start = perf_counter()
                bot(match.view(match.turn))
                times.append(perf_counter() - start)
            match.play(choose(match.moves()))
    print(f"a strong move in {game}: mean {statistics.mean(times):.3f} s, most {max(times):.2f} s")


def first_prompt() -> None:
    def run(*arguments: str) -> None:
        command = [Path(sys.executable).with_name("fulldeck"), *arguments]
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)

    playing = [partial(run, "play", game) for game in PEERS]
    poker, *times = best_times(partial(run, "poker"), *playing, rounds=15)
    for game, time in zip(PEERS, times, strict=True):
        report(f"fulldeck play {game}, to the first prompt", time, "fulldeck poker", poker)


if __name__ == "__main__":
    for name, peer in PEERS.items():
        print(f"{name}: {compare(peer, COMPARED)}")
        works = partial(ours, name, peer.options), partial(theirs, peer.game)
        mine, other = best_times(*works, rounds=5)
        report(f"a random hand of {name}", mine / TIMED, "OpenSpiel", other / TIMED)
    for name in [*PEERS, "crazy-eights"]:
        guesses(name)
    quick_paths()
    for name in ("hearts", "spades"):
        strong_moves(name)
    first_prompt()
