"""A proof is about points, as all earlier ones are, or about words."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("ALTER TABLE _proofs ADD COLUMN objective TEXT DEFAULT 'points'")
    op.execute("ALTER TABLE _proofs ALTER objective DROP DEFAULT")
    op.execute("ALTER TABLE _proofs ALTER objective SET NOT NULL")
