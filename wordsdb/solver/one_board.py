"""Scores one board to a call, in little more than the kernel's own time.

Parsing a board takes ten times as long as solving it. So the parser sees only the first board of
each layout, such as xxxx/xxxx/xxxx/xxxx, and later ones are translated letter by letter.
"""

import string
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import MAX_SIDE, Board, Size
from wordsdb.game.board_lines import tile_or_none
from wordsdb.game.parsing import parse_board
from wordsdb.game.tiles import Tile
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.kernels.arrays import GAVE_UP, NARROW, Setup
from wordsdb.solver.kernels.batches import Results, new_results, score_boards
from wordsdb.solver.memory import PerThread

_SEPARATORS = "/,; \t\r\n"
_MAX_LETTERS = 128
_MAX_LAYOUTS = 256
_NO_CONTEXTS = np.zeros((0, 0), np.uint32)


class _Buffers(NamedTuple):
    cells: memoryview
    boards: list[np.ndarray]  # by number of cells, the same memory as a batch of one
    totals: Results
    with_words: Results


class OneBoardSolver:
    def __init__(self, solver: BatchSolver, size: Size | None, language: str | None) -> None:
        self.solver = solver
        self.size = size
        self.language = language
        tile_of = self._letter_tiles()
        self._tiles = tuple(dict.fromkeys(tile_of.values()))
        self._to_layout = dict.fromkeys(map(ord, tile_of), "x")
        numbers = {ord(letter): self._tiles.index(tile) for letter, tile in tile_of.items()}
        self._to_cells = dict.fromkeys(map(ord, _SEPARATORS)) | numbers
        self._setups: dict[str, Setup] = {}
        self._buffers = PerThread(partial(_new_buffers, len(solver.trie)))

    def __reduce__(self) -> tuple[object, ...]:
        return OneBoardSolver, (self.solver, self.size, self.language)

    def parse(self, text: str) -> Board:
        return parse_board(text, self.solver.game.qu, self.size, self.language)

    def score(self, text: str) -> tuple[int, int]:
        """The score and the word count."""
        results = self._solve(text, with_words=False)
        return results.scores.item(), results.word_counts.item()

    def words(self, text: str) -> dict[str, int]:
        """Each word's points, in the dictionary's order."""
        trie = self.solver.trie
        results = self._solve(text, with_words=True)
        numbers = trie.word_of_node.take(results.nodes[: results.word_counts.item()])
        order = numbers.argsort()
        words = trie.word_array.take(numbers.take(order))
        points = results.points.take(order)
        return dict(zip(words.tolist(), points.tolist(), strict=True))

    def _solve(self, text: str, with_words: bool) -> Results:
        buffers = self._buffers.value
        # A q before a u may be one tile or two, so the layout does not settle it.
        layout = "" if "qu" in text.lower() else text.translate(self._to_layout)
        if setup := self._setups.get(layout):
            cells = text.translate(self._to_cells).encode("utf-32-le")
            buffers.cells[: len(cells)] = cells
            boards = buffers.boards[len(cells) >> 2]
        else:
            setup, boards = self._parse_and_learn(text, layout)
        results = buffers.with_words if with_words else buffers.totals
        score_boards(setup, self.solver.scratch(), _NO_CONTEXTS, boards, results)
        if results.word_counts.item() == GAVE_UP:
            self.solver.solve_word_by_word(self.parse(text), 0, results)
        return results

    def _parse_and_learn(self, text: str, layout: str) -> tuple[Setup, np.ndarray]:
        board = self.parse(text)
        if layout and not layout.strip("x" + _SEPARATORS) and len(self._setups) < _MAX_LAYOUTS:
            self._setups[layout] = self._setup(board.size, self._tiles)
        batch = BoardBatch.of([board])
        return self._setup(board.size, batch.tiles), batch.cells

    def _setup(self, size: Size, tiles: tuple[Tile, ...]) -> Setup:
        """The narrow sweep pays only with several boards to interleave."""
        setup = self.solver.setup(size, tiles)
        return setup._replace(sweeps=setup.sweeps & ~NARROW)

    def _letter_tiles(self) -> dict[str, Tile]:
        """The characters that are one tile wherever they stand."""
        common = "".join(islice(self.solver.trie.alphabet.counts, _MAX_LETTERS))
        letters = dict.fromkeys(string.ascii_letters + ".?" + common + common.upper())
        tiles = ((c, tile_or_none(c, self.solver.game.qu, self.language)) for c in letters)
        return {letter: tile for letter, tile in tiles if tile}


def _new_buffers(word_count: int) -> _Buffers:
    cells = np.zeros(MAX_SIDE**2, "<u4")
    boards = [cells[None, :count] for count in range(len(cells) + 1)]
    results = (new_results(1, np.array(starts, np.int64)) for starts in ([], [0, word_count]))
    return _Buffers(cells.data.cast("B"), boards, *results)
