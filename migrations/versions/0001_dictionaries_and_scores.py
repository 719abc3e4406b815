"""Dictionaries, their editions, and scored boards.

There are no keys or defaults: in DuckDB they slow bulk loads and block later changes.
Every table that belongs to an edition has an `edition_id`, by which it is cleared.
"""

from alembic import op
from sqlalchemy import BigInteger, Column, DateTime, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "_editions",
        Column("edition_id", BigInteger, nullable=False),
        Column("checksum", Text, nullable=False),
        Column("word_count", Integer, nullable=False),
    )
    op.create_table(
        "_words",
        Column("edition_id", BigInteger, nullable=False),
        Column("word_id", Integer, nullable=False),
        Column("word", Text, nullable=False),
    )
    op.create_table(
        "_dictionaries",
        Column("dictionary_id", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("edition_id", BigInteger, nullable=False),
        Column("notes_checksum", Text),
        Column("fold", Text),
        Column("source", Text, nullable=False),
        Column("imported_at", DateTime, nullable=False),
    )
    op.create_table(
        "_notes",
        Column("dictionary_id", Integer, nullable=False),
        Column("word", Text, nullable=False),
        Column("definition", Text),
        Column("frequency", Double),
        Column("spellings", Text),
    )
    op.create_table(
        "_games",
        Column("game_id", BigInteger, nullable=False),
        Column("name", Text, nullable=False),
        Column("rules", Text, nullable=False),
    )
    op.create_table(
        "_scores",
        Column("score_id", BigInteger, nullable=False),
        Column("edition_id", BigInteger, nullable=False),
        Column("game_id", BigInteger, nullable=False),
        Column("board", Text, nullable=False),
        Column("size", Text, nullable=False),
        Column("score", BigInteger, nullable=False),
        Column("word_count", Integer, nullable=False),
    )
    op.create_table(
        "_finds",
        Column("edition_id", BigInteger, nullable=False),
        Column("score_id", BigInteger, nullable=False),
        Column("word_id", Integer, nullable=False),
        Column("points", BigInteger, nullable=False),
    )
