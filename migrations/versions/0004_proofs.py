"""Proofs, with their finished classes and the boards found."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Numeric, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "_proofs",
        *_proof_columns(),
        Column("game_id", BigInteger, nullable=False),
        Column("size", Text, nullable=False),
        Column("at_least", BigInteger),  # NULL when only the best board is sought
        Column("letters", Text, nullable=False),
        Column("buckets", Text, nullable=False),  # JSON: each cell's buckets of letters
        Column("classes", BigInteger, nullable=False),
    )
    op.create_table(
        "_proof_classes",
        *_proof_columns(),
        Column("class", BigInteger, nullable=False),
        Column("boards", Numeric(38, 0), nullable=False),  # with those of its symmetric copies
        Column("threshold", BigInteger, nullable=False),
        Column("cpu_seconds", Double, nullable=False),
    )
    op.create_table(
        "_proof_boards",
        *_proof_columns(),
        Column("board", Text, nullable=False),
        Column("score", BigInteger, nullable=False),
        Column("word_count", Integer, nullable=False),
    )


def _proof_columns() -> list[Column]:
    return [
        Column("edition_id", BigInteger, nullable=False),
        Column("proof_id", Integer, nullable=False),
    ]
