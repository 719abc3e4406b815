"""Finds the boards in a file: under its titles, in a column of a table, or as grids."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import LETTERS, letters_in
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.board import MAX_SIDE, Size
from wordsdb.game.board_grids import joined_rows
from wordsdb.game.board_lines import BoardLines, is_ignored
from wordsdb.game.board_stream import Run
from wordsdb.game.board_tables import BoardTable
from wordsdb.game.left_out import (
    COMMENT,
    HEADER,
    TITLE,
    LeftOut,
    Line,
    is_comment,
    may_be_title,
)
from wordsdb.game.parsing import BOARD_COLUMNS, SCORE, SIZE_LINE, parse_board
from wordsdb.game.rules import Game

_HEAD_LINES = 200
_MOST_TITLES = 10
_WORD_TILES = 4  # a line of so few letters is as likely a word or a row as a board
_SLASHED = re.compile(r"[^\W\d_]/|/[^\W\d_]")


@dataclass
class BoardFile:
    game: Game
    size: Size | None
    language: str | None
    left_out: LeftOut
    progress: Progress
    is_game_chosen: bool

    def read(self, runs: Iterable[Run]) -> Iterator[Run]:
        """Each board on the line where it starts, with all other lines empty."""
        runs = self._noting_comments(runs)
        first = next(runs, None)
        while first and self._needs_more(first) and (more := next(runs, None)):
            first = Run(first.text + more.text, more.pause)
        if first is None:
            return
        head = _head(first.text)
        start, table = self._start(head)
        if start:
            skipped = head[start - 1].number
            first = replace(first, text="\n" * skipped + first.text.split("\n", skipped)[-1])
        runs = chain([first], runs)
        if table:
            game = None if self.is_game_chosen else self.game.name
            yield from table.boards(runs, self._size_of, self.left_out, game)
        elif self._is_grid(head[start:]):
            self._check_lines_of_four(head[start:])
            yield from joined_rows(runs, self.size, self._is_title, self.left_out)
        elif self._is_above_grid(head[start:]):
            number, text = head[start]
            raise self.left_out.fault(number, may_be_title(text, "write all the boards alike"))
        else:
            yield replace(next(runs), fault=self._unlike_boards(head[start:]))
            yield from runs

    def _noting_comments(self, runs: Iterable[Run]) -> Iterator[Run]:
        before = 0
        for run in runs:
            if "#" in run.text or "=" in run.text:
                for at, line in enumerate(run.text.split("\n")):
                    if is_comment(line):
                        self.left_out.add(COMMENT, before + at + 1, line)
            before += run.line_count
            yield run

    def _needs_more(self, run: Run) -> bool:
        """A pipe is answered as it comes, but one line may not show how the boards are written."""
        head = _head(run.text)[: _MOST_TITLES + 1]
        return len(head) < 2 and not any(self._is_whole_board(line.text) for line in head)

    def _start(self, head: list[Line]) -> tuple[int, BoardTable | None]:
        """How many of these lines stand above the boards, and the table if the last is a header."""
        for at, line in enumerate(head[:_MOST_TITLES]):
            below = [other.text for other in head[at + 1 : at + 1 + _MOST_TITLES]]
            if table := BoardTable.headed_by(line.text, below):
                return at + 1, table
            is_name = line.text.strip(' \t,;"').lower() in BOARD_COLUMNS
            if is_name and not (below and _is_row_of(line.text, below[0])):
                self.left_out.add(HEADER, *line)
            elif self._is_title(line.text, below):
                self.left_out.add(TITLE, *line)
            else:
                return at, None
        return min(len(head), _MOST_TITLES), None

    def _is_title(self, text: str, below: list[str]) -> bool:
        """Whether a line above some boards is neither a board, nor a row, nor one with a slip."""
        if SIZE_LINE.match(text) or _SLASHED.search(text):
            return False
        if any(BoardTable.headed_by(line, below[at + 1 :]) for at, line in enumerate(below)):
            size = self._size_of(text)
            return size is None or size.rows != size.columns or size.cells <= _WORD_TILES
        if self._size_of(text):
            return False
        for at, line in enumerate(below):
            if SIZE_LINE.match(line):
                return not _is_like_tiles(text, below[at + 1 : at + 2])
            if self._is_whole_board(line) or self._are_rows(below[at : at + 2]):
                return not _is_like_tiles(text, [line])
        return False

    def _are_rows(self, lines: list[str]) -> bool:
        return len(lines) > 1 and self._size_of("\n".join(lines), any_size=True) is not None

    def _is_whole_board(self, text: str) -> bool:
        size = self._size_of(text)
        return size is not None and bool(self.size or "/" in text or size.cells > _WORD_TILES)

    def _size_of(self, text: str, any_size: bool = False) -> Size | None:
        size = None if any_size else self.size
        try:
            return parse_board(text.replace('"', ""), self.game.qu, size, self.language).size
        except WordsDBError:
            return None

    def _is_grid(self, lines: list[Line]) -> bool:
        """Whether the first lines are the rows of one board rather than a board each."""
        if lines and SIZE_LINE.fullmatch(lines[0].text):
            return True
        block = _first_block(lines)[: self.size.rows if self.size else MAX_SIDE + 1]
        if len(block) < 2 or SCORE.search(block[0]) or "/" in "".join(block):
            return False
        if any(map(self._is_whole_board, block)):
            return False
        return set(map(self._size_of, block)) != {(1, 1)}

    def _is_above_grid(self, lines: list[Line]) -> bool:
        """Whether the first line passes for a board, though rows of a board follow it."""
        if len(lines) < 3 or "/" in lines[0].text or not self._size_of(lines[0].text):
            return False
        return self._is_grid(lines[1:]) and self._are_rows(_first_block(lines[1:])[:MAX_SIDE])

    def _unlike_boards(self, lines: list[Line]) -> tuple[int, str] | None:
        """The first line that reads as a board, but is written as a title is and the others not."""
        bare = [line for line in lines if "/" not in line.text]
        unlike = [line for line in bare if _is_capitalized(line.text)]
        if len(lines) > 2 and bare == lines[:1]:
            unlike = bare
        if unlike and 2 * len(unlike) <= len(lines) and self._size_of(unlike[0].text):
            return unlike[0].number, may_be_title(unlike[0].text, "put / between its rows")
        return None

    def _check_lines_of_four(self, lines: list[Line]) -> None:
        block = _first_block(lines)[:MAX_SIDE]
        if set(map(self._size_of, block)) != {(2, 2)}:
            return
        if len(block) == MAX_SIDE:
            raise WordsDBError(
                "lines of four tiles may be rows or 2x2 boards; say which with `size`, such as 4x4"
            )
        notice = "Reading lines of four as rows of a board; `size='2x2'` reads each as its own."
        self.progress(Step(notice))


def _head(text: str) -> list[Line]:
    """The first lines that are neither empty nor comments."""
    lines = (Line(n, found[0][:-1]) for n, found in enumerate(re.finditer(".*\n", text), 1))
    return list(islice((line for line in lines if not is_ignored(line.text)), _HEAD_LINES))


def _first_block(lines: list[Line]) -> list[str]:
    return [line.text for at, line in enumerate(lines) if line.number == lines[0].number + at]


def _is_like_tiles(text: str, examples: list[str]) -> bool:
    """As long as a line of tiles, give or take a slip, and not in words of various lengths."""
    lengths = [len(group) for group in re.findall(r'[^\s,;"]+', SCORE.sub("", text))] or [0]
    if max(lengths) <= 2 or "[" in text:
        return True
    is_even = max(lengths) - min(lengths) <= 1
    widths = (len(letters_in(SCORE.sub("", line))) for line in examples)
    return is_even and any(abs(sum(lengths) - width) <= 1 + width // 8 for width in widths)


def _is_capitalized(text: str) -> bool:
    """As Best is, but not the tile Th."""
    word = LETTERS.search(text)
    return word is not None and len(word[0]) > 2 and word[0].replace("Qu", "qu").istitle()


def _is_row_of(text: str, below: str) -> bool:
    return "/" not in below and len(letters_in(text)) == len(letters_in(below))


def first_heading(
    boards: BoardLines, text: str, first_line: int, is_word: Callable[[str], bool]
) -> tuple[int, str] | None:
    """The first line that reads as a board of an odd size, but may well be words."""
    counts = Counter[Size]()
    for _, batch in boards.batches:
        counts[batch.size] += len(batch)
    if len(counts) < 2:
        return None
    usual = max(counts, key=lambda size: (counts[size], size.cells))
    top = min(int(numbers[0]) for numbers, _ in boards.batches) if first_line == 1 else None
    lines = text.split("\n")
    doubtful = []
    for numbers, batch in boards.batches:
        rows, columns = batch.size
        is_large_square = rows == columns and batch.size.cells >= usual.cells
        if rows * columns > _WORD_TILES and (is_large_square or 2 * len(batch) > counts.total()):
            continue
        is_lone = counts[batch.size] == 1 and (rows != columns or len(counts) == 2 < counts.total())
        for number in numbers.tolist():
            line = lines[number - first_line]
            if "/" not in line and (
                batch.size.cells <= _WORD_TILES
                or (is_lone and number == top)
                or all(map(is_word, LETTERS.findall(line) or [line]))
            ):
                doubtful.append((number, may_be_title(line, "put / between its rows")))
                break
    return min(doubtful, default=None)
