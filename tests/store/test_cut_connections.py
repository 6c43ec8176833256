from sqlalchemy import func, select

from service.store.database import Database


def backend_of(database):
    with database.writing() as db:
        return db.scalar(select(func.pg_backend_pid()))


def test_a_connection_is_kept_until_the_server_cuts_it_and_then_replaced_unnoticed(postgres_url):
    database, operator = Database(postgres_url), Database(postgres_url)
    first = backend_of(database)
    assert backend_of(database) == first
    with operator.reading() as db:
        assert db.scalar(select(func.pg_terminate_backend(first, 30_000)))
    assert backend_of(database) != first
    database.close()
    operator.close()
