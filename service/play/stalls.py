"""Keeping a match moving when someone is slow, gone or back again."""

from datetime import timedelta

from service.play import turns
from service.play.access import Keyring
from service.play.endings import cancel, end_if_abandoned, pass_host_on
from service.play.refusals import NotAllowed, TooMany
from service.play.services import Services
from service.play.work import Work, transaction
from service.store.matches import Cancellation, OnTimeout, Seat, Status
from service.store.outbox import Topic

NUDGE_EVERY = timedelta(days=1)


def time_out(work: Work, seat: Seat) -> None:
    if seat.match.on_timeout == OnTimeout.FORFEIT:
        work.mail(Topic.TIMEOUT, seat)
        turns.leave(work, seat, "forfeited")
    else:
        _let_bot_take_turn(work, seat)


def offer_bot(work: Work, seat: Seat) -> None:
    """Tell the others that they need not wait for ever. With nobody to ask, the match is given up."""
    others = [other for other in seat.match.seats if other is not seat and other.player and not other.is_played_by_bot]
    if not others and not seat.told:
        cancel(work, seat.match, Cancellation.ABANDONED)
        return
    seat.stalled = True
    seat.match.revision += 1
    if seat.is_host and others:
        seat.is_host = False
        others[0].is_host = True
        pass_host_on(seat.match)
    for other in others:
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
    end_if_abandoned(work, seat.match)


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
        seat.kept_by_bot, seat.misses, seat.bot_due_at, seat.plan = False, 0, None, None
        work.note(seat, "came_back")
        if seat.has_turn:
            turns.announce(work, seat)


def nudge(services: Services, keyring: Keyring, seat_id: int, slow_id: int, slow_turn: int) -> None:
    with transaction(services) as work:
        slow = _waited_for(work, keyring, seat_id, slow_id, slow_turn)
        if slow.player is None or slow.player.is_away(work.now):
            raise NotAllowed("cannot_nudge")
        if slow.nudged_at and work.now - slow.nudged_at < NUDGE_EVERY:
            raise TooMany("already_nudged")
        slow.nudged_at = work.now
        work.mail(Topic.REMINDER, slow, nudged_by=seat_id)


def vote_to_cancel(services: Services, keyring: Keyring, seat_id: int, *, wanted: bool) -> None:
    with transaction(services) as work:
        seat = work.my_seat(keyring, seat_id)
        match = seat.match
        # A solo match counts for the leaderboard however badly it goes.
        if match.status != Status.PLAYING or seat.resigned or match.is_solo:
            raise NotAllowed("not_playing")
        seat.wants_to_cancel, seat.present_at = wanted, work.now
        match.revision += 1
        if all(other.wants_to_cancel or other.is_played_by_bot for other in match.seats):
            cancel(work, match, Cancellation.AGREED)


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
