"""Ranges as sets of bits, and reading and writing them."""
