"""What a signed-in person may do with their own data."""

from datetime import timedelta
from typing import Any

from sqlalchemy import delete, select, update

from service.play import caps, reach, turns
from service.play.access import PersonKey
from service.play.addresses import Contact
from service.play.digests import schedule_digest
from service.play.endings import cancel, end_if_abandoned, pass_host_on
from service.play.joining import turn_down
from service.play.refusals import BadInput, BadLink, NotAllowed, TooMany
from service.play.services import Services
from service.play.texts import display_name
from service.play.work import Work, transaction
from service.store import queries
from service.store.base import new_stamp
from service.store.history import Remark, SoloScore
from service.store.matches import Cancellation, Match, Seat, Standing, Status
from service.store.outbox import LocalMail, Mail, Topic, Urgency
from service.store.people import Person, Silence, person_for

NEW_ADDRESS_LINK_LASTS = timedelta(days=1)
_EXPORTED = (
    *("address", "name", "language", "time_zone", "created_at", "silence", "away_until", "on_leaderboard"),
    *("wants_turn_mail", "wants_digest", "wants_receipts", "digest_hour", "digest_only_if_waiting"),
    *("quiet_from", "quiet_until"),
)


def rename(services: Services, key: PersonKey, name: str, *, on_leaderboard: bool) -> None:
    with transaction(services) as work:
        person, seats = work.keyed_person(key)
        person.name, person.on_leaderboard = display_name(name), on_leaderboard
        theirs = update(Seat).where(Seat.person_id == person.id, Seat.standing == Standing.JOINED)
        work.db.execute(theirs.values(name=person.name))
        for seat in seats:
            seat.match.revision += 1


def replace_links(services: Services, key: PersonKey) -> PersonKey:
    """Void every link and cookie, and mail the open turns afresh. Returns a key for the device that asked."""
    with transaction(services) as work:
        person, seats = work.keyed_person(key)
        _restamp(work, person, seats)
        return PersonKey.of(person)


def ask_to_change_address(services: Services, key: PersonKey, contact: Contact, client: str) -> None:
    with transaction(services) as work:
        person, _ = work.keyed_person(key)
        if contact.address == person.address:
            raise BadInput("same_address")
        caps.charge_client(work, client)
        caps.charge_sender(work, person)
        new = person_for(work.db, contact.address, language=person.language, time_zone=person.time_zone, now=work.now)
        if not caps.has_room(work, new, caps.LINKS_PER_PERSON):
            raise TooMany("too_many_links")
        work.mail(Topic.CONFIRM_ADDRESS, new, Urgency.AWAITED, person=person.id, stamp=person.stamp)


def change_address(services: Services, mail_id: int, stamp: int, signed_in: PersonKey | None) -> PersonKey:
    """Needs the link from the new mailbox, in a browser that is signed in with the old one.

    The link alone would let a stranger at a mistyped address take the person's seats, and would let someone else's
    request swallow the seats that the new address already has.
    """
    with transaction(services) as work:
        mail = work.db.get(Mail, mail_id)
        if mail is None or mail.stamp != stamp or mail.used_at or work.now - mail.created_at > NEW_ADDRESS_LINK_LASTS:
            raise BadLink("bad_link")
        key = PersonKey(mail.details["person"], mail.details["stamp"])
        if key != signed_in:
            raise NotAllowed("sign_in_to_change_address")
        for match_id in queries.live_match_ids(work.db, key.person_id, mail.person_id):
            work.match(match_id)
        person, seats = work.keyed_person(key)
        other, other_seats = work.person(mail.person_id)
        if other is None or other.silence == Silence.BLOCKED:
            raise BadLink("bad_link")
        if {seat.match_id for seat in seats} & {seat.match_id for seat in other_seats}:
            raise NotAllowed("addresses_share_a_match")
        mail.used_at = work.now
        _swap_addresses(work, person, other)
        for seat in other_seats:
            seat.person = person
        for model in (Seat, Remark, SoloScore):
            work.db.execute(update(model).where(model.person_id == other.id).values(person_id=person.id))
        work.db.execute(update(Seat).where(Seat.person_id == person.id).values(typed_by=None))
        _restamp(work, person, [*seats, *other_seats])
        schedule_digest(person, work.now)
        work.mail(Topic.ADDRESS_CHANGED, other, Urgency.AWAITED, new_address=person.address)
        return PersonKey.of(person)


