from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import delete, func, inspect, select, text
from sqlalchemy.exc import IntegrityError

from service.store import schema
from service.store.bookkeeping import Pulse
from service.store.database import Database, insert_if_new
from service.store.history import LogEntry
from service.store.matches import Match, Seat
from service.store.outbox import Mail
from service.store.people import Person, person_for

NOON = datetime(2027, 7, 1, 12, 0, 0, 123456, UTC)


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()


def add_person(database):
    with database.writing() as db:
        return person_for(db, "ada@example.org", language="en", time_zone="UTC", now=NOON)


def test_the_migrations_make_exactly_the_tables_of_the_models(database):
    with database.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.METADATA) == []
    assert schema.current_revision(database) == schema.known_revisions()[0]


def test_the_migrations_keep_what_alembic_does_not_compare(database):
    """Which indexes are partial, and the primary keys."""
    found, where = inspect(database.engine), f"{database.engine.dialect.name}_where"
    for table in schema.METADATA.sorted_tables:
        partial = {
            index["name"] for index in found.get_indexes(table.name) if where in index.get("dialect_options", {})
        }
        assert partial == {index.name for index in table.indexes if where in dict(index.dialect_kwargs)}
        assert found.get_pk_constraint(table.name)["constrained_columns"] == table.primary_key.columns.keys()


def test_data_from_a_newer_release_is_refused_and_left_alone(database):
    def set_revision(revision):
        with database.writing() as db:
            db.execute(text("UPDATE alembic_version SET version_num = :revision"), {"revision": revision})

    set_revision("9999")
    try:
        with pytest.raises(schema.UnknownSchema, match="newer release"):
            schema.migrate(database)
        assert schema.current_revision(database) == "9999"
    finally:
        set_revision(schema.known_revisions()[0])


def test_times_come_back_as_the_same_moments_and_compare_as_moments(database):
    tokyo, lima = ZoneInfo("Asia/Tokyo"), ZoneInfo("America/Lima")
    with database.writing() as db:
        db.add(Pulse(part="earlier", at=NOON.astimezone(tokyo)))
        db.add(Pulse(part="later", at=(NOON + timedelta(hours=1)).astimezone(lima)))
    with database.writing() as db:
        if database.engine.dialect.name == "postgresql":
            db.execute(text("SET LOCAL TIME ZONE 'Pacific/Chatham'"))
        (due,) = db.scalars(select(Pulse).where(Pulse.at <= NOON.astimezone(lima)))
    assert (due.part, due.at, due.at.tzinfo) == ("earlier", NOON, UTC)


def test_a_row_cannot_point_at_nothing(database):
    orphan = Mail(topic="turn/turn", urgency=1, person_id=404, details={}, created_at=NOON)
    with pytest.raises(IntegrityError, match=r"(?i)foreign key"), database.writing() as db:
        db.add(orphan)


def test_a_seated_person_cannot_vanish_and_a_match_takes_its_rows_with_it(world):
    world.start(world.ada, world.ben)
    database = world.services.database
    with pytest.raises(IntegrityError), database.writing() as db:
        db.execute(delete(Person))
    with database.writing() as db:
        assert all(db.scalar(select(func.count()).select_from(model)) for model in (Seat, LogEntry, Mail))
        db.execute(delete(Match))
        db.execute(delete(Person))
        assert not any(db.scalar(select(func.count()).select_from(model)) for model in (Seat, LogEntry, Mail))


def test_an_id_that_links_may_name_is_never_used_again(database):
    first = add_person(database)
    with database.writing() as db:
        db.execute(delete(Person))
    assert add_person(database).id > first.id


def test_racing_requests_make_one_person_of_one_address(database):
    with ThreadPoolExecutor(4) as threads:
        assert len({made.id for made in threads.map(add_person, [database] * 4)}) == 1


def test_a_transaction_that_fails_leaves_nothing(database):
    def write_and_fail():
        with database.writing() as db:
            assert insert_if_new(db, Pulse, part="web", at=NOON)
            assert not insert_if_new(db, Pulse, part="web", at=NOON)
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    with database.reading() as db:
        assert db.get(Pulse, "web") is None
