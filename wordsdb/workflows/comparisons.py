"""How two dictionaries differ in chains and on boards."""

from wordsdb.game.board import Size
from wordsdb.results.table import Table
from wordsdb.store import dictionaries
from wordsdb.store.session import Session
from wordsdb.workflows.chain_table import ChainTable
from wordsdb.workflows.chains import Growth
from wordsdb.workflows.scorers import Scorer


def diff_chains(session: Session, a: str, b: str, growth: Growth) -> Table:
    first, second = (dictionaries.require(session, name) for name in (a, b))
    table = session.table("chain_diff", a=first.name, b=second.name, **growth.parameters(first))
    return ChainTable._of(session, table, "", [first.name, second.name])


def diff_board(first: Scorer, second: Scorer, text: str, size: Size | None) -> Table:
    old, new = (
        {p.word: p.points for p in s.solver.paths(s.board(text, size))} for s in (first, second)
    )
    a, b = first.dictionary.name, second.dictionary.name
    lost = [(word, a, old[word], first.spelling(word)) for word in old.keys() - new.keys()]
    gained = [(word, b, new[word], second.spelling(word)) for word in new.keys() - old.keys()]
    table = Table.from_rows(("word", "only_in", "points", "spelling"), sorted(lost + gained))
    table.note = (
        f"From {a} to {b}, the board goes from {sum(old.values())} to {sum(new.values())} points: "
        f"words gained {len(gained)} ({sum(row[2] for row in gained)} points), "
        f"lost {len(lost)} ({sum(row[2] for row in lost)} points)."
    )
    return table
