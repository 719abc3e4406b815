"""What can be checked of a record without a search. Each fault completes "it fails, since ..."."""

import re

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_records.classes import Classes
from wordsdb.topics.records.proof_records.record import ListedBoard, Record


def check_coverage(record: Record, boards: ProofBoards, classes: Classes) -> int:
    """Returns how many boards its classes cover."""
    covered = classes.boards_covered(np.array(record.classes.numbers))
    if record.is_finished and covered < boards.domain.board_count:
        left_out = boards.domain.board_count - covered
        raise WordsDBError(
            f"its classes leave out {left_out:,} of the {boards.domain.board_count:,} boards"
        )
    if not record.is_finished and covered == boards.domain.board_count:
        raise WordsDBError("it has every class, and yet says that it is unfinished")
    return covered


def listed_cells(record: Record, boards: ProofBoards, classes: Classes) -> np.ndarray:
    """Its boards, each in its canonical form, once they have been scored again."""
    listed = record.boards
    fits = re.compile(boards.expression).fullmatch
    for stranger in (board for board in listed if not fits(board.text)):
        raise _fault(stranger, "is not among the boards that the claim is about")
    cells = boards.cells([board.text for board in listed])
    scores, word_counts = boards.scored(cells)
    numbers = classes.of_boards(cells)
    facts = zip(listed, scores.tolist(), word_counts.tolist(), numbers.tolist(), strict=True)
    for board, score, word_count, number in facts:
        if (board.score, board.word_count) != (score, word_count):
            said = f"{board.score:,} from {board.word_count:,}"
            raise _fault(board, f"has {score:,} points from {word_count:,} words, not {said}")
        if board.class_number != number:
            raise _fault(board, f"lies in class {number}, not {board.class_number}")
    cells = boards.domain.canonical(cells)
    _, firsts = np.unique(cells, axis=0, return_index=True)
    for repeat in np.setdiff1d(np.arange(len(cells)), firsts)[:1]:
        raise _fault(listed[repeat], "repeats another, perhaps turned or mirrored")
    return cells


def check_claim(record: Record, boards: ProofBoards) -> int:
    """Returns the highest threshold that supports it. Its boards' scores are known to be right."""
    amount = boards.amount
    counts_words = record.objective == "words"
    values = [board.word_count if counts_words else board.score for board in record.boards]
    best = max(values, default=None)
    if best != record.best:
        claimed, listed = ("none" if one is None else amount(one) for one in (record.best, best))
        raise WordsDBError(f"the best that it claims is {claimed}, and that it lists {listed}")
    if record.at_least is not None:
        needed = record.at_least
        for place in np.flatnonzero(np.array(values) < needed)[:1]:
            raise _fault(record.boards[place], f"does not reach {amount(needed)}")
    elif best is None:
        raise WordsDBError("it names no best board")
    else:
        needed = best + 1
    done = record.classes
    for place in np.flatnonzero(np.array(done.thresholds) > needed)[:1]:
        raise WordsDBError(
            f"class {done.numbers[place]} was searched only for {amount(done.thresholds[place])} "
            f"or more, and the claim needs {needed:,}"
        )
    return needed


def _fault(board: ListedBoard, fault: str) -> WordsDBError:
    return WordsDBError(f"the board {board.text[:80]!r} on line {board.line:,} {fault}")
