"""Faults that the user can fix."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class WordsDBError(Exception):
    """Something could not be done. The message is one line with the cause and the remedy.

    If the work was done but could not be stored, `result` is what the call would have returned.
    """

    result: Any = None


class UsageError(WordsDBError):
    """Arguments that make no sense, alone or together."""


@contextmanager
def result_on_failure(result: Callable[[], Any]) -> Iterator[None]:
    """Hands finished work on with the error, or the Ctrl-C, that kept it from being returned."""
    try:
        yield
    except (WordsDBError, KeyboardInterrupt) as failure:
        failure.result = result()  # type: ignore[union-attr]
        raise
