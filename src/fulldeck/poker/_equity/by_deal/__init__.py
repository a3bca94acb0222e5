"""Equity one deal at a time: listed, or sampled."""
