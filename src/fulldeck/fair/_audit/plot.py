"""An audit as a picture."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fulldeck._base.storage.files import FilePath, name_of, replace_file
from fulldeck.errors import ArgumentError
from fulldeck.fair._audit.findings import Check, Distribution

_FORMATS = ("png", "svg", "pdf")
_MOST_BARS = 40
_PASSED, _FAILED = "#7fa8c9", "#e08a7a"


def picture_format(path: FilePath) -> str:
    found = Path(path).suffix.lower().lstrip(".")
    if found not in _FORMATS:
        raise ArgumentError(f"a plot's name ends in .png, .svg or .pdf, unlike {name_of(path)}")
    return found


def write_plot(
    path: FilePath, title: str, positions: Sequence[Sequence[int]], checks: Sequence[Check]
) -> None:
    kind = picture_format(path)
    figure = Figure(figsize=(14, 5.2), layout="constrained")
    figure.suptitle(title)
    grid = figure.add_gridspec(2, 4, width_ratios=(2, 1, 1, 1))
    _heat_map(figure, figure.add_subplot(grid[:, 0]), positions, checks[0])
    drawn = [(check, check.distribution) for check in checks if check.distribution]
    for index, (check, distribution) in enumerate(drawn):
        axes = figure.add_subplot(grid[index // 3, 1 + index % 3])
        _bars(axes, check, distribution)
        if index % 3 == 0:
            axes.set_ylabel("decks")
        if index == 0:
            axes.legend(frameon=False)
    picture = BytesIO()
    figure.savefig(picture, format=kind, dpi=100)
    replace_file(path, picture.getvalue(), private=False)


def _heat_map(figure: Figure, axes: Axes, positions: Sequence[Sequence[int]], check: Check) -> None:
    seen = np.array(positions, float)
    expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
    excess = 100 * (seen / expected - 1)
    # At least six standard deviations, so that mere noise stays pale.
    reach = max(600 / np.sqrt(expected.min()), np.quantile(np.abs(excess), 0.99))
    edge = len(seen) + 0.5
    image = axes.imshow(
        excess, cmap="RdBu_r", vmin=-reach, vmax=reach, extent=(0.5, edge, edge, 0.5)
    )
    figure.colorbar(image, shrink=0.8, label="% more often than expected")
    axes.set(xlabel="position after the shuffle", ylabel="card, by its starting position")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    _title(axes, check)


def _bars(axes: Axes, check: Check, distribution: Distribution) -> None:
    values, seen, expected = map(np.array, distribution)
    pooled = -(-len(values) // _MOST_BARS)
    starts = np.arange(0, len(values), pooled)
    step = values[1] - values[0]
    middles = values[starts] + step * (pooled - 1) / 2
    colour = _PASSED if check.passed else _FAILED
    axes.bar(
        middles, np.add.reduceat(seen, starts), 0.9 * step * pooled, color=colour, label="seen"
    )
    axes.plot(middles, np.add.reduceat(expected, starts), "k.-", linewidth=0.8, label="expected")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    if check.name == "parity":
        axes.set_xticks([0, 1], ["even", "odd"])
    axes.spines[["top", "right"]].set_visible(False)
    _title(axes, check)


def _title(axes: Axes, check: Check) -> None:
    result = {True: "pass", False: "FAIL", None: "too little data"}[check.passed]
    axes.set_title(f"{check.name}\n{result}", fontsize=10)
