"""Index due rows with their ids"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, due_at in (("people", "digest_due_at"), ("seats", "due_at")):
        is_set = sa.text(f"{due_at} IS NOT NULL")
        op.drop_index(op.f(f"ix_{table}_{due_at}"), table_name=table)
        op.create_index(
            op.f(f"ix_{table}_{due_at}_id"), table, [due_at, "id"], postgresql_where=is_set, sqlite_where=is_set
        )
