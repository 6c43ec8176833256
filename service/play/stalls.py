"""Keeping a match moving when someone is slow, gone or back again."""

from datetime import timedelta
from typing import Any

from sqlalchemy import select

from service.play import queued_mail, turns
from service.play.access import Keyring
from service.play.endings import end_if_unwanted, pass_host_on
from service.play.refusals import NotAllowed, TooMany
from service.play.services import Services
from service.play.timetable import others_to_ask
from service.play.work import Work, transaction
from service.store.matches import OnTimeout, Seat, Status
from service.store.outbox import Fate, Mail, Topic

NUDGE_EVERY = timedelta(days=1)
STALL_NOTICE_EVERY = timedelta(days=1)


def remind(work: Work, seat: Seat, **details: Any) -> None:
    """It takes the place of any that is still held, so that a night or an outage does not end in a heap of them."""
    queued_mail.withdraw(work, seat, Topic.REMINDER)
    work.mail(Topic.REMINDER, seat, **details)


def time_out(work: Work, seat: Seat) -> None:
    if seat.match.on_timeout == OnTimeout.FORFEIT:
        work.mail(Topic.TIMEOUT, seat)
        turns.leave(work, seat, "forfeited")
    else:
        _let_bot_take_turn(work, seat)


def offer_bot(work: Work, seat: Seat) -> None:
    """Tell the others that they need not wait for ever. If neither side can be reached, the bot steps in unasked."""
    others = [other for other in others_to_ask(seat) if other.player and work.is_confirmed(other.player)]
    is_out_of_reach = not seat.told and _is_out_of_reach(work, seat)
    if is_out_of_reach and not others:
        let_bot_keep_seat(work, seat)
        return
    seat.stalled = True
    seat.match.revision += 1
    heir = next((other for other in others if other.player and other.player.wants_mail), None)
    if seat.is_host and heir and (seat.told or is_out_of_reach):
        seat.is_host, heir.is_host = False, True
    for other in others:
        if not _has_heard_of_stall(work, other, seat):
            work.mail(Topic.STALLED, other, about=seat.id, turn=seat.turn)


def call_in_bot(services: Services, keyring: Keyring, seat_id: int, stalled_id: int, stalled_turn: int) -> None:
    with transaction(services) as work:
        stalled = _waited_for(work, keyring, seat_id, stalled_id, stalled_turn)
        if not stalled.stalled:
            raise NotAllowed("not_stalled")
        if stalled.deadline:
            _let_bot_take_turn(work, stalled)
        else:
            let_bot_keep_seat(work, stalled)


def let_bot_keep_seat(work: Work, seat: Seat) -> None:
    seat.kept_by_bot = True
    work.note(seat, "bot_keeps_seat")
    if seat.player:
        work.mail(Topic.TIMEOUT, seat)
    if seat.has_turn:
        turns.call_bot(work, seat)
    pass_host_on(seat.match)
    end_if_unwanted(work, seat.match)


def come_back(services: Services, keyring: Keyring, seat_id: int) -> None:
    with transaction(services) as work:
        take_seat_back(work, work.my_seat(keyring, seat_id))


def come_back_by_link(services: Services, seat_id: int, stamp: int) -> None:
    with transaction(services) as work:
        take_seat_back(work, work.stamped_seat(seat_id, stamp))


def take_seat_back(work: Work, seat: Seat) -> None:
    if seat.match.status != Status.PLAYING or seat.resigned:
        raise NotAllowed("not_playing")
    if seat.kept_by_bot:
        seat.kept_by_bot, seat.misses, seat.plan = False, 0, None
        work.note(seat, "came_back")
        pass_host_on(seat.match)
        if seat.waits_for_person:  # a turn that has already timed out stays the bot's
            seat.bot_due_at = None
            turns.announce(work, seat)


def nudge(services: Services, keyring: Keyring, seat_id: int, slow_id: int, slow_turn: int) -> None:
    with transaction(services) as work:
        slow = _waited_for(work, keyring, seat_id, slow_id, slow_turn)
        if slow.player is None or slow.player.is_away(work.now):
            raise NotAllowed("cannot_nudge")
        if slow.player.refused_at or slow.player.silence or not slow.player.wants_turn_mail:
            raise NotAllowed("takes_no_nudges")
        if slow.nudged_at and work.now - slow.nudged_at < NUDGE_EVERY:
            raise TooMany("already_nudged")
        slow.nudged_at = work.now
        remind(work, slow, nudged_by=seat_id)


def vote_to_cancel(services: Services, keyring: Keyring, seat_id: int, *, wanted: bool) -> None:
    with transaction(services) as work:
        seat = work.my_seat(keyring, seat_id)
        match = seat.match
        # A solo match counts for the leaderboard however badly it goes.
        if match.status != Status.PLAYING or seat.resigned or match.is_solo:
            raise NotAllowed("not_playing")
        seat.wants_to_cancel, seat.present_at = wanted, work.now
        match.revision += 1
        end_if_unwanted(work, match)


def _has_heard_of_stall(work: Work, other: Seat, stalled: Seat) -> bool:
    """Lately. A turn stalls anew each time that its player goes away and comes back."""
    notices = select(Mail.details).where(
        Mail.person_id == other.person_id,
        Mail.topic == Topic.STALLED,
        Mail.fate.in_((Fate.PENDING, Fate.SENT)),
        Mail.created_at > work.now - STALL_NOTICE_EVERY,
    )
    return {"about": stalled.id, "turn": stalled.turn} in work.db.scalars(notices).all()


def _is_out_of_reach(work: Work, seat: Seat) -> bool:
    """For a reason on their side. A fault of the operator's, or downtime, is held against nobody."""
    person = seat.player
    if person is None or person.refused_at or not work.is_confirmed(person):
        return True
    return queued_mail.turn_mail_is_put_off(work, seat)


def _let_bot_take_turn(work: Work, seat: Seat) -> None:
    """The turn is lost from here on. The bot thinks later, in a worker and without the lock."""
    seat.timed_out = True
    work.note(seat, "ran_out_of_time")
    turns.call_bot(work, seat)


def _waited_for(work: Work, keyring: Keyring, seat_id: int, other_id: int, turn: int) -> Seat:
    seat = work.my_seat(keyring, seat_id)
    other = seat.match.seat_with(other_id)
    if other is None or other is seat or seat.resigned or other.turn != turn or not other.waits_for_person:
        raise NotAllowed("page_out_of_date")
    seat.present_at = work.now
    return other
