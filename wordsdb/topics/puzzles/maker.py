"""Turns the boards of searches into distinct puzzles, or says which condition stood in the way.

Threads search ahead, but puzzles are accepted in order, and each search hears only of puzzles that
are sure to be accepted before it starts. So a seed gives the same puzzles on any number of threads.
"""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from threading import Event, get_ident

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.board import Board
from wordsdb.game.symmetry import canonical
from wordsdb.optimizer.constraints import satisfy
from wordsdb.optimizer.feasibility import require_room, unmet
from wordsdb.optimizer.puzzle_search import CommonWords, PuzzleSearch, Targets
from wordsdb.optimizer.space import Space
from wordsdb.parallel.threads import ThreadPool
from wordsdb.report.puzzles import Puzzle
from wordsdb.solver.batch_solver import SCORING_KERNELS, BatchSolver
from wordsdb.solver.compiling import compiling
from wordsdb.solver.kernels.trace import trace_words
from wordsdb.solver.trie import Trie
from wordsdb.topics.dictionaries.word_sets import require_allowed
from wordsdb.topics.puzzles.checks import breaks
from wordsdb.topics.puzzles.difficulty import difficulty, likely_effort
from wordsdb.topics.puzzles.drafts import Draft
from wordsdb.topics.puzzles.ingredients import Ingredients, Order
from wordsdb.topics.puzzles.series import Series, long_words

PUZZLE_KERNELS = satisfy, *SCORING_KERNELS, trace_words
_AHEAD = 8  # searches under way for a set


