"""Random work in numbered blocks, so that a seed gives the same result on any number of threads."""

import numpy as np


def block_random(seed: int, block: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[block]))
