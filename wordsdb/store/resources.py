"""Finds the queries in sql/ and the revisions in migrations/."""

from functools import cache

from wordsdb.basics.files import RESOURCES

SQL = RESOURCES / "sql"
MIGRATIONS = RESOURCES / "migrations"


@cache
def query_text(name: str) -> str:
    """Queries are filed by topic, and no two have the same name."""
    [path] = SQL.glob(f"queries/*/{name}.sql")
    return path.read_text(encoding="utf-8")


@cache
def format_versions() -> list[str]:
    """The revisions in order, from their file names, since importing Alembic is slow."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
