"""The engine for PostgreSQL."""

import selectors
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.exc import InvalidatePoolError

_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # Windows has no poll


def postgres_engine(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args=_PATIENCE)

    @event.listens_for(engine, "connect")
    def answer_in_utc(connection: Any, _record: object) -> None:
        """A `HotQuery` passes times on as they come."""
        connection.execute("SET TIME ZONE 'UTC'")
        connection.commit()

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
