"""Poker: showdowns, ranges and equity."""
