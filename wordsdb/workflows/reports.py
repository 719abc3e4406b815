"""Chooses what a report is about, and writes it."""

from pathlib import Path
from typing import BinaryIO, NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.basics.files import written_whole
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.board import Size
from wordsdb.report.contents import MAX_DICTIONARIES
from wordsdb.report.page import page
from wordsdb.store import dictionaries, games
from wordsdb.store.database import Store
from wordsdb.workflows.report_boards import LoadScorers, shown_boards
from wordsdb.workflows.report_contents import read_contents
from wordsdb.workflows.words import bag_for

_STORED_BOARDS = {"each": 3, "limit": 8}


class ReportRequest(NamedTuple):
    names: list[str]
    boards: list[str]
    game: str | Path | None
    size: Size | None
    bag: str | Path | None


def write(
    store: Store,
    load: LoadScorers,
    request: ReportRequest,
    to: str | Path | BinaryIO,
    progress: Progress,
) -> None:
    if not isinstance(to, str | Path):
        to.write(_page(store, load, request, progress))
        return
    with written_whole(Path(to)) as draft:
        draft.write_bytes(_page(store, load, request, progress))


def _page(store: Store, load: LoadScorers, request: ReportRequest, progress: Progress) -> bytes:
    names, given, game, size, bag = request
    with store.read() as session:
        chosen = list(dict.fromkeys(dictionaries.require(session, name) for name in names))
        if not 1 <= len(chosen) <= MAX_DICTIONARIES:
            raise UsageError(f"{len(chosen)} dictionaries were named; give 1 to {MAX_DICTIONARIES}")
        tiles, notice = bag_for(chosen[-1], bag)
        if notice:
            progress(Step(notice))
        scope = {
            "dicts": [dictionary.name for dictionary in chosen],
            "game": None if game is None else games.resolve(session, game).name,
            "size": size and str(size),
        }
        stored = [] if given else session.rows("report_boards", **scope, **_STORED_BOARDS)
    texts: list[str | None] = [*given] or [None]
    wanted = stored or [(text, game or "boggle") for text in texts]
    boards = shown_boards(wanted, names, size, load, progress)
    origin = "given" if given else "stored" if stored else "sample"
    with store.read() as session:
        return page(read_contents(session, chosen, boards, origin, scope, tiles, progress)).encode()
