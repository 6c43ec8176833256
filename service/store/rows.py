"""Model objects from the rows of a plain statement.

The ORM works out afresh, for every query, how to load each column. For a whole match that takes longer than the query.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Table
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import instance_state

from service.store.base import Base

Model = TypeVar("Model", bound=Base)


def table_of(model: type[Base]) -> Table:
    return Base.metadata.tables[model.__tablename__]


def loaded(db: Session, model: type[Model], values: Sequence[Any]) -> Model:
    """`values` are all of its table's columns. As with any query, an object that the session already has is kept."""
    mapper, fields = model.__mapper__, dict(zip(_column_names(model), values, strict=True))
    key = mapper.identity_key_from_primary_key(tuple(fields[column.name] for column in mapper.primary_key))
    known: Model | None = db.identity_map.get(key)
    if known is not None:
        return known
    instance: Model = mapper.class_manager.new_instance()
    vars(instance).update(fields)
    state = instance_state(instance)
    state.key, state.session_id = key, db.hash_key
    db.identity_map.add(state)
    return instance


@cache
def _column_names(model: type[Base]) -> list[str]:
    return table_of(model).columns.keys()
