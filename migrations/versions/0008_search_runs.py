"""A search counts its independent runs, and those that reached its best score."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("_searches", Column("runs", BigInteger))
    op.add_column("_searches", Column("runs_at_best", BigInteger))
