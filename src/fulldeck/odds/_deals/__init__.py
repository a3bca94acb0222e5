"""Deals to order: every deal that fits is equally likely.

`stages` lists how one hand can be put together, `ways` counts how several can at once, and walks
back through the counts, and `dealer` chooses which hands to count and makes the deals.
"""
