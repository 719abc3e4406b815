"""Keeps the file's views and macros the same as those in sql/, and spares the user's own.

Where ours cannot be in the file, they are lent to one connection as temporary objects, which hide
those of the same name: all of them if the file cannot be written, and any whose name the user has.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

import duckdb

from wordsdb.store.definitions import Definition, checksum, column_comments, definitions
from wordsdb.store.session import Session

# The last line of each comment. A user's CREATE OR REPLACE removes it, and so takes the name over.
_MARK = "Installed by wordsdb."
_UNMARKED = Path(__file__).with_name("unmarked_definitions.toml")


class Inventory(NamedTuple):
    """The kind and name of each table, view and macro in the file."""

    ours: set[tuple[str, str]]
    users: set[tuple[str, str]]

    @property
    def taken(self) -> list[str]:
        """The definitions whose names the user has."""
        return [one.name for one in definitions() if (one.kind, one.name) in self.users]


def inventory(session: Session) -> Inventory:
    rows = session.rows("catalog", mark=_MARK)
    everything = {(kind, name) for kind, name, _, _ in rows}
    ours = {(kind, name) for kind, name, _, is_marked in rows if is_marked}
    if rows and not ours:
        known = _unmarked_names(session, has_record=("VIEW", "_installed") in everything)
        ours = {(kind, name) for kind, name, is_table, _ in rows if name in known and not is_table}
    return Inventory(ours, everything - ours)


def use_installed(session: Session) -> bool:
    """Readies the session, unless the file's definitions are out of date."""
    try:
        [(installed, taken_names)] = session.rows("installed")
    except duckdb.CatalogException:
        return False
    taken = taken_names.split()
    if installed != checksum() or (taken and taken != inventory(session).taken):
        return False
    if taken:
        _lend(session, [one for one in definitions() if one.name in taken], taken)
    return True


def use_or_lend(session: Session) -> None:
    """Readies a session that only reads."""
    if not use_installed(session):
        _lend(session, definitions(), inventory(session).taken)


def use_or_install(session: Session) -> None:
    """Readies a session that may write. A kill leaves the old definitions or the new."""
    if not use_installed(session):
        session.connection.begin()
        install(session, inventory(session))
        session.connection.commit()


def install(session: Session, before: Inventory) -> None:
    """Replaces all of ours, in the caller's transaction."""
    for kind, name in before.ours:
        session.connection.execute(f"DROP {kind} IF EXISTS {_identifier(name)}")
    taken = before.taken
    for one in definitions():
        if one.name in taken:
            _lend(session, [one], taken)
        else:
            _create(session, one, "CREATE")
    _create(session, _record(taken), "CREATE OR REPLACE")
    for view, column in session.rows("public_columns", mark=_MARK):
        if comment := column_comments(view).get(column):
            named = f"{view}.{_identifier(column)}"
            session.connection.execute(f"COMMENT ON COLUMN {named} IS {_literal(comment)}")


def show_users_own(session: Session) -> None:
    """In the user's SQL, a name that the user has taken means what the user made."""
    while session.hiding:
        kind, name = session.hiding.pop()
        session.connection.execute(f"DROP {kind} temp.main.{name}")


def _lend(session: Session, lent: list[Definition], taken: list[str]) -> None:
    for one in lent:
        _create(session, one, "CREATE TEMP")
        if one.name in taken:
            session.hiding.append((one.kind, one.name))


def _create(session: Session, one: Definition, verb: str) -> None:
    session.connection.execute(f"{verb} {one.statement}")
    comment = _literal(f"{one.description}\n{_MARK}")
    session.connection.execute(f"COMMENT ON {one.kind} {one.name} IS {comment}")


def _record(taken: list[str]) -> Definition:
    names = " ".join(one.name for one in definitions() if one.name not in taken)
    query = f"SELECT '{checksum()}' AS checksum, '{names}' AS names, '{' '.join(taken)}' AS taken"
    description = "Which definitions were installed, and which of their names had the user taken?"
    return Definition("_installed", "VIEW", f"VIEW _installed AS {query}", description)


def _unmarked_names(session: Session, has_record: bool) -> set[str]:
    """Ours, in a file with no marks: an old one, or one rebuilt by EXPORT, which drops comments."""
    if has_record:
        return set(session.value("installed_names").split())
    version = session.value("format_version")
    added = tomllib.loads(_UNMARKED.read_text(encoding="utf-8"))
    return {name for since, names in added.items() if since <= version for name in names.split()}


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
