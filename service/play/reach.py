"""What follows when mail to a person stops, or starts again."""

from collections.abc import Sequence

from service.play import invitations, queued_mail, turns
from service.play.clocks import reset_clock
from service.play.endings import pass_host_on
from service.play.work import Work
from service.store.matches import Seat, Standing
from service.store.outbox import Topic
from service.store.people import Silence


def mark_refused(work: Work, person_id: int) -> None:
    """There is no such address. A bounce can come long after its mail, so their clocks go back to the start."""
    person, seats = work.person(person_id)
    if person is None or person.refused_at:
        return
    person.refused_at = work.now
    for seat in seats:
        if seat.told:
            reset_clock(seat)
        seat.match.revision += 1
        pass_host_on(seat.match)
        if seat.standing in (Standing.INVITED, Standing.JOINED) and not seat.resigned:
            invitations.tell_host(work, seat, "unreachable")


def silence(work: Work, person_id: int, why: Silence) -> None:
    person, seats = work.person(person_id)
    if person is None or person.silence == Silence.BLOCKED:
        return
    person.silence = why
    for seat in seats:
        if seat.standing == Standing.INVITED:
            invitations.turn_down(work, seat)
    announce_again(work, seats)


def announce_again(work: Work, seats: Sequence[Seat]) -> None:
    """After a change in how a person can be reached: see to the turns that they have not been told of."""
    for seat in seats:
        if seat.player and seat.is_host:
            pass_host_on(seat.match)
        if seat.waits_for_person and not seat.told:
            queued_mail.withdraw(work, seat, Topic.TURN)
            turns.announce(work, seat)