class PuzzleMaker:
    """Raises at once if counting shows that no board will do for one of the `orders`."""

    def __init__(
        self, ingredients: Ingredients, series: Series, orders: Sequence[Order], seed: int
    ) -> None:
        self._ingredients = ingredients
        self._series = series
        self._orders = orders
        self._seed = seed
        self._ended = Event()
        promoted = series.edited_everywhere("required")
        self._space = Space(_common_solver(ingredients, promoted), ingredients.problem)
        self._themes = {order.number: self._checked_theme(order) for order in orders}
        hidden = [word for theme in self._themes.values() for word in theme]
        require_allowed(ingredients.scorer, hidden, ingredients.problem.avoided)
        self.levels = ingredients.levels({*(ingredients.common or ()), *promoted, *hidden})
        left_out = ingredients.unlisted | series.edited_everywhere("bonus", "struck")
        effort = partial(likely_effort, levels=self.levels)
        self._common = CommonWords(self._space, left_out, effort)

    def drafts(self, threads: int, progress: Progress) -> Generator[Draft, None, None]:
        """In order. The caller puts each into the series before it asks for the next."""

        def report() -> None:
            if get_ident() == caller:  # a callback runs in its caller's thread alone
                progress(Step("Making puzzles", done, len(self._orders)))

        def start(order: Order) -> Callable[[], tuple[Draft, PuzzleSearch, Iterator[Draft]]]:
            around = self._series.around(order.number)
            settled = long_words(d for d in around if not 0 < order.number - d.number < _AHEAD)
            return pool.start(partial(self._first, order, settled, report))

        with compiling(threads, progress) as compilation:
            compilation.add(PUZZLE_KERNELS)
        for kernel in PUZZLE_KERNELS:  # now, so that it takes none of a puzzle's seconds
            kernel.load()
        caller = get_ident()
        done = 0
        boards = (draft.board for draft in self._series.drafts.values())
        taken = {self._key(board) for board in boards if board.size == self._space.problem.size}
        ahead = _AHEAD if self._series.name else max(_AHEAD, 2 * threads)
        try:
            with ThreadPool(threads) as pool:
                running = deque(map(start, self._orders[:ahead]))
                while running:
                    draft = self._accepted(*running.popleft()(), taken)
                    taken.add(self._key(draft.board))
                    yield draft
                    running.extend(map(start, self._orders[done + ahead : done + ahead + 1]))
                    done += 1
                    report()
        finally:
            self._ended.set()

    def _checked_theme(self, order: Order) -> list[str]:
        try:
            words = self._ingredients.theme_words(order.theme)
            require_room(self._space, _targets(order), words)
        except WordsDBError as error:
            raise error.reworded(f"{order.theme.place}{error}") from None
        return words

    def _first(
        self, order: Order, banned: set[str], report: Callable[[], None]
    ) -> tuple[Draft, PuzzleSearch, Iterator[Draft]]:
        seed = f"{self._seed} {order.number - 1}"
        if replaced := self._series.drafts.get(order.number):
            seed += replaced.board.text(self._series.game.qu)  # or the same seed would find it
        search = PuzzleSearch(self._common, _targets(order), self._themes[order.number], seed)
        search.ban(banned)
        candidates = self._candidates(order, search, report)
        return next(candidates), search, candidates

    def _accepted(
        self, draft: Draft, search: PuzzleSearch, others: Iterator[Draft], taken: set[Board]
    ) -> Draft:
        """The first candidate that goes with the puzzles that were made meanwhile."""
        recent = long_words(self._series.around(draft.number)).difference(draft.theme)
        repeats = any(word in self._common for word in recent.intersection(draft.words))
        if repeats or self._key(draft.board) in taken:
            search.ban(recent)
            return next(other for other in others if self._key(other.board) not in taken)
        return draft

    def _candidates(
        self, order: Order, search: PuzzleSearch, report: Callable[[], None]
    ) -> Iterator[Draft]:
        theme = self._themes[order.number]
        seconds = order.conditions.seconds
        boards = search.boards()
        spent = 0.0
        copies = 0
        broken = None
        while spent < seconds and not self._ended.is_set():
            report()  # which may raise, to stop a long search
            started = time.thread_time()
            if board := next(boards):
                required = search.required_paths(board)
                rating = difficulty(
                    required, self.levels, board.size, self._series.game.is_hexagonal
                )
                puzzle = Puzzle(board, list(required), [], theme, required, {}, rating)
                broken = next(breaks(puzzle, order.conditions), None)
                if broken and any(order.conditions.difficulty):
                    search.correct(rating)
            spent += time.thread_time() - started
            if board and not broken:
                paths = {
                    path.word: path.cells for path in self._ingredients.scorer.solver.paths(board)
                }
                yield self._ingredients.draft(order, board, paths | required)
                copies += 1
        if any(search.nearest) if search.nearest else not copies:
            problem = unmet(search.nearest, _targets(order), theme)
        elif copies or not broken:
            problem = "it differs from those before; lower `count`"
        else:
            problem = f"{broken.condition}; {broken.remedy}"
        place = order.theme.place or (f"puzzle {order.number}: " if order.number > 1 else "")
        raise WordsDBError(
            f"{place}found no {self._space.problem.size} puzzle in {seconds:g} s "
            f"such that {problem}, or raise `seconds`",
            kind="no puzzle",
            argument=WordsDBError(problem).argument,  # the condition, rather than the time
        )

    def _key(self, board: Board) -> Board:
        """The same for a board's turned and mirrored copies."""
        return canonical(board, self._series.game)


def _targets(order: Order) -> Targets:
    conditions = order.conditions
    return Targets(
        conditions.min_words or 0,
        conditions.max_words,
        conditions.min_longest,
        every_tile=not conditions.unused_tiles,
        difficulty=conditions.difficulty[0],
    )


def _common_solver(ingredients: Ingredients, promoted: set[str]) -> BatchSolver:
    scorer = ingredients.scorer
    if ingredients.common is None:
        return scorer.solver
    common = ingredients.common | promoted
    words = [word for word in scorer.lexicon.words if word in common]
    if not words:
        raise WordsDBError(
            f"{scorer.dictionary.name} has none of the common words; name others with `common`"
        )
    return BatchSolver(Trie.of(words), scorer.game)
