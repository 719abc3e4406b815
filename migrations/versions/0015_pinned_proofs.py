"""A proof may pin cells, and a finished class says which code ran it. Earlier ones do neither."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute("ALTER TABLE _proofs ADD COLUMN fixed TEXT")
    op.execute("ALTER TABLE _proof_classes ADD COLUMN code TEXT")
