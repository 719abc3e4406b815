"""Working memory: one copy for each thread, placed where the processor reads it fastest."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import DTypeLike

_CACHE_LINE = 64
T = TypeVar("T")


class PerThread(Generic[T]):
    """Each thread has its own `value`. That of an ended thread goes to the next new one, since a
    server may start a thread for each request."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._local = threading.local()
        self._spare = list[T]()

    @property
    def value(self) -> T:
        try:
            return self._local.loan.value
        except AttributeError:
            self._local.loan = _Loan(self._spare, self._make)
            return self._local.loan.value


class _Loan:
    def __init__(self, spare: list[Any], make: Callable[[], Any]) -> None:
        try:
            self.value = spare.pop()
        except IndexError:
            self.value = make()
        self._give_back = spare.append

    def __del__(self) -> None:
        if hasattr(self, "_give_back"):
            self._give_back(self.value)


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
