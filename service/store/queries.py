"""Finding matches, with their seats and people, to read or to change."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Select, bindparam, exists, func, or_, select
from sqlalchemy.orm import Session, aliased, defer, joinedload
from sqlalchemy.orm.attributes import set_committed_value

from service.store.history import SoloScore
from service.store.matches import Match, Seat, Standing, Status
from service.store.people import Person

# The statements of a turn are built once: building one costs more than running it.
_OF_SEAT = Match.id == select(Seat.match_id).where(Seat.id == bindparam("seat")).scalar_subquery()
_WHOLE = select(Match).options(joinedload(Match.seats).joinedload(Seat.person))
_BY_ID = _WHOLE.where(Match.id == bindparam("id"))
_BY_KEY = _WHOLE.where(Match.key == bindparam("key"))
_BY_SEAT = _WHOLE.where(_OF_SEAT)
_LOCK = select(Match).with_for_update(key_share=True)
_LOCK_BY_ID = _LOCK.where(Match.id == bindparam("id"))
_LOCK_BY_SEAT = _LOCK.where(_OF_SEAT)
_SEATS = select(Seat).where(Seat.match_id == bindparam("id")).order_by(Seat.number).options(joinedload(Seat.person))
_REVISION = select(Match.revision).where(Match.key == bindparam("key"))

_IS_LIVE = Match.status.in_([Status.WAITING, Status.PLAYING])


def match_with_id(db: Session, match_id: int) -> Match | None:
    return next(iter(_whole(db, _BY_ID, id=match_id)), None)


def match_with_key(db: Session, key: str) -> Match | None:
    return next(iter(_whole(db, _BY_KEY, key=key)), None) if key.isalnum() else None


def match_of_seat(db: Session, seat_id: int) -> Match | None:
    return next(iter(_whole(db, _BY_SEAT, seat=seat_id)), None)


def revision_of(db: Session, key: str) -> int | None:
    return db.scalar(_REVISION, {"key": key}) if key.isalnum() else None


def lock_match(db: Session, match_id: int) -> Match | None:
    return _with_seats(db, db.scalar(_LOCK_BY_ID, {"id": match_id}))


def lock_match_of_seat(db: Session, seat_id: int) -> Match | None:
    return _with_seats(db, db.scalar(_LOCK_BY_SEAT, {"seat": seat_id}))


def _with_seats(db: Session, match: Match | None) -> Match | None:
    """A second statement: joined to the first, the seats would be as they were before the wait for the lock."""
    if match:
        set_committed_value(match, "seats", db.scalars(_SEATS, {"id": match.id}).all())
        _point_seats_back(match)
    return match


def _whole(db: Session, statement: Select[Match], **values: object) -> Sequence[Match]:
    matches = db.scalars(statement, values).unique().all()
    for match in matches:
        _point_seats_back(match)
    return matches


def _point_seats_back(match: Match) -> None:
    """So that `seat.match` still works after the session has closed."""
    for seat in match.seats:
        set_committed_value(seat, "match", match)


def live_match_ids(db: Session, *person_ids: int) -> Sequence[int]:
    """In the order in which they must be locked."""
    theirs = select(Match.id).join(Seat).where(Seat.person_id.in_(person_ids), _IS_LIVE)
    return db.scalars(theirs.distinct().order_by(Match.id)).all()


def _matches_of(person_id: int, *conditions: ColumnElement[bool]) -> Select[Match]:
    theirs = select(Seat.match_id).where(
        Seat.person_id == person_id, Seat.standing.in_([Standing.INVITED, Standing.JOINED])
    )
    return _WHOLE.options(defer(Match.snapshot)).where(Match.id.in_(theirs), *conditions)


def current_matches(db: Session, person_id: int, ended_since: datetime | None = None) -> Sequence[Match]:
    wanted = or_(_IS_LIVE, Match.ended_at > ended_since) if ended_since else _IS_LIVE
    return _whole(db, _matches_of(person_id, wanted).order_by(Match.id))


def past_matches(db: Session, person_id: int, *, skip: int = 0, most: int | None = None) -> Sequence[Match]:
    played = _matches_of(person_id, ~_IS_LIVE, Match.started_at.is_not(None))
    return _whole(db, played.order_by(Match.ended_at.desc(), Match.id).offset(skip).limit(most))


def record_of(db: Session, person_id: int) -> list[tuple[str, int, int]]:
    """For each game: its id, matches finished and matches won. A solo match is not a win."""
    rival = aliased(Seat)
    has_rival = exists().where(rival.match_id == Match.id, rival.number == 1)
    rows = db.execute(
        select(Match.game_id, func.count(), func.count().filter(Seat.won, has_rival))
        .join(Seat)
        .where(Seat.person_id == person_id, Seat.standing == Standing.JOINED, Match.status == Status.FINISHED)
        .group_by(Match.game_id)
        .order_by(Match.game_id)
    )
    return [(game_id, played, won) for game_id, played, won in rows]


def leaderboard(db: Session, game_id: str, week: str, most: int) -> list[tuple[str, float, int]]:
    """Name, mean score and number of matches, best first."""
    mean = func.avg(SoloScore.score)
    rows = db.execute(
        select(Person.name, mean, func.count())
        .join(SoloScore)
        .where(SoloScore.game_id == game_id, SoloScore.week == week, Person.on_leaderboard)
        .group_by(Person.id)
        .order_by(mean.desc(), func.count().desc(), Person.id)
        .limit(most)
    )
    return [(name, float(score), matches) for name, score, matches in rows]


def leaderboard_weeks(db: Session, game_id: str) -> Sequence[str]:
    weeks = select(SoloScore.week).where(SoloScore.game_id == game_id).distinct()
    return db.scalars(weeks.order_by(SoloScore.week.desc())).all()
