"""Audits a round: reads what was played, checks it against the board, and stores it."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from io import IOBase
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import UsageError, result_on_failure
from wordsdb.basics.progress import Progress
from wordsdb.basics.text_files import MAX_SMALL_FILE, decode_small_text, read_small_text
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tile_spelling import face_of
from wordsdb.play.plausibility import plausibility
from wordsdb.play.played_files import read_played
from wordsdb.play.rounds import Round
from wordsdb.results.cells import printable
from wordsdb.results.table import Table
from wordsdb.store import dictionaries, levels, rounds, scores
from wordsdb.store.database import Store
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.locks import PATIENT
from wordsdb.store.session import Session
from wordsdb.workflows.arguments import as_list, as_spelled_in, at_least
from wordsdb.workflows.audited_round import AuditedRound
from wordsdb.workflows.board_rows import solved_boards
from wordsdb.workflows.round_tables import AuditTables
from wordsdb.workflows.scorers import Scorer
from wordsdb.workflows.word_sets import Avoidance, Source, common_words

_SHORTEST_ROUND, _LONGEST_ROUND = 0.001, 10**9


def audit(
    store: Store,
    scorer: Scorer,
    board: Board,
    played: Any,
    common: Source | None,
    seconds: float | None,
    keep: bool,
) -> AuditedRound:
    _check_seconds(seconds)
    (own, game, solver, _), typed = scorer, _players(played, store.progress)
    spelled = {name: [as_spelled_in(own, w) for w in words] for name, words in typed.items()}
    solved = Round(solver, board)
    frequencies = _frequencies(store, own, solved.possible, common)
    tables = AuditTables(solved, solved.check(spelled, frequencies, seconds))
    unknown = {(name, at): typed[name][at - 1] for name, at in tables.unknown()}
    with store.read(PATIENT) as session:
        found_in = _other_dictionaries(session, own, unknown)
    names = {"board": board.text(game.qu), "dictionary": own.name, "game": game.name}
    audited = AuditedRound(
        **names,
        score=sum(solved.possible.values()),
        word_count=len(solved.possible),
        round=None,
        grid=[[face_of(tile, own.fold) for tile in row] for row in board.rows],
        players=tables.players(**names),
        words=tables.words(board.size, found_in, scorer.spelling),
        signs=tables.signs(),
        lengths=tables.lengths(),
        _spellings={word: scorer.spelling(word) for word in solved.possible},
        _missed_to_show=tables.missed_without(set(Avoidance(True).words(store, scorer))),
    )
    if not keep:
        return audited
    scored = solved_boards(scorer, BoardBatch.of([board]))
    rows = rounds.RoundRows(audited.players, audited.words, audited.signs)
    with result_on_failure(lambda: audited), store.write() as session:
        scores.add(session, scored)
        return replace(audited, round=rounds.add(session, own, game, audited.board, seconds, rows))


def audit_score(
    store: Store,
    scorer: Scorer,
    board: Board,
    score: int,
    common: Source | None,
    seconds: float | None,
) -> Table:
    at_least(0, score=score)
    _check_seconds(seconds)
    possible = {path.word: path.points for path in scorer.solver.paths(board)}
    figures = plausibility(score, possible, common_words(store, scorer.dictionary, common), seconds)
    names = board.text(scorer.game.qu), scorer.dictionary.name, scorer.game.name
    return Table.from_rows(("board", "dictionary", "game", *figures._fields), [(*names, *figures)])


def _check_seconds(seconds: float | None) -> None:
    if seconds is not None and not _SHORTEST_ROUND <= seconds <= _LONGEST_ROUND:
        raise UsageError(f"`seconds` is {seconds:g}; give the round's length, such as 180")


def _frequencies(
    store: Store, dictionary: Dictionary, words: Collection[str], common: Source | None
) -> dict[str, float]:
    """Higher is more common: by the list named, else the dictionary's own, else by level."""
    if common is not None:
        listed = common_words(store, dictionary, common) or set()
        return {word: float(word in listed) for word in words}
    with store.read(PATIENT) as session:
        return rounds.frequencies(session, dictionary, words) or {
            word: -level for word, level in levels.levels_of(session, dictionary, words).items()
        }


def _players(played: Any, progress: Progress) -> dict[str, list[str]]:
    if isinstance(played, Mapping):
        lists = ((n, w.split() if isinstance(w, str) else w) for n, w in played.items())
        players = {_text(n): [_text(w) for w in words if w.strip()] for n, words in lists}
    else:
        players = _read_files([played] if isinstance(played, IOBase) else as_list(played), progress)
    if not players:
        raise UsageError("no player was named; give at least one file of words with `played`")
    return players


def _read_files(files: list[Any], progress: Progress) -> dict[str, list[str]]:
    stems = Counter(Path(file).stem for file in files if isinstance(file, str | Path))
    players: dict[str, list[str]] = {}
    for file in files:
        if isinstance(file, str | Path):
            path = Path(file)
            label, text = str(path), read_small_text(path)
            owner = path.stem if stems[path.stem] == 1 else label
        else:
            label, owner = "the input", "player"
            text = decode_small_text(file.read(MAX_SMALL_FILE + 1), label)
        left_out = LeftOut(label)
        for name, words in read_played(text, owner, left_out).items():
            name = _text(name)
            if name.casefold() in map(str.casefold, players):
                raise UsageError(f"player {name!r} comes again in {label}; give each player once")
            players[name] = list(map(printable, words))
        left_out.tell(progress)
    return players


def _text(text: object) -> str:
    """On one line, without control characters or the stray bytes that a file's name may hold."""
    composed = unicodedata.normalize("NFC", str(text).encode(errors="replace").decode())
    return printable(" ".join(composed.split()))


def _other_dictionaries(
    session: Session, own: Dictionary, unknown: Mapping[tuple[str, int], str]
) -> dict[tuple[str, int], list[str]]:
    """Which other dictionaries have each word, each in its own spelling."""
    found_in = defaultdict(list)
    for name in session.table("list_dictionaries").column("name") if unknown else ():
        other = dictionaries.require(session, name)
        if other != own:
            spelled = {key: as_spelled_in(other, word) for key, word in unknown.items()}
            known = rounds.known_words(session, other, spelled.values())
            for key in (key for key, word in spelled.items() if word in known):
                found_in[key].append(name)
    return found_in
