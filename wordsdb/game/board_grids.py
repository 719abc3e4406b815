"""Boards that a file writes as grids, with a row on each line."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from wordsdb.basics.letters import LETTERS
from wordsdb.game.board import MAX_SIDE, Size
from wordsdb.game.board_lines import is_ignored
from wordsdb.game.board_stream import Run
from wordsdb.game.left_out import TITLE, LeftOut, is_empty, may_be_title
from wordsdb.game.parsing import SIZE_LINE, first_stands_out, has_title

_ROW_OF_HOLES = "the empty row in this grid may be holes; write . for a hole, or give `size`"


def joined_rows(
    runs: Iterable[Run],
    size: Size | None,
    is_title: Callable[[str, list[str]], bool],
    left_out: LeftOut,
) -> Iterator[Run]:
    """Moves each grid's rows onto its first line, and leaves the others empty.

    `is_title` judges a line by the rows of a grid.
    """
    block: list[str] = []
    above: list[str] = []  # the last grid
    held = wanted = done = 0  # `held` lines have not been handed on, and `done` have
    faults: list[tuple[int, str]] = []
    gap: tuple[int, str] | None = None  # an empty row of cells, which is a fault if more follows

    def joined() -> str:
        nonlocal block, above, held, done
        if doubt := _title_in(block, size):
            faults.append((done + 1, doubt))
        text = "/".join(block) + "\n" * held
        done += held
        above = block or above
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
            ignored = is_ignored(line)
            # No row has a figure in it, so only such a title cannot be a grid of another width.
            if not (block or ignored) and re.search(r"\d", line) and is_title(line, above):
                left_out.add(TITLE, done + 1, line)
                ignored = True
            if not ignored:
                block.append(line)
                if gap:
                    faults.append(gap)
            elif line and block and not size and _may_be_holes(line, block):
                gap = done + 1, _ROW_OF_HOLES
            held += 1
            awaits_rows = len(block) == 1 and not line.strip() and SIZE_LINE.fullmatch(block[0])
            # If the first row may be a title, the line after the last will tell.
            is_full = len(block) > wanted or (len(block) == wanted and not _is_in_doubt(block))
            if (ignored and not awaits_rows) or is_full:
                lines.append(joined())
        if text := "".join(lines):
            yield Run(text, run.pause, min(faults, default=None))


def _is_in_doubt(block: list[str]) -> bool:
    return len(block) > 2 and first_stands_out(block) and not SIZE_LINE.fullmatch(block[0])


def _title_in(block: list[str], size: Size | None) -> str | None:
    """The cause and remedy, if these lines are a board with one line too many."""
    if not (len(block) > size.rows if size else has_title(block)) or SIZE_LINE.fullmatch(block[0]):
        return None
    if first_stands_out(block):
        return may_be_title(block[0], "write it like the rows below it")
    return may_be_title(block[0], f"give `size='{len(block)}x{len(block) - 1}'`")


def _may_be_holes(line: str, above: list[str]) -> bool:
    """Whether this is a spreadsheet's empty row, under a grid that is not yet square."""
    width = max(len(LETTERS.findall(row)) for row in above)
    return is_empty(line) and bool(re.search("[,;\t]", line)) and len(above) < width
