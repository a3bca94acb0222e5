"""Servers for the benchmarks, on 127.0.0.1."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

FULLDECK = ("-m", "fulldeck", "serve", "--json", "--port", "0", "--data")


@contextmanager
def served(*arguments: object) -> Iterator[tuple[int, int]]:
    """Run Python, and give its port and its process id."""
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield urlsplit(json.loads(process.stdout.readline())["address"]).port, process.pid
        finally:
            process.kill()


def megabytes(process: int) -> float:
    """Its peak so far. Linux only."""
    return (
        int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    )
