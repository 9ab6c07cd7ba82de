"""Pausing the garbage collector, which would otherwise go over a long history's millions of objects again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """Turn the collector off for the block. Records and worlds hold no cycles, so it has nothing to find in them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def gc_frozen() -> Iterator[None]:
    """Have the collector pass over all that now exists, until the block ends. On a large map it would stop play."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
