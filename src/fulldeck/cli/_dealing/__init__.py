"""Dealing cards, and pictures of them."""
