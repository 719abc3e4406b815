"""Working memory: one copy for each thread, placed where the processor reads it fastest."""

import threading
from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import DTypeLike

_CACHE_LINE = 64
T = TypeVar("T")


class PerThread(threading.local, Generic[T]):
    """`value` is made anew for each thread that reads it."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    @cached_property
    def value(self) -> T:
        return self._make()


def on_huge_pages(array: np.ndarray) -> np.ndarray:
    """A copy on a 2 MB boundary inside a block so large that NumPy asks Linux for huge pages."""
    copy = aligned_zeros(len(array), array.dtype, 2 << 20)
    copy[:] = array
    return copy


def aligned_zeros(count: int, kind: DTypeLike, boundary: int = _CACHE_LINE) -> np.ndarray:
    size = count * np.dtype(kind).itemsize
    block = np.zeros(size + 2 * boundary, np.uint8)
    start = -block.ctypes.data % boundary
    return block[start : start + size].view(kind)
