"""Equity: the question, two exact methods, sampling, and the choice among them."""
