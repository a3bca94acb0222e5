"""A count for every total of points that the hands may hold so far, all in one large integer.

Python then adds or multiplies a few hundred counts in one step.
"""

from itertools import accumulate
from operator import mul


class Grid:
    """The layout of such an integer. Each axis is one hand's points, by one scale.

    The last cell along an axis stands for that many points or more.
    """

    def __init__(self, lengths: list[int], cell_bits: int) -> None:
        *self._strides, cells = accumulate(lengths, mul, initial=1)
        self._lengths, self._cell_bits = lengths, cell_bits
        self._masks = []
        for stride, length in zip(self._strides, lengths, strict=True):
            last, others = "1" * stride * cell_bits, "0" * stride * cell_bits * (length - 1)
            is_last = int((last + others) * (cells // stride // length), 2)
            self._masks.append((is_last, is_last ^ (1 << cells * cell_bits) - 1))

    def one_at(self, points: dict[int, int]) -> int:
        """A count of one at these points, by axis. A product of two such has both their points."""
        return 1 << self._cell_bits * sum(self._strides[axis] * n for axis, n in points.items())

    def count_at(self, counts: int, cell: int) -> int:
        return counts >> cell * self._cell_bits & (1 << self._cell_bits) - 1

    def cell_after(self, cell: int, axis: int, gain: int) -> int:
        stride, length = self._strides[axis], self._lengths[axis]
        return cell + stride * min(gain, length - 1 - cell // stride % length)

    def before(self, counts: int, axis: int, gain: int) -> int:
        """Counts that hold in each cell what `counts` holds in its `cell_after`."""
        is_last, is_other = self._masks[axis]
        last, shift = counts & is_last, self._strides[axis] * self._cell_bits
        for _ in range(min(gain, self._lengths[axis] - 1)):
            counts = counts >> shift & is_other | last
        return counts
