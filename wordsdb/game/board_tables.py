"""Boards in a column of a table, such as wordsdb's own results."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wordsdb.basics.letters import has_letters
from wordsdb.game.board import Size
from wordsdb.game.board_lines import is_ignored
from wordsdb.game.board_stream import Run
from wordsdb.game.left_out import COLUMN, LeftOut, shown
from wordsdb.game.parsing import BOARD_COLUMNS, MAX_TEXT

# Scoring gives these anew, so nothing is lost with them.
_RESULT_COLUMNS = ("dictionary", "game", "score", "word_count")
_ALIGNED = "  "
_SPACED = " "


@dataclass(frozen=True)
class BoardTable:
    separator: str
    names: list[str]
    column: int

    @classmethod
    def headed_by(cls, line: str, below: list[str]) -> "BoardTable | None":
        signs = (",", ";", "\t", _ALIGNED, _SPACED)
        if (separator := next((sign for sign in signs if sign in line.strip(" ")), None)) is None:
            return None
        names = [cell.lower() for cell in _cells(line, separator)]
        named = [names.index(name) for name in BOARD_COLUMNS if name in names]
        if not named or any(map(str.isdigit, names)) or len(list(filter(None, names))) < 2:
            return None
        if separator == _SPACED and below:  # Not a title, such as "Board games".
            cells = below[0].split()
            if len(cells) != len(names) or len(cells[named[0]]) <= 4:
                return None
        return cls(separator, names, named[0])

    def boards(
        self,
        runs: Iterable[Run],
        size_of: Callable[[str], Size | None],
        left_out: LeftOut,
        game: str | None,
    ) -> Iterator[Run]:
        """The lines, cut down to their boards. The other columns are judged by their first text.

        With a `game`, a row that names another is a fault.
        """
        game = game if "game" in self.names else None
        unseen = [at for at, name in enumerate(self.names) if name not in _RESULT_COLUMNS]
        unseen.remove(self.column)
        number = 0
        width = len(self.names)
        for run in runs:
            is_one_game = game is None or self._count_of(game, run) == run.line_count
            if not unseen and is_one_game and self._is_regular(run):
                number += run.line_count
                yield Run(re.sub(f"{self.separator[0]}.*", "", run.text), run.pause)
                continue
            boards = []
            faults = []
            for line in run.text.split("\n")[:-1]:
                number += 1
                cells = [] if is_ignored(line) else _cells(line, self.separator)
                cells += [""] * (width - len(cells))
                boards.append(board := cells[self.column])
                if has_letters("".join(cells[width:])):
                    faults.append((number, "it has more cells than the header; quote the board"))
                elif not board and has_letters("".join(cells)):
                    left_out.add("row without a board", number, line)
                if game and board and (named := cells[self.names.index("game")]) not in ("", game):
                    faults.append((number, other_game(named, game)))
                for at in [at for at in unseen if board and cells[at]]:
                    unseen.remove(at)
                    left_out.add(COLUMN, number, f"{self.names[at]}: {cells[at]}".lstrip(": "))
                    if (size := size_of(cells[at])) and size.cells > 4 and size == size_of(board):
                        cause = f"{shown(cells[at])} may be a board too; keep one column of boards"
                        faults.append((number, cause))
            yield Run("\n".join(boards) + "\n", run.pause, min(faults, default=None))

    def _count_of(self, cell: str, run: Run) -> int:
        sign = self.separator[0]
        return run.text.count(f"{sign}{cell}{sign}") + run.text.count(f"{sign}{cell}\n")

    def _is_regular(self, run: Run) -> bool:
        """Whether each line is a board and then the other cells, with no quotes."""
        if self.column or '"' in run.text:
            return False
        if self.separator in (_ALIGNED, _SPACED):
            return (
                len(run.text.split()) == run.line_count * len(self.names)
                and "\n " not in f"\n{run.text}"
            )
        return run.text.count(self.separator) == run.line_count * (len(self.names) - 1)


def other_game(named: str, default: str) -> str:
    """The cause and remedy for a board of one game, which would be scored by another's rules."""
    return (
        f"it is a board of {named:.100}, not of {default}; "
        f"choose the rules for all the boards, as with `game={named[:100]!r}`"
    )


def _cells(line: str, separator: str) -> list[str]:
    if separator in (_ALIGNED, _SPACED):
        return re.split(f"{separator}+", line.strip())
    if '"' in line and len(line) < MAX_TEXT:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]
    return [cell.strip() for cell in line.split(separator)]
