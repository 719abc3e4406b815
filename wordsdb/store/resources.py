"""Finds sql/ and migrations/: inside the package when installed, beside it in a checkout."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent
SQL = _ROOT / "sql"
MIGRATIONS = _ROOT / "migrations"


@cache
def query_text(name: str) -> str:
    """Queries are filed by topic, and no two have the same name."""
    [path] = SQL.glob(f"queries/*/{name}.sql")
    return path.read_text(encoding="utf-8")


@cache
def format_versions() -> list[str]:
    """The revisions in order, from their file names, since importing Alembic is slow."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
