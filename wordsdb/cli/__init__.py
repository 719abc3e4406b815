"""The `wordsdb` command: the only code that prints."""

import gc
import os
import sys
from contextlib import suppress
from typing import NoReturn


def main() -> NoReturn:
    _start_lean()
    from wordsdb.cli.app import run

    code = run(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, AttributeError):
            stream.flush()
    os._exit(code)  # every file is closed, and taking Numba apart would cost a tenth of a second


def _start_lean() -> None:
    """Most of a short command's time is imports, so spare it what it does not need."""
    gc.set_threshold(200_000, 50, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # DuckDB and Numba import these if they are installed, only to look at them.
    for unused in ("pandas", "scipy", "pyarrow"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
