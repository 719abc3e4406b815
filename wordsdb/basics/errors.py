"""Faults that the user can fix."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

ARGUMENT = re.compile(r"`(\w+)(?:=([^`]+))?`")
"""How a message names an argument, perhaps with a value. Each face puts its own word there."""


class WordsDBError(Exception):
    """Something could not be done. The message is one line with the cause and the remedy.

    `kind` says what sort of fault it is, and `argument` which argument to change, if any.
    If the work was done but could not be stored, `result` is what the call would have returned.
    """

    kind = "failure"
    result: Any = None

    def __init__(
        self, message: str = "", *, kind: str | None = None, argument: str | None = None
    ) -> None:
        """`argument` is by default the last one that the message names, as its remedy does."""
        super().__init__(message)
        self.kind = kind or self.kind
        named = [name for name, _ in ARGUMENT.findall(message)]
        self.argument = argument or (named[-1] if named else None)

    def reworded(self, message: str) -> Self:
        """The same fault, told with more or less of its context."""
        return type(self)(message, kind=self.kind, argument=self.argument)


class UsageError(WordsDBError):
    """Arguments that make no sense, alone or together."""

    kind = "usage"


@contextmanager
def result_on_failure(result: Callable[[], Any]) -> Iterator[None]:
    """Hands finished work on with the error, or the Ctrl-C, that kept it from being returned."""
    try:
        yield
    except (WordsDBError, KeyboardInterrupt) as failure:
        failure.result = result()  # type: ignore[union-attr]
        raise
