"""Rules of thumb for bots, kept apart from the rules. Each gives moves, the best first.

A search plays whole hands by the first move, so that one comes quickly, and the rest only if asked.
"""
