"""The progress bar for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from time import monotonic

from fulldeck.cli._output import is_fancy

_QUIET_SECONDS = 0.3  # quicker work shows no bar, and does not wait for Rich to load


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback that draws a passing bar on standard error, if that is a terminal."""
    start = monotonic()

    @cache
    def opened() -> Callable[[int, int], None]:
        from rich.console import Console
        from rich.progress import Progress

        bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
        task = bar.add_task(label, total=None)
        return lambda done, total: bar.update(task, completed=done, total=total or None)

    def update(done: int, total: int) -> None:
        if monotonic() - start > _QUIET_SECONDS:
            opened()(done, total)

    with ExitStack() as stack:
        yield update if is_fancy(sys.stderr) else None
