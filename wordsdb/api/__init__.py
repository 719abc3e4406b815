"""The public Python surface: one method for each command."""

from wordsdb.api.boards import Boards
from wordsdb.api.chains import Chains, ChainTable
from wordsdb.api.comparisons import Comparisons
from wordsdb.api.dictionaries import Dictionaries, ImportResult
from wordsdb.api.optimizations import Optimizations
from wordsdb.api.proofs import Proofs
from wordsdb.api.puzzles import Puzzles
from wordsdb.api.queries import Queries
from wordsdb.api.reports import Reports
from wordsdb.api.rolls import Rolls
from wordsdb.api.rounds import Rounds
from wordsdb.api.simulations import Simulations
from wordsdb.api.words import Words
from wordsdb.workflows.audited_round import AuditedRound
from wordsdb.workflows.scored_board import ScoredBoard

__all__ = ["AuditedRound", "ChainTable", "ImportResult", "ScoredBoard", "WordsDB"]


class WordsDB(
    Dictionaries,
    Chains,
    Words,
    Boards,
    Comparisons,
    Queries,
    Rounds,
    Rolls,
    Simulations,
    Optimizations,
    Puzzles,
    Proofs,
    Reports,
):
    """A wordsdb database. It holds the file only during a call, so there is nothing to close.

    `path` defaults to $WORDSDB_DB, and then to a file in the user's data folder.
    `progress` is called with a `Step` now and then during long work.
    """
