"""Chance that depends on the seed alone: a later Python may shuffle differently, but cannot hash differently."""

from collections.abc import Iterable
from hashlib import blake2b
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def _roll(seed: int, purpose: str, index: int) -> int:
    return int.from_bytes(blake2b(f"{seed}/{purpose}/{index}".encode(), digest_size=16).digest(), "big")


def shuffled(items: Iterable[Item], seed: int, purpose: str) -> tuple[Item, ...]:
    """Each `purpose` gives an unrelated order, so name every shuffle of a match differently."""
    return tuple(item for _, item in sorted(enumerate(items), key=lambda pair: _roll(seed, purpose, pair[0])))


def lot(count: int, seed: int, purpose: str) -> int:
    """One of 0 to count - 1."""
    return _roll(seed, purpose, 0) % count


def bot_rng(seed: int, seat: int, moves_by_seat: int) -> Random:
    """A bot's dice for one move. They give a match again from its seed, and tell the bot nothing of the deal."""
    return Random(_roll(seed, f"bot {seat}", moves_by_seat))
