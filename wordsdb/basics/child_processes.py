"""Runs a module in a new interpreter, which takes lines from its parent and ends with it.

Unlike `multiprocessing`, this never runs the user's script again.
"""

import os
import subprocess
import sys
from collections.abc import Iterable
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

_STDIN, _STDOUT = 0, 1


def start(module: str, folders: Iterable[str], quiet: bool = False) -> subprocess.Popen[bytes]:
    """The child imports from `folders` first. Its pipes have no buffers."""
    program = sys.executable
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}
    if sys.platform == "win32" and sys.prefix != sys.base_prefix:
        # A virtual environment's python.exe only starts the real one, under another process id.
        environment["__PYVENV_LAUNCHER__"] = program
        program = getattr(sys, "_base_executable", program)
    return subprocess.Popen(
        [program, "-P", "-m", module],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def connect_to_parent() -> tuple[SimpleQueue[str], BinaryIO]:
    """The parent's lines, and where to answer. When its lines end, so does this process."""
    lines = SimpleQueue[str]()
    questions, answers = _take(_STDIN), _take(_STDOUT)
    Thread(target=_read, args=(questions, lines), daemon=True).start()
    return lines, os.fdopen(answers, "wb")


def _take(stream: int) -> int:
    """Keeps a pipe from the libraries: they may print, and on Windows NumPy cannot be loaded while
    a thread waits for standard input."""
    own = os.dup(stream)
    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return own


def _read(questions: int, lines: SimpleQueue[str]) -> None:
    for line in os.fdopen(questions, encoding="utf-8"):
        lines.put(line.strip())
    os._exit(0)
