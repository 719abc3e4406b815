"""Pipes that behave on Windows as they do elsewhere."""

import errno
import io
import os
import select
import stat
import sys
import time
from contextlib import suppress
from typing import Any, BinaryIO

_SECONDS_BETWEEN_LOOKS = 0.005


def is_ready(file: BinaryIO, seconds: float) -> bool:
    """Whether reading would not have to wait longer than this."""
    with suppress(OSError, ValueError, TypeError):
        return bool(select.select([file], [], [], seconds)[0])
    deadline = time.monotonic() + seconds
    while _is_idle(file):
        if time.monotonic() >= deadline:
            return False
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return True


def _is_idle(file: BinaryIO) -> bool:
    """On Windows `select` watches only sockets, so pipes and the keyboard must be asked."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        with suppress(OSError, ValueError, AttributeError):  # no pipe, or one that has ended
            if file.isatty():
                return not msvcrt.kbhit()
            waiting_bytes, _ = _winapi.PeekNamedPipe(msvcrt.get_osfhandle(file.fileno()))
            return not waiting_bytes
    return False


def is_pipe(descriptor: int) -> bool:
    return stat.S_ISFIFO(os.fstat(descriptor).st_mode)


class PipeWriter(io.FileIO):
    """Windows calls a pipe whose reader has gone an invalid argument."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise
