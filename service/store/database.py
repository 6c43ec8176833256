"""Connections and transactions, alike on SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, literal
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session, sessionmaker

from service.store import postgres
from service.store.base import Base


class Database:
    def __init__(self, url: str) -> None:
        self._reader = sessionmaker(autoflush=False)
        if url.startswith("sqlite"):
            self.engine = _sqlite_engine(url)
            self._writer: Engine = self.engine.execution_options(writes=True)
        else:
            self.engine = self._writer = postgres.postgres_engine(url)
            event.listen(self._reader, "after_begin", postgres.do_without_transaction)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._reader(bind=self.engine) as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction: committed at the end, or rolled back by any exception."""
        with Session(self._writer, autoflush=False, expire_on_commit=False) as db, db.begin():
            yield db

    def close(self) -> None:
        self.engine.dispose()


def _sqlite_engine(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": 30})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # SQLite ignores FOR UPDATE. Taking its one write lock up front does the same job.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")

    return engine


def insert_if_new(db: Session, model: type[Base], **values: Any) -> bool:
    """False if a row with the same unique key is there, even one that a racing transaction has just added."""
    insert = sqlite.insert if db.get_bind().dialect.name == "sqlite" else postgresql.insert
    return db.scalar(insert(model).values(values).on_conflict_do_nothing().returning(literal(1))) is not None
