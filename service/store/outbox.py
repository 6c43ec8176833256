"""Mail on its way out. A row names what to write and to whom; the words are chosen when it is sent."""

from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from service.store.base import NEVER_REUSE_IDS, Base, BigId, new_stamp, sparse_index


class Topic(StrEnum):
    """`kind/name`: the kind goes in the X-Sobremesa-Kind header, and the whole names a template under `mail/`."""

    CONFIRM_HOST = "confirm/host"
    CONFIRM_SEAT = "confirm/seat"
    CONFIRM_ADDRESS = "confirm/address"
    INVITATION = "invitation/invitation"
    SIGN_IN = "signin/signin"
    TURN = "turn/turn"
    REMINDER = "reminder/reminder"
    TIMEOUT = "timeout/timeout"
    RESULT = "result/result"
    DIGEST = "digest/digest"
    RECEIPT = "reply/receipt"
    NO_MOVE = "reply/no_move"
    NOT_A_TURN_MAIL = "reply/not_a_turn_mail"
    SEAT_NEEDS_HOST = "notice/seat_needs_host"
    SEAT_REMOVED = "notice/seat_removed"
    STALLED = "notice/stalled"
    CANCELLED = "notice/cancelled"
    ADDRESS_CHANGED = "notice/address_changed"

    @property
    def kind(self) -> str:
        return self.partition("/")[0]


# These may go to an address that nobody has confirmed, so they are capped and carry "never mail me again".
OPEN_TO_STRANGERS = (Topic.CONFIRM_HOST, Topic.CONFIRM_SEAT, Topic.CONFIRM_ADDRESS, Topic.INVITATION, Topic.SIGN_IN)


class Urgency(IntEnum):
    AWAITED = 0  # someone has just asked for it: it ignores their quiet hours and mail choices
    ORDINARY = 1
    BULK = 2


class Fate(StrEnum):
    PENDING = "pending"
    SENT = "sent"
    DROPPED = "dropped"  # no longer true, or no longer wanted
    FAILED = "failed"


class Mail(Base):
    __tablename__ = "outbox"
    __table_args__ = (sparse_index("urgency", "due_at"), sparse_index("failure"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(BigId, primary_key=True)
    stamp: Mapped[int] = mapped_column(default=new_stamp)
    topic: Mapped[str]
    urgency: Mapped[int]
    person_id: Mapped[int] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    match_id: Mapped[int | None] = mapped_column(BigId)
    seat_id: Mapped[int | None] = mapped_column(BigId)
    turn: Mapped[int | None]
    details: Mapped[dict[str, Any]]

    created_at: Mapped[datetime] = mapped_column(index=True)
    due_at: Mapped[datetime | None]  # the next try, or the end of a worker's lease; None once its fate is sealed
    fate: Mapped[str] = mapped_column(default=Fate.PENDING)
    attempts: Mapped[int] = mapped_column(default=0)
    failure: Mapped[str | None]  # the kind of the last one
    failure_detail: Mapped[str | None]
    sent_at: Mapped[datetime | None]
    used_at: Mapped[datetime | None]  # when its one-time link was used, or a reply to it was explained


class LocalMail(Base):
    """The local inbox, which stands in for SMTP."""

    __tablename__ = "local_inbox"

    id: Mapped[int] = mapped_column(BigId, primary_key=True)
    recipient: Mapped[str] = mapped_column(index=True)
    raw: Mapped[bytes]
    at: Mapped[datetime]
