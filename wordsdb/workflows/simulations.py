"""Simulates many rolls under each dictionary, and stores the counts."""

import numpy as np

from wordsdb.basics.errors import UsageError, result_on_failure
from wordsdb.game.rolling import Roller
from wordsdb.play.simulation import simulate
from wordsdb.results.table import Table, columns_of, stacked
from wordsdb.store import dictionaries, simulations
from wordsdb.store.database import Store
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import at_least
from wordsdb.workflows.rollers import usual_roller
from wordsdb.workflows.scorers import Scorer

_QUERIES = {
    None: "simulation_summary",
    "score": "simulated_scores",
    "word-count": "simulated_word_counts",
    "word": "simulated_words",
}


def run(
    store: Store,
    scorers: list[Scorer],
    roller: Roller,
    boards: int,
    seed: int,
    by: str | None,
    threads: int,
) -> Table:
    at_least(1, boards=boards)
    if by not in _QUERIES:
        raise UsageError(f"cannot list by {by!r}; choose score, word-count or word")
    store.check_writable()
    counted = simulate([s.solver for s in scorers], roller, boards, seed, threads, store.progress)

    def added(session: Session) -> Table:
        tables = []
        for scorer, counts in zip(scorers, counted, strict=True):
            is_usual = usual_roller(scorer, roller.size).identity == roller.identity
            one = simulations.Simulation(*scorer[:2], roller, is_usual, seed, **vars(counts))
            number, name = simulations.add(session, one), scorer.dictionary.name
            tables.append(session.table(_QUERIES[by], simulation=number, dictionary=name))
        return stacked(tables)

    def unstored() -> Table:
        """The figures are worked out in SQL, so they need a database of some kind."""
        if stored and not store.has_unstored:  # Ctrl-C came during the commit
            return stored[0]
        from wordsdb.store.migration import in_memory

        with in_memory() as session:
            for source, _, solver, spellings in scorers:
                words = solver.trie.words(np.arange(len(solver.trie)))
                notes = [(word, None, None, spelling) for word, spelling in spellings.items()]
                dictionaries.add(session, source.name, dictionaries.Contents(words, notes), "")
            table = added(session)
        return Table(table.columns, [[None] * len(table), *columns_of(table)[1:]])

    stored: list[Table] = []
    with result_on_failure(unstored), store.write() as session:
        stored.append(added(session))
    return stored[0]
