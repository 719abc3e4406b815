"""The path of a batch of puzzles: check the conditions, search, list the words, and store."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordsdb.basics.errors import UsageError, WordsDBError, result_on_failure
from wordsdb.basics.files import written_whole
from wordsdb.basics.progress import Progress
from wordsdb.basics.spelling import word_form
from wordsdb.basics.text_files import read_small_text
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Size
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tile_spelling import face_of
from wordsdb.game.tiles import Tile
from wordsdb.optimizer.problem import Problem, parse_fixed
from wordsdb.optimizer.puzzle_search import Targets
from wordsdb.optimizer.space import Space
from wordsdb.play.difficulty import difficulty
from wordsdb.play.theme_files import Theme, read_themes
from wordsdb.report.puzzles import Puzzle, puzzle_pages
from wordsdb.results.table import Table
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie
from wordsdb.store import levels, scores
from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.workflows.arguments import as_seed
from wordsdb.workflows.board_rows import solved_boards
from wordsdb.workflows.puzzle_maker import PuzzleMaker
from wordsdb.workflows.rollers import dice_for, size_for
from wordsdb.workflows.scorers import Scorer
from wordsdb.workflows.word_sets import (
    Avoidance,
    Source,
    common_words,
    require_allowed,
    typed_words,
)

MAX_PUZZLES = 10_000
COLUMNS = (
    "board",
    "grid",
    "required",
    "bonus",
    "theme",
    "difficulty",
    "paths",
    "dictionary",
    "game",
    "spellings",
)
Words = str | Iterable[str]


class PuzzleRequest(NamedTuple):
    themes: Sequence[Theme]  # one for each puzzle
    size: Size | None
    shape: str | None
    dice: str | Path | None
    targets: Targets
    common: Source | None
    avoidance: Avoidance
    seed: int | None
    seconds: float
    notice: str  # of what was left out of the themes


def themes_for(
    count: int | None, each: str | Path | Iterable[Words] | None, shared: Words
) -> tuple[list[Theme], str]:
    """A theme for each puzzle, and a notice of what was left out of their file."""
    notice = ""
    if each is None:
        themes = [Theme([])] * min(count or 1, MAX_PUZZLES + 1)
    elif isinstance(each, str | Path):
        left_out = LeftOut(Path(each).name)
        themes = read_themes(read_small_text(Path(each)), left_out)
        notice = left_out.notice
    else:
        themes = [Theme(typed_words(words), f"theme {n}: ") for n, words in enumerate(each, 1)]
    if len(themes := themes[:count]) > MAX_PUZZLES:
        raise UsageError(f"at most {MAX_PUZZLES:,} puzzles are made at once; lower `count`")
    if len(themes) < (count or 1):
        raise UsageError(
            f"`themes` has words for {len(themes)} of {count or 1} puzzles; "
            "add more, or lower `count`"
        )
    extra = typed_words(shared)
    return [theme._replace(words=theme.words + extra) for theme in themes], notice


def make(
    store: Store,
    scorer: Scorer,
    request: PuzzleRequest,
    threads: int,
    keep: bool,
    html: str | Path | None,
) -> Table:
    common, seed = common_words(store, scorer.dictionary, request.common), as_seed(request.seed)
    problem = _problem(scorer, request, request.avoidance.words(store, scorer), store.progress)
    space = Space(_required_solver(scorer, common), problem)
    maker = PuzzleMaker(scorer, space, request.targets, seed, request.seconds)
    themes = [maker.checked(theme) for theme in request.themes]
    require_allowed(scorer, (word for theme in themes for word in theme.words), problem.avoided)
    with nullcontext() if html is None else written_whole(Path(html)) as draft:
        puzzles = _rated(store, scorer, maker.puzzles(themes, threads, store.progress))
        puzzles = [_spelled(scorer, *pair) for pair in zip(puzzles, request.themes, strict=True)]
        if draft:
            draft.write_bytes(puzzle_pages(puzzles, scorer.game, scorer.language).encode())
    table = Table.from_rows(COLUMNS, [_row(scorer, puzzle) for puzzle in puzzles])
    notes = [request.notice] if request.notice else []
    if common is None:
        notes.append("Every word is required; name the common ones with `common`.")
    if request.seed is None:
        notes.append(f"To repeat: `seed={seed}`")
    table.note = " ".join(notes)
    if keep:
        solved = solved_boards(scorer, BoardBatch.of([puzzle.board for puzzle in puzzles]))
        with result_on_failure(lambda: table), store.write() as session:
            scores.add(session, solved)
    return table


def _problem(
    scorer: Scorer, request: PuzzleRequest, avoided: tuple[str, ...], progress: Progress
) -> Problem:
    language = scorer.language
    dice = dice_for(scorer, request.dice, progress)
    usual = size_for(scorer, dice)
    size, fixed = request.size or usual, dict[int, Tile]()
    if request.shape is not None:
        size, fixed = parse_fixed(
            request.shape, scorer.game.qu, request.size, usual, language, "shape"
        )
    return Problem(size, fixed=fixed, dice=dice, avoided=avoided, language=language)


def _required_solver(scorer: Scorer, common: set[str] | None) -> BatchSolver:
    if common is None:
        return scorer.solver
    trie = scorer.solver.trie
    words = [word for word in trie.words(np.arange(len(trie))) if word in common]
    if not words:
        raise WordsDBError(
            f"{scorer.dictionary.name} has none of the common words; name others with `common`"
        )
    return BatchSolver(Trie.of(words), scorer.game)


def _rated(store: Store, scorer: Scorer, puzzles: list[Puzzle]) -> list[Puzzle]:
    with store.read(PATIENT) as session:
        words = {word for puzzle in puzzles for word in puzzle.required}
        known = levels.levels_of(session, scorer.dictionary, words)
    return [
        p._replace(difficulty=difficulty({w: p.paths[w] for w in p.required}, known, p.board.size))
        for p in puzzles
    ]


def _spelled(scorer: Scorer, puzzle: Puzzle, typed: Theme) -> Puzzle:
    """With the true spellings: a theme word's as it was typed, unless the dictionary has one."""
    as_typed = {word_form(text.lower(), scorer.language): text.lower() for text in typed.words}
    spelled = (
        (w, scorer.spellings.get(w) or as_typed.get(w) or scorer.spelling(w)) for w in puzzle.paths
    )
    return puzzle._replace(spellings={word: text for word, text in spelled if text != word})


def _row(scorer: Scorer, puzzle: Puzzle) -> tuple[object, ...]:
    board, names = puzzle.board, (scorer.dictionary.name, scorer.game.name)
    cell_names = [board.size.cell_name(cell) for cell in range(board.size.cells)]
    paths = {word: " ".join([cell_names[c] for c in cells]) for word, cells in puzzle.paths.items()}
    grid = [[face_of(tile, scorer.language) for tile in row] for row in board.rows]
    words = puzzle.required, puzzle.bonus, puzzle.theme
    return (
        board.text(scorer.game.qu),
        grid,
        *words,
        puzzle.difficulty,
        paths,
        *names,
        puzzle.spellings,
    )
