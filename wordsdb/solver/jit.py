"""Compiles kernels, keeps them on disk, and says when the user has to wait for that."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.core import event
from numba.extending import register_jitable

from wordsdb.basics.progress import Progress, Step, silent
from wordsdb.solver.kernel_cache import KernelCache
from wordsdb.solver.pieces import Piece


def kernel(function: Callable[..., Any]) -> Any:
    """A function that Python calls: it runs without the GIL and is cached on disk."""
    compiled = numba.njit(function, nogil=True, error_model="numpy", _nrt=False)
    with suppress(OSError):  # without its sources, a kernel has no key
        compiled._cache = KernelCache(function)
    return compiled


def inlined(function: Callable[..., Any]) -> Any:
    """A piece of a kernel. Like kernels, it cannot allocate, so it counts no references."""
    return Piece(function)


def subroutine(function: Callable[..., Any]) -> Any:
    """A large piece that a kernel calls from several places, and so compiles only once."""
    return Piece(function, inline=False)


# A rule that works in kernels, and in Python on numbers and arrays.
shared = register_jitable(forceinline=True, _nrt=False, no_cfunc_wrapper=True)


class _CompileNotice(event.Listener):
    progress: Progress = staticmethod(silent)

    def on_start(self, started: Any) -> None:
        progress = self.progress
        self.progress = silent
        progress(Step("Compiling for this processor. It takes some seconds, and only once."))

    def on_end(self, ended: Any) -> None:
        pass


_notice = _CompileNotice()
event.register("numba:compile", _notice)


def announce_compiling(progress: Progress) -> None:
    """Tells `progress`, once, if a kernel turns out not to be in the cache."""
    _notice.progress = progress
