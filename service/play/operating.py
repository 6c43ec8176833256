"""What the operator may do to seats, addresses and mail."""

from collections.abc import Sequence

from sqlalchemy import select

from service.links import Purpose
from service.play import invitations, reach, turns
from service.play.access import TurnLink
from service.play.personal_data import void_links
from service.play.services import Job, Services
from service.play.signing_in import send_fresh_link
from service.play.work import transaction
from service.present.languages import SOURCE_LANGUAGE
from service.store.base import new_stamp
from service.store.figures import IN_TROUBLE
from service.store.matches import Standing, Status
from service.store.outbox import Fate, Mail, Topic, Urgency
from service.store.people import Silence, find_person, person_for

_ABOUT_THE_ADDRESS = ("refused", "bounced")
_COMPLAINT = "complaint"


class CannotDo(Exception):
    """Its text is for the operator."""


def reissue(services: Services, match_id: int, number: int, *, by_hand: bool) -> str | None:
    """Void a seat's links and cookies, and mail it a new link. `by_hand` also returns the link to its open turn."""
    with transaction(services) as work:
        match = work.match(match_id)
        seat = next((seat for seat in match.seats if seat.number == number), None) if match else None
        if seat is None:
            raise CannotDo(f"The match has no seat {number}. `sobremesa match` shows the seats, counted from 0.")
        is_invited = seat.standing == Standing.INVITED and not seat.match.is_over
        if seat.person is None or not (seat.player or is_invited):
            raise CannotDo(f"Seat {number} has no player and no open invitation.")
        if by_hand and not (seat.player and seat.waits_for_person):
            raise CannotDo(f"Seat {number} has no open turn, so there is no link to print.")
        if not by_hand and (seat.person.silence or (is_invited and seat.person.refused_at)):
            raise CannotDo(f"Mail to {seat.person.address} is stopped. On their turn, --print gives you the link.")
        seat.stamp = new_stamp()
        seat.match.revision += 1
        if is_invited and seat.is_host and seat.match.status == Status.WAITING:
            work.mail(Topic.CONFIRM_HOST, seat, Urgency.AWAITED)
        elif is_invited:
            invitations.post(work, seat, Urgency.AWAITED, reminder=False)
        else:
            send_fresh_link(work, seat)
        return services.links.url(Purpose.TURN, *TurnLink.of(seat)) if by_hand else None


def block(services: Services, address: str) -> None:
    """No mail goes to the address and none of its links works, so it can neither play nor host."""
    with transaction(services) as work:
        known = person_for(work.db, address, language=SOURCE_LANGUAGE, time_zone="UTC", now=work.now)
        person, _ = work.person(known.id)
        assert person is not None
        if person.silence in (Silence.ASKED, Silence.COMPLAINED):  # their own wish must outlast the block
            person.wants_turn_mail = person.wants_digest = False
        reach.silence(work, person.id, Silence.BLOCKED)
        void_links(work, person)


def unblock(services: Services, address: str) -> None:
    with transaction(services) as work:
        known = find_person(work.db, address)
        person, seats = work.person(known.id) if known else (None, [])
        if person is None or person.silence != Silence.BLOCKED:
            raise CannotDo(f"{address} is not blocked. `sobremesa blocked` lists the addresses that are.")
        person.silence = None
        for seat in seats:
            if seat.waits_for_person and seat.told and person.wants_mail:  # the block cancelled its link
                turns.send_turn_mail_now(work, seat)
        reach.announce_again(work, seats)


def retriable_mail_ids(services: Services) -> Sequence[int]:
    """Leaves out what was the recipient's doing: mailing dead addresses again harms a sender's name."""
    ours = select(Mail.id).where(IN_TROUBLE, Mail.failure.not_in([*_ABOUT_THE_ADDRESS, _COMPLAINT]))
    with services.database.reading() as db:
        return db.scalars(ours.order_by(Mail.id)).all()


def retry(services: Services, mail_id: int) -> None:
    """Like any mail, it goes only if it is still true. Retrying a refused one gives its address another chance."""
    with transaction(services) as work:
        mail = work.db.scalar(select(Mail).where(Mail.id == mail_id, IN_TROUBLE))
        if mail is None:
            raise CannotDo(f"Mail {mail_id} is neither held nor failed. `sobremesa failed-mail` lists those that are.")
        if mail.failure == _COMPLAINT:
            raise CannotDo(f"Mail {mail_id} was reported as spam. Only its recipient can turn their mail on again.")
        fate = Fate.PENDING
        if mail.failure in _ABOUT_THE_ADDRESS:
            person, seats = work.person(mail.person_id)
            if person and person.refused_at:
                person.refused_at = None
                reach.announce_again(work, seats)
                if mail.topic == Topic.TURN:  # each open turn has just got a mail of its own
                    fate = Fate.DROPPED
        mail.fate, mail.due_at = fate, work.now if fate == Fate.PENDING else None
        mail.attempts, mail.failure, mail.failure_detail = 0, None, None
        work.jobs.add(Job.MAIL)
