"""Who may have the database when. DuckDB's own lock only keeps other processes out."""

import math
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.progress import Progress, Step

# Seconds to wait.
MOMENT = 0.5  # while work goes on
BRIEF = 5.0  # for a quick command
PATIENT = math.inf  # for what is costly to redo
_LONGEST_WAIT = 600.0
_ERROR_SHARING_VIOLATION = 32


class LockedError(WordsDBError):
    """Somebody else has the file, and may let go of it later."""

    kind = "locked"


class WaitInterrupted(KeyboardInterrupt):
    """Ctrl-C after the user was told of a wait."""


class Wait:
    """One wait for the file, which says who holds it if it may be long."""

    def __init__(
        self, path: Path, seconds: float, progress: Progress, for_threads: bool = False
    ) -> None:
        """$WORDSDB_WAIT is about other programs: this one's own threads always take turns."""
        self._path = path
        self._progress = progress
        self._started = time.monotonic()
        self._seconds = min(seconds, _LONGEST_WAIT if for_threads else _longest_wait())
        self._is_patient = seconds == PATIENT
        self.was_announced = False

    def go_on(self, holder: str) -> None:
        waited = time.monotonic() - self._started
        locked = f"{self._path} is locked by {holder}"
        if waited >= self._seconds:
            raise LockedError(f"{locked}; close that or let it finish") from None
        if self._is_patient and waited >= MOMENT and not self.was_announced:
            self.was_announced = True
            self._progress(Step(f"{locked}. Waiting up to {self._seconds:g} s; Ctrl-C gives up."))


def _longest_wait() -> float:
    setting = os.environ.get("WORDSDB_WAIT") or _LONGEST_WAIT
    with suppress(ValueError):
        if float(setting) >= 0:
            return float(setting)
    raise UsageError(f"WORDSDB_WAIT is {setting!r}; set it to a number of seconds")


class ThreadLock:
    """Many readers or one writer. Threads that wrote side by side would take the same ids."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self._holders: list[tuple[int, bool]] = []  # each thread, and whether it is alone
        self._queue: list[object] = []

    @contextmanager
    def held(self, alone: bool, wait: Wait) -> Iterator[None]:
        holder = (threading.get_ident(), alone)
        ticket = object()
        with self.changed:
            own = [was_alone for thread, was_alone in self._holders if thread == holder[0]]
            self._queue.append(ticket)
        try:
            # A thread that waited for itself would wait for ever.
            while not self._enter(holder, ticket, is_nested=bool(own)):
                wait.go_on("another thread of this program")
        finally:
            self._leave(self._queue, ticket)
        try:
            yield
        finally:
            self._leave(self._holders, holder)

    def _enter(self, holder: tuple[int, bool], ticket: object, is_nested: bool) -> bool:
        def is_free() -> bool:
            conflict = any(holder[1] or alone for _, alone in self._holders)
            return is_nested or (self._queue[0] is ticket and not conflict)

        with self.changed:
            if entered := self.changed.wait_for(is_free, 0.1):
                self._holders.append(holder)
            return entered

    def _leave(self, group: list, member: object) -> None:
        with self.changed:
            group.remove(member)
            self.changed.notify_all()


_thread_locks: dict[tuple[int, int, int], ThreadLock] = {}


def thread_lock(path: Path) -> ThreadLock:
    """One for each file, whatever its name. A forked child starts anew."""
    status = path.stat()
    return _thread_locks.setdefault((os.getpid(), status.st_dev, status.st_ino), ThreadLock())


def is_held_elsewhere(path: Path, failure: str) -> bool:
    """Whether DuckDB failed to open the file because somebody has it, so that waiting can help."""
    if sys.platform == "win32":
        import ctypes

        # DuckDB passes on the system's words, which are in the user's language.
        return ctypes.FormatError(_ERROR_SHARING_VIOLATION) in failure
    if "Could not set lock" not in failure:
        return False
    require_locks(path, tried_on=path)  # DuckDB has just closed it, so there is no lock to drop
    return True


def require_locks(database: Path, tried_on: Path) -> None:
    """Refuses a file system without locks. This process loses any lock that it has on the file."""
    if sys.platform == "win32":
        return
    import fcntl

    with tried_on.open("rb") as file:
        try:
            fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):  # locks work, and somebody has this one
            pass
        except OSError as error:
            raise WordsDBError(
                f"{database} is on a file system that cannot lock files ({error.strerror}), "
                "as some network shares cannot; keep the database on a local disk, with `path`"
            ) from None


def restore_file_lock(path: Path) -> None:
    """Closing any descriptor drops the process's lock, so take it again for those still open.

    DuckDB closes one itself when it meets a file that another of its instances has attached.
    """
    with suppress(ImportError, OSError):
        import fcntl

        status = path.stat()
        for descriptor in (int(entry.name) for entry in Path("/dev/fd").iterdir()):
            with suppress(OSError):
                if os.path.samestat(os.fstat(descriptor), status):
                    writes = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_RDWR
                    kind = fcntl.LOCK_EX if writes else fcntl.LOCK_SH
                    fcntl.lockf(descriptor, kind | fcntl.LOCK_NB)
                    if writes:
                        return
