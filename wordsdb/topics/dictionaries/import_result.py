"""What an import did."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["imported", "replaced", "unchanged", "dry run"]


@dataclass(frozen=True)
class ImportResult:
    """What an import took and left.

    `skipped` maps a reason to a count and some examples. `sample` has a few of the words taken.
    """

    name: str
    status: Status
    word_count: int
    checksum: str
    lines_read: int
    alphabet: str
    duplicates: int = 0
    skipped: dict[str, tuple[int, tuple[str, ...]]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    sample: list[str] = field(default_factory=list, repr=False)
