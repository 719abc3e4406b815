"""Commands that add, list and rename dictionaries."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from wordsdb import Table, UsageError
from wordsdb.cli.flags import with_flags
from wordsdb.cli.options import Db, Format, api_arguments, database
from wordsdb.cli.output import say, show, write_lines
from wordsdb.cli.wildcards import matching_files
from wordsdb.results.cells import counted

if TYPE_CHECKING:
    from wordsdb import ImportResult

app = typer.Typer()

Replace = Annotated[
    bool, Option("--replace", help="Take a name that is in use; the older edition is kept.")
]
_HEADLINES = {
    "imported": "Imported {words} as {name}.",
    "replaced": "Imported {words} as the new edition of {name}.",
    "unchanged": "{name} already has these {words}; nothing changed.",
    "dry run": "Would import {words} as {name}; nothing was stored.",
}


@app.command("import")
def import_words(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Word lists; - is standard input.")
    ],
    name: Annotated[str | None, Option(help="Default: the first file's name.")] = None,
    replace: Replace = False,
    column: Annotated[str | None, Option(help="The words' column: a header or a number.")] = None,
    member: Annotated[str | None, Option(help="The file in an archive, or the sheet.")] = None,
    encoding: Annotated[str | None, Option(help="Such as cp1250. Default: detected.")] = None,
    fold: Annotated[
        str | None, Option(metavar="LANGUAGE", help="Use a game spelling: fr, de, tr, he, ...")
    ] = None,
    extract: Annotated[
        str | None,
        Option(metavar="REGEX", help="Take what this pattern matches, or its part in brackets."),
    ] = None,
    affixes: Annotated[
        bool, Option(help="Take a Hunspell dictionary's affixed forms, or only its stems.")
    ] = True,
    keep_capitalized: Annotated[
        bool, Option("--keep-capitalized", help="Take the entries that seem to be names, too.")
    ] = False,
    skip_capitalized: Annotated[
        bool,
        Option("--skip-capitalized", help="Leave out capitalised entries, even of a short list."),
    ] = False,
    force: Annotated[
        bool, Option("--force", help="Take what there is, though it may be misread.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only report.")] = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Import word lists as a dictionary.

    Example: wordsdb import collins.txt
    """
    files = matching_files(files)
    _report(database(db).import_words(**api_arguments(locals())), form, with_reading=True)


@app.command()
def derive(
    name: Annotated[str, Argument(metavar="NAME", help="The new dictionary's name.")],
    sources: Annotated[
        list[str] | None, Option("--from", "--plus", metavar="LIST", help="Take these words.")
    ] = None,
    query: Annotated[str | None, Option(metavar="SQL", help="Take this query's words.")] = None,
    minus: Annotated[list[str] | None, Option(metavar="LIST", help="Leave these out.")] = None,
    only_in: Annotated[
        list[str] | None, Option(metavar="LIST", help="Keep only words that this has too.")
    ] = None,
    min_frequency: Annotated[
        float | None, Option(metavar="N", help="Keep only words at least this frequent.")
    ] = None,
    replace: Replace = False,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Make a dictionary from others, from files or from a query.

    Each LIST is a dictionary's name or a file, and may be repeated.

    Example: wordsdb derive club --from enable --plus house.txt --minus blocked.txt
    """
    sources = matching_files(sources)
    minus = matching_files(minus)
    only_in = matching_files(only_in)
    _report(database(db).derive(**api_arguments(locals())), form, with_reading=False)


@app.command()
def dicts(db: Db = None, form: Format = "table") -> None:
    """List the dictionaries, with their checksums.

    Example: wordsdb dicts
    """
    show(database(db).dictionaries(), form)


@app.command()
def rename(
    old: Annotated[str, Argument(metavar="OLD", help="A dictionary, or one edition: name@1.")],
    new: Annotated[str, Argument(metavar="NEW", help="A free name, or that edition's own.")],
    db: Db = None,
) -> None:
    """Rename a dictionary, or restore an older edition: rename club@1 club.

    Example: wordsdb rename collins-2021 collins
    """
    database(db).rename(old, new)
    say(f"Renamed {old} to {new}.")


@app.command()
def info(
    kind: Annotated[
        Literal["boards", "matches", "simulations", "searches", "proofs", "sets"] | None,
        Option("--list", help="List these stored results, the latest first."),
    ] = None,
    dictionary: Annotated[
        str | None, Option("--dict", metavar="NAME", help="List only this dictionary's.")
    ] = None,
    limit: Annotated[int | None, Option(metavar="N", help="List only so many.")] = None,
    db: Db = None,
    form: Format = "table",
) -> None:
    """Say where the database is and how much it holds, or list what it holds.

    Example: wordsdb info --list boards
    """
    if kind is not None:
        show(database(db).stored(**api_arguments(locals())), form)
    elif dictionary is None and limit is None:
        show(database(db).info(), form)
    else:
        raise UsageError("--dict and --limit narrow a list; choose one with --list")


def _report(result: "ImportResult", form: str, with_reading: bool) -> None:
    warnings = list(map(with_flags, result.warnings))
    if form != "table":
        fields = vars(result) | {
            "warnings": warnings,
            "skipped": {
                why: {"count": n, "examples": some} for why, (n, some) in result.skipped.items()
            },
        }
        del fields["sample"]
        show(Table.from_rows(list(fields), [list(fields.values())]), form)
        return
    words = counted(result.word_count, "word")
    lines = [_HEADLINES[result.status].format(words=words, name=result.name)]
    if with_reading:
        lines.append(f"  lines read: {result.lines_read:,}; duplicates: {result.duplicates:,}")
    alphabet = result.alphabet if len(result.alphabet) <= 100 else result.alphabet[:100] + "..."
    lines.append(f"  alphabet: {alphabet} ({counted(len(result.alphabet), 'letter')})")
    for reason, (count, examples) in result.skipped.items():
        shown = f" ({', '.join(examples)})" if examples else ""
        lines.append(f"  skipped {count:,}: {reason}{shown}")
    write_lines(lines + [f"  note: {warning}" for warning in warnings])
