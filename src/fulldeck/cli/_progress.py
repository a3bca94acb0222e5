"""The progress bar for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic

import click

from fulldeck.cli._output import is_fancy

_QUIET_SECONDS = 0.3  # quicker work shows no bar
_ERASE_LINE, _SHOW_CURSOR = "\r\x1b[K", "\x1b[?25h"


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback that draws a passing bar on standard error, if that is a terminal."""
    if not is_fancy(sys.stderr):
        yield None
        return
    start = monotonic()
    bar = click.progressbar(count(), label=label, file=sys.stderr, width=10, update_min_steps=0)

    def update(done: int, total: int) -> None:
        if monotonic() - start > _QUIET_SECONDS:
            # Set and not added to, since the total may change and a second stage starts from 0.
            bar.pos, bar.length, bar.finished = done, total or None, False
            bar.update(0)
            click.echo("\r", err=True, nl=False)  # a warning then covers the bar

    try:
        yield update
    finally:  # Click's own ending would leave the bar on the screen
        if monotonic() - start > _QUIET_SECONDS:
            click.echo(_ERASE_LINE + _SHOW_CURSOR, err=True, nl=False)
