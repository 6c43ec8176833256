"""Saving a transaction's changes in one statement.

The ORM takes a round trip for each row, and a move writes five. PostgreSQL can take them as the parts of one `WITH`.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Dialect
from sqlalchemy.orm import InstanceState, Session
from sqlalchemy.orm.attributes import instance_state

from service.store.base import Base
from service.store.history import LogEntry, Remark
from service.store.outbox import Mail
from service.store.rows import table_of

_APPENDED = (LogEntry, Remark, Mail)  # no other row refers to these, so nothing waits for their ids
_NAME, _IS = '"{}"', '"{}" = %s'


class _Part(NamedTuple):
    model: type[Base]
    columns: tuple[str, ...]
    new_rows: int = 0  # with none, it is an update of one row


def save_at_once(db: Session) -> None:
    """Call it last before the commit: afterwards the objects can be read, but the session has let go of them.

    Anything other than changed columns and appended rows leaves all the work to the commit's own flush.
    Unlike that, this does not notice a row that has been deleted meanwhile: lock what you change.
    """
    dialect, changed, new = db.get_bind().dialect, [instance_state(row) for row in db.dirty], list(db.new)
    is_simple = not (db.deleted or any(map(_is_relinked, changed))) and all(type(row) in _APPENDED for row in new)
    if dialect.name != "postgresql" or not is_simple:
        return
    if writes := [*_updates(changed), *_inserts(new)]:
        sql, converters = _statement(dialect, *(part for part, _ in writes))
        values = zip(converters, (value for _, values in writes for value in values), strict=True)
        db.connection().exec_driver_sql(sql, tuple(convert(value) if convert else value for convert, value in values))
    db.expunge_all()


def _is_relinked(state: InstanceState[Any]) -> bool:
    return not state.committed_state.keys().isdisjoint(state.mapper.relationships.keys())


def _updates(changed: list[InstanceState[Any]]) -> Iterator[tuple[_Part, list[object]]]:
    """In a fixed order, so that like moves are the same statement, which the server then keeps prepared."""
    for state in sorted(changed, key=lambda state: (state.class_.__name__, state.identity)):
        now = state.dict
        if changes := {name: now[name] for name, was in state.committed_state.items() if now[name] != was}:
            yield _Part(state.class_, tuple(changes)), [*changes.values(), *(state.identity or ())]


def _inserts(new: list[object]) -> Iterator[tuple[_Part, list[object]]]:
    for model in _APPENDED:
        if rows := [vars(row) for row in new if type(row) is model]:
            defaults = _defaults(model)
            values = [_or_default(row.get(name), default) for row in rows for name, default in defaults.items()]
            yield _Part(model, tuple(defaults), len(rows)), values


@cache
def _defaults(model: type[Base]) -> dict[str, Any]:
    table = table_of(model)
    return {column.name: column.default for column in table.c if column is not table.autoincrement_column}


def _or_default(value: object, default: Any) -> object:
    if value is not None or default is None:
        return value
    return default.arg(None) if default.is_callable else default.arg


@lru_cache(256)
def _statement(dialect: Dialect, *parts: _Part) -> tuple[str, list[Callable[[Any], object] | None]]:
    """The SQL, which holds only our own names, and what makes each of its values fit for the driver."""
    clauses, parameters = [], []
    for model, columns, new_rows in parts:
        table = table_of(model)
        if new_rows:
            row = f"({_each('%s', columns)})"
            clauses.append(f"INSERT INTO {table.name} ({_each(_NAME, columns)}) VALUES {', '.join([row] * new_rows)}")
            parameters += [table.c[name] for name in columns] * new_rows
        else:
            key = tuple(table.primary_key.columns.keys())
            clauses.append(f"UPDATE {table.name} SET {_each(_IS, columns)} WHERE {_each(_IS, key, ' AND ')}")
            parameters += [table.c[name] for name in (*columns, *key)]
    sql = "WITH " + ", ".join(f"part{number} AS ({clause})" for number, clause in enumerate(clauses)) + " SELECT"
    return sql, [column.type.dialect_impl(dialect).bind_processor(dialect) for column in parameters]


def _each(pattern: str, names: tuple[str, ...], between: str = ", ") -> str:
    return between.join(map(pattern.format, names))
