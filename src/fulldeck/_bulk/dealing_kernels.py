"""Fast random numbers, and shuffles from them.

The generator is Chris Doty-Humphrey's SFC64. Its step can be undone and its state holds a
counter, so streams that start differently never share a state within 2^64 words.

One word gives several indices by repeated 128-bit multiplication, with rejection
(Brackett-Rozinsky and Lemire, arXiv 2408.06213).
"""

from typing import TypeAlias

import numpy as np
from numpy import uint8, uint16, uint32, uint64
from numpy.typing import ArrayLike

from fulldeck._bulk.intrinsics import opaque, wide_product
from fulldeck._bulk.jit import Array, Word, inlined, kernel

State: TypeAlias = tuple[Word, Word, Word, Word]

# One word in 2^(64 - this) is rejected at worst. Rejections cost more than extra words do.
_BITS_USED = 58
_MARGIN = np.zeros(16, np.uint64)

LANES = 256  # how many rows `few_cards` deals side by side


def batches_for(bounds: range) -> Array:
    """Group bounds so that one word serves each group.

    A row holds how many bounds are done after the group, their product, and the least product of
    a word and that product, modulo 2^64, that is free of bias.
    """
    rows = []
    product = 1
    for done, bound in enumerate(bounds):
        if product * bound > 1 << _BITS_USED:
            rows.append((done, product, (1 << 64) % product))
            product = 1
        product *= bound
    return np.array([*rows, (len(bounds), product, (1 << 64) % product)], np.uint64)


@inlined
def started(stream: Array) -> State:
    return stream[0], stream[1], stream[2], uint64(1)


@inlined
def next_word(state: State) -> tuple[Word, State]:
    a, b, c, counter = state
    word = a + b + counter
    rotated = c << uint64(24) | c >> uint64(40)
    return word, (b ^ b >> uint64(11), c + (c << uint64(3)), rotated + word, counter + uint64(1))


@inlined
def unbiased_word(state: State, product: Word, least: Word) -> tuple[Word, State]:
    while True:
        word, state = next_word(state)
        if word * product >= least:
            return word, state


def working_deck(cards: ArrayLike) -> Array:
    """The cards as the kernels shuffle them fastest.

    With a whole word each, the processor takes no store to one card for a store to its neighbour,
    which saves a quarter. The margins keep two threads' decks out of each other's cache lines.
    """
    return np.concatenate([_MARGIN, np.asarray(cards, np.uint64), _MARGIN])[
        len(_MARGIN) : -len(_MARGIN)
    ]


@kernel
def top_cards(deck: Array, batches: Array, stream: Array, out: Array) -> None:
    """Start each row of `out` with the top cards of a new shuffle of `deck`, in any order."""
    state = started(stream)
    size = uint64(len(deck))
    for row in range(len(out)):
        place, cards = uint64(0), out[row]
        for batch in range(len(batches)):
            word, state = unbiased_word(state, batches[batch, 1], batches[batch, 2])
            end = batches[batch, 0]
            while place < end:
                offset, word = wide_product(word, opaque(size - place))
                card = deck[place + offset]
                deck[place + offset] = deck[place]
                deck[place] = cards[place] = card
                place += uint64(1)


@inlined
def _draw_below(bound: Word, state: State, noise: Array, out: Array) -> State:
    """Give each lane a number under `bound`, from 16 bits. If any is rejected, all start again."""
    while True:
        for first in range(0, LANES, 4):
            word, state = next_word(state)
            for part in range(4):
                noise[first + part] = word >> uint64(16 * part)
        lowest = uint16(0xFFFF)
        for lane in range(LANES):
            out[lane] = uint32(noise[lane]) * uint32(bound) >> 16
            lowest = min(lowest, uint16(noise[lane] * bound))
        if lowest >= 0x10000 % bound:
            return state


@kernel
def few_cards(pack: Array, stream: Array, noise: Array, places: Array, out: Array) -> None:
    """Like `top_cards` for up to 256 cards, with a row of `places` for each card wanted.

    Each card is a place among those left by the cards before it, and moves up by one for each of
    them that it reaches. That is quadratic, but swaps nothing and so vectorises: twice as fast
    for seven cards.
    """
    state = started(stream)
    for first in range(0, len(out), LANES):
        for card in range(len(places) - 1, -1, -1):
            own = places[card]
            state = _draw_below(uint16(len(pack) - card), state, noise, own)
            for later in range(card + 1, len(places)):
                other = places[later]
                for lane in range(LANES):
                    other[lane] += uint8(other[lane] >= own[lane])
        block = out[first : first + LANES]
        for card in range(len(places)):
            own = places[card]
            for row in range(len(block)):
                block[row, card] = pack[own[row]]


@inlined
def _shuffle_in(
    pack: Array, start: Word, stop: Word, batch: Array, state: State, out: Array
) -> State:
    """Add these cards of the pack to `out`, each at a random place ("inside out")."""
    word, state = unbiased_word(state, batch[1], batch[2])
    for place in range(start, stop):
        other, word = wide_product(word, opaque(uint64(place + 1)))
        out[uint64(place)] = out[other]
        out[other] = pack[uint64(place)]
    return state


_FIRST, _SECOND, _THIRD, _USUAL_SIZE = batches_for(range(1, 53))[:, 0].astype(np.int64)


@kernel
def whole_decks(pack: Array, batches: Array, stream: Array, out: Array) -> None:
    """Fill each row of `out` with the whole pack, shuffled as it is copied."""
    state = started(stream)
    for row in range(len(out)):
        deck = out[row]
        if len(pack) == _USUAL_SIZE:  # constant bounds are unrolled, which saves a fifth
            state = _shuffle_in(pack, np.int64(0), _FIRST, batches[0], state, deck)
            state = _shuffle_in(pack, _FIRST, _SECOND, batches[1], state, deck)
            state = _shuffle_in(pack, _SECOND, _THIRD, batches[2], state, deck)
            state = _shuffle_in(pack, _THIRD, _USUAL_SIZE, batches[3], state, deck)
        else:
            start = np.int64(0)
            for batch in range(len(batches)):
                stop = np.int64(batches[batch, 0])
                state = _shuffle_in(pack, start, stop, batches[batch], state, deck)
                start = stop
