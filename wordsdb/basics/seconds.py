"""The one rule for a limit on time."""

import math

from wordsdb.basics.errors import UsageError


def check_seconds(seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise UsageError(f"`seconds` is {seconds:g}; give a number above 0")
