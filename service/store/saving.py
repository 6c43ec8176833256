"""Saving a transaction's changes in one statement.

The ORM takes a round trip for each row, and a move writes five. PostgreSQL can take them as the parts of one `WITH`.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Column, Dialect
from sqlalchemy.orm import InstanceState, Session
from sqlalchemy.orm.attributes import instance_state

from service.store.history import LogEntry, Remark
from service.store.outbox import Mail
from service.store.rows import table_of

_APPENDED = (LogEntry, Remark, Mail)  # no other row refers to these, so nothing waits for their ids


class _Part(NamedTuple):
    sql: str  # holds only our own names
    values: list[tuple[Column[Any], object]]


def save_at_once(db: Session) -> None:
    """Call it last before the commit: afterwards the objects can be read, but the session has let go of them.

    Anything other than changed columns and appended rows leaves all the work to the commit's own flush.
    """
    dialect, changed, new = db.get_bind().dialect, [instance_state(row) for row in db.dirty], db.new
    is_simple = not (db.deleted or any(map(_is_relinked, changed))) and all(type(row) in _APPENDED for row in new)
    if dialect.name != "postgresql" or not is_simple:
        return
    if parts := [*_updates(changed), *_inserts(list(new))]:
        sql = ", ".join(f"part{number} AS ({part.sql})" for number, part in enumerate(parts))
        values = tuple(_for_driver(dialect, column)(value) for part in parts for column, value in part.values)
        db.connection().exec_driver_sql(f"WITH {sql} SELECT", values)
    db.expunge_all()


def _is_relinked(state: InstanceState[Any]) -> bool:
    return not state.committed_state.keys().isdisjoint(state.mapper.relationships.keys())


def _updates(changed: list[InstanceState[Any]]) -> Iterator[_Part]:
    """In a fixed order, so that like moves are the same statement, which the server then keeps prepared."""
    for state in sorted(changed, key=lambda state: (state.class_.__name__, state.identity)):
        table, now = table_of(state.class_), state.dict
        if columns := [table.c[name] for name, was in state.committed_state.items() if now[name] != was]:
            key = list(table.primary_key)
            sql = f"UPDATE {table.name} SET {_equal(columns, ', ')} WHERE {_equal(key, ' AND ')}"
            yield _Part(sql, [(column, now[column.name]) for column in (*columns, *key)])


def _inserts(new: list[object]) -> Iterator[_Part]:
    for model in _APPENDED:
        if rows := [vars(row) for row in new if type(row) is model]:
            table = table_of(model)
            columns = [column for column in table.c if column is not table.autoincrement_column]
            names, marks = ", ".join(f'"{column.name}"' for column in columns), ", ".join(["%s"] * len(columns))
            sql = f"INSERT INTO {table.name} ({names}) VALUES " + ", ".join([f"({marks})"] * len(rows))
            yield _Part(sql, [(column, _value_or_default(row, column)) for row in rows for column in columns])


def _equal(columns: list[Column[Any]], between: str) -> str:
    return between.join(f'"{column.name}" = %s' for column in columns)


def _value_or_default(row: dict[str, Any], column: Column[Any]) -> object:
    default: Any = column.default
    if (value := row.get(column.name)) is not None or default is None:
        return value
    return default.arg(None) if default.is_callable else default.arg


@lru_cache(512)
def _for_driver(dialect: Dialect, column: Column[Any]) -> Callable[[Any], object]:
    return column.type.dialect_impl(dialect).bind_processor(dialect) or (lambda value: value)
