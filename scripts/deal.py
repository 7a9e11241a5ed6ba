#!/usr/bin/env python3
"""winnable's own deal numbering. Copy it into your game: `deal(42)` is `winnable show 42`.

As a script it prints a list that winnable reads: `python3 deal.py 1 2 3`.
"""

import sys
from collections.abc import Iterator

MASK = 2**64 - 1


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MASK
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
        yield z ^ z >> 31


def rotate_left(word: int, bits: int) -> int:
    return (word << bits | word >> (64 - bits)) & MASK


def xoshiro256plusplus(seed: int) -> Iterator[int]:
    words = splitmix64(seed)
    a, b, c, d = (next(words) for _ in range(4))
    while True:
        yield (rotate_left((a + d) & MASK, 23) + a) & MASK
        c, d = c ^ a, d ^ b
        a, b, c, d = a ^ d, b ^ c, (c ^ b << 17) & MASK, rotate_left(d, 45)


def deal(seed: int) -> list[str]:
    """The 52 cards in dealing order: seven rows of the tableau, then the stock from its top."""
    if not 0 <= seed <= MASK:
        raise ValueError(f"a seed is from 0 to {MASK}, not {seed}")
    cards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    random = xoshiro256plusplus(seed)
    for m in range(52, 1, -1):
        j = next(random) * m >> 64
        cards[m - 1], cards[j] = cards[j], cards[m - 1]
    return cards


if __name__ == "__main__":
    for number in sys.argv[1:]:
        print(number, " ".join(deal(int(number))), sep="\t")
