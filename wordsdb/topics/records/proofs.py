"""Proving that a board is the best."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError
from wordsdb.basics.seconds import check_seconds
from wordsdb.optimizer.problem import check_objective, parse_fixed
from wordsdb.parallel.runner import check_placement
from wordsdb.results.table import Table
from wordsdb.store.locks import BRIEF
from wordsdb.topics.shared import arguments
from wordsdb.topics.shared.arguments import as_list, as_size
from wordsdb.topics.shared.base import Base

_LEAST_MEMORY = 16
_SAMPLING_SECONDS = 30.0


class Proofs(Base):
    def prove(
        self,
        *,
        dictionary: str | None = None,
        game: str | Path | None = None,
        size: str | None = None,
        at_least: int | None = None,
        estimate: bool = False,
        seconds: float | None = None,
        memory: int = 512,
        threads: int | None = None,
        scheduler: str | None = None,
        discard: bool = False,
        objective: Literal["points", "words"] | None = None,
        fixed: str | Iterable[str] | None = None,
        export: str | Path | None = None,
        check: str | Path | None = None,
        all_classes: bool = False,
    ) -> Table:
        """Proves which board is best, or lists every board with `at_least` points, best first.

        With `objective="words"`, the best board has most words, and `at_least` counts words.
        `fixed` pins cells as in `optimize`, and the proof is then only about boards that fit.
        A proof that was stopped goes on where it was. `memory` caps each worker, in megabytes.
        With `estimate`, the result is instead the cost, from about `seconds` of CPU time.
        With `discard`, what is stored of the proof is dropped, and nothing is proven.
        `export` is a file for the proof's record, finished or not. One not stored is run first.
        `check` is such a file. The result says what is confirmed of it, after a random sample of
        its classes has run again for `seconds`, or `all_classes` have. A false one is an error.
        """
        from wordsdb.solver.batch_solver import SCORING_KERNELS
        from wordsdb.solver.compiling import compiling
        from wordsdb.topics.records import stored_proofs
        from wordsdb.topics.records.proof_boards import ProofBoards
        from wordsdb.topics.records.proof_runs import Proof

        arguments.at_least(1, at_least=at_least)
        arguments.at_least(_LEAST_MEMORY, memory=memory)
        check_placement(threads, scheduler)
        check_objective(objective)
        pins = as_list(fixed)
        _check_job(
            seconds, all_classes, discard=discard, estimate=estimate, export=export, check=check
        )
        sampling = seconds or _SAMPLING_SECONDS
        if check is not None:
            asked = {"dictionary": dictionary, "game": game, "size": size, "fixed": pins or None}
            _refuse_question(**asked, at_least=at_least, objective=objective)
            return self._check_record(
                Path(check), None if all_classes else sampling, memory, threads, scheduler
            )
        with compiling(threads, self._progress) as compilation:
            compilation.add(() if discard else SCORING_KERNELS)
            scorer = self._scorers.one(
                DEFAULT_DICTIONARY if dictionary is None else dictionary,
                DEFAULT_GAME if game is None else game,
            )
            rules = scorer.game
            shape, tiles = parse_fixed(pins, rules.qu, as_size(size), rules.size, scorer.language)
            question = stored_proofs.Question(
                scorer.dictionary, rules, shape, at_least, objective or "points", tiles
            )
            if discard:
                with self._store.write(BRIEF) as session:
                    return stored_proofs.discard(session, question)
            to = None if export is None else Path(export)
            proof = Proof(self._store, ProofBoards(scorer, question), memory, to)
            compilation.add(proof.kernels(scheduler))
        if estimate:
            return proof.estimate(sampling, threads, scheduler)
        return proof.run(threads, scheduler)

    def _check_record(
        self,
        path: Path,
        seconds: float | None,
        memory: int,
        threads: int | None,
        scheduler: str | None,
    ) -> Table:
        from wordsdb.optimizer.anneal import advance
        from wordsdb.prover.tasks import PROOF_KERNELS
        from wordsdb.solver.batch_solver import SCORING_KERNELS
        from wordsdb.solver.compiling import compiling
        from wordsdb.topics.records.proof_records.checking import RecordCheck
        from wordsdb.topics.records.proof_records.reading import read_record
        from wordsdb.topics.records.proof_runs import MEGABYTE

        record = read_record(path, self._progress)
        with compiling(threads, self._progress) as compilation:
            compilation.add([*SCORING_KERNELS, advance, *(() if scheduler else PROOF_KERNELS)])
            checking = RecordCheck(self._store, self._scorers, path, record, seconds)
        return checking.run(memory * MEGABYTE, threads, scheduler)


def _check_job(seconds: float | None, all_classes: bool, **jobs: object) -> None:
    given = [name for name, value in jobs.items() if value not in (None, False)]
    if len(given) > 1:
        raise UsageError(f"give only one of `{given[0]}` and `{given[1]}`")
    if seconds is not None and given not in (["estimate"], ["check"]):
        raise UsageError(
            "`seconds` is the time to spend on a sample; add `check` or `estimate=True`"
        )
    if all_classes and given != ["check"]:
        raise UsageError("`all_classes` runs all of a record's classes again; add `check`")
    if all_classes and seconds is not None:
        raise UsageError("give only one of `all_classes` and `seconds`")
    check_seconds(seconds)


def _refuse_question(**asked: object) -> None:
    for name, value in asked.items():
        if value is not None:
            raise UsageError(f"the record says what it proves; with `check`, leave out `{name}`")
