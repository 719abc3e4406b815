"""Checks a record: first in itself, and then by searching and by proving again."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from wordsdb.basics.errors import WordsDBError, result_on_failure
from wordsdb.game.game_files import builtin_games, load_game
from wordsdb.parallel.digest import loaded_digest
from wordsdb.prover.plan import Plan
from wordsdb.prover.tasks import Job
from wordsdb.report.claims import duration
from wordsdb.results.cells import counted, joined
from wordsdb.results.column_types import VARCHAR
from wordsdb.results.table import Table
from wordsdb.store.database import Store
from wordsdb.store.locks import PATIENT
from wordsdb.topics.records.proof_boards import ProofBoards
from wordsdb.topics.records.proof_checks import FalseProofError, Listing
from wordsdb.topics.records.proof_ledger import Ledger
from wordsdb.topics.records.proof_records import consistency
from wordsdb.topics.records.proof_records.classes import Classes, read_buckets
from wordsdb.topics.records.proof_records.record import Record
from wordsdb.topics.records.proof_records.reruns import Rerun
from wordsdb.topics.records.proof_records.rivals import rival_cells
from wordsdb.topics.records.stored_proofs import Question
from wordsdb.topics.shared.scorers import Scorer, Scorers

_YES, _IN_PART, _NO = "confirmed", "in part", "not confirmed"
Finding = tuple[str, str]  # how far something is confirmed, and the evidence


class RecordCheck:
    """Making one checks all that needs no search. Without `seconds`, every class is run."""

    def __init__(
        self, store: Store, scorers: Scorers, path: Path, record: Record, seconds: float | None
    ) -> None:
        self._seconds = seconds
        self._progress = store.progress
        self._path = path
        self._record = record
        self._is_false = False
        scorer = _scorer(store, scorers, path, record)
        asked = record.size, record.at_least, record.objective, record.fixed
        self._question = Question(scorer.dictionary, scorer.game, *asked)
        with self._failing():
            self._boards = boards = ProofBoards(scorer, self._question)
            buckets = read_buckets(boards, record.buckets)
            self._classes = classes = Classes(boards, buckets)
            self._covered = consistency.check_coverage(record, boards, classes)
            self._listing = Listing(boards, consistency.listed_cells(record, boards, classes))
            self._threshold = consistency.check_claim(record, boards)
        self._numbers = np.array(record.classes.numbers)
        plan = Plan(boards.domain, buckets)
        # A sample must not commit this database to a stranger's buckets, which may be poor ones.
        self._ledger = ledger = Ledger(store, boards, plan if seconds is None else None)
        self._require_listed(np.concatenate([ledger.known, ledger.found]))
        self._rerun = Rerun(ledger, plan, self._numbers, self._threshold)
        self._boards_tried = 0

    def run(self, memory: int, threads: int | None, scheduler: str | None) -> Table:
        """`memory` is in bytes."""
        boards = self._boards
        lists_all = self._record.at_least is not None
        with result_on_failure(lambda: None if self._is_false else self._findings()):
            best, _ = boards.ranked(self._listing.cells)
            rivals, tried = rival_cells(boards, best, threads, self._progress)
            self._require_listed(rivals)
            self._boards_tried = tried
            if not lists_all:  # the board that the threshold rests on
                self._ledger.add_found(best[:1])
            job = Job(boards.domain, memory)
            with job.runner(threads, scheduler) as runner:
                self._rerun.run(
                    job, runner, lists_all, self._seconds, self._confirm, self._progress
                )
        return self._findings()

    def _require_listed(self, cells: np.ndarray) -> None:
        """An unfinished record says nothing of the boards outside its classes."""
        self._confirm(self._classes.held_by(self._numbers, cells))

    def _confirm(self, cells: np.ndarray) -> None:
        with self._failing():
            if board := self._listing.misses(cells):
                raise WordsDBError(f"it lacks {board}")

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except WordsDBError as error:
            self._is_false = True
            cause = str(error).partition("; ")[0]
            raise FalseProofError(
                f"{self._path} fails the check, since {cause}; do not rely on it"
            ) from None

    def _findings(self) -> Table:
        record = self._record
        dictionary = self._question.dictionary
        claim = self._boards.claim(record.best, len(record.boards))
        classes = self._classes_run()
        is_proven = record.is_finished and classes[0] == _YES
        builtin = self._builtin_game()
        setting = f"{record.size} in {dictionary.name} and {builtin or 'its own rules'}"
        findings = {
            "dictionary": (_YES, f"{dictionary.name} has the checksum of its {record.words.name}"),
            "rules": self._rules(builtin),
            "coverage": self._coverage(),
            "thresholds": (_YES, f"none is above {self._boards.amount(self._threshold)}"),
            "boards": (_YES, f"{len(record.boards):,} scored again"),
            "search": self._search(),
            "classes": classes,
            "history": (_NO, self._history()),
            "claim": (_YES if is_proven else _NO, f"for {setting}, {claim}"),
        }
        rows = [(check, *finding) for check, finding in findings.items()]
        table = Table.from_rows(dict.fromkeys(("check", "result", "detail"), VARCHAR), rows)
        if is_proven:
            table.note = f"Proven here, for {setting}: {claim}."
        elif record.is_finished:
            table.note = (
                f"No fault was found, but the claim for {setting} rests on classes that were not "
                "run here. `all_classes=True` runs them."
            )
        else:
            table.note = "No fault was found, but the record is unfinished, and proves nothing."
        table.note += self._kept()
        return table

    def _builtin_game(self) -> str | None:
        """One with the record's rules, whatever the record calls them."""
        game = self._question.game
        same = [name for name in builtin_games() if load_game(name).rules == game.rules]
        return game.name if game.name in same else next(iter(same), None)

    def _rules(self, builtin: str | None) -> Finding:
        if builtin:
            return _YES, f"those of the built-in {builtin}"
        return _NO, f"no built-in game has them, so read them: {self._question.game.rules}"

    def _coverage(self) -> Finding:
        held = f"boards are in its {counted(len(self._numbers), 'class')}"
        if self._record.is_finished:
            return _YES, f"all {self._covered:,} {held}"
        return _IN_PART, f"{self._covered:,} of {self._boards.domain.board_count:,} {held}"

    def _search(self) -> Finding:
        if not self._boards_tried:
            return _NO, "it was stopped"
        return _YES, f"it lacks none of {self._boards_tried:,} boards tried, nor any stored here"

    def _classes_run(self) -> Finding:
        rerun = self._rerun
        total = len(self._numbers)
        count = rerun.earlier + rerun.now
        how = "" if count == total else ", drawn at random"
        detail = f"{rerun.now:,} of {total:,} run again in {duration(rerun.cpu_seconds)}{how}"
        if rerun.earlier:
            detail += f", and {rerun.earlier:,} run here before"
        return _NO if not count else _YES if count == total else _IN_PART, detail

    def _history(self) -> str:
        """Its cost and its code, which anyone could have written in."""
        done = self._record.classes
        names = {loaded_digest(): "this", None: "unrecorded"}
        kinds = [names.get(digest, "other") for digest in done.digests]
        counts = Counter(kinds[code] for code in done.codes)
        cost = f"it says that the classes took {duration(sum(done.cpu_seconds))}"
        return joined([cost, *(f"{kind} code ran {count:,}" for kind, count in counts.items())])

    def _kept(self) -> str:
        ledger = self._ledger
        if not self._rerun.is_stored:
            return " Nothing was stored, since the same proof has other classes here."
        if not ledger.stored_count:
            return ""
        total = len(ledger.plan.numbers)
        return f" Proof {ledger.proof} here has {ledger.stored_count:,} of {total:,} classes."


def _scorer(store: Store, scorers: Scorers, path: Path, record: Record) -> Scorer:
    """The record's rules, with the words that have its checksum, whatever they are called here."""
    words = record.words
    with store.read(PATIENT) as session:
        name = session.value(
            "dictionary_with_checksum", checksum=words.checksum, fold=words.fold, name=words.name
        )
        if name is None:
            fold = f" with `fold='{words.fold}'`" if words.fold else ""
            raise WordsDBError(
                f"no dictionary here has the words of {path}; import its {words.name!r}{fold}, "
                f"which has {words.word_count:,} words and the checksum {words.checksum}",
                argument="check",
            )
        scorer = scorers.with_rules(session, name, record.game)
    if scorer.dictionary.word_count != words.word_count:
        raise FalseProofError(
            f"{path} fails the check, since the list with its checksum has "
            f"{scorer.dictionary.word_count:,} words, not {words.word_count:,}; do not rely on it"
        )
    return scorer
