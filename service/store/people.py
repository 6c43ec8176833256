from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from sqlalchemy import func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from service.store.base import NEVER_REUSE_IDS, Base, BigId, due_index, new_stamp, sparse_index
from service.store.database import insert_if_new

_OLDEST_NEWS = timedelta(days=7)
_TIME_TO_WAKE_UP = timedelta(hours=1)
_GMAIL = ("gmail.com", "googlemail.com")


class Proof(StrEnum):
    """How we know that an address belongs to the one who uses it."""

    MAIL = "mail"
    LOCAL_INBOX = "inbox"  # proves nothing once real mail is sent


class Silence(StrEnum):
    """Why an address gets no mail of any kind."""

    ASKED = "asked"
    COMPLAINED = "complained"
    BLOCKED = "blocked"  # by the operator


class Person(Base):
    __tablename__ = "people"
    __table_args__ = (due_index("digest_due_at"), sparse_index("silence"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(BigId, primary_key=True)
    stamp: Mapped[int] = mapped_column(default=new_stamp)
    address: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str] = mapped_column(default="")
    language: Mapped[str]
    time_zone: Mapped[str]
    zone_is_own: Mapped[bool] = mapped_column(default=False)  # otherwise it is a guess, such as their host's
    created_at: Mapped[datetime]

    proof: Mapped[str | None]
    silence: Mapped[str | None]
    refused_at: Mapped[datetime | None]  # their mail server said that there is no such address

    wants_turn_mail: Mapped[bool] = mapped_column(default=True)
    wants_digest: Mapped[bool] = mapped_column(default=True)
    wants_receipts: Mapped[bool] = mapped_column(default=True)  # for moves made by reply
    digest_hour: Mapped[int] = mapped_column(default=8)
    digest_only_if_waiting: Mapped[bool] = mapped_column(default=False)
    quiet_from: Mapped[int | None]  # local hours
    quiet_until: Mapped[int | None]
    on_leaderboard: Mapped[bool] = mapped_column(default=True)
    away_since: Mapped[datetime | None]
    away_until: Mapped[datetime | None]

    digest_due_at: Mapped[datetime | None]
    digest_day: Mapped[date | None]  # the local date of the last one queued
    digest_sent_at: Mapped[datetime | None]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def wants_mail(self) -> bool:
        return self.silence is None and (self.wants_turn_mail or self.wants_digest)

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until

    def at_local_hour(self, day: date, hour: int) -> datetime:
        """An hour that a clock change skips becomes the next one; one that it repeats is taken the first time."""
        return datetime.combine(day, time(hour), self.zone).astimezone(UTC)

    def end_of_quiet(self, moment: datetime) -> datetime | None:
        """When the quiet hours that hold this moment end, if any do."""
        if self.quiet_from is None or self.quiet_until is None:
            return None
        local = moment.astimezone(self.zone)
        if (local.hour - self.quiet_from) % 24 >= (self.quiet_until - self.quiet_from) % 24:
            return None
        day = local.date() + timedelta(days=local.hour > self.quiet_until)
        # The fold matters where the clocks go back across that hour, and this moment is in the second round.
        return datetime.combine(day, time(self.quiet_until, fold=local.fold), self.zone).astimezone(UTC)

    def fair_deadline(self, deadline: datetime) -> datetime:
        """None falls in the quiet hours, or in the hour after them, in which the mail that they held is read."""
        end = self.end_of_quiet(deadline) or self.end_of_quiet(deadline - _TIME_TO_WAKE_UP)
        return self.fair_deadline(end + _TIME_TO_WAKE_UP) if end else deadline

    def news_since(self, now: datetime) -> datetime:
        """Where their next digest takes up."""
        return max(self.digest_sent_at or self.created_at, now - _OLDEST_NEWS)

    def is_confirmed(self, *, local_inbox: bool) -> bool:
        return self.proof == Proof.MAIL or (local_inbox and self.proof == Proof.LOCAL_INBOX)


def find_person(db: Session, address: str) -> Person | None:
    return db.scalar(select(Person).where(Person.address == address))


def mailbox_of(address: str) -> str:
    """Where its mail lands. The addresses of one mailbox are still different people: families share one that way."""
    local, _, domain = address.rpartition("@")
    local = local.partition("+")[0]
    return f"{local.replace('.', '')}@{_GMAIL[0]}" if domain in _GMAIL else f"{local}@{domain}"


def mailbox_is_silenced(db: Session, address: str) -> bool:
    """Under this address or any other."""
    mailbox = mailbox_of(address)
    start = mailbox.rpartition("@")[0].replace(".", "")
    alike = func.replace(Person.address, ".", "").startswith(start, autoescape=True)
    silenced = db.scalars(select(Person.address).where(Person.silence.is_not(None), alike))
    return mailbox in map(mailbox_of, silenced.all())


def person_for(db: Session, address: str, *, language: str, time_zone: str, now: datetime) -> Person:
    """The language and zone are only for someone new: typing an address never edits its person."""
    if known := find_person(db, address):
        return known
    insert_if_new(db, Person, address=address, language=language, time_zone=time_zone, created_at=now)
    return db.scalars(select(Person).where(Person.address == address)).one()
