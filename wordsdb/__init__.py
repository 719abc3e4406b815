"""Word lists in DuckDB, word chains in SQL, and a fast, exact Boggle solver.

Start with `WordsDB`, which has a method for each command, or with `Solver`, which scores boards.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.basics.progress import Step
from wordsdb.parallel import digest  # noqa: F401  (reads the code before an upgrade can replace it)
from wordsdb.results.table import Table

if TYPE_CHECKING:
    from wordsdb.api import AuditedRound, ChainTable, ImportResult, ScoredBoard, WordsDB
    from wordsdb.api.solver import Score, Solver, Verdict

__all__ = [
    "AuditedRound",
    "ChainTable",
    "ImportResult",
    "Score",
    "ScoredBoard",
    "Solver",
    "Step",
    "Table",
    "UsageError",
    "Verdict",
    "WordsDB",
    "WordsDBError",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `wordsdb --help` need not import DuckDB.
    if name in __all__:
        needs_numba = name in ("Score", "Solver", "Verdict")
        return getattr(import_module("wordsdb.api" + ".solver" * needs_numba), name)
    raise AttributeError(f"module 'wordsdb' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
