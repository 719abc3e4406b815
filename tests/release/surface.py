"""Lists all that programs may rely on, a fact to a line.

`python -m tests.release.surface > tests/release/surface.txt` records additions.
"""

import dataclasses
import inspect
import tempfile
import typing
from pathlib import Path

import typer

import wordsdb
from wordsdb.cli.app import app

# A call of each public macro that the database from make_database.py answers with rows.
MACRO_CALLS = [
    "all_chains('club', ['wheat'])",
    "all_ladders('club', 'eat', 'eat')",
    "board_placing('club', 'boggle', '2x2', 1)",
    "chain_diff('club', 'club@1')",
    "chains_by_length('club')",
    "compare_boards('club@1', 'club')",
    "compare_simulations(1, 2)",
    "derived_words(['club'])",
    "dictionary_diff('club', 'club@1')",
    "dictionary_entries('french')",
    "diff_by_length('club', 'club@1')",
    "english_bag()",
    "hook_diff('club', 'club@1')",
    "ladder_diff('club', 'club@1', 'eat', add_drop := true)",
    "longest_chains('club')",
    "lookup_words('club', ['eat'])",
    "search_words('club')",
    "word_chains('club')",
    "word_gains('club@1', 'club')",
    "word_ladders('club', 'eat', add_drop := true)",
]


def python_lines():
    for name in wordsdb.__all__:
        kind = getattr(wordsdb, name)
        yield f"python {name}"
        fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
        yield from (f"python {name}.{f.name}" for f in fields if not f.name.startswith("_"))
        yield from (f"python {name}.{field}" for field in getattr(kind, "_fields", ()))
        for member, value in inspect.getmembers(kind):
            if member.startswith("_") and (name, member) != ("WordsDB", "__init__"):
                continue
            is_method = inspect.isfunction(value) or inspect.ismethod(value)
            if is_method or isinstance(value, property):
                yield f"python {name}.{member}"
            if is_method:
                yield from (f"python {name}.{member}({p})" for p in _parameters(value))


def _parameters(function):
    for place, p in list(
        enumerate(inspect.signature(getattr(function, "__func__", function)).parameters.values())
    )[1:]:
        default = "" if p.default is p.empty else f"={getattr(p.default, '__name__', p.default)}"
        yield f"{'*' if p.kind is p.KEYWORD_ONLY else place}: {p.name}{default}"


def _choices(annotation):
    if typing.get_origin(annotation) is typing.Literal:
        return list(typing.get_args(annotation))
    return [choice for part in typing.get_args(annotation) for choice in _choices(part)]


def command_lines():
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            choices = _choices(parameter.type_descriptor.annotation) or [""]
            yield from (f"command {name} {o} {c}".strip() for o in parameter.opts for c in choices)


def public_views(db):
    names = db.sql("SELECT view_name FROM duckdb_views() WHERE NOT internal ORDER BY 1")
    return [name for (name,) in names.rows if not name.startswith("_")]


def sql_lines(db):
    for source in [*public_views(db), *MACRO_CALLS]:
        for column, kind, *_ in db.sql(f"DESCRIBE FROM {source}").rows:
            yield f"sql {source.partition('(')[0]} {column} {kind}"
    macros = "SELECT function_name, parameters FROM duckdb_functions() WHERE NOT internal"
    for name, parameters in db.sql(macros).rows:
        if not name.startswith("_"):
            yield from (f"sql {name}({i}: {p})" for i, p in enumerate(parameters, 1) if p[0] != "_")


def field_lines(db):
    """The fields of CSV and JSON output, which are the columns of the API's tables."""
    club, search = {"dictionary": "club"}, {"dictionary": "club", "size": "2x2"}
    audited = db.audit("ea/th", {"ann": ["eat"]}, store=False, **club)
    tables = {
        "audit": audited.players,
        "audit --words": audited.words,
        "audit signs": audited.signs,
        "audit lengths": audited.lengths,
        "audit --score": db.audit_score("ea/th", 2, **club),
        "chains": db.chains(**club),
        "chains --all": db.chains(all_chains=True, **club),
        "chains --by-length": db.chains(by_length=True, **club),
        "compare": db.compare("club", "enable"),
        "compare --words": db.compare("club", "club@1", words=True),
        "dicts": db.dictionaries(),
        "diff": db.diff("club", "club@1"),
        "diff --board": db.diff_board("club", "club@1", "ea/th"),
        "diff --by-length": db.diff("club", "club@1", by_length=True),
        "diff --chains": db.diff_chains("club", "club@1"),
        "diff --hooks": db.diff_hooks("club", "club@1"),
        "games": db.games(),
        "info": db.info(),
        "ladder": db.ladder("eat", **club),
        "ladder --all": db.ladder("eat", "eat", all_ladders=True, **club),
        "ladder --dict --dict": db.ladder("eat", dictionary=["club", "club@1"]),
        "lookup": db.lookup("eat", **club),
        "optimize": db.optimize(boards=1000, seed=1, **search),
        "prove": db.prove(**search),
        "puzzle": db.puzzle(seed=1, store=False),
        "rescore": db.rescore("club"),
        "roll": db.roll(1, seed=1, **club),
        "score-board": db.score_boards(["ea/th"], **club),
        "score-board --words": db.score_board("ea/th", **club).words,
        "search": db.search(**club),
        "simulate": db.simulate(100, seed=1, **club),
        "Solver.scores": db.solver(**club).scores(["ea/th"]),
        "top": db.top(),
    }
    for by in ("score", "word-count", "word"):
        tables[f"simulate --by {by}"] = db.simulate(100, seed=1, by=by, **club)
    tables["prove --estimate"] = db.prove(estimate=True, seconds=0.1, **search)
    tables["prove --discard"] = db.prove(discard=True, **search)
    for label, table in tables.items():
        yield from (f"field {label} {column}" for column in table.columns)


def surface(db):
    return sorted({*python_lines(), *command_lines(), *sql_lines(db), *field_lines(db)})


if __name__ == "__main__":
    from tests.release.make_database import fill

    with tempfile.TemporaryDirectory() as folder:
        print(*surface(fill(Path(folder))), sep="\n")
