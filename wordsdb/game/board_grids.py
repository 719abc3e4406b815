"""Boards that a file writes as grids, with a row on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wordsdb.game.board import MAX_SIDE, Size
from wordsdb.game.board_lines import is_ignored
from wordsdb.game.board_stream import Run
from wordsdb.game.left_out import LETTERS, is_empty, may_be_title
from wordsdb.game.parsing import SIZE_LINE, has_title

_ROW_OF_HOLES = "the empty row in this grid may be holes; write . for a hole, or give `size`"


def joined_rows(runs: Iterable[Run], size: Size | None) -> Iterator[Run]:
    """Moves each grid's rows onto its first line, and leaves the others empty."""
    block: list[str] = []
    held = wanted = done = 0  # `held` lines have not been handed on, and `done` have
    faults: list[tuple[int, str]] = []
    gap: tuple[int, str] | None = None  # an empty row of cells, which is a fault if more follows

    def joined() -> str:
        nonlocal block, held, done
        if not size and has_title(block) and not SIZE_LINE.fullmatch(block[0]):
            faults.append((done + 1, may_be_title(block[0], "give `size`")))
        text = "/".join(block) + "\n" * held
        done += held
        block = []
        held = 0
        return text

    for run in chain(runs, [Run("#\n")]):
        lines = []
        for line in run.text.split("\n")[:-1]:
            if heads := bool(SIZE_LINE.fullmatch(line)):  # It also ends the grid above.
                lines.append(joined())
            if not block:
                wanted = (size.rows if size else MAX_SIDE + 1) + heads
            if not (ignored := is_ignored(line)):
                block.append(line)
                if gap:
                    faults.append(gap)
            elif line and block and not size and _may_be_holes(line, block):
                gap = done + 1, _ROW_OF_HOLES
            held += 1
            awaits_rows = len(block) == 1 and not line.strip() and SIZE_LINE.fullmatch(block[0])
            if (ignored and not awaits_rows) or len(block) == wanted:
                lines.append(joined())
        if text := "".join(lines):
            yield Run(text, run.pause, min(faults, default=None))


def _may_be_holes(line: str, above: list[str]) -> bool:
    """Whether this is a spreadsheet's empty row, under a grid that is not yet square."""
    width = max(len(LETTERS.findall(row)) for row in above)
    return is_empty(line) and bool(re.search("[,;\t]", line)) and len(above) < width
