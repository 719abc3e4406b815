"""Parses many boards, one to a line. Lines written the usual way are read as whole arrays."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.spelling import word_form
from wordsdb.game.batch import BoardBatch, code_points
from wordsdb.game.board import Board, Size
from wordsdb.game.left_out import is_comment, is_empty
from wordsdb.game.parsing import SCORE, parse_board
from wordsdb.game.tile_spelling import spelt_tile
from wordsdb.game.tiles import Tile

_BRACKETED = re.compile(r"(\[[^\[\]\n]*\])")
_PRIVATE_USE = re.compile("[\U000f0000-\U0010ffff]")
_FIRST_STAND_IN = 0xF0000
_MOST_STAND_INS = 0xFFFE
_SLASH = -1
_NOT_A_TILE = -2


@dataclass(frozen=True)
class BoardLines:
    """Batches, each with its boards' line numbers. All lines before a `fault` are included."""

    batches: list[tuple[np.ndarray, BoardBatch]]
    fault: tuple[int, str] | None = None

    def before(self, line: int, reason: str) -> "BoardLines":
        kept = ((lines[lines < line], b.select(lines < line)) for lines, b in self.batches)
        return BoardLines([pair for pair in kept if len(pair[0])], (line, reason))


def parse_lines(
    text: str, first_line: int, qu: bool, size: Size | None, language: str | None = None
) -> BoardLines:
    """`text` is whole lines, each ended by a line feed. Empty lines and # comments are skipped."""
    if ":" in text:
        text = SCORE.sub("", text)
    tiles, cells, ends = _as_tiles(text, qu, language)
    starts = np.concatenate(([0], ends[:-1] + 1))
    unread = ends > starts
    batches: list[tuple[np.ndarray, BoardBatch]] = []
    lengths = ends - starts
    for length in np.flatnonzero(np.bincount(lengths[lengths <= 80])[1:]) + 1:
        lines = np.flatnonzero(lengths == length)
        if len(lines) == len(ends):
            grid = cells.reshape(len(lines), length + 1)[:, :-1]
        else:
            grid = cells[starts[lines, None] + np.arange(length)]
        for rows, batch in _usual_boards(grid, tiles, size):
            unread[lines[rows]] = False
            batches.append((lines[rows] + first_line, batch))
    others, fault = _parse_singly(text, np.flatnonzero(unread), first_line, qu, size, language)
    parsed = BoardLines(batches + others)
    return parsed.before(*fault) if fault else parsed


def _as_tiles(
    text: str, qu: bool, language: str | None
) -> tuple[tuple[Tile, ...], np.ndarray, np.ndarray]:
    """The distinct tiles, each character as a position among them, and where lines end."""
    tokens: dict[str, str] = {}
    if "Q" in text:
        text = text.replace("Qu", "!!")  # one tile or two? Only the full parser can tell
    if "[" in text and (text.isascii() or not _PRIVATE_USE.search(text)):
        text, tokens = _with_stand_ins(text)
    points = code_points(text)
    if text.isascii():
        tiles, byte_table = _ascii_table(qu, language)
        cells = np.frombuffer(bytearray(points).translate(byte_table), np.int8)  # faster than take
    else:
        present = np.zeros(int(points.max()) + 1, bool)
        present[points] = True
        tiles, table = _tile_table(np.flatnonzero(present).tolist(), tokens, qu, language)
        cells = table.take(points)
    return tiles, cells, np.flatnonzero(points == ord("\n"))


@cache
def _ascii_table(qu: bool, language: str | None) -> tuple[tuple[Tile, ...], bytes]:
    tiles, table = _tile_table(range(128), {}, qu, language)
    return tiles, table.astype(np.int8).tobytes().ljust(256)


def _tile_table(
    points: Sequence[int], tokens: dict[str, str], qu: bool, language: str | None
) -> tuple[tuple[Tile, ...], np.ndarray]:
    table = np.full(max(points[-1], ord("/")) + 1, _NOT_A_TILE, np.int32)
    numbers: dict[Tile, int] = {}
    for point in points:
        if tile := tile_or_none(tokens.get(chr(point), chr(point)), qu, language):
            table[point] = numbers.setdefault(tile, len(numbers))
    table[ord("/")] = _SLASH
    return tuple(numbers), table


def _with_stand_ins(text: str) -> tuple[str, dict[str, str]]:
    """Puts one private character in the place of each bracketed tile."""
    pieces = _BRACKETED.split(text)
    distinct = list(dict.fromkeys(pieces[1::2]))
    if len(distinct) > _MOST_STAND_INS:
        return text, {}
    stand_ins = {token: chr(_FIRST_STAND_IN + i) for i, token in enumerate(distinct)}
    pieces[1::2] = map(stand_ins.__getitem__, pieces[1::2])
    return "".join(pieces), {char: token for token, char in stand_ins.items()}


def tile_or_none(token: str, qu: bool, language: str | None) -> Tile | None:
    if len(token) == 1 and not (token.isalpha() or token in ".?"):
        return None  # even a combining mark, which may merge with the letter before it
    if "\u1100" <= token <= "\u11ff":
        return None  # so do Hangul jamo
    try:
        return spelt_tile(token, qu, language) if word_form(token, language) else None
    except WordsDBError:
        return None


def _usual_boards(
    grid: np.ndarray, tiles: tuple[Tile, ...], size: Size | None
) -> list[tuple[np.ndarray, BoardBatch]]:
    """The rows of `grid` that are only tiles, bare or with a slash between equal rows."""
    found = []
    length = grid.shape[1]
    for shape, slashed in _shapes(length, size):
        is_slash = (np.arange(length) % (shape.columns + 1) == shape.columns) & slashed
        fits = (grid[:, is_slash] == _SLASH).all(axis=1)
        if not fits.any():
            continue
        cells = np.ascontiguousarray(grid[:, ~is_slash] if slashed else grid)
        if cells.min() < 0:
            fits &= cells.min(axis=1) >= 0
        if fits.any():
            chosen = (cells if fits.all() else cells[fits]).astype(np.uint32)
            found.append((np.flatnonzero(fits), BoardBatch(shape, tiles, chosen)))
    return found


def _shapes(length: int, size: Size | None) -> list[tuple[Size, bool]]:
    """The sizes that a line of this length can spell, and whether it then has slashes."""
    sizes = [size] if size else [Size(r, c) for r in range(1, 9) for c in range(1, 9)]
    bare = [s for s in sizes if s.cells == length and (size or s.rows == s.columns)]
    slashed = [s for s in sizes if s.cells + max(s.rows - 1, 1) == length]
    return [(s, False) for s in bare] + [(s, True) for s in slashed]


def _parse_singly(
    text: str,
    unread: np.ndarray,
    first_line: int,
    qu: bool,
    size: Size | None,
    language: str | None,
) -> tuple[list[tuple[np.ndarray, BoardBatch]], tuple[int, str] | None]:
    by_size: dict[Size, dict[int, Board]] = defaultdict(dict)
    lines = text.split("\n") if len(unread) else []
    fault = None
    for index in unread.tolist():
        if not is_ignored(lines[index]):
            try:
                board = parse_board(lines[index].replace('"', ""), qu, size, language)
            except WordsDBError as error:
                fault = index + first_line, str(error)
                break
            by_size[board.size][index + first_line] = board
    groups = by_size.values()
    return [(np.array(list(g)), BoardBatch.of(list(g.values()))) for g in groups], fault


def is_ignored(line: str) -> bool:
    if line[:1].isalpha() and "=" not in line:  # the usual line, at a fraction of the cost
        return False
    return is_empty(line) or is_comment(line)
