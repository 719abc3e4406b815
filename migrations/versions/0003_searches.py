"""Searches, with their best boards and their history."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Double, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "_searches",
        *_search_columns(),
        Column("game_id", BigInteger, nullable=False),
        Column("size", Text, nullable=False),
        Column("objective", Text, nullable=False),
        Column("fixed", Text),
        Column("containing", Text),
        Column("dice", Text),
        Column("faces", Text),
        Column("seed", BigInteger, nullable=False),
        Column("keep", Integer, nullable=False),
        Column("seconds_limit", Double),
        Column("boards_limit", BigInteger),
        Column("until", BigInteger),
        Column("finished", Boolean, nullable=False),
        Column("seconds", Double, nullable=False),
        Column("boards_tried", BigInteger, nullable=False),
        Column("bookmark", Text, nullable=False),  # JSON: where a resumed search goes on
        Column("saved_at", DateTime, nullable=False),
    )
    op.create_table(
        "_search_boards",
        *_search_columns(),
        Column("place", Integer, nullable=False),
        Column("board", Text, nullable=False),
    )
    op.create_table(
        "_search_history",
        *_search_columns(),
        Column("seconds", Double, nullable=False),
        Column("boards_tried", BigInteger, nullable=False),
        Column("best_score", BigInteger, nullable=False),
    )


def _search_columns() -> list[Column]:
    return [
        Column("edition_id", BigInteger, nullable=False),
        Column("search_id", Integer, nullable=False),
    ]
