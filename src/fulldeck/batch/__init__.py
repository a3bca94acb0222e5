"""Millions of deals at a time, as NumPy arrays of card numbers. Needs the `sim` extra."""

from fulldeck._base.extras import require

require("sim", "fulldeck.batch")

from fulldeck.batch._convert import (  # noqa: E402
    categories,
    from_hands,
    from_phevaluator,
    to_hands,
    to_phevaluator,
    to_text,
)
from fulldeck.batch._decks import shuffle  # noqa: E402
from fulldeck.batch._scores import rank  # noqa: E402

__all__ = [
    "categories",
    "from_hands",
    "from_phevaluator",
    "rank",
    "shuffle",
    "to_hands",
    "to_phevaluator",
    "to_text",
]
