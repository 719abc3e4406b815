"""Finishes puzzles: their difficulty, their spellings, and their rows."""

from wordsdb.basics.spelling import word_form
from wordsdb.game.tile_spelling import face_of
from wordsdb.report.puzzles import Puzzle
from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.topics.dictionaries import levels
from wordsdb.topics.puzzles.difficulty import difficulty
from wordsdb.topics.puzzles.themes import Theme
from wordsdb.topics.shared.scorers import Scorer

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


def rated(store: Store, scorer: Scorer, puzzles: list[Puzzle]) -> list[Puzzle]:
    with store.read(PATIENT) as session:
        words = {word for puzzle in puzzles for word in puzzle.required}
        known = levels.levels_of(session, scorer.dictionary, words)
    return [
        p._replace(difficulty=difficulty({w: p.paths[w] for w in p.required}, known, p.board.size))
        for p in puzzles
    ]


def spelled(scorer: Scorer, puzzle: Puzzle, typed: Theme) -> Puzzle:
    """With the true spellings: a theme word's as it was typed, unless the dictionary has one."""
    as_typed = {word_form(text.lower(), scorer.language): text.lower() for text in typed.words}
    spellings = (
        (w, scorer.spellings.get(w) or as_typed.get(w) or scorer.spelling(w)) for w in puzzle.paths
    )
    return puzzle._replace(spellings={word: text for word, text in spellings if text != word})


def row_of(scorer: Scorer, puzzle: Puzzle) -> tuple[object, ...]:
    board = puzzle.board
    names = (scorer.dictionary.name, scorer.game.name)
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
