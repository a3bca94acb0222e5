"""The progress bar for long work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fulldeck._bulk.runner import Progress
from fulldeck.cli._output import is_fancy


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A callback that draws a passing bar on standard error, if that is a terminal."""
    if not is_fancy(sys.stderr):
        yield None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)
