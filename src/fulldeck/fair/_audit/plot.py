"""An audit as a picture."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from fulldeck._base.storage.files import MAX_FILE_SIZE, FilePath, explained, name_of, replace_file
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FileError
from fulldeck.fair._audit.findings import Check, Distribution
from fulldeck.fair._audit.tally import Array

_FORMATS = ("png", "svg", "pdf")
_CREATOR = "fulldeck: plot of an audit"  # all three formats store it as plain text
_MOST_BARS = 40
_COUNTED = {
    "high cards": "jacks to aces in a hand",
    "pairs": "pairs in a hand",
    "suits": "suited pairs of cards in a hand",
    "suit patterns": "cards in the longest suit",
    "dependence on the deal before": "cards from the seat's last hand",
}
_PASSED, _FAILED = "#7fa8c9", "#e08a7a"


def picture_format(path: FilePath) -> str:
    found = Path(path).suffix.lower().lstrip(".")
    if found not in _FORMATS:
        raise ArgumentError(f"a plot's name ends in .png, .svg or .pdf, unlike {name_of(path)}")
    return found


def refuse_unless_replaceable(path: FilePath) -> None:
    with explained("write", path):
        target = Path(path).resolve()
        target.parent.stat()  # a missing folder
        if not target.exists():
            return
        if target.is_file():
            with target.open("rb") as file:
                old = file.read(MAX_FILE_SIZE)
            if not old or _CREATOR.encode() in old:
                return
    raise FileError(
        f"{name_of(path)} already exists, and is not marked as the plot of an audit; "
        "delete it, or choose another name"
    )


def write_plot(
    path: FilePath,
    title: str,
    positions: Sequence[Sequence[int]],
    checks: Sequence[Check],
    pack: Sequence[Card],
) -> None:
    """Only an audit of hands gives its `pack`."""
    kind = picture_format(path)
    figure = Figure(figsize=(14, 5.6), layout="constrained")
    figure.suptitle(title)
    drawn = [(check, check.distribution) for check in checks if check.distribution]
    across = max(2, (len(drawn) + 1) // 2)
    grid = figure.add_gridspec(2, 1 + across, width_ratios=[2] + [3 / across] * across)
    table = figure.add_subplot(grid[:, 0])
    if pack:
        _cards_by_seat(table, np.array(positions), Counter(pack))
    else:
        _cards_by_position(table, np.array(positions))
    _title(table, checks[0])
    for index, (check, distribution) in enumerate(drawn):
        axes = figure.add_subplot(grid[index // across, 1 + index % across])
        _bars(axes, check, distribution)
        if index % across == 0:
            axes.set_ylabel("hands" if pack else "decks")
    key = [Patch(color=_PASSED), Patch(color=_FAILED), Line2D([], [], color="k", marker=".")]
    labels = ["seen", "seen, and failed", "expected"]
    figure.legend(key, labels, loc="outside lower right", ncols=3, frameon=False)
    picture = BytesIO()
    figure.savefig(picture, format=kind, dpi=100, metadata={"Creator": _CREATOR})
    replace_file(path, picture.getvalue(), private=False)


def _cards_by_position(axes: Axes, seen: Array) -> None:
    _heat_map(axes, seen, seen.sum(axis=1), "equal")
    axes.set(xlabel="position after the shuffle", ylabel="card, by its starting position")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))


def _cards_by_seat(axes: Axes, seen: Array, copies: Counter[Card]) -> None:
    _heat_map(axes, seen, np.array(list(copies.values())), "auto")
    axes.set_xlabel("seat")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.set_yticks(range(1, len(copies) + 1), [card.code for card in copies], fontsize=5)


def _heat_map(axes: Axes, seen: Array, rows: Array, aspect: Literal["equal", "auto"]) -> None:
    """A fair deck shares each column out in proportion to `rows`."""
    expected = np.outer(rows / rows.sum(), seen.sum(axis=0))
    excess = 100 * (seen / expected - 1)
    # At least six standard deviations, so that mere noise stays pale.
    reach = max(600 / np.sqrt(expected.min()), np.quantile(np.abs(excess), 0.99))
    edges = (0.5, seen.shape[1] + 0.5, len(seen) + 0.5, 0.5)
    image = axes.imshow(excess, cmap="RdBu_r", vmin=-reach, vmax=reach, extent=edges, aspect=aspect)
    axes.figure.colorbar(image, shrink=0.8, label="% more often than expected")


def _bars(axes: Axes, check: Check, distribution: Distribution) -> None:
    values, seen, expected = map(np.array, distribution)
    pooled = -(-len(values) // _MOST_BARS)
    starts = np.arange(0, len(values), pooled)
    step = values[1] - values[0] if len(values) > 1 else 1
    middles = values[starts] + step * (pooled - 1) / 2
    colour = _PASSED if check.passed else _FAILED
    axes.bar(middles, np.add.reduceat(seen, starts), 0.9 * step * pooled, color=colour)
    axes.plot(middles, np.add.reduceat(expected, starts), "k.-", linewidth=0.8)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    if check.name == "parity":
        axes.set_xticks([0, 1], ["even", "odd"])
    axes.set_xlabel(_COUNTED.get(check.name, ""))
    axes.spines[["top", "right"]].set_visible(False)
    _title(axes, check)


def _title(axes: Axes, check: Check) -> None:
    result = {True: "pass", False: "FAIL", None: "too little data"}[check.passed]
    axes.set_title(f"{check.name}\n{result}", fontsize=10)
