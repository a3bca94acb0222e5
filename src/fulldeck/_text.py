"""Plain text, laid out for a terminal."""

from collections.abc import Iterator, Sequence


def printable(text: str) -> str:
    """Users' text with its control characters escaped, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def in_columns(rows: Sequence[Sequence[str]], align: str) -> Iterator[str]:
    """A line for each row. Each column is aligned by its `<` or `>` in `align`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{c:{side}{w}}" for c, side, w in zip(row, align, widths, strict=True))
        yield "  ".join(cells).rstrip()
