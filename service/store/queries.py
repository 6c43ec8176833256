"""Finding a match, with its seats and people, to read or to change."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from service.store.hot_queries import HotQuery
from service.store.matches import Match, Seat, Status
from service.store.people import Person
from service.store.rows import loaded, table_of

_MATCHES, _SEATS, _PEOPLE = map(table_of, (Match, Seat, Person))
_SEAT_AT = len(_MATCHES.c)
_PERSON_AT = _SEAT_AT + len(_SEATS.c)
_WHOLE = (
    select(_MATCHES, _SEATS, _PEOPLE).select_from(_MATCHES.join(_SEATS).outerjoin(_PEOPLE)).order_by(_SEATS.c.number)
)
_WITH_ID = _MATCHES.c.id == bindparam("id")
_WITH_KEY = _MATCHES.c.key == bindparam("key")
_NAMED = _SEATS.alias("named")
_OF_SEAT = _MATCHES.c.id == select(_NAMED.c.match_id).where(_NAMED.c.id == bindparam("seat")).scalar_subquery()
_LOCK = select(_MATCHES.c.id).with_for_update(key_share=True)
_BY_ID, _BY_KEY, _BY_SEAT = (HotQuery(_WHOLE.where(which)) for which in (_WITH_ID, _WITH_KEY, _OF_SEAT))
_LOCK_BY_ID, _LOCK_BY_SEAT = (HotQuery(_LOCK.where(which)) for which in (_WITH_ID, _OF_SEAT))
_REVISION = HotQuery(select(_MATCHES.c.revision).where(_WITH_KEY))

IS_LIVE = Match.status.in_([Status.WAITING, Status.PLAYING])


def match_with_id(db: Session, match_id: int) -> Match | None:
    return _whole(db, _BY_ID, id=match_id)


def match_with_key(db: Session, key: str) -> Match | None:
    return _whole(db, _BY_KEY, key=key) if key.isalnum() else None


def match_of_seat(db: Session, seat_id: int) -> Match | None:
    return _whole(db, _BY_SEAT, seat=seat_id)


def revision_of(db: Session, key: str) -> int | None:
    return _REVISION.number(db, key=key) if key.isalnum() else None


def lock_match(db: Session, match_id: int) -> Match | None:
    return _locked(db, _LOCK_BY_ID, id=match_id)


def lock_match_of_seat(db: Session, seat_id: int) -> Match | None:
    return _locked(db, _LOCK_BY_SEAT, seat=seat_id)


def _locked(db: Session, lock: HotQuery, **values: int) -> Match | None:
    """Two statements: joined to the first, the seats would be as they were before the wait for the lock."""
    match_id = lock.number(db, **values)
    return None if match_id is None else match_with_id(db, match_id)


def _whole(db: Session, query: HotQuery, **values: int | str) -> Match | None:
    """With its seats and their people, linked both ways so that all of it still works after the session has closed."""
    if not (rows := query.rows(db, **values)):
        return None
    match, seats = loaded(db, Match, rows[0][:_SEAT_AT]), []
    for row in rows:
        seats.append(seat := loaded(db, Seat, row[_SEAT_AT:_PERSON_AT]))
        person = None if row[_PERSON_AT] is None else loaded(db, Person, row[_PERSON_AT:])
        vars(seat).setdefault("person", person)
        vars(seat).setdefault("match", match)
    set_committed_value(match, "seats", seats)
    return match


def live_match_ids(db: Session, *person_ids: int) -> Sequence[int]:
    """In the order in which they must be locked."""
    theirs = select(Match.id).join(Seat).where(Seat.person_id.in_(person_ids), IS_LIVE)
    return db.scalars(theirs.distinct().order_by(Match.id)).all()
