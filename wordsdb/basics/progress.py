"""How long work tells its caller where it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class BestSoFar(NamedTuple):
    board: str
    score: int  # in points or in words, whichever is asked for
    boards_tried: int


@dataclass(frozen=True)
class Step:
    """`done` of `total` units of the work named by `label`. Without `done`, a plain notice.

    A notice of the `kind` "remark" is about the input, as when a title was left out of a file.
    The steps of an optimization have the `best` board so far.
    """

    label: str
    done: float | None = None
    total: float | None = None
    note: str = ""
    kind: str = ""
    best: BestSoFar | None = None


Progress = Callable[[Step], None]


def silent(step: Step) -> None:
    """The callback for callers who want no progress."""
