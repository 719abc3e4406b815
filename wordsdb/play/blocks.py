"""Random work in numbered blocks, so that a seed gives the same result on any number of threads."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np

Result = TypeVar("Result")


def block_random(seed: int, block: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[block]))


def in_order(
    work: Callable[[int], Result], blocks: Iterable[int], threads: int
) -> Generator[Result, None, None]:
    """Like `map`, with at most one more block under way than there are threads."""
    if threads == 1:
        yield from map(work, blocks)
        return
    pool, running = ThreadPoolExecutor(threads), deque[Future[Result]]()
    try:
        for block in blocks:
            running.append(pool.submit(work, block))
            if len(running) > threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
