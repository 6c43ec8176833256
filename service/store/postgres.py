"""The engine for PostgreSQL."""

import selectors
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import psycopg
from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.exc import InvalidatePoolError

_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # Windows has no poll


def postgres_engine(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={**_PATIENCE, "cursor_factory": _Cursor})

    @event.listens_for(engine, "checkout")
    def make_ready(connection: Any, *_: object) -> None:
        """An idle connection has something to read only if it was closed. A ping would cost a round trip."""
        with _Selector() as selector:
            selector.register(connection, selectors.EVENT_READ)
            if selector.select(0):
                raise InvalidatePoolError
        if connection.autocommit:
            connection.autocommit = False

    return engine


def do_without_transaction(_session: object, _transaction: object, connection: Connection) -> None:
    """At READ COMMITTED it gives a reader nothing but two more round trips. This lasts until the next checkout."""
    driver: Any = connection.connection.driver_connection
    driver.autocommit = True


class _Cursor(psycopg.Cursor[Any]):
    """SQLAlchemy asks for every result's description, but reads it only the first time that it runs a statement."""

    @property
    def description(self) -> Any:
        count = self.pgresult.nfields if self.pgresult else 0
        return _Columns(count, lambda: super(_Cursor, self).description) if count else super().description


class _Columns(Sequence[Any]):
    def __init__(self, count: int, describe: Callable[[], Any]) -> None:
        self._count, self._describe = count, describe

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int | slice) -> Any:
        return self._described[index]

    @cached_property
    def _described(self) -> Any:
        return self._describe()
