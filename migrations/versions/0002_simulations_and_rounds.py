"""Simulations, and audited rounds with their players, words and signs."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _simulations()
    _rounds()


def _simulations() -> None:
    op.create_table(
        "_simulations",
        Column("simulation_id", Integer, nullable=False),
        Column("edition_id", BigInteger, nullable=False),
        Column("game_id", BigInteger, nullable=False),
        Column("size", Text, nullable=False),
        Column("dice", Text, nullable=False),
        Column("faces", Text, nullable=False),
        Column("is_usual", Boolean, nullable=False),
        Column("seed", BigInteger, nullable=False),
        Column("boards", BigInteger, nullable=False),
    )
    # `measure` says what `value` is: a score, a word_count or a word_id.
    op.create_table(
        "_simulated",
        Column("edition_id", BigInteger, nullable=False),
        Column("simulation_id", Integer, nullable=False),
        Column("measure", Text, nullable=False),
        Column("value", BigInteger, nullable=False),
        Column("boards", BigInteger, nullable=False),
    )


def _rounds() -> None:
    op.create_table(
        "_rounds",
        Column("edition_id", BigInteger, nullable=False),
        Column("round_id", Integer, nullable=False),
        Column("game_id", BigInteger, nullable=False),
        Column("board", Text, nullable=False),
        Column("checksum", Text, nullable=False),
        Column("seconds", Double),
        Column("audited_at", DateTime, nullable=False),
    )
    op.create_table(
        "_plays",
        *_player_columns(),
        Column("place", Integer, nullable=False),
        Column("word", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("points", BigInteger, nullable=False),
        Column("cancelled", Boolean, nullable=False),
    )
    op.create_table(
        "_players",
        *_player_columns(),
        Column("played", Integer, nullable=False),
        Column("valid", Integer, nullable=False),
        Column("score", BigInteger, nullable=False),
        Column("net_score", BigInteger, nullable=False),
        Column("word_share", Double),
        Column("score_share", Double),
    )
    op.create_table(
        "_signs",
        *_player_columns(),
        Column("sign", Text, nullable=False),
        Column("value", Double),
        Column("shown", Boolean),
        Column("reason", Text, nullable=False),
    )


def _player_columns() -> list[Column]:
    return [
        Column("edition_id", BigInteger, nullable=False),
        Column("round_id", Integer, nullable=False),
        Column("player", Text, nullable=False),
    ]
