"""The few queries that every turn runs.

SQLAlchemy and psycopg both set up each execution afresh, which takes longer than PostgreSQL takes to answer. A psycopg
cursor that runs the same text again keeps its setup, so each of these queries has its own on every connection.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session


class HotQuery:
    """Its parameters and columns must be of types that psycopg converts just as SQLAlchemy would."""

    def __init__(self, statement: Select[*tuple[Any, ...]]) -> None:
        self._statement = statement

    def rows(self, db: Session, **values: int | str) -> Sequence[Sequence[Any]]:
        connection = db.connection()
        if connection.dialect.name == "postgresql":
            return self._on_own_cursor(connection, values)
        return connection.execute(self._statement, values).all()

    def number(self, db: Session, **values: int | str) -> int | None:
        rows = self.rows(db, **values)
        return rows[0][0] if rows else None

    def _on_own_cursor(self, connection: Connection, values: dict[str, int | str]) -> Sequence[Sequence[Any]]:
        dialect, pooled = connection.dialect, connection.connection
        driver: Any = pooled.driver_connection
        try:
            if self not in pooled.info:
                pooled.info[self] = driver.cursor(binary=True), str(self._statement.compile(dialect=dialect))
            cursor, sql = pooled.info[self]
            rows: list[tuple[Any, ...]] = cursor.execute(sql, values).fetchall()
        except dialect.loaded_dbapi.Error as error:  # callers know a database's failures by SQLAlchemy's classes
            if driver.closed:
                connection.invalidate(error)
            raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error, dialect=dialect) from error
        return rows
