"""Lists the best of the stored boards."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Literal

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.symmetry import canonical
from wordsdb.optimizer.problem import check_objective
from wordsdb.results.table import Table, with_rows
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.arguments import as_list, at_least
from wordsdb.topics.shared.base import Base

_COPIES = 8  # how many times more boards are read than wanted, since some are copies


class Top(Base):
    def top(
        self,
        *,
        dictionary: str | Iterable[str] | None = None,
        game: str | Path | Iterable[str | Path] | None = None,
        size: str | Iterable[str] | None = None,
        objective: Literal["points", "words"] = "points",
        limit: int = 10,
    ) -> Table:
        """The `limit` best stored boards of each dictionary, game and size, or of those named.

        Turned and mirrored copies count once, and boards with blanks do not count.
        """
        check_objective(objective)
        at_least(1, limit=limit)
        with self._store.read() as session:
            leaders = partial(
                session.table,
                "top_boards",
                dictionaries=[
                    dictionaries.require(session, name).name for name in as_list(dictionary)
                ],
                games=[games.resolve(session, name).name for name in as_list(game)],
                sizes=[str(Size.parse(one)) for one in as_list(size)],
                objective=objective,
            )
            rules = games.stored(session)
            best = _without_copies(leaders, rules, limit)
        best.note = (
            "" if best.rows else "No such boards are stored. Find some with: wordsdb optimize"
        )
        return best

    def boards_found(self, *, search: int | None = None, proof: int | None = None) -> Table:
        """The boards of one stored search or proof, as `optimize` or `prove` gave them."""
        from wordsdb.topics.records import stored_proofs

        if (search is None) == (proof is None):
            raise UsageError("give one of `search` and `proof`")
        at_least(1, search=search, proof=proof)
        with self._store.read() as session:
            if name := session.value("searched_dictionary", number=search):
                return session.table("optimization_boards", number=search, dictionary=name)
            for subject in session.table("proof_subject", proof=proof):
                return stored_proofs.boards(session, proof, **subject)
        missing = f"search {search}" if search else f"proof {proof}"
        raise WordsDBError(f"there is no {missing}; choose one that is stored")


def _without_copies(leaders: Callable[..., Table], rules: dict[str, Game], limit: int) -> Table:
    """Reads further while copies leave a dictionary, game and size short of `limit` boards."""
    depth = limit
    while True:
        depth *= _COPIES
        table = leaders(limit=depth)
        rows = []
        is_short = False
        for (_, name, _), group in groupby(table.rows, lambda row: row[-3:]):
            read = list(group)
            distinct = _distinct(read, rules[name], limit)
            is_short |= len(distinct) < limit and len(read) == depth
            rows += distinct
        if not is_short:
            return with_rows(table, rows)


def _distinct(rows: list[tuple], game: Game, limit: int) -> list[tuple]:
    """The first rows whose boards, all of one size, are not copies of each other."""
    firsts: dict[object, tuple] = {}
    for row in rows:
        firsts.setdefault(canonical(parse_board(row[0], game.qu), game), row)
        if len(firsts) == limit:
            break
    return list(firsts.values())
