"""What a signed-in person may do with their own data."""

from datetime import timedelta
from typing import Any

from sqlalchemy import delete, select, update

from service.play import caps, turns
from service.play.access import PersonKey
from service.play.addresses import Contact
from service.play.clocks import settle_clock
from service.play.digests import schedule_digest
from service.play.endings import pass_host_on
from service.play.invitations import turn_down
from service.play.proofs import mail_turns_again
from service.play.refusals import BadInput, BadLink, NotAllowed, TooMany
from service.play.services import Services
from service.play.texts import display_name
from service.play.work import Work, transaction
from service.present.languages import SOURCE_LANGUAGE
from service.store import queries
from service.store.base import new_stamp
from service.store.database import insert_if_new
from service.store.history import Remark, SoloScore
from service.store.matches import Match, Seat, Standing, Status
from service.store.outbox import Fate, LocalMail, Mail, Topic, Urgency
from service.store.people import Person, Silence, person_for

NEW_ADDRESS_LINK_LASTS = timedelta(days=1)
_CHOICES = (
    *("name", "language", "time_zone", "away_until", "on_leaderboard", "quiet_from", "quiet_until"),
    *("wants_turn_mail", "wants_digest", "wants_receipts", "digest_hour", "digest_only_if_waiting"),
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
        void_links(work, person)
        if caps.has_room(work, person, caps.RENEWALS_PER_PERSON):  # a cap must never keep an old link alive
            mail_turns_again(work, person, seats)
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
        if mail is None or mail.stamp != stamp or work.now - mail.created_at > NEW_ADDRESS_LINK_LASTS:
            raise BadLink("bad_link")
        key = PersonKey(mail.details["person"], mail.details["stamp"])
        if key != signed_in:
            raise NotAllowed("sign_in_to_change_address")
        for match_id in queries.live_match_ids(work.db, key.person_id, mail.person_id):
            work.match(match_id)
        for person_id in sorted((key.person_id, mail.person_id)):
            work.lock_person(person_id)
        old, seats = work.keyed_person(key)
        new, seats_of_new = work.person(mail.person_id)
        if new is None or Silence.BLOCKED in (old.silence, new.silence):
            raise BadLink("bad_link")
        if {seat.match_id for seat in seats} & {seat.match_id for seat in seats_of_new}:
            raise NotAllowed("addresses_share_a_match")
        _move_house(work, old, new, seats)
        void_links(work, old)
        void_links(work, new)
        for seat in (*seats, *seats_of_new):
            settle_clock(work, seat)
        mail_turns_again(work, new, [*seats, *seats_of_new])
        schedule_digest(new, work.now)
        work.mail(Topic.ADDRESS_CHANGED, old, Urgency.AWAITED, moved_to=new.id)
        return PersonKey.of(new)


def export(services: Services, key: PersonKey) -> dict[str, Any]:
    with services.database.reading() as db:
        person = key.person_in(db)
        said = db.execute(
            select(Remark, Match.key).join(Match).where(Remark.person_id == person.id).order_by(Remark.at)
        )
        seats = db.execute(select(Seat, Match).join(Match).where(Seat.person_id == person.id).order_by(Match.id))
        mails = db.scalars(select(Mail).where(Mail.person_id == person.id, Mail.sent_at.is_not(None)).order_by(Mail.id))
        return {
            "person": {name: getattr(person, name) for name in ("address", "created_at", "silence", *_CHOICES)},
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
                }
                for seat, match in seats.all()
            ],
            "talk": [
                {"url": services.links.match_url(match_key), "at": remark.at, "text": remark.text}
                for remark, match_key in said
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
        if person.silence:
            # "Never mail me again" outlasts the rest. With the same id and stamp, an old settings link can undo it.
            kept = {name: getattr(person, name) for name in ("id", "stamp", "address", "silence")}
            insert_if_new(work.db, Person, **kept, language=SOURCE_LANGUAGE, time_zone="UTC", created_at=work.now)


def _withdraw(work: Work, seat: Seat) -> None:
    match = seat.match
    match.revision += 1
    if match.is_over:
        return
    if match.status == Status.PLAYING and seat.player:
        if not seat.resigned:
            turns.leave(work, seat, "resigned")
    elif seat.standing != Standing.DECLINED:
        seat.standing, seat.invited_at = Standing.DECLINED, work.now
        pass_host_on(match)
        turn_down(work, seat)


def _move_house(work: Work, old: Person, new: Person, seats: list[Seat]) -> None:
    """A row stays with its address, so that a late bounce or an old unsubscribe link touches only that mailbox."""
    for choice in (*_CHOICES, "zone_is_own", "away_since", "digest_day", "digest_sent_at"):
        setattr(new, choice, getattr(old, choice))
    new.proof, new.refused_at, new.silence = work.proof, None, None
    old.name, old.digest_due_at = "", None
    for seat in seats:
        seat.person = new
        seat.match.revision += 1
    work.db.flush()
    work.db.execute(update(Seat).where(Seat.typed_by == old.id).values(typed_by=new.id))
    work.db.execute(update(Seat).where(Seat.person_id.in_((old.id, new.id))).values(person_id=new.id, typed_by=None))
    for model in (Remark, SoloScore):
        work.db.execute(update(model).where(model.person_id == old.id).values(person_id=new.id))
    on_its_way = update(Mail).where(Mail.person_id == old.id, Mail.fate == Fate.PENDING, Mail.seat_id.is_not(None))
    # Open turns are mailed afresh. The new stamp disowns the bounce of a copy that is being sent just now.
    work.db.execute(on_its_way.where(Mail.topic != Topic.TURN).values(person_id=new.id, stamp=new_stamp()))


def void_links(work: Work, person: Person) -> None:
    person.stamp = new_stamp()
    work.db.execute(update(Seat).where(Seat.person_id == person.id).values(stamp=new_stamp()))
    claims = update(Mail).where(Mail.person_id == person.id, Mail.topic == Topic.CONFIRM_SEAT)
    work.db.execute(claims.values(stamp=new_stamp()))
