"""A match read from bare rows must be the same objects that the ORM would give."""

import pytest
from sqlalchemy import select, update

from service.store import queries
from service.store.history import LogEntry, log_of
from service.store.matches import Match, Seat
from service.store.people import Person
from service.store.rows import table_of


def columns_of(row):
    return row and {name: getattr(row, name) for name in table_of(type(row)).columns.keys()}  # noqa: SIM118


def all_of(match, log):
    return [columns_of(row) for row in (match, *match.seats, *(seat.person for seat in match.seats), *log)]


def test_a_match_has_every_value_that_the_orm_reads(world):
    table = world.start(world.ada, "easy", world.ben)
    table.to_move.play()
    with world.services.database.reading() as db:
        expected = all_of(db.get(Match, table.id), db.scalars(select(LogEntry).order_by(LogEntry.number)))
    with world.services.database.reading() as db:
        match = queries.match_with_key(db, table.key)
        log = log_of(db, match)
    assert log
    assert all_of(match, log) == expected
    assert all(seat.match is match for seat in match.seats)


def test_a_row_is_one_object_however_it_is_read_and_keeps_its_unsaved_changes(world):
    one, other = world.start(world.ada, world.ben), world.start(world.ada, world.eva)
    with world.services.database.writing() as db:
        match = queries.lock_match(db, one.id)
        ada, ben = match.seats
        ada.notes, ben.person = "unsaved", None
        assert queries.match_of_seat(db, ada.id) is match is db.get(Match, one.id)
        assert queries.match_with_id(db, other.id).seats[0].person is ada.person is db.get(Person, ada.person_id)
        assert (ada.notes, ben.person) == ("unsaved", None)
    assert (one.seat(world.ada).notes, one.seat(world.ben).person) == ("unsaved", None)


def test_a_connection_that_has_served_a_reader_still_gives_a_writer_a_transaction(world):
    table, database = world.start(world.ada, world.ben), world.services.database

    def write_and_fail():
        with database.writing() as db:
            db.execute(update(Seat).values(notes="never"))
            raise InterruptedError

    database.close()  # from here on there is one connection
    table.stored()
    with pytest.raises(InterruptedError):
        write_and_fail()
    assert table.seat(world.ada).notes == ""
