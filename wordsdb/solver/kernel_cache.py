"""Keeps compiled kernels on disk, in place of Numba's own cache.

That one watches only a kernel's own file, and runs whatever it reads. Here a file is named after
all that went into the kernel, and begins with a checksum. Any fault costs only a recompile.
"""

import hashlib
import os
import pickle
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
import platformdirs
from numba.core import caching, compiler, serialize

MAX_FILES = 200  # past this, those unused for longest are deleted
_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"^ *(?:from|import) (wordsdb[\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)
_CHECKSUM_SIZE = hashlib.sha256().digest_size


class KernelCache(caching.NullCache):
    """Numba calls `load_overload` before it compiles a function, and `save_overload` after."""

    def __init__(self, function: Callable[..., Any]) -> None:
        name = function.__name__.strip("<>")  # Windows allows no file called <lambda>
        self._name = f"{function.__module__}.{name}"
        # Read now: by the first call, an upgrade may have replaced the files that were imported.
        self._sources = [_read(path)[0] for path in sources(Path(function.__code__.co_filename))]

    def has(self, signature: Any, context: Any) -> bool:
        return self._payload(signature, context) is not None

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Unlike Numba, this does not first set up the compiler, which takes a fifth of a second
        and which code that allocates nothing can do without."""
        payload = self._payload(signature, context)
        return payload and compiler.CompileResult._rebuild(context, *pickle.loads(payload))

    def _payload(self, signature: Any, context: Any) -> bytes | None:
        for path in self._paths(signature, context.codegen()):
            with suppress(OSError):
                data = path.read_bytes()
                checksum, payload = data[:_CHECKSUM_SIZE], data[_CHECKSUM_SIZE:]
                if checksum == _checksum(path, payload):
                    with suppress(OSError):
                        path.touch()
                    return payload
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        payload = serialize.dumps(compiled._reduce())
        for path in self._paths(signature, compiled.codegen):
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                path.write_bytes(_checksum(path, payload) + payload)
                _evict(path.parent)
                return

    def _paths(self, signature: Any, codegen: Any) -> list[Path]:
        inputs = self._sources, [str(kind) for kind in signature], codegen.magic_tuple(), _tools()
        key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:32]
        return [folder / f"{self._name}-{key}.kernel" for folder in _folders()]


def is_writable() -> bool:
    for folder in _folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return True
    return False


def sources(path: Path) -> list[Path]:
    """A file, and each of the package's files that it imports, however indirectly."""
    found = [path]
    for source in found:
        found += [imported for imported in _read(source)[1] if imported not in found]
    return found


@cache
def _read(path: Path) -> tuple[str, list[Path]]:
    """A source file's digest, and the package's files that it imports."""
    text = path.read_text(encoding="utf-8")
    return hashlib.sha256(text.encode()).hexdigest(), list(dict.fromkeys(_imports(text)))


def _imports(text: str) -> Iterator[Path]:
    for module, names in _IMPORT.findall(text):
        place = _ROOT.joinpath(*module.split("."))
        if place.is_dir():
            files = (place / f"{name}.py" for name in ["__init__", *re.findall(r"\w+", names)])
            packages = (place / name / "__init__.py" for name in re.findall(r"\w+", names))
            yield from filter(Path.is_file, (*files, *packages))
        else:
            yield place.with_suffix(".py")


def _tools() -> list[object]:
    """The compiler's versions, and those of its settings that can change the code."""
    settings = [
        (name, repr(value))
        for name, value in sorted(vars(numba.config).items())
        if name.isupper() and "CACHE" not in name and "THREAD" not in name
    ]
    return [sys.version, numba.__version__, llvmlite.__version__, np.__version__, settings]


def _folders() -> list[Path]:
    """Where kernels are kept: the first that can be written."""
    if numba.config.CACHE_DIR:
        return [Path(numba.config.CACHE_DIR, "wordsdb-kernels")]
    in_package = Path(__file__).parent / "__pycache__"
    return [in_package / "kernels", platformdirs.user_cache_path("wordsdb") / "kernels"]


def _checksum(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest()


def _evict(folder: Path) -> None:
    for path in sorted(folder.glob("*.kernel"), key=lambda path: path.stat().st_mtime)[:-MAX_FILES]:
        path.unlink()
