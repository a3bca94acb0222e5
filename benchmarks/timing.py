"""Timing that the benchmarks share."""

import subprocess
import sys
from collections.abc import Callable
from time import perf_counter


def best_times(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each work's fastest run, in seconds. They take turns, so that they share any noise."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = perf_counter()
            work()
            best[index] = min(best[index], perf_counter() - start)
    return best


def report(work: str, ours: float, peer_name: str, peer: float) -> float:
    """Print one comparison, and return how many times faster we are."""
    print(f"{work}: {_shown(ours)}; {peer_name} {_shown(peer)}; {peer / ours:.2f}x", flush=True)
    return peer / ours


def require(agreed: object, what: str) -> None:
    """A time means nothing if the answers differ."""
    if not agreed:
        raise SystemExit(f"answers differ: {what}")


def peak_memory(program: str, *arguments: str) -> tuple[str, float]:
    """Run Python in a new process, and return its output and its peak megabytes. Linux only."""
    measured = program + '\nprint(open("/proc/self/status").read())'
    shown = subprocess.check_output([sys.executable, "-c", measured, *arguments], text=True)
    output, _, status = shown.rpartition("Name:")
    return output, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def _shown(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-4 else (1e6, "us")
    return f"{seconds * scale:.3g} {unit}"
