"""What following a link from our mail proves about an address."""

from collections.abc import Sequence

from service.play import reach
from service.play.work import Work
from service.store.base import new_stamp
from service.store.matches import Seat
from service.store.people import Person, Proof


def mark_reached(work: Work, person: Person, seats: Sequence[Seat]) -> None:
    """The address is theirs and takes mail. Turns that were held back for want of that go out."""
    if work.is_confirmed(person) and not person.refused_at:
        return
    if not work.is_confirmed(person):
        if person.proof == Proof.LOCAL_INBOX:
            person.stamp = new_stamp()  # whoever signed in through the local inbox may be someone else
        person.proof = work.proof
    person.refused_at = None
    reach.announce_again(work, seats)
