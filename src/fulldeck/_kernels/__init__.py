"""Numba functions on integer arrays. They know no `Card`, check no bounds and raise nothing.

Numba turns a mix of signed and unsigned 64-bit integers into floats, and tests every signed
index for being negative. That is why constants and indices here are so often cast to unsigned.
"""