def export(services: Services, key: PersonKey) -> dict[str, Any]:
    with services.database.reading() as db:
        person = db.get(Person, key.person_id)
        if person is None or person.stamp != key.stamp:
            raise BadLink("bad_link")
        said = db.scalars(select(Remark).where(Remark.person_id == person.id).order_by(Remark.at)).all()
        seats = db.execute(select(Seat, Match).join(Match).where(Seat.person_id == person.id).order_by(Match.id))
        mails = db.scalars(select(Mail).where(Mail.person_id == person.id, Mail.sent_at.is_not(None)).order_by(Mail.id))
        return {
            "person": {name: getattr(person, name) for name in _EXPORTED},
            "matches": [
                {
                    "url": services.links.match_url(match.key),
                    "name": match.name,
                    "game": match.game_id,
                    "status": match.status,
                    "seat": seat.number,
                    "standing": seat.standing,
                    "played_as": seat.name,
                    "score": seat.score,
                    "won": seat.won,
                    "notes": seat.notes,
                    "plan": [step["move"] for step in seat.plan or ()],
                    "talk": [{"at": remark.at, "text": remark.text} for remark in said if remark.match_id == match.id],
                }
                for seat, match in seats.all()
            ],
            "mail": [{"kind": Topic(mail.topic).kind, "sent_at": mail.sent_at} for mail in mails],
        }


def erase(services: Services, key: PersonKey) -> None:
    """The others keep their matches whole, with a nameless seat that a bot plays on."""
    with transaction(services) as work:
        person, seats = work.keyed_person(key)
        for seat in seats:
            _withdraw(work, seat)
        work.db.flush()
        nameless = {"person_id": None, "name": "", "notes": "", "plan": None, "plan_stopped": None, "typed_by": None}
        work.db.execute(update(Seat).where(Seat.person_id == person.id).values(**nameless, stamp=new_stamp()))
        work.db.execute(delete(LocalMail).where(LocalMail.recipient == person.address))
        work.forget_mail_to(person)
        for seat in seats:
            seat.person = None
        work.db.flush()
        work.db.execute(delete(Person).where(Person.id == person.id))
        if person.silence == Silence.BLOCKED:
            person_for(work.db, person.address, language="en", time_zone="UTC", now=work.now).silence = Silence.BLOCKED


def _withdraw(work: Work, seat: Seat) -> None:
    match = seat.match
    match.revision += 1
    if match.is_over:
        return
    if match.status == Status.PLAYING:
        if not seat.resigned:
            turns.leave(work, seat, "resigned")
        end_if_abandoned(work, match)
        return
    seat.standing, seat.invited_at = Standing.DECLINED, work.now
    pass_host_on(match)
    if seat.is_host:
        cancel(work, match, Cancellation.BY_HOST)
    else:
        turn_down(work, seat)


def _swap_addresses(work: Work, person: Person, other: Person) -> None:
    """The row that held the new address keeps the old one, so that it can be told, and can refuse further mail."""
    old, new = person.address, other.address
    other.address = f"{other.id}"
    work.db.flush()
    person.address = new
    work.db.flush()
    other.address, other.name, other.language, other.stamp = old, "", person.language, new_stamp()
    other.proof, other.refused_at, other.silence = person.proof, person.refused_at, person.silence
    person.proof, person.refused_at = work.proof, None
    if person.silence != Silence.BLOCKED:
        person.silence = None


def _restamp(work: Work, person: Person, seats: list[Seat]) -> None:
    person.stamp = new_stamp()
    work.db.execute(update(Seat).where(Seat.person_id == person.id).values(stamp=new_stamp()))
    for seat in seats:
        if seat.waits_for_person and seat.player and seat.told and person.wants_mail:
            turns.send_turn_mail_now(work, seat)
    reach.announce_again(work, seats)
