"""Reads what a report says about dictionaries, and about stored runs and rounds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from wordsdb.basics.progress import Progress, Step
from wordsdb.game.tile_bag import Tiles
from wordsdb.report.claims import Claim
from wordsdb.report.contents import (
    Difference,
    Distribution,
    GrownInOne,
    ReportContents,
    ShownBoard,
    ShownChains,
    ShownDictionary,
    ShownOptimization,
    ShownProof,
)
from wordsdb.report.rounds import MAX_ROUNDS, ShownRound
from wordsdb.report.tree import words_of
from wordsdb.report.upset import Combination
from wordsdb.store.session import Session
from wordsdb.topics.reports.matches import latest_matches
from wordsdb.topics.reports.sheets import read_sheets
from wordsdb.topics.shared.dictionaries import Dictionary
from wordsdb.topics.shared.meanings import meanings_among

Entries = dict[str, str]  # the spellings of some words
MAX_DIFFERING_WORDS = 5_000
_LEAST_CHAINS = 8
_MOST_CHAINS = 20
_MOST_OPTIMIZATIONS = 6
_MOST_GROWN_IN_ONE = 10
_MOST_PROOFS = 100
_MOST_BOARDS_OF_A_PROOF = 100


def read_contents(
    session: Session,
    chosen: Sequence[Dictionary],
    boards: Sequence[ShownBoard],
    origin: str,
    scope: dict[str, Any],
    bag: list[Tiles] | None,
    progress: Progress,
) -> ReportContents:
    """`scope` has the parameters dicts, game and size, which choose among stored results."""
    names = [dictionary.name for dictionary in chosen]
    growth = [_growth(session, name) for name in _with_progress(names, "Growing chains", progress)]
    others = _with_progress(range(1, len(names)), "Comparing dictionaries", progress)
    differences = [read_difference(session, names, other, bag) for other in others]
    grown_in_one = [g for one in differences for g in _grown_in_one(session, names, one.other)]
    listed = {found.word for board in boards for found in board.listed}
    listed.update(*(difference.words for difference in differences))
    listed.update(*(links for one in grown_in_one for _, links in one.longest))
    chained = {word for one in growth for chain in one.chains for word in words_of(chain)}
    entries = [_entries(session, name, listed | chained) for name in names]
    listed_by = {one: listed & own.keys() for one, own in zip(chosen, entries, strict=True)}
    combinations = session.rows("diff_counts", dicts=names) if len(names) > 2 else []
    optimizations = session.rows("report_optimizations", limit=_MOST_OPTIMIZATIONS, **scope)
    rounds = session.rows("report_rounds", limit=MAX_ROUNDS, **scope)
    return ReportContents(
        dictionaries=[_word_list(session, dictionary) for dictionary in chosen],
        boards=boards,
        origin=origin,
        stored_count=session.value("report_board_count", **scope),
        growth=growth,
        grown_in_one=grown_in_one,
        owners=_owners(chained, entries),
        differences=differences,
        combinations=[Combination(*row) for row in combinations],
        definitions=meanings_among(session, listed_by),
        spellings=_spellings(entries),
        distributions=[Distribution(*row) for row in session.rows("report_simulations", **scope)],
        optimizations=[ShownOptimization(*row) for row in optimizations],
        rounds=[ShownRound(*row) for row in rounds],
        matches=latest_matches(session, scope),
        proofs=_proofs(session, scope),
    )


def _proofs(session: Session, scope: dict[str, Any]) -> list[ShownProof]:
    rows = session.rows(
        "report_proofs", limit=_MOST_PROOFS, boards=_MOST_BOARDS_OF_A_PROOF, **scope
    )
    claimed = len(Claim._fields)
    return [ShownProof(Claim(*row[-claimed:]), *row[:-claimed]) for row in rows]


def _with_progress(items: Sequence[Any], label: str, progress: Progress) -> Iterator[Any]:
    for done, item in enumerate(items):
        progress(Step(label, done, len(items)))
        yield item


def _word_list(session: Session, dictionary: Dictionary) -> ShownDictionary:
    by_length = dict(session.rows("report_lengths", dict=dictionary.name))
    return ShownDictionary(
        dictionary.name, dictionary.word_count, dictionary.checksum, by_length, dictionary.fold
    )


def _growth(session: Session, name: str) -> ShownChains:
    rows = session.rows("report_chains", dict=name, least=_LEAST_CHAINS, limit=_MOST_CHAINS)
    _, longest, count = rows[0] if rows else ("", 0, 0)
    return ShownChains([chain for chain, _, _ in rows], longest, count)


def _grown_in_one(session: Session, names: list[str], other: int) -> Iterator[GrownInOne]:
    pair = {"a": names[0], "b": names[other]}
    rows = session.rows("report_growth_differences", limit=_MOST_GROWN_IN_ONE, **pair)
    for has, lacks in ((other, 0), (0, other)):
        own = [row for row in rows if row[0] == names[has]]
        longest = [(word, links.split(", ")) for *_, word, links in own]
        yield GrownInOne(has, lacks, own[0][1] if own else 0, longest)


def _owners(words: set[str], entries: list[Entries]) -> dict[str, list[int]]:
    owners = {word: [i for i, has in enumerate(entries) if word in has] for word in words}
    return {word: some for word, some in owners.items() if len(some) < len(entries)}


def read_difference(
    session: Session, names: list[str], other: int, bag: list[Tiles] | None
) -> Difference:
    pair = {"a": names[0], "b": names[other]}
    counts = session.rows("diff_by_length", **pair)
    words = session.rows("report_differences", limit=MAX_DIFFERING_WORDS, **pair)
    return Difference(
        other,
        lost={length: lost for length, lost, _ in counts},
        gained={length: gained for length, _, gained in counts},
        words={word: names.index(only_in) for word, only_in in words},
        sheets=read_sheets(session, names[0], names[other], bag, is_whole=False),
    )


def _spellings(entries: list[Entries]) -> dict[str, str]:
    """Each word's spelling in the first dictionary that has the word, where it differs."""
    spelt = {word: spelling for one in reversed(entries) for word, spelling in one.items()}
    return {word: spelling for word, spelling in spelt.items() if spelling != word}


def _entries(session: Session, name: str, words: Iterable[str]) -> Entries:
    return dict(session.rows("report_entries", dict=name, words=" ".join(words)))
