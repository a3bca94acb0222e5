"""Long work: the chunk runner, and dealing and scoring in arrays.

A file named `*_kernels.py`, here or elsewhere, holds Numba functions on integer arrays. They know
no `Card`, check no bounds and raise nothing. Numba turns a mix of signed and unsigned 64-bit
integers into floats, and tests every signed index for being negative. That is why their constants
and indices are so often cast to unsigned.
"""
