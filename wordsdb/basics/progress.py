"""How long work tells its caller where it stands."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """`done` of `total` units of the work named by `label`. Without `done`, a plain notice."""

    label: str
    done: float | None = None
    total: float | None = None
    note: str = ""


Progress = Callable[[Step], None]


def silent(step: Step) -> None:
    """The callback for callers who want no progress."""
