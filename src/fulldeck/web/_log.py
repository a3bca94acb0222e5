"""Lines for whoever runs the server. None may hold an id, which is all that guards a deck."""

import logging

log = logging.getLogger("fulldeck")


def report_data_failure(error: Exception) -> str:
    """Log it, and return what to tell the caller."""
    log.error("cannot use the data file: %s", error)
    return f"The server cannot use its data file, so nothing changed: {error}"
