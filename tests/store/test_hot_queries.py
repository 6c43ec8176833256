"""On PostgreSQL these go past SQLAlchemy, and must still answer and fail as if they did not."""

from datetime import UTC

import psycopg
import pytest
from sqlalchemy import func, select, text
from sqlalchemy.exc import OperationalError

from service.store import queries


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


@pytest.fixture
def operator(postgres_url):
    with psycopg.connect(postgres_url.replace("+psycopg", ""), autocommit=True) as connection:
        yield connection


def test_times_are_in_utc_whatever_the_zone_of_the_database(world, operator):
    table, database = world.start(world.ada, world.ben), world.services.database
    operator.execute(f"ALTER DATABASE {operator.info.dbname} SET timezone = 'Europe/Madrid'")
    database.close()
    for _ in ("on a new connection", "after a rollback"):
        with database.writing() as db:
            created_at = queries.lock_match(db, table.id).created_at
            db.rollback()
        assert (created_at, created_at.tzinfo) == (world.clock(), UTC)


def test_a_connection_cut_in_mid_transaction_fails_as_usual_and_is_replaced(world, operator):
    table = world.start(world.ada, world.ben)

    def lock_again_after_the_cut():
        with world.services.database.writing() as db:
            queries.lock_match(db, table.id)
            operator.execute("SELECT pg_terminate_backend(%s, 10000)", [db.scalar(select(func.pg_backend_pid()))])
            queries.lock_match(db, table.id)

    with pytest.raises(OperationalError):
        lock_again_after_the_cut()
    before = table.stored().moves_played
    table.to_move.play()
    assert table.stored().moves_played > before


def test_a_lock_lasts_until_the_commit_and_a_query_that_has_failed_works_again(world):
    table, database = world.start(world.ada, world.ben), world.services.database

    def lock_without_waiting():
        with database.writing() as db:
            db.execute(text("SET LOCAL lock_timeout = 1"))
            return queries.lock_match(db, table.id)

    with database.writing() as holder:
        queries.lock_match(holder, table.id)
        with pytest.raises(OperationalError, match="lock timeout"):
            lock_without_waiting()
    assert [lock_without_waiting().id for _ in range(5)] == [table.id] * 5  # on each connection of the pool
