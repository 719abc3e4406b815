"""Reports and pictures."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import UsageError
from wordsdb.basics.output_files import written_whole
from wordsdb.game.board import Size
from wordsdb.game.parsing import parse_board
from wordsdb.store import dictionaries, games
from wordsdb.workflows.arguments import as_list, as_size

if TYPE_CHECKING:
    from wordsdb.report.contents import Contents, ShownBoard

_BEST_OF_EACH, _MOST_STORED_BOARDS = 3, 8


class Pictures(Base):
    def report(
        self,
        to: str | Path | BinaryIO,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        boards: str | Iterable[str] = (),
        game: str | Path | None = None,
        size: str | None = None,
    ) -> None:
        """Writes one self-contained HTML page about dictionaries and boards. Nothing is stored.

        Without `boards` it shows the best stored ones, of any game and size unless one is given.
        """
        from wordsdb.report.page import page

        arguments = as_list(dictionary), as_list(boards), game, as_size(size)
        if not isinstance(to, str | Path):
            to.write(page(self._contents(*arguments)).encode())
            return
        with written_whole(Path(to), self.path) as draft:
            draft.write_bytes(page(self._contents(*arguments)).encode())

    def _contents(
        self, names: list[str], given: list[str], game: str | Path | None, size: Size | None
    ) -> "Contents":
        from wordsdb.report.contents import MAX_DICTIONARIES
        from wordsdb.workflows.report_contents import read_contents

        with self._store.read() as session:
            chosen = list(dict.fromkeys(dictionaries.require(session, name) for name in names))
            if not 1 <= len(chosen) <= MAX_DICTIONARIES:
                raise UsageError(
                    f"{len(chosen)} dictionaries were named; give 1 to {MAX_DICTIONARIES}"
                )
            scope = {
                "dicts": [dictionary.name for dictionary in chosen],
                "game": None if game is None else games.resolve(session, game).name,
                "size": size and str(size),
            }
            limits = {"each": _BEST_OF_EACH, "limit": _MOST_STORED_BOARDS}
            stored = [] if given else session.rows("report_boards", **scope, **limits)
        texts: list[str | None] = [*given] or [None]
        wanted = stored or [(text, game or "boggle") for text in texts]
        boards = self._shown_boards(wanted, names, size)
        origin = "given" if given else "stored" if stored else "sample"
        with self._store.read() as session:
            return read_contents(session, chosen, boards, origin, scope, self._progress)

    def _shown_boards(
        self, wanted: list[tuple[str | None, str | Path]], names: list[str], size: Size | None
    ) -> list["ShownBoard"]:
        """Each board in its game, once. A board of None is a sample."""
        from wordsdb.workflows.report_boards import sample_board, shown_board

        shown = []
        for game in dict.fromkeys(game for _, game in wanted):
            scorers = self._scorers(names, game)
            boards = dict.fromkeys(
                sample_board(scorers[0], size)
                if text is None
                else parse_board(text, scorers[0].game.qu, size)
                for text, its_game in wanted
                if its_game == game
            )
            shown += [shown_board(board, scorers, self._progress) for board in boards]
        return shown
