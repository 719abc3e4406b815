"""Compiles kernels, keeps them on disk, and says when the user has to wait for that."""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import event

from wordsdb.basics.progress import Progress, Step, silent

_SOLVER_FOLDER = Path(__file__).parent


def kernel(function: Callable[..., Any]) -> Any:
    """A function that Python calls: it runs without the GIL and is cached on disk."""
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = _cache_folder(Path(inspect.getfile(function)).parent, usual)
    try:
        cached = numba.njit(function, nogil=True, cache=True, error_model="numpy", _nrt=False)
    except RuntimeError:  # nowhere to write a cache
        return numba.njit(function, nogil=True, error_model="numpy", _nrt=False)
    finally:
        numba.config.CACHE_DIR = usual
    _load_without_compiler(cached)
    return cached


def inlined(function: Callable[..., Any]) -> Any:
    """A piece of a kernel. Like kernels, it cannot allocate, so it counts no references."""
    return numba.njit(
        function, forceinline=True, error_model="numpy", _nrt=False, no_cfunc_wrapper=True
    )


def _load_without_compiler(dispatcher: Any) -> None:
    """Numba sets up its compiler before it reads the cache, which takes a fifth of a second and
    which code that allocates nothing can do without. If these private names go, it only waits."""
    on_disk: Any = getattr(dispatcher, "_cache", None)
    if hasattr(on_disk, "_load_overload") and os.name != "nt":  # there it also guards file access
        on_disk.load_overload = on_disk._load_overload


@cache
def _cache_folder(source_folder: Path, chosen: str) -> str:
    """Numba notices changes to a kernel's own file only, so name the cache after all its parts."""
    sources = sorted({*_SOLVER_FOLDER.rglob("*.py"), *source_folder.glob("*.py")})
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    if chosen:
        base = Path(chosen)
    elif os.access(source_folder, os.W_OK):
        base = source_folder / "__pycache__"
    else:
        base = platformdirs.user_cache_path("wordsdb")
    return str(base / f"kernels-{digest[:16]}")


class _CompileNotice(event.Listener):
    progress: Progress = staticmethod(silent)

    def on_start(self, started: Any) -> None:
        progress, self.progress = self.progress, silent
        progress(Step("Compiling for this processor. It takes some seconds, and only once."))

    def on_end(self, ended: Any) -> None:
        pass


_notice = _CompileNotice()
event.register("numba:compile", _notice)


def announce_compiling(progress: Progress) -> None:
    """Tells `progress`, once, if a kernel turns out not to be in the cache."""
    _notice.progress = progress
