"""Stacked packs, and matches played at random."""

import random

from fulldeck import Hand, games, packs


def stacked(*hands, then="", size=None, pack=packs.STANDARD):
    """A pack that deals these hands from seat 0, filled up to `size`, and then those cards."""
    held = [list(Hand(hand)) for hand in hands]
    rest = list(Hand(pack) - [card for hand in held for card in hand] - then)
    for hand in held:
        hand += [rest.pop() for _ in range((size or len(hand)) - len(hand))]
    return Hand([card for cards in zip(*held, strict=True) for card in cards]) + then + rest


def after(match, moves):
    for move in moves.split(","):
        match.play(move.strip())
    return match


def at_random(match, seed, moves=10**6):
    chance = random.Random(seed)
    for _ in range(moves):
        if match.is_over:
            break
        match.play(chance.choice(match.moves()))
    return match


def places(match):
    """Where every card really is."""
    return [(pile.name, pile.owner, pile.cards.code) for pile in match._referee.tracker.piles]


def one_hand(game, *hands, then="", size=None, **options):
    deck = stacked(*hands, then=then, size=size, pack=games.find_rulebook(game).pack)
    return games.new(game, len(hands), decks=[deck], seed=1, **{"hands": 1} | options)
