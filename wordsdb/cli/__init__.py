"""The `wordsdb` command: the only code that prints."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

from wordsdb.basics.pipes import PipeWriter, is_pipe


def main() -> NoReturn:
    _start_lean()
    _prepare_streams()
    try:
        from wordsdb.cli.app import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:
        code = 130
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    _exit_at_once(code)


def _exit_at_once(code: int) -> NoReturn:
    """Every file is closed, and taking Numba apart would cost a tenth of a second."""
    if sys.platform == "win32":
        import _winapi

        # `os._exit` kills the other threads and then unloads each library, which may wait for them.
        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), code)
    os._exit(code)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if sys.platform == "win32" and is_pipe(descriptor := sys.stdout.fileno()):
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(PipeWriter(descriptor, "w", closefd=False)))
    for stream in (sys.stdout, sys.stderr):  # as results are, whatever the code page
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _start_lean() -> None:
    """Most of a short command's time is imports, so spare it what it does not need."""
    gc.set_threshold(200_000, 50, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # DuckDB and Numba import these if they are installed, only to look at them.
    for unused in ("pandas", "scipy", "pyarrow"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
