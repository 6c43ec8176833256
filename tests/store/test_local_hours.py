from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from service.store.people import Person

CLOCK_CHANGES = [
    *(("Europe/Madrid", "2027-03-27"), ("Europe/Madrid", "2027-10-30")),
    *(("America/Santiago", "2027-04-03"), ("America/Santiago", "2027-09-04")),  # at midnight
    *(("Pacific/Chatham", "2027-04-03"), ("Australia/Lord_Howe", "2027-04-03"), ("Antarctica/Troll", "2027-10-30")),
]


@pytest.mark.parametrize(("zone", "day"), CLOCK_CHANGES)
def test_quiet_hours_end_ahead_and_hold_no_deadline_even_when_the_clocks_change(zone, day):
    start = datetime.fromisoformat(day).replace(tzinfo=UTC)
    moments = [start + timedelta(minutes=15 * step) for step in range(4 * 40)]
    for until in (23, 0, 1, 2, 3, 4, 7):
        person = Person(time_zone=zone, quiet_from=(until - 9) % 24, quiet_until=until)
        quiet = {(until - back) % 24 for back in range(1, 10)}
        for moment in moments:
            end, deadline = person.end_of_quiet(moment), person.fair_deadline(moment)
            assert (end is not None) == (moment.astimezone(person.zone).hour in quiet)
            assert end is None or moment < end <= moment + timedelta(hours=11)
            assert moment <= deadline <= moment + timedelta(hours=13)
            assert deadline.astimezone(person.zone).hour not in quiet


def test_a_later_deadline_never_ends_up_earlier_and_none_is_moved_twice():
    person, start = Person(time_zone="UTC", quiet_from=22, quiet_until=7), datetime(2027, 1, 4, tzinfo=UTC)
    deadlines = [person.fair_deadline(start + timedelta(minutes=10 * step)) for step in range(6 * 48)]
    assert all(earlier <= later == person.fair_deadline(later) for earlier, later in pairwise(deadlines))
