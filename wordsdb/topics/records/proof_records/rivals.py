"""Looks for good boards that a record may have left out."""

import secrets
from itertools import combinations

import numpy as np

from wordsdb.basics.progress import Progress
from wordsdb.optimizer.optimization import Optimization
from wordsdb.optimizer.problem import Problem
from wordsdb.optimizer.schedule import Limits
from wordsdb.optimizer.space import Space
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_checks import search_length

_KEPT = 200
_VARIED = 100
_MOST_VARIANTS = 100_000


def rival_cells(
    boards: ProofBoards, listed: np.ndarray, threads: int | None, progress: Progress
) -> tuple[np.ndarray, int]:
    """The best of a fresh search and the boards near the first listed, and how many were tried."""
    domain = boards.domain
    space = Space(domain.solver, Problem(domain.size, fixed=boards.question.fixed))
    limits = Limits(boards=search_length(boards))
    kept = _KEPT if boards.question.at_least else 1
    state = Optimization(space, secrets.randbits(30), kept, limits).run(threads, progress=progress)
    varied = min(
        _VARIED, 1 + _MOST_VARIANTS // (len(boards.domain.free_cells) * len(domain.letters))
    )
    near = _one_change_away(boards, listed[:varied])
    found = boards.numbered([one.board for one in state.best])
    return np.concatenate([found, near]), state.boards_tried + len(near)


def _one_change_away(boards: ProofBoards, cells: np.ndarray) -> np.ndarray:
    """With another letter in one free cell, or with two swapped."""
    letters = len(boards.domain.letters)
    variants = []
    for cell in boards.domain.free_cells:
        variants.append(changed := np.repeat(cells, letters, axis=0))
        changed[:, cell] = np.tile(np.arange(letters), len(cells))
    for one, other in combinations(boards.domain.free_cells, 2):
        variants.append(swapped := cells.copy())
        swapped[:, [one, other]] = cells[:, [other, one]]
    return np.concatenate(variants)
